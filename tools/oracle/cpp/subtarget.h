// LLVM's AMDGPU target and its subtargets, for the oracle and the benchmarks' peer.
#pragma once

#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/TargetParser/Triple.h"
#include <memory>

extern "C" void LLVMInitializeAMDGPUTargetInfo();
extern "C" void LLVMInitializeAMDGPUTargetMC();

inline const llvm::Triple &hsaTriple() {
  static const llvm::Triple triple("amdgcn-amd-amdhsa");
  return triple;
}

inline const llvm::Target &amdgcnTarget() {
  static const llvm::Target *target = [] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    std::string error;
    return llvm::TargetRegistry::lookupTarget(hsaTriple(), error);
  }();
  return *target;
}

// The subtarget for a processor and its features: "gfx1030" or "gfx1030,+wavefrontsize64,+cumode".
inline const llvm::MCSubtargetInfo &subtargetFor(llvm::StringRef description) {
  static llvm::StringMap<std::unique_ptr<llvm::MCSubtargetInfo>> made;
  auto &slot = made[description];
  if (!slot) {
    auto [gpu, features] = description.split(',');
    slot.reset(amdgcnTarget().createMCSubtargetInfo(hsaTriple(), gpu, features));
  }
  return *slot;
}
