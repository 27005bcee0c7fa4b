; With LINKAGE `hidden`, the descriptor is not exported. With CALL, a function is undefined.
declare void @missing()

define LINKAGE amdgpu_kernel void @k() {
  CALL
  ret void
}
