// Facts that every opcode has: its text, encoding, operands and real forms.
#include "lowering.h"

static std::string spell(OpName name) {
  return unsigned(name) < std::size(operandNames) ? operandNames[unsigned(name)] : "-";
}

static const MCRegisterClass *classOf(const MCOperandInfo &operand, const MCSubtargetInfo &on) {
  int id = instructions.getOpRegClassID(operand, on.getHwMode(MCSubtargetInfo::HwMode_RegInfo));
  return id < 0 ? nullptr : &registers.getRegClass(id);
}

// A processor on which a real opcode prints and encodes, going by the family in its name.
static const MCSubtargetInfo &homeOf(unsigned op) {
  StringRef name = instructions.getName(op);
  for (auto [mark, gpu] : {std::pair{"_gfx1250", "gfx1250"}, {"_gfx12", "gfx1200"},
                           {"_gfx11", "gfx1100"}, {"_gfx10", "gfx1030"}, {"_gfx940", "gfx950"},
                           {"_gfx90a", "gfx90a"}})
    if (name.contains(mark))
      return subtargetFor(gpu);
  return subtargetFor(name.ends_with("_si") ? "gfx700" : "gfx908");
}

// The opcode with some register in each register operand and zero in the rest.
static MCInst example(unsigned op) {
  MCInst instruction;
  instruction.setOpcode(op);
  for (auto &operand : instructions.get(op).operands()) {
    auto *allowed = classOf(operand, homeOf(op));
    instruction.addOperand(allowed ? MCOperand::createReg(allowed->getRegister(0))
                                   : MCOperand::createImm(0));
  }
  return instruction;
}

static std::string printed(const MCInst &instruction) {
  static auto *printer =
      amdgcnTarget().createMCInstPrinter(hsaTriple(), 0, syntax, instructions, registers);
  std::string text;
  raw_string_ostream out(text);
  printer->printInst(&instruction, 0, "", homeOf(instruction.getOpcode()), out);
  return StringRef(text).trim().str();
}

static SmallVector<char> encoded(unsigned op) {
  static MCContext context(hsaTriple(), &syntax, &registers, nullptr);
  static auto *emitter = amdgcnTarget().createMCCodeEmitter(instructions, context);
  SmallVector<char> bytes;
  SmallVector<MCFixup> fixups;
  emitter->encodeInstruction(example(op), bytes, fixups, homeOf(op));
  return bytes;
}

// A vector format by the fixed bits of the encoded instruction, as AMD's ISA guides give them.
// LLVM's flags leave it out for DPP and SDWA, and call MFMA VOP3.
static const char *vectorFormat(unsigned op) {
  uint32_t word = support::endian::read32le(encoded(op).data());
  if (word >> 31 == 0)
    return word >> 25 == 0x3f ? "Vop1" : word >> 25 == 0x3e ? "Vopc" : "Vop2";
  bool gfx6 = instructions.getName(op).contains("_gfx7") || instructions.getName(op).contains("_gfx6");
  return !gfx6 && (word >> 23 == 0x1a7 || word >> 24 == 0xcc) ? "Vop3p" : "Vop3";
}

static const char *formatOf(unsigned op) {
  using namespace flag;
  if (isVOPD(op))
    return is(op, vopd3) ? "Vopd3" : "Vopd";
  for (auto [bits, name] :
       {std::pair{sop1, "Sop1"}, {sop2, "Sop2"}, {sopc, "Sopc"}, {sopk, "Sopk"}, {sopp, "Sopp"},
        {smem, "Smem"}, {vintrp, "Vintrp"}, {vinterp, "Vinterp"}, {ldsdir, "Ldsdir"}, {ds, "Ds"},
        {mubuf, "Mubuf"}, {mtbuf, "Mtbuf"}, {mimg, "Mimg"}, {vsample, "Vsample"}, {exp, "Exp"},
        {global, "Global"}, {scratch, "Scratch"}, {flat, "Flat"}, {vimage | tensor, "Vimage"}})
    if (is(op, bits))
      return name;
  if (isReal(op))
    return vectorFormat(op);
  for (auto [bits, name] : {std::pair{vop1, "Vop1"}, {vop3p | mai, "Vop3p"}, {vop3, "Vop3"},
                            {vop2, "Vop2"}, {vopc, "Vopc"}})
    if (is(op, bits))
      return name;
  return nullptr;
}

static bool hasOperand(unsigned op, StringRef name) {
  return getNamedOperandIdx(op, OpName(find(operandNames, name) - operandNames)) >= 0;
}

FACT(pseudo, true) { return row(desc.isPseudo()); }
FACT(mnemonic, isReal(op)) { return getToken(printed(example(op))).first.str(); }
// An image's description leaves out the words that hold its further addresses.
FACT(size, isReal(op)) { return row(is(op, flag::mimg) ? encoded(op).size() : desc.getSize()); }
FACT(format, formatOf(op)) { return formatOf(op); }
FACT(extension, true) {
  return is(op, flag::sdwa) ? "Sdwa" : !is(op, flag::dpp) ? "-" : hasOperand(op, "dpp8") ? "Dpp8" : "Dpp16";
}
FACT(unit, true) {
  return those({{is(op, flag::salu), "scalar"}, {is(op, flag::valu), "vector"},
                {desc.isBranch() || desc.isCall(), "branch"}});
}
FACT(access, true) {
  return those({{desc.mayLoad(), "load"}, {desc.mayStore(), "store"}, {is(op, flag::atomic), "atomic"}});
}
FACT(target_flags, true) { return row(desc.TSFlags); }
FACT(marks, true) {
  using namespace flag;
  return row(marks(desc), those({{is(op, vop1 | vop2 | vopc | vop3 | vop3p | sdwa), "vector_alu"},
                                 {is(op, gathers), "gather"},
                                 {is(op, mai), "mfma"}}));
}
FACT(reads, true) { return implicit(desc.implicit_uses(), registers); }
FACT(writes, true) { return implicit(desc.implicit_defs(), registers); }

// Each operand as "kind/value type/operand that it is tied to/marks".
FACT(operands, true) {
  return each(desc.getNumOperands(), [&](unsigned at) {
    auto &operand = desc.operands()[at];
    unsigned type = operand.OperandType;
    std::string text = type >= MCOI::OPERAND_FIRST_TARGET ? operandTypes[type - MCOI::OPERAND_FIRST_TARGET]
                       : operand.RegClass >= 0            ? "Register/-"
                       : type == MCOI::OPERAND_PCREL      ? "BranchTarget/-"
                       : type == MCOI::OPERAND_IMMEDIATE || operand.isGenericImm() ||
                               isReal(op) || hasOperand(op, "swz")
                           ? "Immediate/-"
                           : "Untyped/-";
    int tied = desc.getOperandConstraint(at, MCOI::TIED_TO);
    return text + "/" + (tied < 0 ? "-" : row(tied)) + "/" + (at < desc.getNumDefs() ? "o" : "") +
           (isKImmOperand(desc, at) ? "k" : "") + (isSISrcFPOperand(desc, at) ? "f" : "") +
           (isSISrcInlinableOperand(desc, at) ? "i" : "");
  });
}

// Each operand's "class:bits" in each register mode.
FACT(classes, true) {
  static const auto modes = map_to_vector(registerModes, [](auto name) { return &subtargetFor(name); });
  return each(desc.getNumOperands(), [&](unsigned at) {
    if (desc.operands()[at].RegClass < 0)
      return std::string("-");
    return join(map_to_vector(modes, [&](auto *mode) {
      auto *allowed = classOf(desc.operands()[at], *mode);
      return allowed ? registers.getRegClassName(allowed) + (":" + row(allowed->getSizeInBits())) : "-";
    }), "/");
  });
}

static bool hasNames(unsigned op) {
  return instructions.get(op).getNumOperands() && spell(getOperandIdxName(op, 0)) != "-";
}
FACT(names, hasNames(op)) {
  return each(desc.getNumOperands(), [&](unsigned at) { return spell(getOperandIdxName(op, at)); });
}
FACT(positions, hasNames(op)) {
  Texts found;
  for (unsigned name = 0; name < std::size(operandNames); ++name)
    if (int at = getNamedOperandIdx(op, OpName(name)); at >= 0)
      found.push_back(operandNames[name] + (":" + row(at)));
  sort(found);
  return join(found, ",");
}

// The operands that each pair of high VGPR bits extends; then a fused pair's Y operands.
FACT(msbs, !is(op, flag::mimg | flag::vsample | flag::exp)) {
  auto [x, y] = getVGPRLoweringOperandTables(desc);
  return each(y ? 8 : x ? 4 : 0, [&](unsigned at) { return spell((at < 4 ? x : y)[at % 4]); });
}
FACT(wide, hasNames(op)) {
  return each(std::size(registerModes), [&](unsigned mode) {
    return row(hasAny64BitVGPROperands(desc, instructions, subtargetFor(registerModes[mode])));
  });
}

// dpalu SUBTARGET [OPCODE]: those of all opcodes, or of one, that use the double-precision DPP rules.
QUESTION(dpalu) {
  auto &subtarget = in.subtarget();
  StringRef only = in.word();
  for (unsigned op = 0; op < instructions.getNumOpcodes(); ++op)
    if (isDPALU_DPP(instructions.get(op), instructions, subtarget) && (only.empty() || only == nameOf(op)))
      out << nameOf(op) << ';';
}

FACT(reals, !isReal(op)) {
  return each(std::size(families), [&](unsigned family) { return nameOf(getMCOpcode(op, family)); });
}
QUESTION(families) { out << join(std::begin(families), std::end(families), " "); }

// lowered PROCESSOR PSEUDO: the real opcode that the code generator emits.
QUESTION(lowered) {
  auto &lowering = loweringFor(in.word());
  int real = lowering.pseudoToMCOpcode(opcodeNamed(in.word()));
  out << (real >= 0 && isReal(real) ? nameOf(real) : "-");
}

// printed OPCODE POSITION: the text before and after that operand is set to 1.
QUESTION(printed) {
  MCInst instruction = example(opcodeNamed(in.word()));
  out << printed(instruction) << " -> ";
  instruction.getOperand(in.number()) = MCOperand::createImm(1);
  out << printed(instruction);
}
