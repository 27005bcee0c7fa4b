// The little of HIP that clang needs to compile a kernel without ROCm.
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define WORKGROUP(size) __attribute__((amdgpu_flat_work_group_size(size, size)))

struct dim3 {
  unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, __SIZE_TYPE__, void *);
