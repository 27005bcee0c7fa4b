// What LLVM's instruction descriptions say that an instruction reads, writes and does to control.
#include "oracle.h"
#include "decode.h"
#include "marks.h"
#include <map>

using namespace llvm;

namespace {

std::string nameOf(unsigned opcode, unsigned position) {
  unsigned name = unsigned(AMDGPU::getOperandIdxName(opcode, position));
  return name < std::size(operandNames) ? operandNames[name] : "-";
}

// "implicit reads/implicit writes/marks/operands". An operand is its name, then `!` for an output,
// `=N` if it is tied to operand N, and `:` with its register or number.
void describe(raw_ostream &out, const MCInst &inst) {
  unsigned opcode = inst.getOpcode();
  const MCInstrDesc &desc = instrInfo().get(opcode);
  out << implicit(desc.implicit_uses(), registerInfo()) << '/'
      << implicit(desc.implicit_defs(), registerInfo()) << '/' << marks(desc) << '/';
  ListSeparator comma(",");
  for (unsigned at = 0; at < desc.getNumOperands(); ++at) {
    out << comma << nameOf(opcode, at) << (at < desc.getNumDefs() ? "!" : "");
    if (int tied = desc.getOperandConstraint(at, MCOI::TIED_TO); tied >= 0)
      out << '=' << tied;
    if (at >= inst.getNumOperands())
      continue;
    if (const MCOperand &operand = inst.getOperand(at); operand.isReg() && operand.getReg())
      out << ':' << AMDGPUInstPrinter::getRegisterName(operand.getReg());
    else if (operand.isImm())
      out << ':' << operand.getImm();
  }
}

// The longest run in a register class that starts at `index`, in the first file that has one.
MCRegister memberFrom(int classId, unsigned index) {
  static std::map<std::pair<int, unsigned>, MCRegister> chosen;
  const MCRegisterClass &members = registerInfo().getRegClass(classId);
  auto [slot, fresh] = chosen.try_emplace({classId, index}, members.getRegister(0));
  size_t longest = 0;
  for (const char *file : {"VGPR", "AGPR", "SGPR"}) {
    if (!fresh || longest)
      break;
    std::string first = file + std::to_string(index);
    for (MCPhysReg member : members) {
      StringRef name = registerInfo().getName(member);
      if (name.split('_').first == first && name.count("GPR") > longest)
        slot->second = member, longest = name.count("GPR");
    }
  }
  return slot->second;
}

// An instruction whose registers differ unless they are tied, with one value in every field.
MCInst example(const Machine &machine, unsigned opcode, int64_t field) {
  const MCInstrDesc &desc = instrInfo().get(opcode);
  unsigned mode = machine.subtarget.getHwMode(MCSubtargetInfo::HwMode_RegInfo), registers = 0;
  MCInst inst;
  inst.setOpcode(opcode);
  for (unsigned at = 0; at < desc.getNumOperands(); ++at) {
    int classId = instrInfo().getOpRegClassID(desc.operands()[at], mode);
    if (int tied = desc.getOperandConstraint(at, MCOI::TIED_TO); tied >= 0) {
      inst.addOperand(MCOperand(inst.getOperand(tied)));
    } else if (classId >= 0) {
      // Multiples of 8 are aligned for every width.
      inst.addOperand(MCOperand::createReg(memberFrom(classId, 8 * (1 + registers++ % 10))));
    } else {
      // DPP8's last operand is the marker that goes in the first source's field.
      bool isMarker = instrInfo().getName(opcode).contains("_dpp8") && at + 1 == desc.getNumOperands();
      inst.addOperand(MCOperand::createImm(isMarker ? 0xe9 : field));
    }
  }
  return inst;
}

// gfx6 and gfx7, which LLVM cannot disassemble.
bool isOldest(StringRef subtarget) { return subtarget.starts_with("gfx6") || subtarget.starts_with("gfx7"); }

} // namespace

// `example SUBTARGET OPCODE FIELD`: the code of an instruction with this opcode number.
QUESTION(example) {
  const Machine &machine = machineFor(in.word());
  unsigned opcode = in.number();
  out << toHex(machine.encode(example(machine, opcode, in.number())), /*LowerCase=*/true);
}

// `effects SUBTARGET CODE OPCODE FIELD`: the mnemonic and description of what the disassembler
// finds in an example's code, or `-`. Where there is no disassembler, of the example itself.
QUESTION(effects) {
  StringRef subtarget = in.word();
  const Machine &machine = machineFor(subtarget);
  std::string code = fromHex(in.word());
  unsigned opcode = in.number();
  auto found = isOldest(subtarget) ? Decoded{example(machine, opcode, in.number()), code.size()}
                                   : machine.decode(code);
  if (!found) {
    out << '-';
    return;
  }
  out << getToken(machine.print(found->inst)).first << ' ';
  describe(out, found->inst);
}
