// What the oracle and the benchmarks' peer need of llvm::AMDGPULibFunc. Its header is not
// installed, so these declarations follow the symbols and the layout in libLLVMAMDGPUCodeGen.
#pragma once

#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/raw_ostream.h"
#include <memory>
#include <string>

namespace llvm {

struct AMDGPULibFuncBase {
  enum EFuncId : unsigned {};
  struct Param {
    unsigned char element = 0, lanes = 1, pointer = 0, unused = 0;
    static Param getFromTy(Type *, bool isSigned);
  };
};

// Only the order of the virtual functions and of the fields matters.
struct LibFuncBody {
  virtual ~LibFuncBody();
  virtual std::string name() const = 0;
  virtual unsigned argumentCount() const = 0;
  virtual bool parse(StringRef &) = 0;
  virtual std::string mangle() const = 0;
  virtual FunctionType *type(const Module &) const = 0;

  AMDGPULibFuncBase::EFuncId id;
  std::string unmangledName;
  unsigned prefix;
};

struct AMDGPULibFunc : AMDGPULibFuncBase {
  AMDGPULibFunc() = default;
  AMDGPULibFunc(const AMDGPULibFunc &);
  AMDGPULibFunc &operator=(const AMDGPULibFunc &);
  AMDGPULibFunc(EFuncId, const AMDGPULibFunc &sibling);
  static bool parse(StringRef, AMDGPULibFunc &);
  static FunctionCallee getOrInsertFunction(Module *, const AMDGPULibFunc &);
  bool isCompatibleSignature(const Module &, const FunctionType *) const;
  Param *getLeads();
  const Param *getLeads() const;

  std::unique_ptr<LibFuncBody> body;
};

} // namespace llvm

inline llvm::AMDGPULibFunc parsedOrExit(llvm::StringRef symbol) {
  llvm::AMDGPULibFunc function;
  if (!llvm::AMDGPULibFunc::parse(symbol, function)) {
    llvm::errs() << "LLVM refuses " << symbol << "\n";
    std::exit(2);
  }
  return function;
}

// The number of each mangled function, by name.
inline const llvm::StringMap<llvm::AMDGPULibFuncBase::EFuncId> &functionIds() {
  using Id = llvm::AMDGPULibFuncBase::EFuncId;
  static const auto ids = [] {
    // They are numbered from 1. The last number is not exported, but it is rcbrt's.
    llvm::AMDGPULibFunc last = parsedOrExit("_Z5rcbrtf");
    llvm::StringMap<Id> ids;
    for (unsigned id = 1; id <= last.body->id; ++id)
      ids[llvm::AMDGPULibFunc(Id(id), last).body->name()] = Id(id);
    return ids;
  }();
  return ids;
}
