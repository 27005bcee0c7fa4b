// What LLVM knows about each opcode, as named facts. A fact has a domain: the opcodes for which
// LLVM holds an answer. Outside it LLVM returns a default, or crashes.
#include "oracle.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/Support/Endian.h"
#include "marks.h"

using namespace llvm;
using namespace llvm::AMDGPU;
using Answer = std::optional<std::string>;
using Texts = std::vector<std::string>;

static const MCInstrInfo &instructions = *amdgcnTarget().createMCInstrInfo();
static const MCRegisterInfo &registers = *amdgcnTarget().createMCRegInfo(hsaTriple());
static const MCAsmInfo &syntax =
    *amdgcnTarget().createMCAsmInfo(registers, hsaTriple(), MCTargetOptions());

static unsigned opcodeNamed(StringRef name) {
  static const auto all = [] {
    StringMap<unsigned> all;
    for (unsigned op = 0; op < instructions.getNumOpcodes(); ++op)
      all[instructions.getName(op)] = op;
    return all;
  }();
  return all.at(name);
}

static std::string nameOf(unsigned op) {
  return op < instructions.getNumOpcodes() ? instructions.getName(op).str() : "-";
}
static bool is(unsigned op, uint64_t flags) { return instructions.get(op).TSFlags & flags; }
static bool isReal(unsigned op) { return !instructions.get(op).isPseudo(); }

template <typename... Values> static std::string row(Values... values) {
  std::string text;
  raw_string_ostream out(text);
  ListSeparator comma(",");
  ((out << comma << values), ...);
  return text;
}

template <typename Function> static std::string each(unsigned count, Function function) {
  Texts texts;
  for (unsigned index = 0; index < count; ++index)
    texts.push_back(function(index));
  return join(texts, ",");
}

static StringMap<std::function<Answer(unsigned)>> facts;

// Defines a fact about the opcode `op`, whose descriptor is `desc`, wherever `domain` holds.
#define FACT(key, domain)                                                                          \
  static std::string fact_##key(unsigned, const MCInstrDesc &);                                    \
  static const bool has_##key = facts.try_emplace(#key, [](unsigned op) {                          \
    return (domain) ? Answer(fact_##key(op, instructions.get(op))) : std::nullopt;                 \
  }).second;                                                                                       \
  static std::string fact_##key([[maybe_unused]] unsigned op,                                      \
                                [[maybe_unused]] const MCInstrDesc &desc)

// fact KEY OPCODE
QUESTION(fact) {
  auto &fact = facts.at(in.word());
  out << fact(opcodeNamed(in.word())).value();
}

// column KEY: "OPCODE=answer" for the fact's whole domain, in LLVM's order.
QUESTION(column) {
  auto &fact = facts.at(in.word());
  ListSeparator space(" ");
  for (unsigned op = 0; op < instructions.getNumOpcodes(); ++op)
    if (Answer answer = fact(op))
      out << space << nameOf(op) << '=' << *answer;
}

#include "forms.h"
#include "views.h"
