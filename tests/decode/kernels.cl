// Ordinary kernels that between them make the compiler use most encodings of any processor.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define LANE __builtin_amdgcn_workitem_id_x()
#define ITEM (__builtin_amdgcn_workgroup_id_x() * 256 + LANE)

static void synchronize(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

kernel void tiled_product(global const float *a, global const float *b, global float *c, int n) {
  local float left[16][17], right[16][17];
  int x = LANE % 16, y = LANE / 16;
  int row = __builtin_amdgcn_workgroup_id_y() * 16 + y, column = ITEM / 256 * 16 + x;
  float sum = 0;
  for (int tile = 0; tile < n; tile += 16) {
    left[y][x] = row < n ? a[row * n + tile + x] : 0;
    right[y][x] = column < n ? b[(tile + y) * n + column] : 0;
    synchronize();
#pragma unroll
    for (int k = 0; k < 16; ++k)
      sum += left[y][k] * right[k][x];
    synchronize();
  }
  c[row * n + column] = sum;
}

kernel void scramble(global uint4 *state, uint2 key, ulong modulus) {
  uint4 s = state[ITEM];
#pragma unroll
  for (int round = 0; round < 8; ++round) {
    ulong p = (ulong)s.x * 0xd2511f53u, q = (ulong)s.z * 0xcd9e8d57u;
    s = (uint4)(q >> 32 ^ s.y ^ key.x, q, p >> 32 ^ s.w ^ key.y, p);
    key += (uint2)(0x9e3779b9u, 0xbb67ae85u);
  }
  s.xy = __builtin_astype((__builtin_astype(s.xy, ulong) + 0x123456789abcdefUL) % modulus, uint2);
  state[ITEM] = s;
}

kernel void series(global double *wide, global float4 *narrow) {
  double x = wide[ITEM], d = 0.1234567890123;
  float4 v = narrow[ITEM], f = 0.37f;
#pragma unroll
  for (int k = 1; k < 8; ++k) {
    d = __builtin_fma(d, x, 1.0 / (k * k + 6));
    f = f * v + 1.0f / (k + 10);
  }
  wide[ITEM] = d / __builtin_sqrt(x);
  narrow[ITEM] = f / v.wzyx + __builtin_amdgcn_sinf(v.x) * 3.1415926f;
}

kernel void small_numbers(global half2 *h, global uchar4 *bytes, global short2 *shorts, float gain) {
  half2 pair = h[ITEM] * h[ITEM + 1] + (half)1.7f;
  uchar4 p = bytes[ITEM], q = bytes[ITEM + 64];
  bytes[ITEM] = p * q + (p >> (uchar)3);
  shorts[ITEM] = shorts[ITEM] * (short)1234 - (short2)(p.y, q.z);
  h[ITEM] = (half2)(pair.x * gain + p.w, pair.y > pair.x ? pair.x : pair.y / pair.x);
}

kernel void histogram(global const uint *values, global uint *bins, global ulong *total, uint n) {
  local uint counts[256];
  counts[LANE] = 0;
  synchronize();
  for (uint i = ITEM; i < n; i += 4096)
    __atomic_fetch_add(&counts[values[i] % 251], 1, __ATOMIC_RELAXED);
  synchronize();
  uint before = __atomic_fetch_add(&bins[LANE], counts[LANE], __ATOMIC_ACQ_REL);
  __atomic_fetch_max(total, before, __ATOMIC_SEQ_CST);
}

kernel void across_lanes(global int *values) {
  int v = values[ITEM];
  v += __builtin_amdgcn_ds_swizzle(v, 0x041f) + __builtin_amdgcn_readlane(v, 5);
#if __has_builtin(__builtin_amdgcn_update_dpp)
  v += __builtin_amdgcn_update_dpp(0, v, 0x111, 15, 15, true);
  v = v * 3 + __builtin_amdgcn_update_dpp(0, v, 0x1b, 15, 15, true);
#endif
#if __has_builtin(__builtin_amdgcn_mov_dpp8)
  v ^= __builtin_amdgcn_mov_dpp8(v, 0x053977);
#endif
  values[ITEM] = v;
}

__attribute__((noinline)) static int step(int operation, int a, global int *b) {
  switch (operation & 7) {
  case 0: return a + *b;
  case 1: return a / (*b | 1);
  case 2: return __builtin_popcount(a) << *b;
  case 5: return *b = __builtin_clz(a);
  default: return a < *b ? 100000 : -77;
  }
}

kernel void interpret(constant int *program, global int *results, int length) {
  int stack[64];
  for (int i = 0; i < 64; ++i)
    stack[i] = results[i] * LANE;
  for (int at = 0; at < length && program[at + 300] != 0x12345; ++at)
    stack[program[at] & 63] = step(program[at] >> 8, stack[at & 63], results + at);
  results[ITEM] = stack[length & 63];
}

#if !defined(__GFX6__)
kernel void either_memory(global int *results) {
  int own[8] = {0};
  generic int *chosen = LANE & 1 ? (generic int *)results : (generic int *)own;
  chosen[results[0]] += chosen[3];
  results[ITEM] = own[results[1]];
}
#endif

#if __has_builtin(__builtin_amdgcn_image_sample_2d_v4f32_f32) && !defined(__gfx90a__)
float4 sample_with_gradients(int, float, float, float, float, float, float, float, float, float,
                             int8, int4, bool, int, int)
    __asm("llvm.amdgcn.image.sample.d.3d.v4f32.f32.f32");
float2 load_texel(int, int, int, int8, int, int) __asm("llvm.amdgcn.image.load.2d.v2f32.i32");

kernel void texture(global float4 *texels, int8 image, int4 sampler) {
  float4 p = texels[ITEM], q = texels[ITEM + 9];
  p = sample_with_gradients(15, q.w, p.x, q.y, p.z, p.x, q.x, p.w, q.z, p.y, image, sampler, 0, 0, 0);
  texels[ITEM] = p + load_texel(5, p.y, LANE, image, 0, 0).xyxy;
}
#endif

kernel void matrix(global float16 *c, global const half16 *a) {
#if __has_builtin(__builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4)
  int8 bits = __builtin_astype(a[LANE], int8);
  c[LANE].s0123 =
      __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(bits, bits, c[LANE].s0123, 2, 4, 0, LANE, 0, 127);
#endif
#if __has_builtin(__builtin_amdgcn_mfma_f32_32x32x8f16)
  c[ITEM] = __builtin_amdgcn_mfma_f32_32x32x8f16(a[LANE].s0123, a[LANE].s4567, c[ITEM], 0, 0, 0);
#elif __has_builtin(__builtin_amdgcn_wmma_f32_16x16x32_f16)
  c[ITEM].lo = __builtin_amdgcn_wmma_f32_16x16x32_f16(0, a[LANE], 0, a[ITEM], 0, c[ITEM].lo, 0, 0);
#elif defined(__GFX12__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
  c[ITEM].lo = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a[LANE].lo, a[LANE].hi, c[ITEM].lo);
#elif defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
  c[ITEM].lo = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a[LANE], a[ITEM], c[ITEM].lo);
#else
  c[ITEM] += a[LANE].s0;
#endif
}
