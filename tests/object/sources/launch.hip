// A code object with all that a loader must handle: data, a pointer to it, .bss and a device function.
#include "hip.h"
#define __device__ __attribute__((device))

extern "C" {
__device__ float bias = 1.5f;
__device__ float *bias_address = &bias;
__device__ unsigned calls[16];

__device__ __attribute__((noinline)) float biased(float value) { return value + *bias_address; }

__global__ __attribute__((amdgpu_flat_work_group_size(1, 256))) void scale(float *x, float factor, unsigned count) {
  extern __shared__ float tile[];
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  unsigned index = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() + lane;
  if (index < count) tile[lane] = x[index] = biased(x[index]) * factor;
}

__global__ void count(unsigned which) {
  volatile unsigned stack[25];
  stack[which] = calls[which]++;
}
}
