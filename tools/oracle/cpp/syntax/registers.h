// Operands that name a register or a constant: where their code is, and which codes LLVM takes.
#pragma once

#include "subject.h"

// The bits of such an operand's value, as `src/isa/rows/piece.rs` lays them out. Below them is
// the 8-bit number.
enum : unsigned { VECTOR = 8, ACCUMULATOR = 9, HIGH = 10, NEG = 11, ABS = 12, SEXT = 13 };
enum : unsigned { ENABLED = 14, COMPRESSED = 15, COMPRESSED_NUMBER = 16, MEANS_VCC = ACCUMULATOR };

inline unsigned codeOf(MCRegister reg) {
  StringRef name = registerInfo().getName(reg);
  unsigned number, file = name.starts_with("AGPR") ? 3 : name.starts_with("VGPR") ? 1 : 0;
  if (!file)
    return registerInfo().getEncodingValue(reg) & 0xff;
  name.drop_front(4).split('_').first.getAsInteger(10, number);
  return number < 256 ? file << VECTOR | number : ~0u;
}

struct Source {
  const Subject &subject;
  unsigned at;
  Wires wires = {};
  unsigned base = 0;

  MCRegister plain() const { return subject.plain.getOperand(at).getReg(); }
  bool has(StringRef file) const { return subject.classOf(at) && eighth(*subject.classOf(at), file); }

  // The disassembler also reads the bit for AGPRs on some processors that lack it.
  bool mayBeAccumulator() const {
    bool inMemory = subject.is(flag::ds | flag::flat | flag::mubuf | flag::mtbuf);
    return has("VGPR") && (has("AGPR") || (inMemory && !goesByClass()));
  }

  int positionOf(unsigned to) const {
    auto wire = find_if(wires, [&](Wire wire) { return wire.to == to; });
    return wire == wires.end() ? -1 : wire->from;
  }
  void drop(unsigned to) {
    erase_if(wires, [&](Wire wire) { return wire.to == to; });
  }

  // The encoder checks no classes, so each bit is found with two registers that differ only in it.
  void findWires() {
    auto holding = [&](const Twine &name) {
      return subject.with(at, MCOperand::createReg(registerNamed(name)));
    };
    auto trace = [&](const std::string &from, const Twine &other, unsigned to) {
      if (auto bit = subject.changedBit(from, holding(other)))
        wires.push_back({*bit, to});
    };
    bool half = StringRef(registerInfo().getName(plain())).ends_with("LO16");
    bool vector = has("VGPR") || has("AGPR");
    std::string file = vector ? "VGPR" : "SGPR", suffix = half ? "_LO16" : "";
    std::string zero = subject.machine.encode(holding(file + "0" + suffix));
    for (unsigned bit = 0; bit < (vector ? 8 : 7); ++bit)
      trace(zero, file + utostr(1 << bit) + suffix, bit);
    if (!vector)
      trace(subject.machine.encode(holding("EXEC_LO")), "LDS_DIRECT", 7);
    if (wires.empty())
      return;
    trace(zero, vector ? "SGPR0" : "VGPR0", VECTOR);
    if (mayBeAccumulator())
      trace(zero, "AGPR0", ACCUMULATOR);
    if (half)
      trace(zero, "VGPR0_HI16", HIGH);
  }

  // The operand as the disassembler reads it when its value is `code`.
  std::optional<MCOperand> read(unsigned code) const {
    auto inst = subject.read(scatter(wires, code ^ base, subject.example));
    if (!inst)
      return std::nullopt;
    unsigned position =
        AMDGPU::getNamedOperandIdx(inst->getOpcode(), AMDGPU::getOperandIdxName(subject.opcode, at));
    position = inst->getOpcode() == subject.opcode ? at : position;
    return position < inst->getNumOperands() ? std::optional(inst->getOperand(position))
                                             : std::nullopt;
  }

  // The name of the register that the disassembler reads for `code`, or nothing.
  StringRef registerFor(unsigned code) const {
    auto operand = read(code);
    return operand && operand->isReg() ? registerInfo().getName(operand->getReg()) : "";
  }

  // The disassembler passes over some bits that the encoder writes, and takes a half from a bit
  // that the encoder gives to another operand.
  void followDisassembler() {
    unsigned usual = codeOf(plain());
    if (positionOf(ACCUMULATOR) >= 0 && registerFor(usual | 1 << ACCUMULATOR).starts_with("VGPR"))
      drop(ACCUMULATOR);
    if (positionOf(VECTOR) >= 0 && has("VGPR") && registerFor(usual ^ 1 << VECTOR).starts_with("VGPR"))
      drop(VECTOR), base |= 1 << VECTOR;
    bool lacksHalf = registerFor(usual).ends_with("LO16") && positionOf(HIGH) < 0;
    for (unsigned bit = 11; bit <= 14 && lacksHalf && subject.is(flag::vop3); ++bit) {
      wires.push_back({bit, HIGH});
      if (registerFor(usual | 1 << HIGH).ends_with("HI16"))
        break;
      wires.pop_back();
    }
  }

  // Without a disassembler to ask, or for an image's data and address, which it widens afterwards.
  bool goesByClass() const {
    return subject.example.empty() || (subject.isImage() && !has("SGPR"));
  }

  // The codes of the class's members and of the constants that the operand takes. The scalar
  // codes are those of AMD's guides for gfx6 and gfx7.
  Set takenByClass() const {
    Set taken;
    bool gfx7 = subject.machine.subtarget.getCPU().starts_with("gfx7");
    const MCRegisterClass &members = *subject.classOf(at);
    unsigned dwords = divideCeil(members.getSizeInBits(), 32);
    for (MCPhysReg member : members) {
      StringRef name = registerInfo().getName(member);
      unsigned code = codeOf(member), first;
      if (name.consume_front("TTMP")) {
        name.split('_').first.getAsInteger(10, first);
        code = first + dwords <= 12 ? 112 + first : ~0u;
      } else if (name.starts_with("FLAT_SCR")) {
        code = gfx7 ? 104 + name.contains("HI") : ~0u;
      } else if (name == "M0") {
        code = 124;
      } else if (name.starts_with("SGPR") || code >= 256) {
        code = !name.contains("NULL") && code % 256 + dwords <= (code < 256 ? 104 : 256) ? code : ~0u;
      } else if (code < 106 || (code > 127 && code != 254)) {
        code = ~0u;
      }
      if (code != ~0u && !name.contains("O16") && !name.contains("I16"))
        taken.put(code, true);
    }
    StringRef kind = subject.typeOf(at).split('/').first;
    for (unsigned code = 128; code < 256 && kind != "Register"; ++code)
      if (code <= 208 || (code >= 240 && code <= 247) || (code >= 251 && code <= 253) ||
          (code == 255 && kind == "Source"))
        taken.put(code, true);
    return taken;
  }

  // "dwords;refused;remarked;remark". LLVM prints some operands that are outside their class with
  // a remark. A half has 0 dwords.
  std::string survey() const {
    Set refused, remarked, taken = goesByClass() ? takenByClass() : Set();
    std::string remark;
    unsigned free = maskOf(wires) & 0x3ff;
    for (unsigned code = 0; code < 1024; ++code) {
      if ((code ^ base) & 0x3ff & ~free)
        continue;
      // Far from where a kind of code starts or ends, only alignment matters.
      unsigned low = code % 256, step = free & 4 ? 4 : 0;
      bool dull = code & 1 << VECTOR ? low >= 8 && low < 220 && (low < 124 || low >= 136)
                                     : (low >= 8 && low < 84) || (low >= 136 && low < 204);
      if (goesByClass()) {
        refused.put(code, !taken.has(code));
      } else if (dull && step) {
        refused.put(code, refused.has(code - step));
        remarked.put(code, remarked.has(code - step));
      } else if (auto operand = read(code); operand && operand->isValid()) {
        std::string text = subject.machine.print(subject.with(at, *operand));
        remarked.put(code, StringRef(text).contains("/*Invalid"));
        if (size_t start = text.find("/*Invalid register"); start != text.npos)
          remark = text.substr(start, text.find("*/", start) + 2 - start);
      } else {
        refused.put(code, true);
      }
    }
    auto usual = goesByClass() ? std::nullopt : read(codeOf(plain()));
    StringRef name = registerInfo().getName(usual && usual->isReg() ? usual->getReg() : plain());
    // From gfx90a the GWS takes one register, but LLVM keeps a pair so that it is aligned.
    unsigned dwords = name.ends_with("O16") ? 0
                      : subject.name().starts_with("DS_GWS") ? 1
                      : name.contains("GPR") ? name.count("GPR")
                                             : subject.classOf(at)->getSizeInBits() / 32;
    return utostr(dwords) + ";" + refused.spell() + ";" + remarked.spell() + ";" + remark;
  }
};

// Which two bits of `s_set_vgpr_msb` extend an operand, or 4 for none.
inline unsigned msbField(const Subject &subject, unsigned at) {
  if (!subject.machine.subtarget.getCPU().starts_with("gfx125") ||
      subject.is(flag::mimg | flag::vsample | flag::exp))
    return 4;
  auto [x, y] = AMDGPU::getVGPRLoweringOperandTables(subject.description());
  for (unsigned field = 0; field < 4; ++field)
    for (const AMDGPU::OpName *names : {x, y})
      if (names && names[field] == AMDGPU::getOperandIdxName(subject.opcode, at))
        return field;
  return 4;
}

// Gives `source` the bits that the encoder writes for some other operand.
inline void borrowWires(Source &source, const std::vector<Source> &all) {
  const Subject &subject = source.subject;
  for (const Source &other : all) {
    auto tie = [&](unsigned at) { return subject.description().getOperandConstraint(at, MCOI::TIED_TO); };
    if (source.wires.empty() && (tie(other.at) == int(source.at) || tie(source.at) == int(other.at)))
      source.wires = other.wires;
  }
  // One bit chooses AGPRs for all of a memory instruction's data.
  for (const Source &other : all)
    if (source.mayBeAccumulator() && source.positionOf(ACCUMULATOR) < 0 &&
        other.positionOf(ACCUMULATOR) >= 0)
      source.wires.push_back({unsigned(other.positionOf(ACCUMULATOR)), ACCUMULATOR});
}

// The pieces for the registers that the text shows. `more` has each operand's modifiers.
inline std::vector<Piece> registerPieces(const Subject &subject, std::map<unsigned, Wires> more,
                                         Memo &memo) {
  std::vector<Source> all;
  for (unsigned at = 0; at < subject.count(); ++at)
    if (subject.plain.getOperand(at).isReg())
      all.emplace_back(Source{subject, at}).findWires();

  std::vector<Piece> pieces;
  for (Source source : all) {
    unsigned at = source.at;
    std::string other = subject.machine.print(subject.with(at, MCOperand::createReg(registerNamed("TBA_LO"))));
    if (other == subject.plainText)
      continue;
    size_t start = std::mismatch(other.begin(), other.end(), subject.plainText.begin()).first - other.begin();
    size_t end = std::min(subject.plainText.find_first_of(" ,", start), subject.plainText.size());
    // The bracket that ends a list of addresses is not the register's.
    end = std::min(end, start + strlen(AMDGPUInstPrinter::getRegisterName(source.plain())));

    borrowWires(source, all);
    StringRef shape = "Plain", name = subject.nameOf(at);
    if (source.positionOf(HIGH) >= 0 && source.positionOf(HIGH) == source.positionOf(7))
      source.drop(HIGH), shape = "PackedHalf";
    source.base = codeOf(source.plain()) ^ gather(source.wires, subject.plainCode);
    // The low bit of a pair's second destination is the opposite of the first one's.
    if (name == "vdstY" && source.positionOf(0) < 0)
      source.wires.push_back({unsigned(all[0].positionOf(0)), 0}), source.base |= 1;
    // An SDWA comparison writes `vcc` unless the bit above its destination is set.
    if (name == "sdst" && subject.is(flag::sdwa) && !source.wires.empty()) {
      source.drop(7), source.drop(VECTOR), shape = "OrVcc";
      source.wires.push_back({unsigned(source.positionOf(6)) + 1, MEANS_VCC});
      source.base = 1 << MEANS_VCC;
    } else if (!source.goesByClass()) {
      source.followDisassembler();
    }

    const MCRegisterClass *members = subject.classOf(at);
    std::string key = join_items(' ', name, subject.typeOf(at), utostr(members ? members->getID() : 0),
                                 spell(source.wires), utostr(subject.plainCode.size()),
                                 utostr(uint8_t(subject.plainCode[3]) >> 7 ? uint8_t(subject.plainCode[3]) >> 2 : 0),
                                 utostr(subject.name().contains_insensitive("F8F6F4")),
                                 utostr(subject.positionOf("imm") >= 0), utostr(subject.name().starts_with("DS_GWS")));
    // `m0`, `null` and `off` select another opcode in some operands and not in others.
    for (unsigned code : {124, 125, 127})
      key += !source.goesByClass() && source.read(code) ? '+' : '-';
    auto [survey, fresh] = memo.try_emplace(key);
    if (fresh)
      survey->second = source.survey();

    // An export's source has a bit that enables it. With `compr`, each of the first two registers
    // stands for two sources.
    if (subject.is(flag::exp)) {
      shape = "Export";
      unsigned en = subject.positionOf("en"), number = at - all[0].at;
      MCInst without = subject.with(en, MCOperand::createImm(0xf ^ 1 << number));
      source.wires.push_back({*subject.changedBit(subject.plainCode, without), ENABLED});
      MCInst compressed = subject.with(subject.positionOf("compr"), MCOperand::createImm(1));
      if (auto bit = subject.changedBit(subject.plainCode, compressed)) {
        source.wires.push_back({*bit, COMPRESSED});
        for (Wire wire : all[number / 2].wires)
          source.wires.push_back({wire.from, COMPRESSED_NUMBER + wire.to});
      }
    }
    append_range(source.wires, more[at]);
    auto [takes, value] = subject.typeOf(at).split('/');
    // An image atomic shows the input that is tied to its output, and not that.
    const MCInstrDesc &desc = subject.description();
    bool output = at < desc.getNumDefs() || desc.getOperandConstraint(at, MCOI::TIED_TO) >= 0;
    std::string details = join_items(';', shape, utostr(output), takes, value,
                                     utostr(msbField(subject, at)), survey->second);
    pieces.push_back({start, end, "Source", name.str(), source.wires, source.base, details});
  }
  return pieces;
}
