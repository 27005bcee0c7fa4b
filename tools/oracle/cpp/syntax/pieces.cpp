// How each instruction's text follows from its bits, for `tools/generate/isa/model/`.
//
// The encoder says where an operand's bits are, the printer says where and how it shows, and the
// disassembler says which of its codes are taken. Only the last is missing on gfx6 and gfx7.

#include "oracle.h"
#include "fields.h"

namespace {

// Whether an opcode's name allows it on a processor. Asking the disassembler settles the rest.
bool mayBelong(StringRef name, StringRef gpu) {
  bool oldest = gpu.starts_with("gfx6") || gpu.starts_with("gfx7");
  for (StringRef generation : {"gfx10", "gfx11", "gfx12"})
    if (name.contains("_" + generation.str()))
      return gpu.starts_with(generation);
  if (name.contains("_pad_s_nop"))
    return false;
  if (name.contains("_gfx6") || name.contains("_gfx7") || name.ends_with("_si") || name.ends_with("_ci"))
    return oldest;
  bool suffixed = name.contains("_vi") || name.contains("_gfx8") || name.contains("_gfx9");
  if (oldest)
    return !suffixed && name.starts_with("IMAGE_");
  return !gpu.starts_with("gfx1") || (!suffixed && !name.starts_with("IMAGE_"));
}

// Pieces for the `vcc` that the opcode itself puts in `text`, from `start` to `end`.
void addVcc(StringRef text, size_t start, size_t end, bool output, std::vector<Piece> &pieces) {
  while ((start = text.find(" vcc", start)) < end) {
    bool low = text.substr(start).starts_with(" vcc_lo");
    std::string details = join_items(';', "Plain", utostr(output), "Register;-", "4", low ? "1" : "2",
                                     Set().spell(), Set().spell(), "");
    pieces.push_back({start + 1, start + (low ? 7 : 4), "Source", "-", {}, 106, details});
    start = pieces.back().end;
  }
}

// The opcode's pieces in order, each as "kind;name;the fixed text before it;wires;base;details".
std::vector<std::string> describe(Subject &subject, Memo &memo) {
  Fields fields{subject};
  fields.find(memo);
  std::vector<Piece> found = registerPieces(subject, fields.modifiers, memo), pieces;
  append_range(found, fields.pieces);
  std::string shown = subject.machine.print(fields.shown);
  stable_sort(found, [&](const Piece &a, const Piece &b) {
    return std::tuple(a.start, a.end, shown.find(a.sample)) <
           std::tuple(b.start, b.end, shown.find(b.sample));
  });
  StringRef text = subject.plainText;
  found.push_back({text.size(), text.size(), "Text", "-", subject.strays});

  // A `vcc` is written if it comes before every source.
  size_t done = std::min(text.find(' '), text.size()), place = done;
  bool output = true;
  for (const Piece &piece : found) {
    if (piece.start < place)
      report_fatal_error(subject.name() + " has two operands in one place: " + piece.name);
    addVcc(text, place, piece.start, output, pieces);
    int at = subject.positionOf(piece.name);
    output &= at >= 0 && unsigned(at) < subject.description().getNumDefs();
    pieces.push_back(piece);
    place = piece.end;
  }
  std::vector<std::string> described;
  for (const Piece &piece : pieces) {
    StringRef before = text.slice(done, piece.start);
    if (piece.kind != "Text" || !before.empty() || !piece.wires.empty())
      described.push_back(join_items(';', piece.kind, piece.name, before, spell(piece.wires),
                                     utostr(piece.base), piece.details));
    done = piece.end;
  }
  return described;
}

// The subject's example, if the disassembler reads just those bytes, and not for want of a better
// opcode.
std::string exactExample(const Subject &subject) {
  auto read = subject.machine.decode(subject.example);
  bool exact = read && read->size == subject.example.size() && subject.strays.empty();
  return exact ? toHex(subject.example) : "";
}

} // namespace

// `pieces SUBTARGET...`, which differ only in the instructions that they have: for each of those,
// after a tab, "opcode;code;text;examples" and its pieces, with a `~` before each. There is an
// example for each subtarget, which is empty if that lacks the opcode or a disassembler. A piece
// that has come before is given as its number among the distinct ones.
QUESTION(pieces) {
  std::vector<const Machine *> machines;
  while (!in.rest().empty())
    machines.push_back(&machineFor(in.word()));
  StringRef gpu = machines[0]->subtarget.getCPU();
  bool disassembles = !gpu.starts_with("gfx6") && !gpu.starts_with("gfx7");
  Memo memo;
  StringMap<unsigned> numbers;
  for (unsigned opcode = 0; opcode < instrInfo().getNumOpcodes(); ++opcode) {
    if (instrInfo().get(opcode).isPseudo() || !mayBelong(instrInfo().getName(opcode), gpu))
      continue;
    std::optional<Subject> first;
    std::vector<std::string> examples;
    for (const Machine *machine : machines) {
      Subject subject(*machine, opcode);
      bool found = disassembles && subject.findExample();
      examples.push_back(found ? exactExample(subject) : "");
      // The disassembler gives some opcodes for whole registers in neither mode.
      bool whole = subject.name().contains("_fake16") && machine->subtarget.checkFeatures("-real-true16");
      if (!first && (found || !disassembles || (whole && !machine->encode(subject.plain).empty())))
        first.emplace(subject);
    }
    if (!first)
      continue;
    std::vector<std::string> pieces = describe(*first, memo);
    out << '\t' << join_items(';', utostr(opcode), toHex(first->machine.encode(first->plain)),
                              first->plainText, join(examples, ","));
    for (const std::string &piece : pieces) {
      auto [number, fresh] = numbers.try_emplace(piece, numbers.size());
      out << '~' << (fresh ? piece : utostr(number->second));
    }
  }
}
