// Wait counters. Each question starts with a processor.
#include "oracle.h"
#include "llvm/TargetParser/TargetParser.h"

namespace llvm::AMDGPU {
struct Waitcnt {
  unsigned LoadCnt = ~0u, ExpCnt = ~0u, DsCnt = ~0u, StoreCnt = ~0u;
  unsigned SampleCnt = ~0u, BvhCnt = ~0u, KmCnt = ~0u, XCnt = ~0u, DepCtr[2] = {~0u, ~0u};
};
using Isa = const IsaVersion &;
unsigned getVmcntBitMask(Isa), getExpcntBitMask(Isa), getLgkmcntBitMask(Isa);
unsigned getLoadcntBitMask(Isa), getStorecntBitMask(Isa), getSamplecntBitMask(Isa);
unsigned getBvhcntBitMask(Isa), getDscntBitMask(Isa), getKmcntBitMask(Isa), getXcntBitMask(Isa);
unsigned getWaitcntBitMask(Isa);
unsigned decodeVmcnt(Isa, unsigned), decodeExpcnt(Isa, unsigned), decodeLgkmcnt(Isa, unsigned);
unsigned encodeVmcnt(Isa, unsigned, unsigned), encodeExpcnt(Isa, unsigned, unsigned);
unsigned encodeLgkmcnt(Isa, unsigned, unsigned);
unsigned encodeWaitcnt(Isa, unsigned, unsigned, unsigned);
Waitcnt decodeWaitcnt(Isa, unsigned), decodeLoadcntDscnt(Isa, unsigned);
Waitcnt decodeStorecntDscnt(Isa, unsigned);
unsigned encodeLoadcntDscnt(Isa, const Waitcnt &), encodeStorecntDscnt(Isa, const Waitcnt &);
} // namespace llvm::AMDGPU

using namespace llvm::AMDGPU;

// LLVM masks a count that is too large. The assembler's `_sat` forms, and we, saturate it.
static unsigned saturated(uint64_t count, unsigned max) { return std::min<uint64_t>(count, max); }

// Stands for many answers, as `digest` in tests/wait/codec.rs does.
struct Digest {
  uint32_t value = 0;
  void add(std::initializer_list<unsigned> numbers) {
    for (unsigned number : numbers)
      value = (value ^ value >> 15) * 0x9e3779b1 + number;
  }
};

QUESTION(max) {
  IsaVersion isa = getIsaVersion(in.word());
  static const llvm::StringMap<unsigned (*)(Isa)> masks = {
      {"vmcnt", getVmcntBitMask},         {"expcnt", getExpcntBitMask},
      {"lgkmcnt", getLgkmcntBitMask},     {"vscnt", getStorecntBitMask},
      {"loadcnt", getLoadcntBitMask},     {"storecnt", getStorecntBitMask},
      {"samplecnt", getSamplecntBitMask}, {"bvhcnt", getBvhcntBitMask},
      {"dscnt", getDscntBitMask},         {"kmcnt", getKmcntBitMask},
      {"xcnt", getXcntBitMask}};
  if (auto mask = masks.lookup(in.word()))
    out << mask(isa);
  else
    out << "unstated";
}

QUESTION(masks) {
  IsaVersion isa = getIsaVersion(in.word());
  out << getWaitcntBitMask(isa) << ' ' << getVmcntBitMask(isa) << ' ' << getExpcntBitMask(isa)
      << ' ' << getLgkmcntBitMask(isa);
}

static unsigned encode(Isa isa, unsigned vmcnt, unsigned expcnt, unsigned lgkmcnt) {
  return encodeWaitcnt(isa, saturated(vmcnt, getVmcntBitMask(isa)),
                       saturated(expcnt, getExpcntBitMask(isa)),
                       saturated(lgkmcnt, getLgkmcntBitMask(isa)));
}

QUESTION(encode) {
  IsaVersion isa = getIsaVersion(in.word());
  unsigned vmcnt = in.number(), expcnt = in.number(), lgkmcnt = in.number();
  out << encode(isa, vmcnt, expcnt, lgkmcnt);
}

QUESTION(decode) {
  IsaVersion isa = getIsaVersion(in.word());
  unsigned word = in.number();
  out << decodeVmcnt(isa, word) << ' ' << decodeExpcnt(isa, word) << ' ' << decodeLgkmcnt(isa, word);
}

// Every vmcnt and lgkmcnt, with each expcnt up to the first two that saturate.
QUESTION(encode_all) {
  IsaVersion isa = getIsaVersion(in.word());
  Digest digest;
  for (unsigned counts = 0; counts < 10 << 16; ++counts)
    digest.add({encode(isa, counts & 255, counts >> 16, counts >> 8 & 255)});
  out << digest.value;
}

QUESTION(decode_all) {
  IsaVersion isa = getIsaVersion(in.word());
  Digest digest;
  for (unsigned word = 0; word < 1 << 16; ++word) {
    Waitcnt wait = decodeWaitcnt(isa, word);
    digest.add({wait.LoadCnt, wait.ExpCnt, wait.DsCnt});
  }
  out << digest.value;
}

// Each counter of every immediate, replaced by a count that fits every layout.
QUESTION(replace_all) {
  IsaVersion isa = getIsaVersion(in.word());
  Digest digest;
  for (unsigned all = 0; all < 1 << 16; ++all) {
    unsigned word = all & getWaitcntBitMask(isa), count = all % 7;
    digest.add({encodeVmcnt(isa, word, count), encodeExpcnt(isa, word, count),
                encodeLgkmcnt(isa, word, count)});
  }
  out << digest.value;
}

// Both combined waits: every pair of counts encoded, and every immediate decoded.
QUESTION(combined_all) {
  IsaVersion isa = getIsaVersion(in.word());
  Digest digest;
  for (unsigned word = 0; word < 1 << 16; ++word) {
    Waitcnt wait;
    wait.LoadCnt = saturated(word & 255, getLoadcntBitMask(isa));
    wait.StoreCnt = saturated(word & 255, getStorecntBitMask(isa));
    wait.DsCnt = saturated(word >> 8, getDscntBitMask(isa));
    Waitcnt loads = decodeLoadcntDscnt(isa, word), stores = decodeStorecntDscnt(isa, word);
    digest.add({encodeLoadcntDscnt(isa, wait), loads.LoadCnt, loads.DsCnt});
    digest.add({encodeStorecntDscnt(isa, wait), stores.StoreCnt, stores.DsCnt});
  }
  out << digest.value;
}
