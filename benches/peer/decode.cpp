// LLVM's disassembler over machine code. It has no way to skip operands.

#include "peer.h"
#include "decode.h"

using namespace llvm;

// From gfx11 our disassembler gives halves of registers, as LLVM's does with this feature.
static const Machine &withHalves(StringRef target) {
  std::string processor = target.split(':').first.str();
  bool hasHalves = target.starts_with("gfx11") || target.starts_with("gfx12");
  return machineFor(processor + (hasHalves ? ",+real-true16" : ""));
}

static void decodeAll(const Machine &machine, ArrayRef<StringRef> lines, raw_ostream &out) {
  const MCDisassembler &disassembler = machine.disassembler();
  std::string code = fromHex(join(lines, ""));
  std::vector<std::pair<uint64_t, unsigned>> found(lines.size());
  measure([&] {
    ArrayRef<uint8_t> rest = arrayRefFromStringRef(code);
    MCInst inst;
    for (auto &[size, opcode] : found) {
      inst.clear();
      disassembler.getInstruction(inst, size, rest, 0, nulls());
      opcode = inst.getOpcode();
      rest = rest.drop_front(size);
    }
  });
  for (auto [size, opcode] : found)
    out << size << ' ' << instrInfo().getName(opcode) << '\n';
}

JOB(decode) { decodeAll(machineFor(argument.split(':').first), lines, out); }

JOB(operands) { decodeAll(withHalves(argument), lines, out); }

JOB(print) {
  const Machine &machine = withHalves(argument);
  const MCDisassembler &disassembler = machine.disassembler();
  std::string code = fromHex(join(lines, ""));
  SmallString<0> text;
  measure([&] {
    text.clear();
    raw_svector_ostream stream(text);
    MCInst inst;
    uint64_t size;
    for (ArrayRef<uint8_t> rest = arrayRefFromStringRef(code); !rest.empty(); rest = rest.drop_front(size)) {
      inst.clear();
      disassembler.getInstruction(inst, size, rest, 0, nulls());
      machine.printer->printInst(&inst, 0, "", machine.subtarget, stream);
      stream << '\n';
    }
  });
  for (StringRef line : split(text.str().rtrim(), '\n'))
    out << line.trim() << '\n';
}
