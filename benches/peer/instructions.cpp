// LLVM's side of benches/jobs/instructions.rs.
#include "peer.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "instructions/backend.h"
#include "instructions/lowering.h"

using namespace llvm;
using namespace llvm::AMDGPU;

static const MCInstrInfo &instructions = *amdgcnTarget().createMCInstrInfo();
static const MCRegisterInfo &registers = *amdgcnTarget().createMCRegInfo(hsaTriple());
static const MCSubtargetInfo &gfx1250 = subtargetFor("gfx1250");

// Each line as the first number from `first` up to `end` that has it for a name.
template <typename Name>
static auto numbered(ArrayRef<StringRef> lines, unsigned first, unsigned end, Name nameOf) {
  StringMap<unsigned> numbers;
  for (unsigned number = first; number < end; ++number)
    numbers.try_emplace(nameOf(number), number);
  return prepared(lines, [&](StringRef line) { return numbers.at(line); });
}

static StringRef opcodeName(unsigned op) { return instructions.getName(op); }
static StringRef className(unsigned id) { return registers.getRegClassName(&registers.getRegClass(id)); }
static std::string decimal(int number) { return std::to_string(number); }
static auto opcodes(ArrayRef<StringRef> lines) {
  return numbered(lines, 0, instructions.getNumOpcodes(), opcodeName);
}
static auto registersOf(ArrayRef<StringRef> lines) {
  return numbered(lines, 1, registers.getNumRegs(), AMDGPUInstPrinter::getRegisterName);
}

// A job whose `answer`, an expression in `it`, is a number; negative or 0xffff for none.
#define NUMERIC_JOB(name, inputs, show, answer)                                                    \
  JOB(name) {                                                                                      \
    for (int number : each(inputs(lines), [](unsigned it) -> int { return answer; }))              \
      out << (number < 0 || number == 0xffff ? "-" : std::string(show(number))) << '\n';           \
  }

static const unsigned gfx11 = find(families, StringRef("Gfx11")) - families;
static const OpName clampName = OpName(find(operandNames, StringRef("clamp")) - operandNames);
static const unsigned add = opcodes({"V_ADD_F32_e32"})[0];
static const MCRegisterClass &sources =
    registers.getRegClass(numbered({"VS_32"}, 0, registers.getNumRegClasses(), className)[0]);

JOB(mnemonic) {
  auto *syntax = amdgcnTarget().createMCAsmInfo(registers, hsaTriple(), MCTargetOptions());
  auto *printer = amdgcnTarget().createMCInstPrinter(hsaTriple(), 0, *syntax, instructions, registers);
  MCInst instruction;
  // This is the start of the text: it has no length, and no suffix.
  for (const char *text : each(opcodes(lines), [&](unsigned op) {
         instruction.setOpcode(op);
         return printer->getMnemonic(instruction).first;
       }))
    out << text << '\n';
}

JOB(real) {
  auto &lowering = loweringFor("gfx1250");
  for (int real : each(opcodes(lines), [&](unsigned op) { return lowering.pseudoToMCOpcode(op); }))
    out << (real < 0 || instructions.get(real).isPseudo() ? "-" : opcodeName(real)) << '\n';
}

// The registers clash in no slot, so that every rule is tried.
JOB(vopd_banks) {
  auto vgprs = registersOf({"v0", "v2", "v4", "v6", "v1", "v11", "v13", "v15"});
  std::vector<std::pair<unsigned, std::array<MCRegister, 16>>> pairs;
  for (unsigned op : opcodes(lines)) {
    auto &operands = pairs.emplace_back(op, std::array<MCRegister, 16>()).second;
    auto info = getVOPDInstInfo(op, &instructions);
    for (unsigned side : {0, 1}) {
      auto afterPosition = [](unsigned, unsigned at) { return MCRegister(at + 1); };
      auto found = info.getRegIndices(side, afterPosition, info.components[side].own.vop3);
      for (unsigned slot : {0, 1, 2, 3})
        if (found[slot])
          operands[found[slot].id() - 1] = vgprs[4 * side + slot];
    }
  }
  for (auto slot : each(pairs, [](auto &pair) {
         return getVOPDInstInfo(pair.first, &instructions)
             .getInvalidCompOperandIndex([&](unsigned, unsigned at) { return pair.second[at]; }, registers,
                                         false, false, instructions.get(pair.first).TSFlags & flag::vopd3);
       }))
    out << (slot ? decimal(*slot) : "-") << '\n';
}

static int firstOperandBits(unsigned op) {
  unsigned mode = gfx1250.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  int id = instructions.getOpRegClassID(instructions.get(op).operands()[0], mode);
  return id < 0 ? -1 : int(registers.getRegClass(id).getSizeInBits());
}

static int fusedWithAdd(unsigned op) {
  return getVOPDFull(getVOPDOpcode(op, false), getVOPDOpcode(add, false),
                     getVOPDEncodingFamily(gfx1250), false);
}

static int vgprClass(unsigned id) {
  auto *found = getVGPRPhysRegClass(id, registers);
  return found ? found->getID() : -1;
}

static int sourceCode(unsigned id) {
  unsigned value = registers.getEncodingValue(getMCReg(id, gfx1250));
  return (value & 0xff) | (value >> 2 & 0x100);
}

NUMERIC_JOB(size, opcodes, decimal, instructions.get(it).getSize())
NUMERIC_JOB(operand_count, opcodes, decimal, instructions.get(it).getNumOperands())
NUMERIC_JOB(true16, opcodes, decimal, isTrue16Inst(it))
NUMERIC_JOB(buffer_elements, opcodes, decimal, getMUBUFElements(it))
NUMERIC_JOB(buffer_base, opcodes, opcodeName, getMUBUFBaseOpcode(it))
NUMERIC_JOB(image_data, opcodes, decimal, getMIMGInfo(it)->data)
NUMERIC_JOB(image_sampler, opcodes, decimal, getMIMGBaseOpcode(it)->sampler)
NUMERIC_JOB(matrix_xdl, opcodes, decimal, getMAIIsGFX940XDL(it))
NUMERIC_JOB(vopd_component, opcodes, opcodeName, getVOPDComponents(it).second)
NUMERIC_JOB(real_in_family, opcodes, opcodeName, getMCOpcode(it, gfx11))
NUMERIC_JOB(operand_named, opcodes, decimal, getNamedOperandIdx(it, clampName))
NUMERIC_JOB(operand_bits, opcodes, decimal, firstOperandBits(it))
NUMERIC_JOB(buffer_with_elements, opcodes, opcodeName, getMUBUFOpcode(getMUBUFBaseOpcode(it), 2))
NUMERIC_JOB(image_with_data, opcodes, opcodeName, getMaskedMIMGOp(it, 2))
NUMERIC_JOB(image_address, opcodes, decimal,
            getAddrSizeMIMGOp(getMIMGBaseOpcode(it), getMIMGDimInfoByEncoding(2), true, hasG16(gfx1250)))
NUMERIC_JOB(matrix_with_formats, opcodes, opcodeName, getMFMA_F8F6F4_WithFormatArgs(2, 2, it)->opcode)
NUMERIC_JOB(vopd_fuse, opcodes, opcodeName, fusedWithAdd(it))
NUMERIC_JOB(register_is_scalar, registersOf, decimal, isSGPR(it, &registers))
NUMERIC_JOB(register_class, registersOf, className, vgprClass(it))
NUMERIC_JOB(register_encoding, registersOf, decimal, sourceCode(it))
NUMERIC_JOB(register_in_class, registersOf, decimal, sources.contains(it))
