// Immediate operands: the assembler's parser and printer, and the back end's operand functions.
#include "operands.h"
#include "assembler.h"
#include "oracle.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::AMDGPU;

// The immediate that example lines use, so that its operand can be found.
constexpr int64_t MARKER = 21;

static uint32_t word(const Assembled &it, unsigned index) {
  return support::endian::read32le(it.code.data() + 4 * index);
}

static uint32_t immediate(const Assembled &it) {
  StringRef name = AssemblerTables::get().instructions->getName(it.instruction.getOpcode());
  return word(it, 0) & (name.contains("_RTN_") ? 0xff : 0xffff);
}

// FNV-1a.
struct Hash {
  uint64_t state = 0xcbf29ce484222325;
  void add(uint64_t value) { state = (state ^ value) * 0x100000001b3; }
};

static void describe(raw_ostream &out, Subtarget subtarget, const std::optional<Assembled> &it) {
  if (!it) {
    out << "refused";
    return;
  }
  out << printed(subtarget, it->instruction) << " = " << format_hex(immediate(*it), 0);
  if (any_of(it->instruction, [](const MCOperand &operand) { return operand.isReg(); }))
    out << " register " << (word(*it, 0) >> 16 & 0x7f);
  if (it->code.size() > 4)
    out << " literal " << word(*it, 1);
}

// GPU TEXT: the instruction as it is printed, and its operands in the machine code.
QUESTION(line) {
  Subtarget subtarget = in.subtarget();
  describe(out, subtarget, assembleOne(subtarget, in.rest()));
}

// GPU TEXT: the machine code.
QUESTION(code) {
  Subtarget subtarget = in.subtarget();
  auto it = assembleOne(subtarget, in.rest());
  out << (it ? toHex(it->code) : "refused");
}

// GPU STEP LAST EXAMPLE: prints the example with every STEPth immediate, and parses what it printed.
QUESTION(immediates) {
  Subtarget subtarget = in.subtarget();
  uint64_t step = in.number(), last = in.number();
  auto example = assembleOne(subtarget, in.rest());
  if (!example) {
    out << "refused";
    return;
  }
  MCInst &instruction = example->instruction;
  MCOperand &operand = instruction.getOperand(operandHolding(instruction, MARKER));
  Hash texts, values;
  StringMap<size_t> places;
  std::vector<std::string> distinct;
  std::vector<size_t> order;
  for (uint64_t value = 0; value <= last; value += step) {
    operand.setImm(value);
    std::string text = printed(subtarget, instruction);
    for (char byte : text + '\n')
      texts.add(byte);
    auto [entry, fresh] = places.try_emplace(text, distinct.size());
    if (fresh)
      distinct.push_back(text);
    order.push_back(entry->second);
  }
  auto results = Assembler::assemble(subtarget, distinct);
  size_t refused = 0;
  for (size_t place : order) {
    refused += !results[place];
    values.add(results[place] ? immediate(*results[place]) : 0x10000);
  }
  out << "printed " << format_hex(texts.state, 0) << " parsed " << format_hex(values.state, 0)
      << " refused " << refused << " of " << order.size();
}

// An operand inside a larger instruction.
struct Embedded {
  std::string (*line)(StringRef operand);
  const char *example;
  int64_t exampleValue;
  StringRef (*find)(StringRef instruction);
};

static const Embedded EXPORT = {
    [](StringRef operand) { return ("exp " + operand + " off, off, off, off").str(); }, "mrt5", 5,
    [](StringRef text) { return text.split(' ').second.split(' ').first; }};

// The numeric halves stand before the offset register, and the other forms after it.
static const Embedded FORMAT = {
    [](StringRef operand) {
      bool before = operand.starts_with("dfmt") || operand.starts_with("nfmt");
      return "tbuffer_load_format_x v1, off, s[4:7], " +
             (before ? operand + " s9" : "s9 " + operand).str();
    },
    "format:21", MARKER, [](StringRef text) { return text.split("s9").second.trim(); }};

// GPU export|format parse TEXT, or GPU export|format print VALUE.
QUESTION(embedded) {
  Subtarget subtarget = in.subtarget();
  const Embedded &kind = in.word() == "export" ? EXPORT : FORMAT;
  auto example = assembleOne(subtarget, kind.line(kind.example));
  if (!example) {
    out << "refused";
    return;
  }
  unsigned place = operandHolding(example->instruction, kind.exampleValue);
  if (in.word() == "print") {
    example->instruction.getOperand(place).setImm(in.number());
    out << '"' << kind.find(printed(subtarget, example->instruction)) << '"';
  } else if (auto it = assembleOne(subtarget, kind.line(in.rest()))) {
    out << it->instruction.getOperand(place).getImm();
  } else {
    out << "refused";
  }
}

static std::string orNone(int64_t value) { return value < 0 ? "-" : std::to_string(value); }
static StringRef orNone(StringRef name) { return name.empty() ? "-" : name; }
template <typename T> static std::string orNone(std::optional<T> value) {
  return value ? std::to_string(*value) : "-";
}

// GPU VALUE: the default, whether names can spell the value, and its counters.
QUESTION(depctr) {
  Subtarget subtarget = in.subtarget();
  unsigned value = in.number(), count;
  bool ignored;
  out << DepCtr::getDefaultDepCtrEncoding(subtarget) << ' '
      << DepCtr::isSymbolicDepCtrEncoding(value, ignored, subtarget);
  StringRef name;
  for (int place = 0; DepCtr::decodeDepCtr(value, place, name, count, ignored, subtarget);) {
    unsigned used = 0;
    out << ' ' << name << '=' << count << '=' << DepCtr::encodeDepCtr(name, count, used, subtarget);
  }
}

// VALUE COUNT: each field's count, and the value with that field set to COUNT or its maximum.
QUESTION(depctr_fields) {
  unsigned value = in.number(), count = in.number();
#define SHOW(field)                                                                                \
  out << #field << ':' << DepCtr::decodeField##field(value) << ':'                                 \
      << DepCtr::encodeField##field(value, std::min(count, DepCtr::decodeField##field(0xffff)))    \
      << ';';
  DEPCTR_FIELDS(SHOW)
}

// GPU KIND: every name of a kind, by number.
QUESTION(names) {
  Subtarget subtarget = in.subtarget();
  StringRef kind = in.word();
  ListSeparator space(" ");
  auto list = [&](unsigned count, auto nameOf) {
    for (unsigned value = 0; value < count; ++value)
      if (std::string name(nameOf(value)); !name.empty())
        out << space << value << ':' << name;
  };
  if (kind == "hwreg")
    list(64, [&](unsigned id) { return Hwreg::getHwreg(id, subtarget); });
  if (kind == "message")
    list(256, [&](unsigned id) { return SendMsg::getMsgName(id, subtarget); });
  if (kind == "data")
    list(16, MTBUFFormat::getDfmtName);
  if (kind == "number")
    list(8, [&](unsigned id) {
      return MTBUFFormat::isValidNfmt(id, subtarget) ? MTBUFFormat::getNfmtName(id, subtarget) : "";
    });
  if (kind == "unified" && isGFX10Plus(subtarget))
    list(128, [&](unsigned id) { return MTBUFFormat::getUnifiedFormatName(id, subtarget); });
  if (kind == "export" || kind == "supported_export")
    list(64, [&](unsigned id) {
      StringRef name;
      int index;
      if (!Exp::getTgtName(id, name, index) ||
          (kind != "export" && !Exp::isSupportedTgtId(id, subtarget)))
        return std::string();
      return name.str() + (index < 0 ? "" : std::to_string(index));
    });
}

// GPU NAME: its number as a register, message, export target, and data, number and unified format.
QUESTION(lookup) {
  Subtarget subtarget = in.subtarget();
  StringRef name = in.rest();
  unsigned target = Exp::getTgtId(name);
  out << orNone(Hwreg::getHwregId(name, subtarget)) << ' '
      << orNone(SendMsg::getMsgId(name, subtarget)) << ' '
      << orNone(target < 64 ? int64_t(target) : -1) << ' ' << orNone(MTBUFFormat::getDfmt(name))
      << ' ' << orNone(MTBUFFormat::getNfmt(name, subtarget)) << ' '
      << orNone(isGFX10Plus(subtarget) ? MTBUFFormat::getUnifiedFormat(name, subtarget) : -1);
}

// GPU ID OPERATION STREAM: the immediate if the numbers fit, and the rules of a named message.
QUESTION(message) {
  using namespace SendMsg;
  Subtarget subtarget = in.subtarget();
  int64_t id = in.number(), operation = in.number(), stream = in.number();
  auto encoded = [&](bool strict) {
    bool valid = isValidMsgId(id, subtarget) && isValidMsgOp(id, operation, subtarget, strict) &&
                 isValidMsgStream(id, operation, stream, subtarget, strict);
    return orNone(valid ? int64_t(encodeMsg(id, operation, stream)) : -1);
  };
  out << encoded(false);
  if (getMsgName(id, subtarget).empty())
    return;
  bool valid = isValidMsgOp(id, operation, subtarget, true), required = msgRequiresOp(id, subtarget);
  out << " named " << encoded(true) << ' ' << required << ' ' << valid << ' '
      << msgSupportsStream(id, operation, subtarget);
  if (valid && required) {
    StringRef name = getMsgOpName(id, operation, subtarget);
    out << ' ' << name << ' ' << getMsgOpId(id, name, subtarget);
  }
}

// GPU VALUE: the message, operation and stream.
QUESTION(message_parts) {
  Subtarget subtarget = in.subtarget();
  uint16_t id, operation, stream;
  SendMsg::decodeMsg(in.number(), id, operation, stream, subtarget);
  out << id << ' ' << operation << ' ' << stream;
}

// GPU VALUE: whether the field holds it, whether it is the default, its pair and its components.
QUESTION(format) {
  using namespace MTBUFFormat;
  Subtarget subtarget = in.subtarget();
  unsigned value = in.number(), data, number;
  if (!isValidFormatEncoding(value, subtarget)) {
    out << "refused";
    return;
  }
  out << (value == getDefaultFormatEncoding(subtarget) ? "default" : "other");
  if (!isGFX10Plus(subtarget) && isValidDfmtNfmt(value, subtarget)) {
    decodeDfmtNfmt(value, data, number);
    out << " pair " << data << ' ' << number;
  } else if (isGFX10Plus(subtarget) && isValidUnifiedFormat(value, subtarget)) {
    for (data = 0; data < 16; ++data)
      for (number = 0; number < 8; ++number)
        if (convertDfmtNfmt2Ufmt(data, number, subtarget) == value)
          out << " pair " << data << ' ' << number;
  }
  if (auto *info = getGcnBufferFormatInfo(value, subtarget))
    out << " components " << info->width << ' ' << info->count << ' ' << info->number;
}

// GPU DATA NUMBER: the field's value.
QUESTION(format_pair) {
  Subtarget subtarget = in.subtarget();
  unsigned data = in.number(), number = in.number();
  out << orNone(isGFX10Plus(subtarget) ? MTBUFFormat::convertDfmtNfmt2Ufmt(data, number, subtarget)
                                       : MTBUFFormat::encodeDfmtNfmt(data, number));
}

// GPU WIDTH COUNT NUMBER: the field's value.
QUESTION(format_components) {
  Subtarget subtarget = in.subtarget();
  unsigned width = in.number(), count = in.number(), number = in.number();
  auto *info = getGcnBufferFormatInfo(width, count, number, subtarget);
  out << orNone(info ? int64_t(info->format) : -1);
}

// GPU TYPE FIRST SHIFT: the inline constants among 65,536 values, FIRST + (N << SHIFT).
// For the packed types, LLVM also gives the encoding.
QUESTION(inlinable) {
  bool inverse = in.subtarget().checkFeatures("+inv-2pi-inline-imm");
  StringRef type = in.word();
  uint64_t first = in.number(), shift = in.number();
  auto packed = [](bool inlinable, std::optional<unsigned> encoding) {
    return inlinable ? encoding.value_or(1) : 0;
  };
  auto classify = [&](uint64_t bits) -> unsigned {
    if (type == "I16")
      return isInlinableLiteralI16(bits, inverse);
    if (type == "F16")
      return isInlinableLiteralFP16(bits, inverse);
    if (type == "Bf16")
      return isInlinableLiteralBF16(bits, inverse);
    if (type == "B32")
      return isInlinableLiteral32(bits, inverse);
    if (type == "I16x2")
      return packed(isInlinableLiteralV2I16(bits) && getInlineEncodingV216(false, bits),
                    getInlineEncodingV2I16(bits));
    if (type == "F16x2")
      return packed(isInlinableLiteralV2F16(bits) && getInlineEncodingV216(true, bits),
                    getInlineEncodingV2F16(bits));
    if (type == "Bf16x2")
      return packed(isInlinableLiteralV2BF16(bits), getInlineEncodingV2BF16(bits));
    return isInlinableLiteral64(bits, inverse);
  };
  runs(out, 0, 0xffff, [&](uint64_t index) { return classify(first + (index << shift)); });
}

// GPU TYPE BITS: the source field that the assembler gives the constant, and any literal after it.
QUESTION(source) {
  Subtarget subtarget = in.subtarget();
  StringRef type = in.word();
  const char *start = type == "F16"    ? "v_cvt_f32_f16_e32 v0, "
                      : type == "Bf16" ? "v_cvt_f32_bf16_e32 v0, "
                      : type == "B32"  ? "v_mov_b32_e32 v0, "
                                       : "v_cvt_f32_f64_e32 v0, ";
  auto it = assembleOne(subtarget, start + in.rest());
  unsigned field = it ? word(*it, 0) & 0x1ff : 255;
  out << orNone(field < 254 ? int64_t(field) : -1);
}

// BITS: whether a 32-bit literal gives it to a 64-bit integer, and to a double.
QUESTION(literal) {
  uint64_t bits = in.number();
  out << isValid32BitLiteral(bits, false) << ' ' << isValid32BitLiteral(bits, true);
}

// GPU OFFSET: every answer about a scalar memory offset.
QUESTION(smem) {
  Subtarget subtarget = in.subtarget();
  int64_t offset = in.number();
  out << "signed " << hasSMRDSignedImmOffset(subtarget) << " fits "
      << isLegalSMRDEncodedUnsignedOffset(subtarget, offset)
      << isLegalSMRDEncodedSignedOffset(subtarget, offset, false)
      << isLegalSMRDEncodedSignedOffset(subtarget, offset, true);
  if (offset >= 0 && offset % 4 == 0)
    out << " units " << convertSMRDOffsetUnits(subtarget, offset);
  out << " literal " << orNone(getSMRDEncodedLiteralOffset32(subtarget, offset)) << " address "
      << orNone(getSMRDEncodedOffset(subtarget, offset, false, false)) << " register "
      << orNone(getSMRDEncodedOffset(subtarget, offset, false, true)) << " buffer "
      << orNone(getSMRDEncodedOffset(subtarget, offset, true, false));
}

// GPU: the width of a flat offset, and whether the assembler takes one.
QUESTION(flat) {
  Subtarget subtarget = in.subtarget();
  bool taken = assembleOne(subtarget, "flat_load_dword v1, v[2:3] offset:4").has_value();
  out << getNumFlatOffsetBits(subtarget) << (taken ? "" : " but no offset");
}
