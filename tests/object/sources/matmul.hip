// One wave multiplies a strip of A by TILES strips of B, and keeps every sum in registers.
#include "hip.h"

using Halves = _Float16 __attribute__((ext_vector_type(4)));
using Sums = float __attribute__((ext_vector_type(16)));

extern "C" __global__ WORKGROUP(256) __attribute__((amdgpu_waves_per_eu(2))) void
matmul(const Halves *a, const Halves *b, Sums *c, int steps) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  Sums sums[TILES] = {};
  for (int step = 0; step < steps; step++) {
    Halves left = a[step * 256 + lane];
#pragma unroll
    for (int tile = 0; tile < TILES; tile++) {
      Halves right = b[(step * TILES + tile) * 256 + lane];
      sums[tile] = __builtin_amdgcn_mfma_f32_32x32x8f16(left, right, sums[tile], 0, 0, 0);
    }
  }
#pragma unroll
  for (int tile = 0; tile < TILES; tile++)
    c[tile * 256 + lane] = sums[tile];
}
