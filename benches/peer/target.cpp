// LLVM's side of benches/jobs/target.rs.
#include "peer.h"
#include "clang/Basic/TargetID.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"
#include <set>

using namespace llvm;

JOB(gpu_from_name) {
  for (auto kind : each(lines, [](StringRef line) { return AMDGPU::parseArchAMDGCN(line); }))
    out << AMDGPU::getArchNameAMDGCN(kind) << '\n';
}

JOB(parse_target_id) {
  const Triple &triple = hsaTriple();
  auto ids = each(lines, [&](StringRef line) {
    std::pair<StringRef, StringMap<bool>> id;
    id.first = *clang::parseTargetID(triple, line, &id.second);
    return id;
  });
  for (auto &[gpu, features] : ids)
    out << clang::getCanonicalTargetID(gpu, features) << '\n';
}

JOB(compare_target_ids) {
  auto pairs = prepared(lines, [](StringRef line) { return line.split(' '); });
  for (bool compatible : each(pairs, [](auto &ids) { return clang::isCompatibleTargetID(ids.first, ids.second); }))
    out << compatible << '\n';
}

JOB(runs_on) { job_compare_target_ids(lines, argument, out); }

JOB(feature_map) {
  const Triple &triple = hsaTriple();
  auto maps = each(lines, [&](StringRef line) {
    StringMap<bool> map;
    AMDGPU::fillAMDGPUFeatureMap(line, triple, map);
    return map;
  });
  for (auto &map : maps)
    out << '+' << join(std::set<StringRef>(map.keys().begin(), map.keys().end()), ",+") << '\n';
}

JOB(subtarget) {
  const Target &target = amdgcnTarget();
  const Triple &triple = hsaTriple();
  for (auto *info : each(lines, [&](StringRef line) { return target.createMCSubtargetInfo(triple, line, ""); }))
    out << info->getFeatureBits().count() << '\n';
}
