// Processors and their features: llvm/TargetParser/TargetParser.h and the back end's tables.
#include "oracle.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

// Every name and alias of an architecture: "amdgcn" or "r600".
QUESTION(names) {
  SmallVector<StringRef> names;
  if (in.word() == "r600")
    AMDGPU::fillValidArchListR600(names);
  else
    AMDGPU::fillValidArchListAMDGCN(names);
  out << join(names, " ");
}
