// An instruction's description as words.
#pragma once

#include "backend.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

// More of an instruction's target flags (SIDefines.h).
constexpr uint64_t vmCount = flag::bit(32), expCount = flag::bit(33), lgkmCount = flag::bit(34),
                   gathers = flag::bit(37), returns = flag::bit(58);

// The words whose condition holds.
inline std::string those(std::initializer_list<std::pair<bool, const char *>> words) {
  std::vector<std::string> chosen;
  for (auto [holds, word] : words)
    if (holds)
      chosen.push_back(word);
  return join(chosen, ",");
}

inline std::string marks(const MCInstrDesc &desc) {
  auto is = [&](uint64_t flags) { return (desc.TSFlags & flags) != 0; };
  const auto *image = AMDGPU::getMIMGBaseOpcode(desc.getOpcode());
  return those({{desc.isPseudo(), "pseudo"},
                {desc.isConditionalBranch(), "conditional"},
                {desc.isBranch(), "branch"},
                {desc.isCall(), "call"},
                {desc.isReturn(), "return"},
                {desc.mayLoad(), "load"},
                {desc.mayStore(), "store"},
                {is(flag::atomic), "atomic"},
                {is(returns), "returns"},
                {is(vmCount), "vm"},
                {is(expCount), "exp"},
                {is(lgkmCount), "lgkm"},
                {is(flag::tensor), "tensor"},
                {is(flag::valu), "valu"},
                {is(flag::smem), "smem"},
                {is(flag::ds), "ds"},
                {is(flag::flat), "flat"},
                {is(flag::global), "global"},
                {is(flag::scratch), "scratch"},
                {is(flag::mubuf | flag::mtbuf), "buffer"},
                {image, "image"},
                {(image && (image->sampler || image->msaa)) || is(flag::vsample), "sample"},
                {image && image->bvh, "bvh"}});
}

inline std::string implicit(ArrayRef<MCPhysReg> registers, const MCRegisterInfo &info) {
  std::vector<std::string> names;
  for (MCPhysReg each : registers)
    names.push_back(StringRef(info.getName(each)).lower());
  return join(names, ",");
}
