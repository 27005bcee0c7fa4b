// One opcode on one subtarget, as something to experiment on: change an operand, and see which
// bits of the code and which part of the text change with it.
#pragma once

#include "decode.h"
#include "instructions/backend.h"
#include <map>

using namespace llvm;

// Bit `from` of the code is bit `to` of an operand's value.
struct Wire {
  unsigned from, to;
};
using Wires = std::vector<Wire>;

inline bool bitOf(StringRef code, unsigned bit) { return code[bit / 8] >> bit % 8 & 1; }

inline unsigned gather(const Wires &wires, StringRef code) {
  unsigned value = 0;
  for (Wire wire : wires)
    value |= bitOf(code, wire.from) << wire.to;
  return value;
}

inline std::string scatter(const Wires &wires, unsigned value, std::string code) {
  for (Wire wire : wires)
    if (bitOf(code, wire.from) != (value >> wire.to & 1))
      code[wire.from / 8] ^= 1 << wire.from % 8;
  return code;
}

inline unsigned maskOf(const Wires &wires) {
  unsigned mask = 0;
  for (Wire wire : wires)
    mask |= 1u << wire.to;
  return mask;
}

inline std::string spell(const Wires &wires) {
  std::string text;
  for (Wire wire : wires)
    text += utostr(wire.from) + ">" + utostr(wire.to) + ",";
  return text;
}

inline MCRegister registerNamed(const Twine &name) {
  static const StringMap<unsigned> all = [] {
    StringMap<unsigned> all;
    for (unsigned reg = 1; reg < registerInfo().getNumRegs(); ++reg)
      all[registerInfo().getName(reg)] = reg;
    return all;
  }();
  return all.at(name.str());
}

// A class's register that starts at number 8, which is aligned for every width and selects no
// special form. `file` is "VGPR", "AGPR" or "SGPR".
inline MCRegister eighth(const MCRegisterClass &members, StringRef file) {
  static std::map<std::pair<unsigned, char>, MCRegister> chosen;
  auto [slot, fresh] = chosen.try_emplace({members.getID(), file[0]});
  size_t mostParts = 0;
  for (MCPhysReg reg : fresh ? ArrayRef(members.begin(), members.end()) : ArrayRef<MCPhysReg>()) {
    StringRef name = registerInfo().getName(reg);
    if (name.split('_').first == file.str() + "8" && !name.ends_with("HI16") &&
        name.count("GPR") > mostParts)
      slot->second = reg, mostParts = name.count("GPR");
  }
  return slot->second;
}

struct Subject {
  const Machine &machine;
  unsigned opcode;
  // Ordinary registers, and zero in every field.
  MCInst plain;
  std::string plainCode, plainText;
  // Code that the disassembler reads as this opcode. Empty on gfx6 and gfx7.
  std::string example;
  // The bits of `op_sel` that the opcode for halves of registers has no use for. If any is set, the
  // disassembler falls back on this one, for whole registers.
  Wires strays;

  Subject(const Machine &machine, unsigned opcode) : machine(machine), opcode(opcode) {
    plain.setOpcode(opcode);
    for (unsigned at = 0; at < description().getNumOperands(); ++at)
      plain.addOperand(plainOperand(at));
  }

  const MCInstrDesc &description() const { return instrInfo().get(opcode); }
  StringRef name() const { return instrInfo().getName(opcode); }
  bool is(uint64_t flags) const { return description().TSFlags & flags; }
  bool isImage() const { return AMDGPU::getMIMGInfo(opcode); }
  unsigned count() const { return plain.getNumOperands(); }

  StringRef nameOf(unsigned at) const {
    unsigned number = unsigned(AMDGPU::getOperandIdxName(opcode, at));
    if (number < std::size(operandNames))
      return operandNames[number];
    // LLVM does not name the operands of every real opcode.
    unsigned after = description().getNumOperands() - 1 - at;
    if (name().starts_with("V_INTERP_") && after < 2)
      return after ? "attr" : "attrchan";
    if (at < description().getNumDefs())
      return name().starts_with("S_") ? "sdst" : "vdst";
    return description().getOperandConstraint(at, MCOI::TIED_TO) < 0 ? "src0" : "-";
  }

  int positionOf(StringRef name) const {
    for (unsigned at = 0; at < count(); ++at)
      if (nameOf(at) == name)
        return at;
    return -1;
  }

  // "kind/value type", as `operandTypes` spells it.
  StringRef typeOf(unsigned at) const {
    unsigned type = description().operands()[at].OperandType;
    return type >= MCOI::OPERAND_FIRST_TARGET ? operandTypes[type - MCOI::OPERAND_FIRST_TARGET]
                                              : "Register/-";
  }

  const MCRegisterClass *classOf(unsigned at) const {
    unsigned mode = machine.subtarget.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
    int id = instrInfo().getOpRegClassID(description().operands()[at], mode);
    return id < 0 ? nullptr : &registerInfo().getRegClass(id);
  }

  MCOperand plainOperand(unsigned at) const {
    if (const MCRegisterClass *members = classOf(at)) {
      for (StringRef file : {"VGPR", "AGPR", "SGPR"})
        if (MCRegister reg = eighth(*members, file))
          return MCOperand::createReg(reg);
      return MCOperand::createReg(members->getRegister(0));
    }
    // A barrier's number is a source that LLVM gives no class.
    if (typeOf(at).starts_with("Inline/"))
      return MCOperand::createReg(registerNamed("SGPR8"));
    if (nameOf(at) == "en")
      return MCOperand::createImm(0xf); // An export shows only the sources that are enabled.
    return MCOperand::createImm(isDpp8Marker(at) ? 0xe9 : 0);
  }

  // DPP8 keeps `fi` in its marker, which is 0xe9 or 0xea.
  bool isDpp8Marker(unsigned at) const { return nameOf(at) == "fi" && name().contains("_dpp8"); }

  MCInst with(unsigned at, MCOperand operand) const {
    MCInst inst = plain;
    inst.getOperand(at) = operand;
    return inst;
  }

  // What the disassembler makes of `code`, if that is this instruction. It picks among an image
  // instruction's widths by counting channels, so any of them will do.
  std::optional<MCInst> read(const std::string &code) const {
    auto decoded = machine.decode(code + std::string(12, '\x11'));
    if (!decoded)
      return std::nullopt;
    auto *ours = AMDGPU::getMIMGInfo(opcode), *its = AMDGPU::getMIMGInfo(decoded->inst.getOpcode());
    bool same = ours && its ? ours->operation == its->operation && ours->encoding == its->encoding
                            : decoded->inst.getOpcode() == opcode;
    return same && decoded->size >= code.size() ? std::optional(decoded->inst) : std::nullopt;
  }

  // Looks for an example. An offset of zero can select another opcode, so can a cache policy, and
  // a matrix instruction has an opcode for each pair of element widths.
  bool findExample() {
    auto attempt = [&](function_ref<int64_t(StringRef)> value) {
      MCInst inst = plain;
      for (unsigned at = 0; at < count(); ++at)
        if (int64_t chosen = value(nameOf(at)); chosen && inst.getOperand(at).isImm())
          inst.getOperand(at).setImm(chosen);
      example = machine.encode(inst);
      return !example.empty() && read(example);
    };
    if (attempt([](StringRef) { return 0; }))
      return true;
    if (is(flag::smem | flag::mubuf | flag::flat) &&
        attempt([](StringRef name) { return name == "offset" ? 1 : name == "cpol" ? 16 : 0; }))
      return true;
    for (int formats = 1; formats < 9 && name().contains_insensitive("F8F6F4"); ++formats)
      if (attempt([&](StringRef name) {
            return name == "cbsz" || name == "matrix_a_fmt"   ? formats / 3 * 2
                   : name == "blgp" || name == "matrix_b_fmt" ? formats % 3 * 2
                                                              : 0;
          }))
        return true;
    if (!name().contains("_fake16_e64"))
      return false;
    std::string code = machine.encode(plain);
    for (unsigned bit = 11; bit <= 14 && !code.empty(); ++bit)
      if (std::string changed = scatter({{bit, 0}}, 1, code); read(changed))
        strays.push_back({bit, unsigned(strays.size())}), example = changed;
    return !strays.empty();
  }

  // The bit of the code that differs between two instructions. Of several, the highest.
  std::optional<unsigned> changedBit(StringRef before, const MCInst &changed) const {
    std::string after = machine.encode(changed);
    for (unsigned bit = after.size() == before.size() ? 8 * after.size() : 0; bit-- > 0;)
      if (bitOf(before, bit) != bitOf(after, bit))
        return bit;
    return std::nullopt;
  }
};

// A part of an instruction's text, and the bits that decide it.
struct Piece {
  // Its place in the plain text. It is empty there if the plain instruction does not show it.
  size_t start, end;
  std::string kind, name;
  Wires wires;
  // The value is what the wires gather, xored with this.
  unsigned base = 0;
  // The rest of its answer, which depends on the kind.
  std::string details;
  // Its text in `Fields::shown`, which orders the pieces that the plain text does not show.
  std::string sample = "";
};

// A set of values below 1024, as 16 hexadecimal words.
struct Set {
  uint64_t words[16] = {};

  void put(unsigned value, bool member) {
    words[value / 64] = words[value / 64] & ~(1ull << value % 64) | uint64_t(member) << value % 64;
  }
  bool has(unsigned value) const { return words[value / 64] >> value % 64 & 1; }
  std::string spell() const {
    std::string text;
    for (uint64_t word : words)
      text += utohexstr(word, /*LowerCase=*/true) + ",";
    return text;
  }
};

// Answers that many opcodes of one subtarget share, by all that they depend on.
using Memo = StringMap<std::string>;
