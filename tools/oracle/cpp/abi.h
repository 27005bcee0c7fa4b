// The back end's private ABI functions and its target machines, for the oracle and the peer.
#pragma once

#include "subtarget.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"
#include <optional>
#include <tuple>

extern "C" void LLVMInitializeAMDGPUTarget();

namespace llvm {
struct AMDGPUTargetMachine {
  static bool EnableFunctionCalls, EnableLowerModuleLDS;
  static int64_t getNullPointerValue(unsigned);
};

namespace AMDGPU {
bool isHsaAbi(const MCSubtargetInfo &);
unsigned getAMDHSACodeObjectVersion(const Module &);
unsigned getAMDHSACodeObjectVersion(unsigned);
unsigned getDefaultAMDHSACodeObjectVersion();
uint8_t getELFABIVersion(const Triple &, unsigned);
unsigned getMultigridSyncArgImplicitArgPosition(unsigned);
unsigned getHostcallImplicitArgPosition(unsigned);
unsigned getDefaultQueueImplicitArgPosition(unsigned);
unsigned getCompletionActionImplicitArgPosition(unsigned);
bool isGroupSegment(const GlobalValue *);
bool isGlobalSegment(const GlobalValue *);
bool isReadOnlySegment(const GlobalValue *);
bool shouldEmitConstantsToTextSection(const Triple &);
std::tuple<char, unsigned, unsigned> parseAsmConstraintPhysReg(StringRef);
std::optional<std::pair<unsigned, std::optional<unsigned>>>
getIntegerPairAttribute(const Function &, StringRef, bool onlyFirstRequired);
std::optional<SmallVector<unsigned>> getIntegerVecAttribute(const Function &, StringRef, unsigned);
bool hasValueInRangeLikeMetadata(const MDNode &, int64_t);
unsigned getInitialPSInputAddr(const Function &);
bool getHasColorExport(const Function &);
bool getHasDepthExport(const Function &);
unsigned getDynamicVGPRBlockSize(const Function &);
bool isArgPassedInSGPR(const Argument *);
bool isArgPassedInSGPR(const CallBase *, unsigned);
bool isIntrinsicSourceOfDivergence(unsigned);
bool isIntrinsicAlwaysUniform(unsigned);
} // namespace AMDGPU
} // namespace llvm

inline std::unique_ptr<llvm::TargetMachine> machineFor(const llvm::Triple &triple) {
  [[maybe_unused]] static const bool ready = (amdgcnTarget(), LLVMInitializeAMDGPUTarget(), true);
  std::string error;
  return std::unique_ptr<llvm::TargetMachine>(
      llvm::TargetRegistry::lookupTarget(triple, error)
          ->createTargetMachine(triple, "", "", llvm::TargetOptions(), std::nullopt));
}

// Metadata in the form of !range, from starts and ends in turn.
inline llvm::MDNode *rangesOf(llvm::LLVMContext &context, llvm::ArrayRef<uint64_t> bounds) {
  llvm::SmallVector<llvm::Metadata *> operands;
  for (uint64_t bound : bounds)
    operands.push_back(llvm::ConstantAsMetadata::get(
        llvm::ConstantInt::get(llvm::Type::getInt64Ty(context), bound)));
  return llvm::MDNode::get(context, operands);
}
