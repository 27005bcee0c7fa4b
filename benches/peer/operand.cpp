// LLVM's side of benches/jobs/operand.rs.
#include "assembler.h"
#include "operands.h"
#include "peer.h"

using namespace llvm;
using namespace llvm::AMDGPU;

static Subtarget gpu() { return subtargetFor("gfx1100"); }

static auto integers(ArrayRef<StringRef> lines) {
  return prepared(lines, [](StringRef line) { return takeNumber(line); });
}

template <typename Answers> static void show(raw_ostream &out, const Answers &answers) {
  for (const auto &answer : answers)
    out << answer << '\n';
}

static std::vector<std::string> owned(ArrayRef<StringRef> lines) {
  return {lines.begin(), lines.end()};
}

// The parser is set up outside the count, and nothing is encoded or printed inside it.
JOB(parse) {
  Assembler::assemble(gpu(), owned(lines));
  for (auto &it : Assembler::assemble(gpu(), owned(lines), [](auto parse) { counted(parse); }))
    out << printed(gpu(), it->instruction) << '\n';
}

JOB(print) {
  Subtarget subtarget = gpu();
  MCInstPrinter &printer = *AssemblerTables::get().printer;
  auto texts = each(Assembler::assemble(subtarget, owned(lines)), [&](auto &it) {
    SmallString<160> text;
    raw_svector_ostream stream(text);
    printer.printInst(&it->instruction, 0, "", subtarget, stream);
    return text;
  });
  for (StringRef text : texts)
    out << text.trim() << '\n';
}

// A job whose answer to each name, or to each number, is one expression.
#define NAME_JOB(job, answer)                                                                      \
  JOB(job) {                                                                                       \
    [[maybe_unused]] Subtarget subtarget = gpu();                                                  \
    show(out, each(lines, [&](StringRef name) { return answer; }));                                \
  }
#define NUMBER_JOB(job, answer)                                                                    \
  JOB(job) {                                                                                       \
    [[maybe_unused]] Subtarget subtarget = gpu();                                                  \
    show(out, each(integers(lines), [&]([[maybe_unused]] uint64_t n) { return answer; }));          \
  }

static int64_t encodedMessage(uint64_t id, Subtarget subtarget) {
  using namespace SendMsg;
  bool valid = !getMsgName(id, subtarget).empty() && isValidMsgOp(id, 0, subtarget, true) &&
               isValidMsgStream(id, 0, 0, subtarget, true);
  return valid ? encodeMsg(id, 0, 0) : -1;
}

static bool symbolic(unsigned bits, Subtarget subtarget) {
  bool waits;
  return DepCtr::isSymbolicDepCtrEncoding(bits, waits, subtarget);
}

static bool exportable(unsigned id, Subtarget subtarget) {
  StringRef name;
  int index;
  return Exp::getTgtName(id, name, index) && Exp::isSupportedTgtId(id, subtarget);
}

static int64_t formatOf(const GcnBufferFormatInfo *info) { return info ? int64_t(info->format) : -1; }
static int64_t widthOf(const GcnBufferFormatInfo *info) { return info ? int64_t(info->width) : -1; }

NUMBER_JOB(depctr_field, DepCtr::encodeFieldVaVdst(n, DepCtr::decodeFieldVmVsrc(n)))
NUMBER_JOB(depctr_symbolic, symbolic(n, subtarget))
NAME_JOB(hwreg_from_name, Hwreg::getHwregId(name, subtarget))
NUMBER_JOB(hwreg_name, Hwreg::getHwreg(n, subtarget))
NAME_JOB(message_from_name, SendMsg::getMsgId(name, subtarget))
NUMBER_JOB(message_encode, encodedMessage(n, subtarget))
NAME_JOB(export_from_name, Exp::getTgtId(name))
NUMBER_JOB(export_supported, exportable(n, subtarget))
NAME_JOB(data_format_from_name, MTBUFFormat::getDfmt(name))
NAME_JOB(format_from_name, MTBUFFormat::getUnifiedFormat(name, subtarget))
NUMBER_JOB(format_name, MTBUFFormat::getUnifiedFormatName(n, subtarget))
NUMBER_JOB(format_from_pair, MTBUFFormat::convertDfmtNfmt2Ufmt(n % 16, n / 16, subtarget))
NUMBER_JOB(format_components, widthOf(getGcnBufferFormatInfo(n, subtarget)))
NUMBER_JOB(format_from_components, formatOf(getGcnBufferFormatInfo(n, 4, 4, subtarget)))
NUMBER_JOB(inline_32, isInlinableLiteral32(n, true))
NUMBER_JOB(inline_64, isInlinableLiteral64(n, true))
NUMBER_JOB(inline_f16, isInlinableLiteralFP16(n, true))
NUMBER_JOB(inline_v2f16, int(getInlineEncodingV2F16(n).value_or(-1)))
NUMBER_JOB(literal, isValid32BitLiteral(n, false))
NUMBER_JOB(smem_offset, getSMRDEncodedOffset(subtarget, n, false, false).value_or(-1))
NUMBER_JOB(flat_offset_bit_width, getNumFlatOffsetBits(subtarget))
