; Kernels for bare code objects. This is IR because only an older LLVM writes versions 2 and 3.

@tile = internal addrspace(3) global [4096 x i32] undef

define amdgpu_kernel void @tiled(ptr addrspace(1) %out) #0 !reqd_work_group_size !0 {
  store volatile i32 1, ptr addrspace(3) @tile
  store i32 1, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @wide() #0 {
  %stack = alloca [8 x i32], addrspace(5)
  store volatile i32 1, ptr addrspace(5) %stack
  call void asm sideeffect "", "~{v99},~{s40}"()
  ret void
}

define amdgpu_kernel void @"it's"() {
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="128,128" }

!0 = !{i32 64, i32 2, i32 1}
