// Questions about the ABI and the target machine. Those about IR parse a small module.
#include "abi.h"
#include "oracle.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::AMDGPU;

namespace llvm::AMDGPU {
unsigned getMaxNumUserSGPRs(const MCSubtargetInfo &);
namespace IsaInfo {
unsigned getAddressableNumVGPRs(const MCSubtargetInfo *, unsigned dynamicBlockSize);
unsigned getAddressableNumSGPRs(const MCSubtargetInfo *);
unsigned getAddressableLocalMemorySize(const MCSubtargetInfo *);
} // namespace IsaInfo
} // namespace llvm::AMDGPU

static LLVMContext context;
static std::string diagnostic;

static std::unique_ptr<Module> moduleOf(const Twine &text) {
  diagnostic.clear();
  context.setDiagnosticHandlerCallBack([](const DiagnosticInfo *info, void *) {
    raw_string_ostream stream(diagnostic);
    DiagnosticPrinterRawOStream printer(stream);
    info->print(printer);
  });
  SMDiagnostic error;
  auto module = parseAssemblyString(text.str(), error, context);
  if (!module) {
    error.print("oracle", errs());
    std::exit(2);
  }
  return module;
}

// The rest of the question, which is in quotes so that spaces at its ends can be seen.
static StringRef quoted(Words &in) { return in.rest().drop_front().drop_back(); }

static std::unique_ptr<Module> withAttribute(StringRef convention, StringRef name, StringRef value) {
  auto module = moduleOf("declare " + convention + " void @f()");
  module->getFunction("f")->addFnAttr(name, value);
  return module;
}

static const TargetMachine &hsaMachine() {
  static auto machine = machineFor(hsaTriple());
  return *machine;
}

QUESTION(default_version) { out << getDefaultAMDHSACodeObjectVersion(); }
QUESTION(elf_version) { out << getAMDHSACodeObjectVersion(in.number()); }

QUESTION(module_flag) {
  out << getAMDHSACodeObjectVersion(*moduleOf(
      "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 " +
      in.word() + "}"));
}

QUESTION(implicit) {
  unsigned version = in.number();
  out << getHostcallImplicitArgPosition(version) << ' '
      << getDefaultQueueImplicitArgPosition(version) << ' '
      << getCompletionActionImplicitArgPosition(version) << ' '
      << getMultigridSyncArgImplicitArgPosition(version);
}

QUESTION(space) {
  unsigned space = in.number();
  auto module = moduleOf("@g = external addrspace(" + Twine(space) + ") global i8");
  const GlobalValue *global = module->getNamedValue("g");
  out << "group=" << isGroupSegment(global) << " global=" << isGlobalSegment(global)
      << " read_only=" << isReadOnlySegment(global) << " flat=" << isFlatGlobalAddrSpace(space)
      << " global_memory=" << isExtendedGlobalAddrSpace(space)
      << " null=" << AMDGPUTargetMachine::getNullPointerValue(space) << " noop=";
  runs(out, 0, 300, [&](unsigned to) { return int(hsaMachine().isNoopAddrSpaceCast(space, to)); });
}

// One or two of shared, private, !shared and !private, joined by `and`.
QUESTION(predicate) {
  std::string body, result;
  for (StringRef test; !(test = in.word()).empty();) {
    std::string name = "%t" + std::to_string(body.size());
    bool negated = test.consume_front("!");
    body += name + " = call i1 @llvm.amdgcn.is." + test.str() + "(ptr %p)\n";
    if (negated) {
      body += name + "n = xor i1 " + name + ", true\n";
      name += "n";
    }
    if (!result.empty()) {
      body += "%both = and i1 " + result + ", " + name + "\n";
      name = "%both";
    }
    result = name;
  }
  auto module = moduleOf("define i1 @f(ptr %p) {\n" + body + "ret i1 " + result + "\n}");
  const Value *condition = module->getFunction("f")->front().getTerminator()->getOperand(0);
  auto [pointer, space] = hsaMachine().getPredicatedAddrSpace(condition);
  pointer ? out << space : out << "none";
}

QUESTION(machine) {
  Triple triple(in.word());
  // Making an R600 machine turns calls off for the whole process.
  hsaMachine();
  bool calls = AMDGPUTargetMachine::EnableFunctionCalls;
  auto machine = machineFor(triple);
  out << "cpu=" << machine->getTargetCPU() << " hsa=" << isHsaAbi(*machine->getMCSubtargetInfo())
      << " constants_in_text=" << shouldEmitConstantsToTextSection(triple)
      << " calls=" << AMDGPUTargetMachine::EnableFunctionCalls
      << " module_lds=" << AMDGPUTargetMachine::EnableLowerModuleLDS << " elf=";
  AMDGPUTargetMachine::EnableFunctionCalls = calls;
  runs(out, 4, 6, [&](unsigned version) { return int(getELFABIVersion(triple, version)); });
  DataLayout layout = machine->createDataLayout();
  out << " bits=";
  runs(out, 0, 300, [&](unsigned space) { return layout.getPointerSizeInBits(space); });
  out << " index=";
  runs(out, 0, 300, [&](unsigned space) { return layout.getIndexSizeInBits(space); });
  out << " align=";
  runs(out, 0, 300, [&](unsigned space) { return layout.getPointerABIAlignment(space).value(); });
  out << " layout=" << layout.getStringRepresentation();
}

QUESTION(constraint) {
  auto [file, first, count] = parseAsmConstraintPhysReg(quoted(in));
  file ? out << file << ' ' << first << ' ' << count : out << "error";
}

static void pair(Words &in, raw_ostream &out, bool onlyFirstRequired) {
  auto module = withAttribute("ccc", "a", quoted(in));
  if (auto pair = getIntegerPairAttribute(*module->getFunction("f"), "a", onlyFirstRequired)) {
    out << pair->first;
    if (pair->second)
      out << ' ' << *pair->second;
  } else {
    out << (StringRef(diagnostic).contains("first") ? "error in first" : "error in second");
  }
}
QUESTION(pair) { pair(in, out, false); }
QUESTION(one_or_pair) { pair(in, out, true); }

QUESTION(three) {
  auto module = withAttribute("ccc", "a", quoted(in));
  if (auto values = getIntegerVecAttribute(*module->getFunction("f"), "a", 3))
    interleave(*values, out, " ");
  else
    out << (StringRef(diagnostic).contains("incorrect number") ? "error in count" : "error in integer");
}

QUESTION(shader) {
  StringRef convention = in.word(), name = in.word();
  auto module = withAttribute(convention, name, quoted(in));
  const Function &function = *module->getFunction("f");
  std::string answer;
  raw_string_ostream(answer) << "input=" << getInitialPSInputAddr(function)
                             << " color=" << getHasColorExport(function)
                             << " depth=" << getHasDepthExport(function)
                             << " block=" << getDynamicVGPRBlockSize(function);
  out << (diagnostic.empty() ? answer : "error");
}

// The back end's answers for 0 to 15, then those of the IR library's own ranges.
QUESTION(ranges) {
  SmallVector<uint64_t> bounds;
  while (!in.rest().empty())
    bounds.push_back(in.number());
  for (unsigned value = 0; value < 16; ++value)
    out << hasValueInRangeLikeMetadata(*rangesOf(context, bounds), value);
  out << ' ';
  for (unsigned value = 0; value < 16; ++value) {
    bool found = false;
    for (size_t i = 0; i < bounds.size(); i += 2)
      found |= ConstantRange(APInt(64, bounds[i]), APInt(64, bounds[i + 1])).contains(APInt(64, value));
    out << found;
  }
}

// A plain, an inreg and a byval argument: in the function, and at a call of it.
QUESTION(convention) {
  std::string convention = in.word().str();
  std::string signature = convention + " void @f(ptr %a, ptr inreg %b, ptr byval(i32) %c)";
  auto module = moduleOf("define " + signature + " {\ncall " + signature + "\nret void\n}");
  const Function &function = *module->getFunction("f");
  out << "callable=" << isCallableCC(function.getCallingConv()) << " sgprs=";
  for (const Argument &argument : function.args())
    out << isArgPassedInSGPR(&argument);
  out << " at_call=";
  for (unsigned index = 0; index < 3; ++index)
    out << isArgPassedInSGPR(cast<CallBase>(&function.front().front()), index);
}

static StringRef uniformity(Intrinsic::ID id) {
  bool divergent = isIntrinsicSourceOfDivergence(id), uniform = isIntrinsicAlwaysUniform(id);
  return divergent && uniform ? "Both" : divergent ? "Divergent" : uniform ? "AlwaysUniform" : "AsOperands";
}

QUESTION(intrinsic) {
  StringRef name = in.word();
  out << uniformity(name.starts_with("llvm.") ? Intrinsic::lookupIntrinsicID(name) : 0);
}

// Every intrinsic of every target, as "name,overloaded,uniformity".
QUESTION(intrinsics) {
  ListSeparator space(" ");
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; ++id)
    out << space << Intrinsic::getBaseName(id) << ',' << Intrinsic::isOverloaded(id) << ','
        << uniformity(id);
}

// What a kernel can have, of the things that the assembler does not check.
QUESTION(capacity) {
  const MCSubtargetInfo &subtarget = in.subtarget();
  out << IsaInfo::getAddressableNumVGPRs(&subtarget, 0) << ' '
      << IsaInfo::getAddressableNumSGPRs(&subtarget) << ' ' << getMaxNumUserSGPRs(subtarget) << ' '
      << IsaInfo::getAddressableLocalMemorySize(&subtarget);
}

// The word and mask of a descriptor field that no directive sets, by its name in the header.
QUESTION(mask) {
#define MASK(register, name)                                                                       \
  {#register "_" #name,                                                                            \
   { amdhsa::COMPUTE_PGM_##register##_OFFSET / 4, amdhsa::COMPUTE_PGM_##register##_##name }}
  static const StringMap<std::pair<unsigned, uint32_t>> masks = {
      MASK(RSRC1, PRIORITY),
      MASK(RSRC1, PRIV),
      MASK(RSRC1, DEBUG_MODE),
      MASK(RSRC1, GFX12_PLUS_DISABLE_PERF),
      MASK(RSRC1, BULKY),
      MASK(RSRC1, CDBG_USER),
      MASK(RSRC1, GFX125_FLAT_SCRATCH_IS_NV),
      MASK(RSRC2, GFX6_GFX120_USER_SGPR_COUNT),
      MASK(RSRC2, GFX125_USER_SGPR_COUNT),
      MASK(RSRC2, GFX6_GFX11_ENABLE_TRAP_HANDLER),
      MASK(RSRC2, GFX120_ENABLE_DYNAMIC_VGPR),
      MASK(RSRC2, ENABLE_EXCEPTION_ADDRESS_WATCH),
      MASK(RSRC2, ENABLE_EXCEPTION_MEMORY),
      MASK(RSRC2, GRANULATED_LDS_SIZE),
      MASK(RSRC3, GFX11_TRAP_ON_START),
      MASK(RSRC3, GFX11_TRAP_ON_END),
      MASK(RSRC3, GFX12_PLUS_GLG_EN),
      MASK(RSRC3, GFX125_NAMED_BAR_CNT),
      MASK(RSRC3, GFX125_ENABLE_DYNAMIC_VGPR),
      MASK(RSRC3, GFX125_TCP_SPLIT),
      MASK(RSRC3, GFX125_ENABLE_DIDT_THROTTLE),
      MASK(RSRC3, GFX11_PLUS_IMAGE_OP),
  };
  auto [word, mask] = masks.at(in.word());
  out << word << ':';
  out.write_hex(mask);
}
