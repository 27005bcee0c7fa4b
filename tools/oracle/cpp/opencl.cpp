// Questions for llvm::AMDGPULibFunc. A lead is written "float:4" or, for a pointer, "float:4:1KV":
// element, lanes, and then address space, const and volatile. "-" is no lead.
#include "libfunc.h"
#include "oracle.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using Param = AMDGPULibFunc::Param;

static const std::pair<StringRef, unsigned> elements[] = {
    {"half", 0x12}, {"float", 0x13}, {"double", 0x14}, {"char", 0x21},
    {"short", 0x22}, {"int", 0x23},  {"long", 0x24},   {"uchar", 0x31},
    {"ushort", 0x32}, {"uint", 0x33}, {"ulong", 0x34},
    {"image1d_array", 0x80}, {"image1d_buffer", 0x81}, {"image2d_array", 0x82},
    {"image1d", 0x83}, {"image2d", 0x84}, {"image3d", 0x85}};
enum { Space = 0x0f, Const = 0x10, Volatile = 0x20 };

static Param readLead(StringRef text) {
  Param lead{0, 1, 0, 0};
  SmallVector<StringRef> parts;
  text.split(parts, ':');
  for (auto [name, code] : elements)
    if (name == parts[0])
      lead.element = code;
  if (parts.size() > 1)
    lead.lanes = std::stoi(parts[1].str());
  if (parts.size() > 2)
    lead.pointer = (parts[2][0] - '0' + 1) | (parts[2].contains('K') ? Const : 0) |
                   (parts[2].contains('V') ? Volatile : 0);
  return lead;
}

static void printLead(raw_ostream &out, Param lead) {
  auto found = find_if(elements, [&](auto element) { return element.second == lead.element; });
  if (found == std::end(elements)) {
    out << (lead.element ? "opaque" : "-");
    return;
  }
  out << found->first << ':' << unsigned(lead.lanes);
  if (lead.pointer)
    out << ':' << (lead.pointer & Space) - 1 << (lead.pointer & Const ? "K" : "")
        << (lead.pointer & Volatile ? "V" : "");
}

static Module &module() {
  static LLVMContext context;
  static Module module("oracle", context);
  return module;
}

static Type *readType(StringRef text) {
  SMDiagnostic error;
  Type *type = parseType(text, error, module());
  if (!type) {
    error.print("oracle", errs());
    std::exit(2);
  }
  return type;
}

// Every mangled function's name.
QUESTION(names) {
  auto names = to_vector(functionIds().keys());
  sort(names);
  out << join(names, " ");
}

// SYMBOL: the name, prefix, number of arguments and leads.
QUESTION(parse) {
  AMDGPULibFunc function;
  StringRef symbol = in.rest();
  if (!AMDGPULibFunc::parse(symbol, function)) {
    out << "refused";
    return;
  }
  out << function.body->name() << ' ' << function.body->argumentCount();
  if (!symbol.starts_with("_Z"))
    return;
  out << ' ' << function.body->prefix;
  for (Param lead : ArrayRef(function.getLeads(), 2))
    printLead(out << ' ', lead);
}

// SYMBOL: parsed and mangled again.
QUESTION(mangle) {
  AMDGPULibFunc function;
  out << (AMDGPULibFunc::parse(in.word(), function) ? function.body->mangle() : "refused");
}

// FUNCTION PREFIX LEAD LEAD: the symbol.
QUESTION(build) {
  AMDGPULibFunc function(functionIds().at(in.word()), parsedOrExit("_Z3sinf"));
  function.body->prefix = in.number();
  function.getLeads()[0] = readLead(in.word());
  function.getLeads()[1] = readLead(in.word());
  out << function.body->mangle();
}

// SYMBOL FUNCTION [SPACE]: the sibling's symbol. With SPACE, its lead becomes a pointer first, as
// LLVM does when it joins sin and cos.
QUESTION(sibling) {
  AMDGPULibFunc original = parsedOrExit(in.word());
  AMDGPULibFunc sibling(functionIds().at(in.word()), original);
  if (!in.rest().empty())
    sibling.getLeads()[0].pointer = in.number() + 1;
  out << sibling.body->mangle();
}

// SYMBOL: the function's type.
QUESTION(type) { out << *parsedOrExit(in.word()).body->type(module()); }

// SYMBOL: the declaration, with its attributes in line.
QUESTION(declare) {
  auto *declared = cast<Function>(
      AMDGPULibFunc::getOrInsertFunction(&module(), parsedOrExit(in.word())).getCallee());
  std::string attributes = declared->getAttributes().getAsString(AttributeList::FunctionIndex);
  declared->setAttributes({});
  std::string text;
  raw_string_ostream(text) << *declared;
  out << StringRef(text).trim() << (attributes.empty() ? "" : " ") << attributes;
  declared->eraseFromParent();
}

// SYMBOL FUNCTION-TYPE
QUESTION(compatible) {
  AMDGPULibFunc function = parsedOrExit(in.word());
  auto *call = cast<FunctionType>(readType(in.rest()));
  out << (function.isCompatibleSignature(module(), call) ? "true" : "false");
}

// signed|unsigned TYPE: the lead.
QUESTION(from_ir) {
  bool isSigned = in.word() == "signed";
  printLead(out, Param::getFromTy(readType(in.rest()), isSigned));
}
