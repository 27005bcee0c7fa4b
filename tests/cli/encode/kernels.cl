// Kernels that make the compiler wait for loads, stores, LDS and scalar memory, and that use
// messages and hardware registers.

kernel void gather(global float4 *out, global const float4 *in, global const int *index, int n) {
  int id = __builtin_amdgcn_workitem_id_x();
  float4 values[24], sum = 0;
#pragma unroll
  for (int i = 0; i < 24; ++i)
    values[i] = in[index[id + i * n]];
#pragma unroll
  for (int i = 0; i < 24; ++i)
    sum = sum * values[i] + values[23 - i];
  out[id] = sum;
}

kernel void reduce(global float *out, global const float *in, global int *flag) {
  local float shared[1024];
  int id = __builtin_amdgcn_workitem_id_x();
  shared[id] = in[id] / __builtin_sqrtf(in[id + 1024]);
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  __builtin_amdgcn_s_barrier();
  float sum = 0;
#pragma unroll
  for (int i = 0; i < 12; ++i)
    sum = sum * sum + shared[(id * (i + 3)) % 1024];
  out[id] = sum;
  shared[id] = in[id + 7];
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  __atomic_fetch_add(flag, (int)shared[id ^ 1], __ATOMIC_SEQ_CST);
}

kernel void control(global unsigned *out, unsigned mode) {
  __builtin_amdgcn_s_setreg(0x0801, __builtin_amdgcn_readfirstlane(mode));
  out[0] = __builtin_amdgcn_s_getreg(0xf802);
  __builtin_amdgcn_s_setreg(0x0881, 2);
  __builtin_amdgcn_s_sendmsg(1, 0);
  if (out[__builtin_amdgcn_workitem_id_x() + 1] > mode)
    out[1] = __builtin_amdgcn_s_getreg(0x1805);
}
