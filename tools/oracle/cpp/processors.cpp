// Processors and their features: llvm/TargetParser/TargetParser.h and the back end's tables.
#include "oracle.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/TargetParser/TargetParser.h"
#include <algorithm>
#include <list>

using namespace llvm;

namespace llvm {
struct AMDGPUTargetStreamer {
  static unsigned getElfMach(StringRef);
};
} // namespace llvm

// Every name and alias of an architecture: "amdgcn" or "r600".
QUESTION(names) {
  SmallVector<StringRef> names;
  if (in.word() == "r600")
    AMDGPU::fillValidArchListR600(names);
  else
    AMDGPU::fillValidArchListAMDGCN(names);
  out << join(names, " ");
}

QUESTION(processor) {
  StringRef name = in.rest();
  if (auto kind = AMDGPU::parseArchAMDGCN(name)) {
    auto isa = AMDGPU::getIsaVersion(name);
    out << "amdgcn " << AMDGPU::getArchNameAMDGCN(kind) << " family="
        << AMDGPU::getArchFamilyNameAMDGCN(kind) << " isa=" << isa.Major << '.' << isa.Minor << '.'
        << isa.Stepping << " attributes=" << AMDGPU::getArchAttrAMDGCN(kind);
  } else if (auto kind = AMDGPU::parseArchR600(name)) {
    out << "r600 " << AMDGPU::getArchNameR600(kind)
        << " attributes=" << AMDGPU::getArchAttrR600(kind);
  } else {
    out << "none";
    return;
  }
  out << " mach=" << AMDGPUTargetStreamer::getElfMach(name);
}

QUESTION(canonical_name) {
  Triple triple(in.word());
  StringRef name = AMDGPU::getCanonicalArchName(triple, in.rest());
  out << (name.empty() ? "none" : name);
}

static void printMap(raw_ostream &out, const StringMap<bool> &map) {
  std::vector<StringRef> names(map.keys().begin(), map.keys().end());
  std::sort(names.begin(), names.end());
  ListSeparator comma(",");
  for (StringRef name : names)
    out << comma << (map.lookup(name) ? '+' : '-') << name;
}

// TRIPLE PROCESSOR +a,-b
QUESTION(feature_map) {
  Triple triple(in.word());
  StringRef gpu = in.word();
  StringMap<bool> map;
  for (StringRef flag : split(in.rest(), ','))
    if (!flag.empty())
      map[flag.drop_front()] = flag.front() == '+';
  auto [error, text] = AMDGPU::fillAMDGPUFeatureMap(gpu, triple, map);
  if (error == AMDGPU::NO_ERROR)
    printMap(out, map);
  else
    out << (error == AMDGPU::UNSUPPORTED_TARGET_FEATURE ? "unsupported " : "invalid ") << text;
}

// Every feature of the back end, each followed by those that it implies directly: "a:b,c d:".
QUESTION(back_end_features) {
  auto all = subtargetFor("gfx900").getAllProcessorFeatures();
  ListSeparator space(" ");
  for (auto &feature : all) {
    out << space << feature.Key << ':';
    ListSeparator comma(",");
    for (auto &other : all)
      if (feature.Implies.getAsBitset().test(other.Value))
        out << comma << other.Key;
  }
}

// The features that a subtarget has.
QUESTION(enabled) {
  auto &subtarget = in.subtarget();
  ListSeparator comma(",");
  for (auto &feature : subtarget.getAllProcessorFeatures())
    if (subtarget.hasFeature(feature.Value))
      out << comma << feature.Key;
}

static FeatureBitArray parseBits(StringRef list) {
  std::array<uint64_t, MAX_SUBTARGET_WORDS> words{};
  for (StringRef item : split(list, ','))
    if (unsigned bit; !item.getAsInteger(10, bit))
      words[bit / 64] |= uint64_t(1) << bit % 64;
  return FeatureBitArray(words);
}

// PROCESSOR, then rows sorted by name: "cpu:NAME:1,2" and "feature:NAME:NUMBER:3,4".
QUESTION(default_features) {
  StringRef wanted = in.word();
  std::list<std::string> names;
  std::vector<BasicSubtargetSubTypeKV> processors;
  std::vector<BasicSubtargetFeatureKV> features;
  while (!in.rest().empty()) {
    SmallVector<StringRef> parts;
    in.word().split(parts, ':');
    const char *name = names.emplace_back(parts[1]).c_str();
    if (parts[0] == "cpu")
      processors.push_back({name, parseBits(parts[2])});
    else
      features.push_back({name, unsigned(Words{parts[2]}.number()), parseBits(parts[3])});
  }
  if (auto map = getCPUDefaultTargetFeatures(wanted, processors, features))
    printMap(out, *map);
  else
    out << "none";
}
