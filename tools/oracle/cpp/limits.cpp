// Predicates and limits of a subtarget: AMDGPUBaseInfo, and the code generator's occupancy.
// Each question starts with a subtarget and, where it matters, the dynamic VGPR block size.
#include "oracle.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using Info = const MCSubtargetInfo;

#define PREDICATES(X)                                                                              \
  X(hasXNACK) X(hasSRAMECC) X(hasMIMG_R128) X(hasA16) X(hasG16) X(hasPackedD16) X(hasGDS) X(isSI)  \
  X(isCI) X(isVI) X(isGFX9) X(isGFX9_GFX10) X(isGFX9_GFX10_GFX11) X(isGFX8_GFX9_GFX10)             \
  X(isGFX8Plus) X(isGFX9Plus) X(isNotGFX9Plus) X(isGFX10) X(isGFX10_GFX11) X(isGFX10Plus)          \
  X(isGFX11) X(isGFX11Plus) X(isGFX12) X(isGFX12Plus) X(isNotGFX12Plus) X(isGFX1250)               \
  X(supportsWGP) X(isNotGFX11Plus) X(isNotGFX10Plus) X(isGFX10Before1030) X(isGCN3Encoding)        \
  X(isGFX10_AEncoding) X(isGFX10_BEncoding) X(hasGFX10_3Insts) X(isGFX10_3_GFX11) X(isGFX90A)      \
  X(isGFX940) X(hasArchitectedFlatScratch) X(hasMAIInsts) X(hasVOPD) X(hasDPPSrc1SGPR)             \
  X(hasKernargPreload)

#define SIZES(X)                                                                                   \
  X(WavefrontSize) X(LocalMemorySize) X(AddressableLocalMemorySize) X(EUsPerCU) X(MinWavesPerEU)   \
  X(MaxWavesPerEU) X(MinFlatWorkGroupSize) X(MaxFlatWorkGroupSize) X(SGPRAllocGranule)             \
  X(SGPREncodingGranule) X(TotalNumSGPRs) X(AddressableNumSGPRs) X(TotalNumVGPRs)                  \
  X(AddressableNumArchVGPRs)

extern "C" void LLVMInitializeAMDGPUTarget();

namespace llvm {
struct AMDGPUSubtarget {
  enum Generation {}; // The ISA version's major number, less one.
  static const AMDGPUSubtarget &get(const TargetMachine &, const Function &);
  std::pair<unsigned, unsigned> getOccupancyWithWorkGroupSizes(unsigned,
                                                               std::pair<unsigned, unsigned>) const;
};

namespace AMDGPU {
#define DECLARE(name) bool name(Info &);
PREDICATES(DECLARE)
#undef DECLARE
unsigned getNSAMaxSize(Info &, bool);
unsigned getMaxNumUserSGPRs(Info &);
unsigned getLdsDwGranularity(Info &);
int getTotalNumVGPRs(bool, int agprs, int vgprs);

namespace IsaInfo {
#define DECLARE(name) unsigned get##name(Info *);
SIZES(DECLARE)
unsigned getMaxWorkGroupsPerCU(Info *, unsigned);
unsigned getWavesPerEUForWorkGroup(Info *, unsigned);
unsigned getWavesPerWorkGroup(Info *, unsigned);
unsigned getMinNumSGPRs(Info *, unsigned);
unsigned getMaxNumSGPRs(Info *, unsigned, bool addressable);
unsigned getNumExtraSGPRs(Info *, bool vcc, bool flatScratch, bool xnack);
unsigned getNumSGPRBlocks(Info *, unsigned);
unsigned getOccupancyWithNumSGPRs(unsigned, unsigned, AMDGPUSubtarget::Generation);
unsigned getVGPRAllocGranule(Info *, unsigned, std::optional<bool>);
unsigned getVGPREncodingGranule(Info *, std::optional<bool>);
unsigned getArchVGPRAllocGranule();
unsigned getAddressableNumVGPRs(Info *, unsigned);
unsigned getNumWavesPerEUWithNumVGPRs(Info *, unsigned, unsigned);
unsigned getMinNumVGPRs(Info *, unsigned, unsigned);
unsigned getMaxNumVGPRs(Info *, unsigned, unsigned);
unsigned getEncodedNumVGPRBlocks(Info *, unsigned, std::optional<bool>);
unsigned getAllocatedNumVGPRBlocks(Info *, unsigned, unsigned, std::optional<bool>);
} // namespace IsaInfo
} // namespace AMDGPU
} // namespace llvm

using namespace llvm::AMDGPU;
using namespace llvm::AMDGPU::IsaInfo;

// The names of the predicates that hold.
QUESTION(predicates) {
  Info &info = in.subtarget();
  ListSeparator space(" ");
#define PRINT(name) if (name(info)) out << space << #name;
  PREDICATES(PRINT)
#undef PRINT
}

QUESTION(sizes) {
  Info *info = &in.subtarget();
  unsigned block = in.number();
#define PRINT(name) out << #name "=" << get##name(info) << ' ';
  SIZES(PRINT)
  out << "VGPRAllocGranule=" << getVGPRAllocGranule(info, block, {})
      << " VGPREncodingGranule=" << getVGPREncodingGranule(info, {})
      << " ArchVGPRAllocGranule=" << getArchVGPRAllocGranule()
      << " AddressableNumVGPRs=" << getAddressableNumVGPRs(info, block)
      << " NSAMaxSize=" << getNSAMaxSize(*info, false)
      << " NSAMaxSizeWithSampler=" << getNSAMaxSize(*info, true)
      << " MaxNumUserSGPRs=" << getMaxNumUserSGPRs(*info)
      << " LdsDwGranularity=" << getLdsDwGranularity(*info);
}

// A function of `n` from `first` to `last`, after which we refuse.
#define STEPS(name, first, last, value)                                                            \
  QUESTION(name) {                                                                                 \
    Info *info = &in.subtarget();                                                                  \
    [[maybe_unused]] unsigned block = in.number();                                                 \
    runs(out, first, last, [&](unsigned n) { return value; });                                     \
    out << " last=" << (last);                                                                     \
  }

// The most that llvm-mc takes: the extra SGPRs count against the limit only before gfx8, or with
// the initialisation bug.
static unsigned mostSgprs(Info *info) {
  bool within = !isGFX8Plus(*info) || info->checkFeatures("+sgpr-init-bug");
  return getAddressableNumSGPRs(info) + (within ? 0 : getNumExtraSGPRs(info, true, true, true));
}

static auto generationOf(Info *info) {
  return AMDGPUSubtarget::Generation(getIsaVersion(info->getCPU()).Major - 1);
}

STEPS(vgpr_blocks, 0, getAddressableNumVGPRs(info, block), getEncodedNumVGPRBlocks(info, n, {}))
STEPS(vgpr_granules, 0, getAddressableNumVGPRs(info, block), getAllocatedNumVGPRBlocks(info, n, block, {}))
STEPS(vgpr_waves, 0, getAddressableNumVGPRs(info, block), getNumWavesPerEUWithNumVGPRs(info, n, block))
STEPS(min_vgprs, 1, getMaxWavesPerEU(info), getMinNumVGPRs(info, n, block))
STEPS(max_vgprs, 1, getMaxWavesPerEU(info), getMaxNumVGPRs(info, n, block))
STEPS(sgpr_blocks, 0, mostSgprs(info), getNumSGPRBlocks(info, n))
STEPS(sgpr_waves, 0, mostSgprs(info), getOccupancyWithNumSGPRs(n, getMaxWavesPerEU(info), generationOf(info)))
STEPS(min_sgprs, 1, getMaxWavesPerEU(info), getMinNumSGPRs(info, n))
STEPS(max_sgprs, 1, getMaxWavesPerEU(info), getMaxNumSGPRs(info, n, true))
STEPS(max_allocated_sgprs, 1, getMaxWavesPerEU(info), getMaxNumSGPRs(info, n, false))
STEPS(extra_sgprs, 0, 7, getNumExtraSGPRs(info, n & 1, n & 2, n & 4))
STEPS(workgroup_waves, 1, getMaxFlatWorkGroupSize(info), getWavesPerWorkGroup(info, n))
STEPS(workgroup_simd_waves, 1, getMaxFlatWorkGroupSize(info), getWavesPerEUForWorkGroup(info, n))
STEPS(workgroups, 1, getMaxFlatWorkGroupSize(info), getMaxWorkGroupsPerCU(info, n))

// SUBTARGET VGPRS AGPRS
QUESTION(total_vgprs) {
  bool unified = isGFX90A(in.subtarget());
  int vgprs = in.number();
  out << AMDGPU::getTotalNumVGPRs(unified, in.number(), vgprs);
}

// SUBTARGET SIZE: waves by bytes of LDS, for workgroups of that size or, for 0, of the best.
QUESTION(lds_waves) {
  static LLVMContext context;
  static Module module("", context);
  static TargetMachine *machine =
      (amdgcnTarget(), LLVMInitializeAMDGPUTarget(),
       amdgcnTarget().createTargetMachine(hsaTriple(), "", "", {}, std::nullopt));
  static Function *kernel = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                             Function::ExternalLinkage, "kernel", module);
  auto [gpu, features] = Words(in).word().split(',');
  kernel->addFnAttr("target-cpu", gpu);
  kernel->addFnAttr("target-features", features);
  auto &subtarget = AMDGPUSubtarget::get(*machine, *kernel);
  unsigned last = getAddressableLocalMemorySize(&in.subtarget()), size = in.number();
  runs(out, 0, last, [&](unsigned bytes) {
    unsigned best = 0;
    for (unsigned each = size ? size : 32; each <= (size ? size : 1024); each += 32)
      best = std::max(best, subtarget.getOccupancyWithWorkGroupSizes(bytes, {each, each}).second);
    return best;
  });
  out << " last=" << last;
}
