// The frame of LLVM's side of the benchmarks. An area's file includes it and defines its jobs.
// The program takes a job's name and argument, reads one item a line, and prints its answers.
#pragma once

#include "subtarget.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"
#include <iostream>
#include <string>
#include <vector>

// Callgrind counts inside this function. The fence keeps the call from becoming a jump.
extern "C" __attribute__((noipa)) void counted(llvm::function_ref<void()> work) {
  work();
  asm volatile("" ::: "memory");
}

// Counts the second of two runs of `work`, which must leave its answers in the caller's memory.
__attribute__((noipa)) inline void measure(llvm::function_ref<void()> work) {
  work();
  counted(work);
}

// Counts a loop that stores the answer to each input.
template <typename Inputs, typename Function> auto each(const Inputs &inputs, Function answer) {
  using Answers = llvm::SmallVector<decltype(answer(*inputs.begin())), 0>;
  // Each run has its own room, so that neither allocating nor destroying is counted.
  Answers runs[2] = {Answers(inputs.size()), Answers(inputs.size())};
  Answers *room = runs;
  measure([&] {
    auto *slot = room++->data();
    for (const auto &input : inputs)
      *slot++ = answer(input);
  });
  return std::move(runs[1]);
}

// Each line made into what a job takes, outside the count.
template <typename Function> auto prepared(llvm::ArrayRef<llvm::StringRef> lines, Function prepare) {
  llvm::SmallVector<decltype(prepare(lines.front())), 0> inputs;
  for (llvm::StringRef line : lines)
    inputs.push_back(prepare(line));
  return inputs;
}

// Takes the next word of `line` as a decimal or 0x hexadecimal number. A negative number wraps.
inline uint64_t takeNumber(llvm::StringRef &line) {
  auto [word, rest] = line.split(' ');
  line = rest;
  return std::stoull(word.str(), nullptr, 0);
}

using Job = void (*)(llvm::ArrayRef<llvm::StringRef>, llvm::StringRef, llvm::raw_ostream &);

inline llvm::StringMap<Job> &jobs() {
  static llvm::StringMap<Job> all;
  return all;
}

// Defines a job. Its body reads `lines` and `argument`, and writes a line of `out` for each item.
#define JOB(name)                                                                                  \
  static void job_##name(llvm::ArrayRef<llvm::StringRef>, llvm::StringRef, llvm::raw_ostream &);   \
  static const bool known_##name = jobs().insert({#name, job_##name}).second;                      \
  static void job_##name(llvm::ArrayRef<llvm::StringRef> lines,                                    \
                         [[maybe_unused]] llvm::StringRef argument,                                \
                         [[maybe_unused]] llvm::raw_ostream &out)

int main(int count, char **arguments) {
  Job job = count == 3 ? jobs().lookup(arguments[1]) : nullptr;
  if (!job) {
    llvm::errs() << "expected the name of a JOB and its argument\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  std::vector<std::string> text;
  for (std::string line; std::getline(std::cin, line);)
    text.push_back(line);
  job(std::vector<llvm::StringRef>(text.begin(), text.end()), arguments[2], llvm::outs());
}
