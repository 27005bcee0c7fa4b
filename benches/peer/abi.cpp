// LLVM's side of the ABI and target machine jobs. IR is built outside the count.
#include "abi.h"
#include "peer.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/SourceMgr.h"
#include <array>

using namespace llvm;
using namespace llvm::AMDGPU;

namespace llvm::AMDGPU {
struct AMDGPUMCKernelCodeT;
void initDefaultAMDKernelCodeT(AMDGPUMCKernelCodeT &, const MCSubtargetInfo *);

struct MCKernelDescriptor {
  const MCExpr *lds, *scratch, *kernarg, *rsrc3, *rsrc1, *rsrc2, *properties, *preload;
  static MCKernelDescriptor getDefaultAmdhsaKernelDescriptor(const MCSubtargetInfo *, MCContext &);
  static void bits_set(const MCExpr *&, const MCExpr *, uint32_t shift, uint32_t mask, MCContext &);
};

namespace IsaInfo {
unsigned getEncodedNumVGPRBlocks(const MCSubtargetInfo *, unsigned, std::optional<bool>);
unsigned getNumSGPRBlocks(const MCSubtargetInfo *, unsigned);
unsigned getNumExtraSGPRs(const MCSubtargetInfo *, bool vcc, bool flatScratch, bool xnack);
} // namespace IsaInfo
} // namespace llvm::AMDGPU

static LLVMContext context;

// The context owns the module until the program ends.
static Module *moduleOf(const Twine &text) {
  SMDiagnostic error;
  return parseAssemblyString(text.str(), error, context).release();
}

static auto integers(ArrayRef<StringRef> lines) {
  return prepared(lines, [](StringRef line) -> unsigned { return takeNumber(line); });
}

static auto triples(ArrayRef<StringRef> lines) {
  return prepared(lines, [](StringRef line) { return Triple(line); });
}

static auto functionsWith(StringRef attribute, ArrayRef<StringRef> values) {
  return prepared(values, [&](StringRef value) {
    Function *function = moduleOf("declare amdgpu_ps void @f()")->getFunction("f");
    function->addFnAttr(attribute, value);
    return function;
  });
}

template <typename Answers> static void show(raw_ostream &out, const Answers &answers) {
  for (const auto &answer : answers)
    out << answer << '\n';
}

template <typename Rows> static void showRows(raw_ostream &out, const Rows &rows) {
  for (const auto &row : rows) {
    interleave(row, out, " ");
    out << '\n';
  }
}

JOB(module_version) {
  auto modules = prepared(lines, [](StringRef flag) {
    return moduleOf("!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 " +
                    flag + "}");
  });
  show(out, each(modules, [](Module *module) { return getAMDHSACodeObjectVersion(*module); }));
}

JOB(implicit_offset) {
  show(out, each(integers(lines), [](unsigned v) { return getHostcallImplicitArgPosition(v); }));
}

JOB(read_only_segment) {
  auto globals = prepared(lines, [](StringRef space) {
    return moduleOf("@g = external addrspace(" + space + ") global i8")->getNamedValue("g");
  });
  show(out, each(globals, [](GlobalValue *global) { return isReadOnlySegment(global); }));
}

JOB(constraint) {
  for (auto [file, first, count] :
       each(lines, [](StringRef line) { return parseAsmConstraintPhysReg(line); }))
    out << first << ' ' << count << '\n';
}

JOB(integer_pair) {
  StringRef name = "amdgpu-flat-work-group-size";
  for (auto pair : each(functionsWith(name, lines),
                        [&](Function *f) { return getIntegerPairAttribute(*f, name, false); }))
    out << pair->first << ' ' << *pair->second << '\n';
}

JOB(integer_vector) {
  StringRef name = "amdgpu-max-num-workgroups";
  showRows(out, each(functionsWith(name, lines), [&](Function *function) {
             auto values = getIntegerVecAttribute(*function, name, 3);
             return std::array{(*values)[0], (*values)[1], (*values)[2]};
           }));
}

JOB(shader_attribute) {
  show(out, each(functionsWith(argument, lines), [](Function *f) { return getHasColorExport(*f); }));
}

JOB(ranges) {
  auto inputs = prepared(lines, [](StringRef line) {
    int64_t value = takeNumber(line);
    SmallVector<uint64_t> bounds;
    while (!line.empty())
      bounds.push_back(takeNumber(line));
    return std::pair(rangesOf(context, bounds), value);
  });
  show(out, each(inputs, [](auto in) { return hasValueInRangeLikeMetadata(*in.first, in.second); }));
}

JOB(argument_in_sgprs) {
  auto arguments = prepared(lines, [](StringRef line) {
    auto [convention, mark] = line.split(' ');
    return moduleOf("declare " + convention + " void @f(i32 " + mark + ")")->getFunction("f")->getArg(0);
  });
  show(out, each(arguments, [](Argument *it) { return isArgPassedInSGPR(it); }));
}

JOB(divergent_intrinsic) {
  show(out, each(lines, [](StringRef name) {
         return isIntrinsicSourceOfDivergence(Intrinsic::lookupIntrinsicID(name));
       }));
}

JOB(default_kernel_code) {
  // Room for the private structure, whose sixth 16-bit word is the ISA's major version.
  alignas(8) uint16_t header[256] = {};
  auto subtargets = prepared(lines, [](StringRef gpu) { return &subtargetFor(gpu); });
  show(out, each(subtargets, [&](const MCSubtargetInfo *subtarget) {
         initDefaultAMDKernelCodeT(*reinterpret_cast<AMDGPUMCKernelCodeT *>(header), subtarget);
         return header[5];
       }));
}

// The assembler's own steps, without its parsing and its checks.
JOB(build_descriptor) {
  const MCSubtargetInfo *subtarget = &subtargetFor(argument);
  auto machine = machineFor(hsaTriple());
  MCContext mc(hsaTriple(), machine->getMCAsmInfo(), machine->getMCRegisterInfo(), subtarget);
  auto set = [&](const MCExpr *&word, uint32_t mask, unsigned value) {
    MCKernelDescriptor::bits_set(word, MCConstantExpr::create(value, mc), countr_zero(mask), mask, mc);
  };
  auto value = [](const MCExpr *word) {
    int64_t number = 0;
    word->evaluateAsAbsolute(number);
    return uint32_t(number);
  };
  auto inputs = prepared(lines, [](StringRef line) {
    return std::array{takeNumber(line), takeNumber(line), takeNumber(line)};
  });
  showRows(out, each(inputs, [&](const auto &input) {
             using namespace amdhsa;
             auto [vgprs, sgprs, lds] = input;
             auto it = MCKernelDescriptor::getDefaultAmdhsaKernelDescriptor(subtarget, mc);
             unsigned extra = IsaInfo::getNumExtraSGPRs(subtarget, true, true, true);
             it.lds = MCConstantExpr::create(lds, mc);
             set(it.rsrc1, COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT,
                 IsaInfo::getEncodedNumVGPRBlocks(subtarget, vgprs, std::nullopt));
             set(it.rsrc1, COMPUTE_PGM_RSRC1_GRANULATED_WAVEFRONT_SGPR_COUNT,
                 IsaInfo::getNumSGPRBlocks(subtarget, sgprs + extra));
             set(it.rsrc2, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT, 2);
             set(it.rsrc3, COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET, (vgprs - 1) / 4);
             set(it.properties, KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR, 1);
             return std::array{value(it.lds), value(it.rsrc1), value(it.rsrc2), value(it.rsrc3),
                               value(it.properties)};
           }));
}

JOB(data_layout) {
  show(out, each(triples(lines), [](const Triple &triple) { return triple.computeDataLayout(); }));
}

// LLVM gives its default processor only through a whole target machine.
JOB(default_processor) {
  for (auto &machine : each(triples(lines), machineFor))
    out << machine->getTargetCPU() << '\n';
}

JOB(pointer_bits) {
  DataLayout layout = machineFor(Triple(argument))->createDataLayout();
  show(out, each(integers(lines), [&](unsigned space) { return layout.getPointerSizeInBits(space); }));
}

JOB(null_value) {
  show(out, each(integers(lines),
                 [](unsigned space) { return AMDGPUTargetMachine::getNullPointerValue(space); }));
}

JOB(noop_cast) {
  auto machine = machineFor(hsaTriple());
  auto casts = prepared(lines, [](StringRef line) {
    return std::array{takeNumber(line), takeNumber(line)};
  });
  show(out, each(casts, [&](const auto &it) { return machine->isNoopAddrSpaceCast(it[0], it[1]); }));
}

JOB(predicated_space) {
  auto machine = machineFor(hsaTriple());
  Function *function = moduleOf(R"(define void @f(ptr %p) {
    %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
    %private = call i1 @llvm.amdgcn.is.private(ptr %p)
    %a = xor i1 %shared, true
    %b = xor i1 %private, true
    %neither = and i1 %a, %b
    ret void
  })")->getFunction("f");
  auto conditions = prepared(lines, [&](StringRef name) {
    return &*find_if(function->front(), [&](Instruction &it) { return it.getName() == name; });
  });
  show(out, each(conditions, [&](Value *it) { return machine->getPredicatedAddrSpace(it).second; }));
}
