// Target IDs, as clang and the back end read and print them.
#include "oracle.h"
#include "clang/Basic/TargetID.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace llvm::AMDGPU::IsaInfo {
struct AMDGPUTargetID {
  const MCSubtargetInfo &subtarget;
  int xnack, sramecc; // Unsupported, any, off, on.
  explicit AMDGPUTargetID(const MCSubtargetInfo &);
  void setTargetIDFromFeaturesString(StringRef);
  std::string toString() const;
};
} // namespace llvm::AMDGPU::IsaInfo

static Triple tripleOf(StringRef id) {
  return AMDGPU::parseArchR600(id.split(':').first) ? Triple("r600--") : hsaTriple();
}

QUESTION(parse) {
  StringRef id = in.rest();
  StringMap<bool> features;
  if (auto gpu = clang::parseTargetID(tripleOf(id), id, &features))
    out << clang::getCanonicalTargetID(*gpu, features) << " of "
        << clang::getProcessorFromTargetID(tripleOf(id), id);
  else
    out << "refused";
}

QUESTION(possible) {
  out << join(clang::getAllPossibleTargetIDFeatures(tripleOf(in.rest()), in.rest()), ",");
}

QUESTION(compatible) {
  StringRef provided = in.word();
  out << clang::isCompatibleTargetID(provided, in.word());
}

QUESTION(conflict) {
  auto words = split(in.rest(), ' ');
  if (auto pair = clang::getConflictTargetIDCombination({words.begin(), words.end()}))
    out << pair->first << ' ' << pair->second;
  else
    out << "none";
}

QUESTION(isa_name) {
  const char *states[] = {"unsupported", "any", "off", "on"};
  StringRef features = in.rest().split(',').second;
  AMDGPU::IsaInfo::AMDGPUTargetID id(in.subtarget());
  id.setTargetIDFromFeaturesString(features);
  out << id.toString() << " sramecc=" << states[id.sramecc] << " xnack=" << states[id.xnack];
}

QUESTION(triple) {
  Triple triple(in.rest());
  out << Triple::getArchTypeName(triple.getArch()) << ' '
      << Triple::getVendorTypeName(triple.getVendor()) << ' ' << Triple::getOSTypeName(triple.getOS())
      << ' ' << Triple::getEnvironmentTypeName(triple.getEnvironment());
}
