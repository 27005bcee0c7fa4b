// What LLVM knows about each register and register class. A register is named by its assembly
// text; LLVM keeps several registers for some texts, one for each width or generation.
#include "oracle.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "backend.h"
#include <map>

using namespace llvm;

using namespace llvm::AMDGPU;

static const MCRegisterInfo &registers = *amdgcnTarget().createMCRegInfo(hsaTriple());

// The register's text, or nothing for one that exists only inside the compiler: a placeholder,
// an implicit operand, a generation's copy, or half of a named register.
static std::string textOf(MCRegister id) {
  StringRef name = registers.getName(id), text = AMDGPUInstPrinter::getRegisterName(id);
  if (name.contains("_ci") || name.contains("_vi") || name.contains("_gfx") ||
      is_contained({"ASYNCcnt", "TENSORcnt", "FP_REG", "SP_REG", "PC_REG", "PRIVATE_RSRC_REG",
                    "MODE", "SCC", "SGPR_NULL_HI"}, name))
    return "";
  if (!name.ends_with("_LO16") && !name.ends_with("_HI16"))
    return text.str();
  StringRef whole = name.drop_back(5);
  if (whole.size() < 5 || !isDigit(whole[4]))
    return "";
  MCRegister parent = *registers.superregs(id).begin();
  return textOf(parent) + (name.ends_with("_LO16") ? ".l" : ".h");
}

// Each text's registers, the one that the assembler picks first.
static const auto byText = [] {
  std::map<std::string, std::vector<MCRegister>> all;
  for (unsigned id = 1; id < registers.getNumRegs(); ++id)
    if (std::string text = textOf(id); !text.empty()) {
      auto &same = all[text];
      same.insert(registers.getName(id) == StringRef("SRC_FLAT_SCRATCH_BASE_LO") ? same.begin() : same.end(), id);
    }
  return all;
}();

static MCRegister named(StringRef text) { return byText.at(text.str()).front(); }

// The classes that the back end defines, without those that TableGen infers from them.
static const auto classes = [] {
  MapVector<StringRef, const MCRegisterClass *> all;
  for (auto &each : registers.regclasses())
    if (StringRef name = registers.getRegClassName(&each); !name.contains("_with_") && !name.contains("_and_"))
      all[name] = &each;
  return all;
}();

QUESTION(registers) { out << join(make_first_range(byText), " "); }
QUESTION(classes) { out << join(make_first_range(classes), " "); }

// register TEXT
QUESTION(register) {
  MCRegister id = named(in.word());
  unsigned bits = isHi16Reg(id, registers) ? 16 : 0;
  // Classes of 16-bit sources also hold whole SGPRs, so the widest class tells the width.
  for (auto [name, each] : classes)
    if (each->contains(id))
      bits = std::max(bits, each->getSizeInBits());
  auto *physical = getVGPRPhysRegClass(id, registers);
  out << "bits " << bits << " scalar " << isSGPR(id, &registers) << " high "
      << isHi16Reg(id, registers) << " inline " << isInlineValue(id) << " class "
      << (physical ? registers.getRegClassName(physical) : "-");
  if (!physical)
    return;
  out << " msbs " << getVGPREncodingMSBs(id, registers);
  for (unsigned msbs = 0; msbs < 4; ++msbs) {
    // Past the last register LLVM reads beyond its class.
    unsigned first = (registers.getEncodingValue(id) & 0xff) + 256 * msbs;
    MCRegister moved = first + divideCeil(bits, 32) <= 1024 ? getVGPRWithMSBs(id, msbs, registers) : MCRegister();
    out << ' ' << (moved ? textOf(moved) : "-");
  }
}

// encoding PROCESSOR TEXT: the 9-bit operand code, and the register that it maps back to.
QUESTION(encoding) {
  auto &subtarget = in.subtarget();
  MCRegister real = getMCReg(named(in.word()), subtarget);
  unsigned value = registers.getEncodingValue(real);
  bool vector = value & (3 << 10);
  out << (value & 0xff) + (vector ? 256 : 0) << ' ' << textOf(mc2PseudoReg(real));
}

QUESTION(overlap) {
  MCRegister first = named(in.word());
  out << registers.regsOverlap(first, named(in.word()));
}

// class NAME: its width, then its members.
QUESTION(class) {
  auto *each = classes.lookup(in.word());
  out << each->getSizeInBits();
  for (auto &[text, same] : byText)
    if (any_of(same, [&](MCRegister id) { return each->contains(id); }))
      out << ' ' << text;
}

// width NAME: getRegBitWidth, which crashes on a class that it does not list.
QUESTION(width) { out << getRegBitWidth(classes.lookup(in.word())->getID()); }
