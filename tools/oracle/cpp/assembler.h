// llvm-mc in this process: the same parser, printer and encoder, without starting a program a line.
#pragma once

#include "subtarget.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCFixup.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/Support/SourceMgr.h"
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

extern "C" void LLVMInitializeAMDGPUAsmParser();

// One line's instruction and its machine code.
struct Assembled {
  llvm::MCInst instruction;
  llvm::SmallString<16> code;
};

// The parts of the assembler that no processor changes.
struct AssemblerTables {
  llvm::MCTargetOptions options;
  std::unique_ptr<llvm::MCRegisterInfo> registers{amdgcnTarget().createMCRegInfo(hsaTriple())};
  std::unique_ptr<llvm::MCAsmInfo> syntax{
      amdgcnTarget().createMCAsmInfo(*registers, hsaTriple(), options)};
  std::unique_ptr<llvm::MCInstrInfo> instructions{amdgcnTarget().createMCInstrInfo()};
  std::unique_ptr<llvm::MCInstPrinter> printer{
      amdgcnTarget().createMCInstPrinter(hsaTriple(), 0, *syntax, *instructions, *registers)};

  static AssemblerTables &get() {
    static AssemblerTables tables = (LLVMInitializeAMDGPUAsmParser(), AssemblerTables{});
    return tables;
  }
};

// Assembles lines for one processor. Construction sets up, and `run` only parses.
class Assembler : llvm::MCStreamer {
  struct Parts {
    llvm::SourceMgr sources;
    llvm::MCContext context;
    std::unique_ptr<llvm::MCObjectFileInfo> sections;
    Parts(AssemblerTables &tables, const llvm::MCSubtargetInfo &subtarget)
        : context(hsaTriple(), tables.syntax.get(), tables.registers.get(), &subtarget, &sources),
          sections(amdgcnTarget().createMCObjectFileInfo(context, false)) {
      context.setObjectFileInfo(sections.get());
    }
  };

  Parts &parts;
  const llvm::MCSubtargetInfo &subtarget;
  std::string source;
  std::vector<size_t> starts;
  std::vector<llvm::MCInst> emitted;
  // The first of each kind on each line.
  std::vector<std::string> errors, warnings;
  std::unique_ptr<llvm::MCAsmParser> parser;
  std::unique_ptr<llvm::MCTargetAsmParser> targetParser;

  Assembler(Parts &parts, const llvm::MCSubtargetInfo &subtarget,
            llvm::ArrayRef<std::string> lines)
      : MCStreamer(parts.context), parts(parts), subtarget(subtarget), errors(lines.size()),
        warnings(lines.size()) {
    auto &tables = AssemblerTables::get();
    for (const std::string &line : lines) {
      starts.push_back(source.size());
      // After an error that takes the line end, LLVM passes over all up to the next one.
      source += line + "\n\n";
    }
    // It does not stop at the end of the text either.
    source += "\n\n";
    emitted.reserve(lines.size());
    parts.sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(source), {});
    parts.sources.setDiagHandler(
        [](const llvm::SMDiagnostic &diagnostic, void *self) {
          static_cast<Assembler *>(self)->note(diagnostic);
        },
        this);
    parts.context.setDiagnosticHandler(
        [this](const llvm::SMDiagnostic &diagnostic, auto &&...) { note(diagnostic); });
    amdgcnTarget().createNullTargetStreamer(*this);
    parser.reset(llvm::createMCAsmParser(parts.sources, parts.context, *this, *tables.syntax));
    targetParser.reset(
        amdgcnTarget().createMCAsmParser(subtarget, *parser, *tables.instructions, tables.options));
    parser->setTargetParser(*targetParser);
  }

  size_t lineOf(llvm::SMLoc place) const {
    size_t offset = place.getPointer() - source.data();
    return std::upper_bound(starts.begin(), starts.end(), offset) - starts.begin() - 1;
  }

  void note(const llvm::SMDiagnostic &diagnostic) {
    auto &all = diagnostic.getKind() == llvm::SourceMgr::DK_Error ? errors : warnings;
    if (std::string &first = all[lineOf(diagnostic.getLoc())]; first.empty())
      first = diagnostic.getMessage();
  }

  static bool waitsForSymbol(const llvm::MCOperand &operand) {
    int64_t value;
    return operand.isExpr() && !operand.getExpr()->evaluateAsAbsolute(value);
  }

  void emitInstruction(const llvm::MCInst &instruction, const llvm::MCSubtargetInfo &) override {
    emitted.push_back(instruction);
  }
  bool emitSymbolAttribute(llvm::MCSymbol *, llvm::MCSymbolAttr) override { return true; }
  void emitCommonSymbol(llvm::MCSymbol *, uint64_t, llvm::Align) override {}

public:
  // Each line's instruction, or nothing if it is refused or its bits wait for a symbol's value.
  // `around` is given the function that parses, so that a benchmark can count that alone.
  // `remarks` gets each line's error or warning.
  template <typename Around>
  static std::vector<std::optional<Assembled>>
  assemble(const llvm::MCSubtargetInfo &subtarget, llvm::ArrayRef<std::string> lines,
           Around around, std::vector<std::string> *remarks = nullptr) {
    auto &tables = AssemblerTables::get();
    Parts parts(tables, subtarget);
    Assembler assembler(parts, subtarget, lines);
    around([&] { assembler.parser->Run(false, true); });

    std::unique_ptr<llvm::MCCodeEmitter> encoder(
        amdgcnTarget().createMCCodeEmitter(*tables.instructions, parts.context));
    std::vector<std::optional<Assembled>> results(lines.size());
    for (const llvm::MCInst &instruction : assembler.emitted) {
      size_t line = assembler.lineOf(instruction.getLoc());
      if (!assembler.errors[line].empty() || llvm::any_of(instruction, waitsForSymbol))
        continue;
      llvm::SmallVector<llvm::MCFixup> fixups;
      results[line] = Assembled{instruction, {}};
      encoder->encodeInstruction(instruction, results[line]->code, fixups, subtarget);
    }
    for (size_t line = 0; remarks && line < lines.size(); ++line)
      remarks->push_back((assembler.errors[line].empty() ? assembler.warnings : assembler.errors)[line]);
    return results;
  }

  static std::vector<std::optional<Assembled>> assemble(const llvm::MCSubtargetInfo &subtarget,
                                                        llvm::ArrayRef<std::string> lines) {
    return assemble(subtarget, lines, [](auto parse) { parse(); });
  }
};

inline std::optional<Assembled> assembleOne(const llvm::MCSubtargetInfo &subtarget,
                                            const llvm::Twine &line) {
  return Assembler::assemble(subtarget, {line.str()})[0];
}

inline std::string printed(const llvm::MCSubtargetInfo &subtarget, const llvm::MCInst &instruction) {
  std::string text;
  llvm::raw_string_ostream out(text);
  AssemblerTables::get().printer->printInst(&instruction, 0, "", subtarget, out);
  return llvm::StringRef(text).trim().str();
}

// The place of the immediate operand that holds `marker`.
inline unsigned operandHolding(const llvm::MCInst &instruction, int64_t marker) {
  auto holds = [&](const llvm::MCOperand &it) { return it.isImm() && it.getImm() == marker; };
  return llvm::find_if(instruction, holds) - instruction.begin();
}
