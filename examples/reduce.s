; Each workgroup of 256 adds up its 256 floats through the LDS, and stores the sum. It is for gfx90a to gfx1201.
; It has no waits and names no processor:
;
;     amdgpu-target fix reduce.s --target gfx942 -o - | amdgpu-target assemble - --target gfx942 -o reduce.hsaco

    WORKGROUP = 256
    GENERATION = .amdgcn.gfx_generation_number

    .macro barrier
        .if GENERATION >= 12
            s_barrier_signal -1
            s_barrier_wait -1
        .else
            s_barrier
        .endif
    .endm

    .text
    .globl reduce
    .type reduce, @function
    .p2align 8
reduce:
    ; A wave starts with its arguments' address in s[0:1], and each work-item's number in v0. The
    ; workgroup's number is in s2, but from gfx12 in ttmp9.
    .if GENERATION >= 12
        s_mov_b32 s2, ttmp9
    .endif
    s_load_dwordx4 s[4:7], s[0:1], 0
    v_lshlrev_b32 v1, 2, v0
    v_lshl_add_u32 v2, s2, 10, v1 ; 1 << 10 bytes for each workgroup
    global_load_dword v3, v2, s[4:5]
    ds_write_b32 v1, v3

    ; In each turn the first s8 work-items add in the sums of the next s8.
    s_movk_i32 s8, WORKGROUP / 2
.Lhalve:
    barrier
    v_cmp_gt_u32 vcc, s8, v0
    s_and_saveexec_b64 s[10:11], vcc
    v_lshl_add_u32 v2, s8, 2, v1
    ds_read_b32 v2, v2
    v_add_f32 v3, v3, v2
    ds_write_b32 v1, v3
    s_mov_b64 exec, s[10:11]
    s_lshr_b32 s8, s8, 1
    s_cbranch_scc1 .Lhalve

    v_cmp_eq_u32 vcc, 0, v0
    s_and_b64 exec, exec, vcc
    v_lshlrev_b32 v2, 2, s2
    global_store_dword v2, v3, s[6:7]
    s_endpgm
    .size reduce, . - reduce

    .macro descriptor own:vararg
        .amdhsa_kernel reduce
            .amdhsa_kernarg_size 16
            .amdhsa_group_segment_fixed_size 4 * WORKGROUP
            .amdhsa_user_sgpr_kernarg_segment_ptr 1
            .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
            .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
            \own
        .end_amdhsa_kernel
    .endm

    .rodata
    .p2align 6
    .if GENERATION >= 10
        descriptor .amdhsa_wavefront_size32 0
    .else
        descriptor .amdhsa_accum_offset alignto(.amdgcn.next_free_vgpr, 4)
    .endif

    .amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: reduce
    .symbol: reduce.kd
    .args:
      - { .name: values, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: sums, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global }
    .kernarg_segment_size: 16
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 256
    .reqd_workgroup_size: [256, 1, 1]
    .wavefront_size: 64
    .sgpr_count: 18
    .vgpr_count: 4
    .end_amdgpu_metadata
