// LLVM's side of benches/jobs/batch.rs. LLVM has no batch functions, so each job is a loop of calls.
#include "peer.h"
#include "llvm/TargetParser/TargetParser.h"
#include <array>
#include <optional>

namespace llvm::AMDGPU {
// LLVM's private type, of ten counts.
struct Waitcnt {
  unsigned LoadCnt = ~0u, ExpCnt = ~0u, DsCnt = ~0u, StoreCnt = ~0u;
  unsigned SampleCnt = ~0u, BvhCnt = ~0u, KmCnt = ~0u, XCnt = ~0u, DepCtr[2] = {~0u, ~0u};
};
unsigned encodeWaitcnt(const IsaVersion &, unsigned, unsigned, unsigned);
void decodeWaitcnt(const IsaVersion &, unsigned, unsigned &, unsigned &, unsigned &);
unsigned encodeLoadcntDscnt(const IsaVersion &, const Waitcnt &);
Waitcnt decodeLoadcntDscnt(const IsaVersion &, unsigned);
bool isInlinableLiteral32(int32_t, bool);
namespace IsaInfo {
unsigned getEncodedNumVGPRBlocks(const MCSubtargetInfo *, unsigned, std::optional<bool>);
unsigned getNumSGPRBlocks(const MCSubtargetInfo *, unsigned);
unsigned getNumWavesPerEUWithNumVGPRs(const MCSubtargetInfo *, unsigned, unsigned);
} // namespace IsaInfo
} // namespace llvm::AMDGPU

using namespace llvm;
using namespace llvm::AMDGPU;

using Counts = std::array<unsigned, 3>;

static auto integers(ArrayRef<StringRef> lines) {
  return prepared(lines, [](StringRef line) -> unsigned { return takeNumber(line); });
}

template <typename Answers> static void print(raw_ostream &out, const Answers &answers) {
  for (unsigned answer : answers)
    out << answer << '\n';
}

JOB(encode_waitcnt) {
  IsaVersion isa = getIsaVersion(argument);
  auto waits = prepared(lines, [](StringRef line) {
    return Counts{unsigned(takeNumber(line)), unsigned(takeNumber(line)), unsigned(takeNumber(line))};
  });
  print(out, each(waits, [&](const Counts &wait) {
          return encodeWaitcnt(isa, wait[0], wait[1], wait[2]);
        }));
}

JOB(scalar_encode_waitcnt) { job_encode_waitcnt(lines, argument, out); }

JOB(decode_waitcnt) {
  IsaVersion isa = getIsaVersion(argument);
  auto words = integers(lines);
  std::vector<Counts> waits(words.size());
  measure([&] {
    Counts *wait = waits.data();
    for (unsigned word : words) {
      decodeWaitcnt(isa, word, (*wait)[0], (*wait)[1], (*wait)[2]);
      ++wait;
    }
  });
  for (const Counts &wait : waits)
    out << wait[0] << ' ' << wait[1] << ' ' << wait[2] << '\n';
}

JOB(scalar_decode_waitcnt) { job_decode_waitcnt(lines, argument, out); }

JOB(encode_combined_wait) {
  IsaVersion isa = getIsaVersion(argument);
  auto waits = prepared(lines, [](StringRef line) {
    Waitcnt wait;
    wait.LoadCnt = takeNumber(line);
    wait.DsCnt = takeNumber(line);
    return wait;
  });
  print(out, each(waits, [&](const Waitcnt &wait) { return encodeLoadcntDscnt(isa, wait); }));
}

JOB(decode_combined_wait) {
  IsaVersion isa = getIsaVersion(argument);
  auto waits = each(integers(lines), [&](unsigned word) {
    Waitcnt wait = decodeLoadcntDscnt(isa, word);
    return std::pair(wait.LoadCnt, wait.DsCnt);
  });
  for (auto [loadcnt, dscnt] : waits)
    out << loadcnt << ' ' << dscnt << '\n';
}

JOB(vgpr_blocks) {
  const MCSubtargetInfo *subtarget = &subtargetFor(argument);
  print(out, each(integers(lines), [=](unsigned vgprs) {
          return IsaInfo::getEncodedNumVGPRBlocks(subtarget, vgprs, std::nullopt);
        }));
}

JOB(sgpr_blocks) {
  const MCSubtargetInfo *subtarget = &subtargetFor(argument);
  print(out, each(integers(lines),
                  [=](unsigned sgprs) { return IsaInfo::getNumSGPRBlocks(subtarget, sgprs); }));
}

JOB(waves_with_vgprs) {
  const MCSubtargetInfo *subtarget = &subtargetFor(argument);
  print(out, each(integers(lines), [=](unsigned vgprs) {
          return IsaInfo::getNumWavesPerEUWithNumVGPRs(subtarget, vgprs, 0);
        }));
}

JOB(inline_constants) {
  print(out, each(integers(lines), [](unsigned bits) { return isInlinableLiteral32(bits, true); }));
}
