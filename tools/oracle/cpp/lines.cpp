// What LLVM's assembler makes of lines of text.

#include "oracle.h"
#include "assembler.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

// `lines SUBTARGET LINE`, and more lines after tabs. The answers have tabs between them too. Each is
// the opcode's number, a space and the code, and a space and any warning; or else `!` and the error.
QUESTION(lines) {
  const MCSubtargetInfo &subtarget = in.subtarget();
  std::vector<std::string> lines, remarks;
  for (StringRef line : split(in.rest(), '\t'))
    lines.push_back(line.str());
  auto results = Assembler::assemble(subtarget, lines, [](auto parse) { parse(); }, &remarks);

  std::string answers;
  for (auto [result, remark] : zip(results, remarks)) {
    if (result)
      answers += utostr(result->instruction.getOpcode()) + " " + toHex(result->code, /*LowerCase=*/true);
    answers += (!result ? "!" : remark.empty() ? "" : " ") + remark + "\t";
  }
  // The generator waits for each answer before it asks again.
  out.SetUnbuffered();
  out << StringRef(answers).drop_back();
}
