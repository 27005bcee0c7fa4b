// The code generator's choice of a real opcode for a pseudo.
#pragma once

#include "subtarget.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

extern "C" void LLVMInitializeAMDGPUTarget();

namespace llvm {
struct SIInstrInfo {
  int pseudoToMCOpcode(int) const;
};

inline const SIInstrInfo &loweringFor(StringRef gpu) {
  static StringMap<const void *> made;
  auto &lowering = made[gpu];
  if (!lowering) {
    LLVMInitializeAMDGPUTarget();
    auto *machine = amdgcnTarget().createTargetMachine(hsaTriple(), gpu, "", {}, std::nullopt);
    static LLVMContext context;
    static Module module("", context);
    auto *function = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                      Function::ExternalLinkage, "", module);
    lowering = machine->getSubtargetImpl(*function)->getInstrInfo();
  }
  return *static_cast<const SIInstrInfo *>(lowering);
}
} // namespace llvm
