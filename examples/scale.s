; Multiplies floats in place by a factor. Each work-item takes ITEMS of them, one after another.
    .amdgcn_target "amdgcn-amd-amdhsa--gfx942"

    ITEMS = 4
    WORKGROUP = 64

    ; Registers, by what they hold.
    s_arguments = 0
    s_workgroup = 2
    s_data = 4
    s_factor = 6
    v_offset = 0
    v_items = 1

    .macro multiply item
        s_waitcnt vmcnt(ITEMS - 1)
        v_mul_f32 v[v_items + \item], s[s_factor], v[v_items + \item]
        global_store_dword v[v_offset], v[v_items + \item], s[s_data:s_data + 1] offset:4 * \item
    .endm

    .text
    .globl scale
    .type scale, @function
    .p2align 8
scale:
    s_load_dwordx2 s[s_data:s_data + 1], s[s_arguments:s_arguments + 1], 0
    s_load_dword s[s_factor], s[s_arguments:s_arguments + 1], 8
    v_mad_u32_u24 v[v_offset], s[s_workgroup], WORKGROUP, v0
    v_mul_u32_u24 v[v_offset], 4 * ITEMS, v[v_offset]
    s_waitcnt lgkmcnt(0)
    item = 0
    .rept ITEMS
        global_load_dword v[v_items + item], v[v_offset], s[s_data:s_data + 1] offset:4 * item
        item = item + 1
    .endr
    item = 0
    .rept ITEMS
        multiply item
        item = item + 1
    .endr
    s_endpgm
    .size scale, . - scale

    .rodata
    .p2align 6
    .amdhsa_kernel scale
        .amdhsa_kernarg_size 12
        .amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
        .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
        .amdhsa_accum_offset alignto(.amdgcn.next_free_vgpr, 4)
    .end_amdhsa_kernel

    .amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: scale
    .symbol: scale.kd
    .args:
      - { .name: data, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: factor, .offset: 8, .size: 4, .value_kind: by_value }
    .kernarg_segment_size: 12
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 64
    .wavefront_size: 64
    .sgpr_count: 13
    .vgpr_count: 5
    .end_amdgpu_metadata
