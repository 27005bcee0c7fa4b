// LLVM's disassembler over machine code. It has no way to skip operands.

#include "peer.h"
#include "decode.h"

using namespace llvm;

JOB(decode) {
  const MCDisassembler &disassembler = machineFor(argument.split(':').first).disassembler();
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
