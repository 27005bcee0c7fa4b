// What LLVM's disassembler prints for machine code.

#include "oracle.h"
#include "decode.h"

// `text SUBTARGET CODE`: `unknown`, or the size, the opcode's name and the text. The text is `crash`
// where the printer does. `!` follows if the encoder gives the instruction another length, as it
// does for a literal that the hardware lacks.
QUESTION(text) {
  const Machine &machine = machineFor(in.word());
  auto decoded = machine.decode(llvm::fromHex(in.word()));
  if (!decoded) {
    out << "unknown";
    return;
  }
  std::string text;
  llvm::raw_string_ostream stream(text);
  bool printed = Machine::survives(
      [&] { machine.printer->printInst(&decoded->inst, 0, "", machine.subtarget, stream); });
  out << decoded->size << ' ' << instrInfo().getName(decoded->inst.getOpcode()) << ' '
      << (printed ? llvm::StringRef(text).trim() : "crash");
  if (machine.encode(decoded->inst).size() != decoded->size)
    out << " !";
}
