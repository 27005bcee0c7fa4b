// Operands that are numbers: where their bits are, and how LLVM prints them.
#pragma once

#include "registers.h"

// One bit of a field: xoring `flip` into an operand changes bit `wire.from` of the code.
struct Switch {
  unsigned operand;
  int64_t flip;
  Wire wire;
};

// The words that differ among `texts`, as the lengths of what all start and end with. Words start
// with one of `marks`.
inline std::pair<size_t, size_t> margins(const std::vector<std::string> &texts, StringRef marks) {
  StringRef first = texts[0];
  auto isBreak = [&](StringRef text, size_t at) { return at == text.size() || marks.contains(text[at]); };
  size_t head = first.size(), tail = first.size();
  while (!all_of(texts, [&](StringRef text) {
    return text.starts_with(first.take_front(head)) && isBreak(text, head);
  }))
    --head;
  while (!all_of(texts, [&](StringRef text) {
    return head + tail <= text.size() && text.ends_with(first.take_back(tail)) &&
           isBreak(text, text.size() - tail);
  }))
    --tail;
  return {head, tail};
}

struct Field {
  const Subject &subject;
  std::string name;
  std::vector<Switch> switches = {};
  // The bits of its value that the opcode sets.
  unsigned forced = 0;
  size_t head = 0, tail = 0;

  Wires wires() const {
    Wires wires;
    for (const Switch &one : switches)
      wires.push_back(one.wire);
    return wires;
  }

  void apply(unsigned value, MCInst &inst) const {
    for (const Switch &one : switches)
      if (MCOperand &operand = inst.getOperand(one.operand); value >> one.wire.to & 1)
        operand.setImm(operand.getImm() ^ one.flip);
  }

  // An SDWA selector of 7 is reserved, and crashes the printer.
  bool isReserved(unsigned value) const {
    return subject.is(flag::sdwa) && StringRef(name).ends_with("_sel") && value == 7;
  }

  std::string whole(unsigned value) const {
    MCInst inst = subject.plain;
    apply(value, inst);
    return isReserved(value) ? subject.plainText : subject.machine.print(inst);
  }

  std::string cut(StringRef whole) const { return whole.drop_front(head).drop_back(tail).str(); }
  std::string text(unsigned value) const { return cut(whole(value)); }

  // Finds its place in the text, and gives its text for a few values, or nothing if it has none.
  std::string locate(StringRef marks = " ,") {
    // 0x151 is the only kind of DPP control that a double-precision instruction prints.
    std::vector<std::string> texts = {subject.plainText, whole(maskOf(wires())), whole(0x151)};
    for (const Switch &one : switches)
      texts.push_back(whole(1u << one.wire.to));
    if (forced)
      texts.push_back(subject.machine.print(subject.with(switches[0].operand, MCOperand::createImm(0))));
    if (all_equal(texts))
      return "";
    std::tie(head, tail) = margins(texts, StringRef(name).starts_with("attr") ? " ,." : marks);
    std::string samples;
    for (const std::string &text : texts)
      samples += cut(text) + "^";
    return samples;
  }

  // "hidden;refused;texts": the value that shows nothing, and the text of every value.
  std::string choices() const {
    unsigned mask = maskOf(wires());
    std::string hidden = "-", texts;
    Set refused;
    for (unsigned value = 0; value <= (mask | forced); ++value) {
      bool possible = (value & ~mask) == forced;
      std::string own = possible && !isReserved(value) ? text(value) : "";
      refused.put(value, isReserved(value));
      if (possible && own.empty() && hidden == "-" && !isReserved(value))
        hidden = utostr(value);
      texts += (value ? "^" : "") + own;
    }
    return hidden + ";" + refused.spell() + ";" + texts;
  }

  // "hidden;style;prefix" for a field with a syntax of its own, or for one too wide for a list.
  std::optional<std::string> number(StringRef samples) const {
    std::string hidden = text(0).empty() ? "0;" : name == "format" ? "1;" : "-;";
    if (subject.name().starts_with("S_VERSION"))
      return hidden + "Version; ";
    if (name == "tgt")
      return hidden + "ExportTarget; ";
    for (auto [mark, style] :
         {std::pair{"hwreg(", "Hwreg; "}, {"sendmsg(", "Sendmsg; "}, {"vmcnt(", "Waitcnt; "},
          {"depctr_", "Depctr; "}, {"instid", "DelayAlu; "}, {"format:", "BufferFormat; "},
          {"gpr_idx(", "IndexMode; "}, {"dpp8:", "Dpp8; dpp8:"}, {"swizzle(", "Swizzle; offset:"}})
      if (samples.contains(mark))
        return hidden + style;
    if (maskOf(wires()) < 512)
      return std::nullopt;
    std::string sample = text(65);
    StringRef prefix = sample;
    if (prefix.consume_back("65"))
      return hidden + "Decimal;" + prefix.str();
    if (!prefix.consume_back("0x41"))
      report_fatal_error(subject.name() + " prints " + name + " in a way that is not known");
    return hidden + (StringRef(text(1)).ends_with("0x1") ? "Hex;" : "Constant;") + prefix.str();
  }

  // What the disassembler does with an offset's top bit. It is dropped if it does nothing.
  StringRef sign() {
    if (name != "offset" || subject.example.empty() || switches.size() < 10)
      return "unsigned";
    auto printed = [&](unsigned value) {
      auto decoded = subject.machine.decode(scatter(wires(), value, subject.example));
      return decoded ? subject.machine.print(decoded->inst) : "";
    };
    std::string text = printed(1 | 1u << switches.back().wire.to);
    if (text == printed(1))
      return switches.pop_back(), sign();
    return text.empty() ? "refused" : StringRef(text).contains('-') ? "signed" : "unsigned";
  }
};

// All of an opcode's operands that are not registers.
struct Fields {
  Subject &subject;
  std::map<std::string, Field> fields = {};
  // By a source's position, its bits for negation and the like.
  std::map<unsigned, Wires> modifiers = {};
  std::vector<Piece> pieces = {};
  // The instruction with something in every field.
  MCInst shown = {};

  std::vector<Switch> switchesOf(unsigned at) const {
    std::vector<Switch> all;
    StringRef name = subject.nameOf(at);
    unsigned width = subject.isDpp8Marker(at) ? 1 : name.ends_with("_modifiers") ? 5 : 32;
    // Only a cache policy has gaps, and its highest bit is 11.
    for (unsigned bit = 0, last = 0; bit < width && bit <= last + (name == "cpol" ? 11 : 4); ++bit) {
      int64_t flip = subject.isDpp8Marker(at) ? 0xe9 ^ 0xea : int64_t(1) << bit;
      MCOperand changed = MCOperand::createImm(subject.plain.getOperand(at).getImm() ^ flip);
      if (auto from = subject.changedBit(subject.plainCode, subject.with(at, changed)))
        all.push_back({at, flip, {*from, name == "cpol" && bit == 11 ? 6 : bit}}), last = bit;
    }
    return all;
  }

  // Some operands have bits that are not in the code, such as `glc` on an atomic that returns.
  void takeFixedValues(const std::vector<std::vector<Switch>> &switches) {
    auto read = subject.example.empty() ? std::nullopt : subject.read(subject.example);
    for (unsigned at = 0; at < subject.count(); ++at) {
      StringRef name = subject.nameOf(at);
      MCOperand &operand = subject.plain.getOperand(at);
      if (name == "cpol" && subject.is(flag::bit(58)) && !subject.isImage())
        operand.setImm(1);
      if (name == "a16" && switches[at].empty() && read && at < read->getNumOperands() &&
          read->getOpcode() == subject.opcode)
        operand = read->getOperand(at);
    }
  }

  // A bit of a source's modifiers shows on the source, or in a list such as `op_sel:[0,1]`.
  void addModifier(Switch one) {
    Field alone{subject, "", {one}};
    if (alone.locate(" ").empty())
      return;
    std::string set = alone.text(~0u), clear = alone.text(0);
    StringRef list = set.empty() ? clear : set;
    if (list.contains(":[") && (list.starts_with(" op_sel") || list.starts_with(" neg_"))) {
      std::string name = list.drop_front().split(':').first.str();
      one.wire.to = set.empty() ? 0 : list.split('[').second.find('1') / 2;
      fields.try_emplace(name, Field{subject, name}).first->second.switches.push_back(one);
    } else {
      unsigned to = list.contains("sext(") ? SEXT : list.contains('|') ? ABS : NEG;
      modifiers[one.operand + 1].push_back({one.wire.from, to});
    }
  }

  void addLiteral(unsigned at) {
    auto printed = [&](int64_t value) {
      return subject.machine.print(subject.with(at, MCOperand::createImm(value)));
    };
    if (printed(0x123456789) == subject.plainText)
      return;
    auto [head, tail] = margins({subject.plainText, printed(0x123456789)}, " ,");
    StringRef style = subject.typeOf(at) == "Literal/I64"                 ? "Double"
                      : StringRef(printed(1)).substr(head).starts_with(" 0x") ? "Hex"
                                                                          : "Constant";
    pieces.push_back({head + 1, subject.plainText.size() - tail, "Literal", subject.nameOf(at).str(),
                      {}, 0, (style + ";" + subject.typeOf(at).split('/').second).str()});
  }

  void add(Field &field, Memo &memo) {
    // The encoder writes bits of a cache policy that only other processors have.
    if (field.name == "cpol") {
      erase_if(field.switches, [&](Switch one) {
        return one.wire.to < 8 && (field.forced >> one.wire.to & 1 ||
                                   Field{subject, "", {one}}.whole(~0u) == subject.plainText);
      });
    }
    // From gfx90a the disassembler passes over this bit.
    if (field.name == "gds" && !subject.example.empty()) {
      auto read = subject.read(scatter(field.wires(), 1, subject.example));
      if (read && !StringRef(subject.machine.print(*read)).ends_with(" gds"))
        return;
    }
    std::string samples = field.switches.empty() ? "" : field.locate();
    if (samples.empty())
      return;
    Piece piece{field.head, subject.plainText.size() - field.tail, "Number", field.name};
    if (auto number = field.number(samples)) {
      piece.details = field.sign().str() + ";" + *number;
    } else {
      auto [choices, fresh] = memo.try_emplace(field.name + spell(field.wires()) + samples);
      if (fresh)
        choices->second = field.choices();
      piece.kind = "Choice", piece.details = choices->second;
    }
    piece.wires = field.wires();
    piece.base = field.forced ^ gather(piece.wires, subject.plainCode);
    unsigned value = 1u << field.switches[0].wire.to << (field.name == "format");
    piece.sample = field.text(value);
    field.apply(value, shown);
    pieces.push_back(piece);
  }

  void find(Memo &memo) {
    std::vector<std::vector<Switch>> switches(subject.count());
    subject.plainCode = subject.machine.encode(subject.plain);
    for (unsigned at = 0; at < subject.count(); ++at)
      if (subject.plain.getOperand(at).isImm() && !subject.typeOf(at).starts_with("Literal/"))
        switches[at] = switchesOf(at);
    takeFixedValues(switches);
    subject.plainText = subject.machine.print(shown = subject.plain);

    for (unsigned at = 0; at < subject.count(); ++at) {
      StringRef name = subject.nameOf(at);
      if (subject.typeOf(at).starts_with("Literal/") || switches[at].size() == 32) {
        addLiteral(at);
      } else if (name.ends_with("_modifiers")) {
        for (Switch one : switches[at])
          addModifier(one);
      } else if (name != "en" && !switches[at].empty()) {
        unsigned forced = name == "cpol" ? subject.plain.getOperand(at).getImm() : 0;
        Field field{subject, name.str(), switches[at], forced};
        add(field, memo);
      }
    }
    for (auto &[name, field] : fields)
      add(field, memo);
  }
};
