// The oracle's frame: it reads one question a line and prints one answer a line.
// A subject's file includes this header and defines its questions with QUESTION.
#pragma once

#include "subtarget.h"
#include "llvm/Support/raw_ostream.h"
#include <cstdlib>
#include <iostream>
#include <string>

// Reads a question a word at a time.
struct Words {
  llvm::StringRef text;

  llvm::StringRef word() {
    auto [first, others] = text.split(' ');
    text = others;
    return first;
  }

  // Decimal or 0x hexadecimal; a negative number wraps.
  uint64_t number() {
    llvm::StringRef digits = word();
    bool negative = digits.consume_front("-");
    uint64_t value;
    if (digits.getAsInteger(0, value)) {
      llvm::errs() << "not a number: " << digits << "\n";
      std::exit(2);
    }
    return negative ? -value : value;
  }

  llvm::StringRef rest() { return text; }
  const llvm::MCSubtargetInfo &subtarget() { return subtargetFor(word()); }
};

using Answerer = void (*)(Words &, llvm::raw_ostream &);

inline llvm::StringMap<Answerer> &questions() {
  static llvm::StringMap<Answerer> all;
  return all;
}

// Defines the answer to lines whose first word is `name`. The body reads `in` and writes `out`.
#define QUESTION(name)                                                                             \
  static void answer_##name(Words &, llvm::raw_ostream &);                                         \
  static const bool known_##name = questions().insert({#name, answer_##name}).second;              \
  static void answer_##name([[maybe_unused]] Words &in, llvm::raw_ostream &out)

// Prints a function over a range as its steps: "0:10 25:9 29:8".
template <typename Function>
void runs(llvm::raw_ostream &out, unsigned first, unsigned last, Function function) {
  auto previous = function(first);
  out << first << ':' << previous;
  for (uint64_t input = uint64_t(first) + 1; input <= last; ++input) {
    auto value = function(input);
    if (value != previous)
      out << ' ' << input << ':' << value;
    previous = value;
  }
}

int main() {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    Words in{line};
    Answerer answerer = questions().lookup(in.word());
    if (!answerer) {
      llvm::errs() << "unknown question: " << line << "\n";
      return 2;
    }
    answerer(in, llvm::outs());
    llvm::outs() << '\n';
  }
}
