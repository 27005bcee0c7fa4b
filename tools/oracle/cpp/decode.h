// LLVM's encoder, disassembler and printer for one subtarget.
#pragma once

#include "subtarget.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCFixup.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include <optional>

extern "C" void LLVMInitializeAMDGPUDisassembler();

inline const llvm::MCInstrInfo &instrInfo() {
  static const llvm::MCInstrInfo *info = amdgcnTarget().createMCInstrInfo();
  return *info;
}

inline const llvm::MCRegisterInfo &registerInfo() {
  static const llvm::MCRegisterInfo *info = amdgcnTarget().createMCRegInfo(hsaTriple());
  return *info;
}

struct Decoded {
  llvm::MCInst inst;
  uint64_t size;
};

// All three crash on some input that they were not written for. That counts as a refusal.
struct Machine {
  const llvm::MCSubtargetInfo &subtarget;
  const llvm::MCAsmInfo *syntax =
      amdgcnTarget().createMCAsmInfo(registerInfo(), hsaTriple(), llvm::MCTargetOptions());
  mutable llvm::MCContext context{hsaTriple(), syntax, &registerInfo(), &subtarget};
  const llvm::MCCodeEmitter *encoder = amdgcnTarget().createMCCodeEmitter(instrInfo(), context);
  llvm::MCInstPrinter *printer =
      amdgcnTarget().createMCInstPrinter(hsaTriple(), 0, *syntax, instrInfo(), registerInfo());
  mutable const llvm::MCDisassembler *made = nullptr;

  // Made on first use, because asking for gfx6's or gfx7's ends the program.
  const llvm::MCDisassembler &disassembler() const {
    if (!made) {
      LLVMInitializeAMDGPUDisassembler();
      made = amdgcnTarget().createMCDisassembler(subtarget, context);
    }
    return *made;
  }

  static bool survives(llvm::function_ref<void()> job) {
    llvm::CrashRecoveryContext::Enable();
    return llvm::CrashRecoveryContext().RunSafely(job);
  }

  std::string encode(const llvm::MCInst &inst) const {
    llvm::SmallString<32> bytes;
    llvm::SmallVector<llvm::MCFixup> fixups;
    bool done = survives([&] { encoder->encodeInstruction(inst, bytes, fixups, subtarget); });
    return done ? std::string(bytes) : "";
  }

  std::optional<Decoded> decode(llvm::StringRef bytes) const {
    Decoded decoded;
    bool found = false;
    survives([&] {
      found = disassembler().getInstruction(decoded.inst, decoded.size,
                                            llvm::arrayRefFromStringRef(bytes), 0, llvm::nulls());
    });
    return found ? std::optional(decoded) : std::nullopt;
  }

  std::string print(const llvm::MCInst &inst) const {
    std::string text;
    llvm::raw_string_ostream stream(text);
    survives([&] { printer->printInst(&inst, 0, "", subtarget, stream); });
    return llvm::StringRef(text).trim().str();
  }
};

inline const Machine &machineFor(llvm::StringRef description) {
  static llvm::StringMap<Machine *> made;
  Machine *&slot = made[description];
  if (!slot)
    slot = new Machine{subtargetFor(description)};
  return *slot;
}
