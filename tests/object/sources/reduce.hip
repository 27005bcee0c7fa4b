#include "hip.h"

__global__ WORKGROUP(64) void reduce(int *x) {
  __shared__ volatile int partial[4096];
  partial[*x] = 1;
}

extern "C" __global__ WORKGROUP(256) void unrolled() { asm volatile("" ::: "v127"); }
