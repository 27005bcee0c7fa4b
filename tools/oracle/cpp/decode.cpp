// Questions for LLVM's encoder and disassembler. Machine code is written as hexadecimal bytes in
// memory order, and an opcode as LLVM's number for it.

#include "oracle.h"
#include "decode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/MC/MCExpr.h"
#include <map>
#include <random>

using namespace llvm;

namespace llvm::AMDGPU {
struct MIMGBaseOpcodeInfo;
const MIMGBaseOpcodeInfo *getMIMGBaseOpcode(unsigned);
} // namespace llvm::AMDGPU

namespace {

using Random = std::mt19937_64;

std::string hex(StringRef bytes) { return toHex(bytes, /*LowerCase=*/true); }

// An opcode, except that an image instruction's forms of one length are one thing: the
// disassembler picks among them by counting channels and coordinates.
using Identity = std::pair<uintptr_t, uint64_t>;

Identity identityOf(const Decoded &decoded) {
  unsigned opcode = decoded.inst.getOpcode();
  const auto *image = AMDGPU::getMIMGBaseOpcode(opcode);
  return {image ? reinterpret_cast<uintptr_t>(image) : opcode, decoded.size};
}

void flip(std::string &bytes, unsigned bit) { bytes[bit / 8] ^= 1 << bit % 8; }

void addDifferences(std::string &seen, StringRef a, StringRef b) {
  for (size_t i = 0; i < seen.size(); ++i)
    seen[i] |= a[i] ^ b[i];
}

// Register 8 is aligned for every width, and unlike 0 it selects no special form.
MCRegister ordinaryRegister(int classId) {
  static std::map<int, MCRegister> chosen;
  auto [slot, fresh] = chosen.try_emplace(classId);
  if (!fresh)
    return slot->second;
  const MCRegisterClass &members = registerInfo().getRegClass(classId);
  for (StringRef first : {"VGPR8", "AGPR8", "SGPR8"}) {
    size_t mostParts = 0;
    for (MCPhysReg reg : members) {
      StringRef name = registerInfo().getName(reg);
      size_t parts = name.count("GPR");
      if (name.split('_').first == first && parts > mostParts)
        slot->second = reg, mostParts = parts;
    }
    if (mostParts)
      return slot->second;
  }
  return slot->second = members.getRegister(0);
}

int registerClass(const Machine &machine, const MCOperandInfo &operand) {
  unsigned mode = machine.subtarget.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  return instrInfo().getOpRegClassID(operand, mode);
}

// An instruction with ordinary registers, whose immediates come from `immediate`.
MCInst ordinary(const Machine &machine, unsigned opcode, function_ref<int64_t()> immediate) {
  MCInst inst;
  inst.setOpcode(opcode);
  for (const MCOperandInfo &operand : instrInfo().get(opcode).operands()) {
    int classId = registerClass(machine, operand);
    inst.addOperand(classId < 0 ? MCOperand::createImm(immediate())
                                : MCOperand::createReg(ordinaryRegister(classId)));
  }
  // DPP8's last operand is the marker that goes in the first source's field.
  if (instrInfo().getName(opcode).contains("_dpp8"))
    inst.getOperand(inst.getNumOperands() - 1).setImm(0xe9);
  return inst;
}

// Encodings of one opcode. An offset of zero can select another opcode, and the matrix
// instructions with a choice of formats have an opcode for each pair of immediates.
std::vector<std::string> encodings(const Machine &machine, unsigned opcode) {
  std::vector<std::string> all;
  auto add = [&](function_ref<int64_t()> immediate) {
    std::string bytes = machine.encode(ordinary(machine, opcode, immediate));
    if (!bytes.empty())
      all.push_back(bytes);
  };
  add([] { return 0; });
  if (AMDGPU::getMIMGBaseOpcode(opcode))
    return all;
  add([] { return 1; });
  if (instrInfo().getName(opcode).ends_with("_gfx940"))
    add([] { return 16; }); // Without `sc1`, some are read as gfx90a's opcode.
  if (instrInfo().getName(opcode).contains("F8F6F4")) {
    Random random;
    for (int i = 0; i < 400; ++i)
      add([&] { return random() % 5; });
  }
  return all;
}

// Finds the bits that can change while the disassembler still reads the same instruction.
struct Variation {
  const Machine &machine;
  std::string example, &varied;
  Identity wanted = identityOf(*machine.decode(padded(example)));

  static std::string padded(std::string bytes) { return bytes.append(12, 0); }
  unsigned bits() const { return example.size() * 8; }
  bool varies(unsigned bit) const { return varied[bit / 8] >> bit % 8 & 1; }

  bool attempt(const std::string &bytes) {
    auto decoded = machine.decode(padded(bytes));
    if (!decoded || identityOf(*decoded) != wanted)
      return false;
    addDifferences(varied, example, bytes);
    return true;
  }

  // Changes each bit that has not yet varied, together with every choice of the next `reach`.
  void changeFixedBits(const std::string &from, unsigned reach) {
    for (unsigned bit = 0; bit < bits(); ++bit)
      for (unsigned others = 0; others < 1u << reach && !varies(bit); ++others)
        for (int step : {-1, 1}) {
          if (others == 0 && step > 0)
            continue;
          std::string bytes = from;
          flip(bytes, bit);
          for (unsigned i = 0; i < reach; ++i)
            if (unsigned other = bit + step * (i + 1); others >> i & 1 && other < bits())
              flip(bytes, other);
          attempt(bytes);
        }
  }

  // A bit may be free only while another operand has some value, so try from elsewhere too.
  void wander() {
    Random random;
    std::string at = example;
    for (int leg = 0; leg < 2; ++leg) {
      for (int step = 0; step < 8; ++step) {
        std::string bytes = at;
        for (int i = 0; i < 4; ++i)
          if (unsigned bit = random() % bits(); varies(bit))
            flip(bytes, bit);
        if (attempt(bytes))
          at = bytes;
      }
      changeFixedBits(at, 0);
    }
  }
};

std::string mnemonicOf(const Machine &machine, const MCInst &inst) {
  return StringRef(machine.print(inst)).split(' ').first.str();
}

// How many of the last bytes are a literal: other bytes in their place are printed as a number.
size_t literalSize(const Machine &machine, const std::string &bytes, unsigned opcode) {
  auto printed = [&](StringRef tail, StringRef number) {
    if (bytes.size() <= tail.size())
      return false;
    auto other = machine.decode(bytes.substr(0, bytes.size() - tail.size()) + tail.str());
    return other && other->inst.getOpcode() == opcode &&
           StringRef(machine.print(other->inst)).contains(number);
  };
  if (printed("\x19\x7b\x3c\x5a\x21\x43\x65\x17", "0x176543215a3c7b19"))
    return 8;
  // An operand of 16 bits prints only those.
  return printed("\x19\x7b\x3c\x5a", "0x5a3c7b19") || printed("\x19\x7b\x3c\x5a", "0x7b19") ? 4 : 0;
}

// The operand that is the first two bytes.
std::optional<unsigned> immediateOperand(const Machine &machine, std::string bytes) {
  unsigned opcode = machine.decode(bytes)->inst.getOpcode();
  auto other = machine.decode(bytes.replace(0, 2, "\x19\x7b"));
  if (other && other->inst.getOpcode() == opcode)
    for (auto [i, operand] : enumerate(other->inst))
      if (operand.isImm() && operand.getImm() == 0x7b19)
        return i;
  return std::nullopt;
}

} // namespace

// Each opcode's name in order of number. A pseudo opcode is `-`.
QUESTION(opcodes) {
  ListSeparator space(" ");
  for (unsigned opcode = 0; opcode < instrInfo().getNumOpcodes(); ++opcode)
    out << space << (instrInfo().get(opcode).isPseudo() ? "-" : instrInfo().getName(opcode));
}

// `examples SUBTARGET`: `opcode:code` for each instruction that the disassembler finds in what the
// encoder emits.
QUESTION(examples) {
  const Machine &machine = machineFor(in.word());
  StringSet<> tried;
  std::map<Identity, std::pair<unsigned, std::string>> found;
  for (unsigned opcode = 0; opcode < instrInfo().getNumOpcodes(); ++opcode) {
    if (instrInfo().get(opcode).isPseudo())
      continue;
    for (const std::string &bytes : encodings(machine, opcode))
      if (tried.insert(bytes).second)
        if (auto decoded = machine.decode(bytes); decoded && decoded->size == bytes.size())
          found.try_emplace(identityOf(*decoded), decoded->inst.getOpcode(), bytes);
  }
  std::vector<std::pair<unsigned, std::string>> sorted;
  append_range(sorted, make_second_range(found));
  sort(sorted);
  ListSeparator space(" ");
  for (auto &[opcode, bytes] : sorted)
    out << space << opcode << ':' << hex(bytes);
}

// `vary SUBTARGET CODE [SUBTARGET CODE]...`, all one instruction: the bits that its encodings
// differ in, by the disassembler.
QUESTION(vary) {
  std::string first, varied;
  while (!in.rest().empty()) {
    const Machine &machine = machineFor(in.word());
    Variation variation{machine, fromHex(in.word()), varied};
    bool thorough = first.empty();
    if (thorough)
      first = variation.example, varied.assign(first.size(), 0);
    addDifferences(varied, first, variation.example);
    variation.changeFixedBits(variation.example, 0);
    if (thorough) {
      variation.changeFixedBits(variation.example, 2);
      variation.wander();
    }
  }
  out << hex(varied);
}

// `encode SUBTARGET OPCODE`: the code and then the text of an instruction with ordinary operands.
QUESTION(encode) {
  const Machine &machine = machineFor(in.word());
  MCInst inst = ordinary(machine, in.number(), [] { return 0; });
  out << hex(machine.encode(inst)) << ' ' << machine.print(inst);
}

// `decode SUBTARGET CODE...`: `opcode:size` for each, or `-` for what is no instruction.
QUESTION(decode) {
  const Machine &machine = machineFor(in.word());
  for (ListSeparator space(" "); !in.rest().empty();) {
    out << space;
    if (auto decoded = machine.decode(fromHex(in.word())))
      out << decoded->inst.getOpcode() << ':' << decoded->size;
    else
      out << '-';
  }
}

// `describe SUBTARGET CODE`: `unknown`, or the size, the opcode's name, the mnemonic, and any
// literal, 16-bit immediate and branch target from address 0x100000. `!` follows if the encoder
// gives the instruction another length, as it does for a literal that the hardware lacks.
QUESTION(describe) {
  const Machine &machine = machineFor(in.word());
  std::string bytes = fromHex(in.word());
  auto decoded = machine.decode(bytes);
  if (!decoded) {
    out << "unknown";
    return;
  }
  const MCInst &inst = decoded->inst;
  bytes.resize(decoded->size);
  std::string mnemonic = mnemonicOf(machine, inst);
  out << bytes.size() << ' ' << instrInfo().getName(inst.getOpcode()) << ' ' << mnemonic;

  if (size_t size = literalSize(machine, bytes, inst.getOpcode())) {
    std::string digits(bytes.rbegin(), bytes.rbegin() + size);
    out << " literal=" << hex(digits);
  }
  if (auto operand = mnemonic.find("s_") == 0 ? immediateOperand(machine, bytes) : std::nullopt) {
    int64_t value;
    if (inst.getOperand(*operand).isImm())
      value = inst.getOperand(*operand).getImm();
    else // `s_version`'s is a symbol.
      inst.getOperand(*operand).getExpr()->evaluateAsAbsolute(value);
    out << " immediate=" << uint16_t(value);
    if (instrInfo().get(inst.getOpcode()).operands()[*operand].OperandType == MCOI::OPERAND_PCREL)
      out << " target=" << 0x100000 + 4 + 4 * int16_t(value);
  }
  if (machine.encode(inst).size() != bytes.size())
    out << " !";
}
