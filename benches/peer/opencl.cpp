// LLVM's side of benches/jobs/opencl.rs.
#include "libfunc.h"
#include "peer.h"
#include <array>

using namespace llvm;

static Module &module() {
  static LLVMContext context;
  static Module module("peer", context);
  return module;
}

static auto builtins(ArrayRef<StringRef> lines) { return prepared(lines, parsedOrExit); }

// Counts making a string for each function and dropping it.
template <typename Text> static void printEach(ArrayRef<StringRef> lines, raw_ostream &out, Text text) {
  auto functions = builtins(lines);
  each(functions, [&](auto &function) { return text(function).size(); });
  for (auto &function : functions)
    out << text(function) << '\n';
}

// A function lives on the heap. Freeing it at once is cheapest, as the next reuses its block.
JOB(parse) {
  each(lines, [](StringRef line) {
    AMDGPULibFunc function;
    return AMDGPULibFunc::parse(line, function);
  });
  for (auto &function : builtins(lines))
    out << function.body->name() << '\n';
}

JOB(mangle) {
  printEach(lines, out, [](auto &function) { return function.body->mangle(); });
}

JOB(display) { job_mangle(lines, argument, out); }

JOB(name) {
  printEach(lines, out, [](auto &function) { return function.body->name(); });
}

JOB(leads) {
  auto answers = each(builtins(lines), [](const AMDGPULibFunc &function) {
    const AMDGPULibFunc::Param *leads = function.getLeads();
    return std::pair(std::array{leads[0], leads[1]}, function.body->argumentCount());
  });
  for (auto [leads, count] : answers)
    out << unsigned(leads[0].lanes) << ' ' << unsigned(leads[1].lanes) << ' ' << count << '\n';
}

JOB(sibling) {
  auto powr = functionIds().at("powr");
  auto functions = builtins(lines);
  each(functions, [=](auto &function) { return AMDGPULibFunc(powr, function).body->id; });
  for (auto &function : functions)
    out << AMDGPULibFunc(powr, function).body->mangle() << '\n';
}

JOB(compatible) {
  Module &within = module();
  auto calls = prepared(lines, [&](StringRef line) {
    AMDGPULibFunc function = parsedOrExit(line);
    return std::pair(function, function.body->type(within));
  });
  auto fit = each(
      calls, [&](auto &call) { return call.first.isCompatibleSignature(within, call.second); });
  for (unsigned answer : fit)
    out << answer << '\n';
}

JOB(lead_from_ir) {
  auto types = prepared(
      lines, [](StringRef line) { return parsedOrExit(line).body->type(module())->getParamType(0); });
  for (auto lead : each(types, [](Type *type) { return AMDGPULibFunc::Param::getFromTy(type, true); }))
    out << unsigned(lead.lanes) << '\n';
}

JOB(function_type) {
  Module &within = module();
  for (auto *type : each(builtins(lines), [&](auto &function) { return function.body->type(within); }))
    out << *type->getParamType(0) << '\n';
}

// The counted run finds each declaration already in the module, which is LLVM's cheapest case.
JOB(declaration) {
  Module *within = &module();
  auto declared = each(builtins(lines), [=](auto &function) {
    return AMDGPULibFunc::getOrInsertFunction(within, function).getCallee();
  });
  for (Value *function : declared)
    out << function->getName() << '\n';
}
