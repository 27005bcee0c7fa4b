// LLVM's assembler. Its parser makes every check and chooses the encoding; its encoder does neither.

#include "peer.h"
#include "assembler.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

// From gfx11 our disassembler gives halves of registers, as LLVM's does with this feature.
static const MCSubtargetInfo &withHalves(StringRef target) {
  std::string processor = target.split(':').first.str();
  bool hasHalves = target.starts_with("gfx11") || target.starts_with("gfx12");
  return subtargetFor(processor + (hasHalves ? ",+real-true16" : ""));
}

// The parser is set up outside the count, and nothing is encoded inside it.
JOB(text) {
  const MCSubtargetInfo &subtarget = withHalves(argument);
  std::vector<std::string> all(lines.begin(), lines.end());
  Assembler::assemble(subtarget, all);
  for (auto &it : Assembler::assemble(subtarget, all, [](auto parse) { counted(parse); }))
    out << toHex(it->code, true) << '\n';
}

JOB(values) {
  const MCSubtargetInfo &subtarget = withHalves(argument);
  auto &tables = AssemblerTables::get();
  MCContext context(hsaTriple(), tables.syntax.get(), tables.registers.get(), &subtarget);
  std::unique_ptr<MCCodeEmitter> encoder(amdgcnTarget().createMCCodeEmitter(*tables.instructions, context));
  SmallVector<MCFixup> fixups;
  auto all = Assembler::assemble(subtarget, std::vector<std::string>(lines.begin(), lines.end()));
  auto codes = each(all, [&](auto &it) {
    SmallString<24> code;
    encoder->encodeInstruction(it->instruction, code, fixups, subtarget);
    return code;
  });
  for (StringRef code : codes)
    out << toHex(code, true) << '\n';
}
