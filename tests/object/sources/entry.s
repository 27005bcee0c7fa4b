// A first JIT's mistakes, and code that only looks like them. A kernel's name starts with the check that finds its
// mistake and two underscores. Any other must have no finding of the rule `entry`.
.macro descriptor name, arguments, pointer, scratch, first, second
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr 16
    .amdhsa_next_free_sgpr 32
    .amdhsa_kernarg_size \arguments
    .amdhsa_user_sgpr_kernarg_segment_ptr \pointer
    .amdhsa_private_segment_fixed_size 4 * \scratch
    .amdhsa_\first
    .amdhsa_\second \scratch
  .end_amdhsa_kernel
.endm

.macro kernel name, arguments=16, pointer=1, buffer=0, scratch=0, wave32=1
  .pushsection .rodata
  .p2align 6
  .if .amdgcn.gfx_generation_number == 12
    descriptor \name, \arguments, \pointer, \scratch, "wavefront_size32 \wave32", enable_private_segment
  .else
    descriptor \name, \arguments, \pointer, \scratch, "user_sgpr_private_segment_buffer \buffer", system_sgpr_private_segment_wavefront_offset
  .endif
  .popsection
  s_endpgm
  .globl \name
  .p2align 8
\name:
.endm

  .text
.if .amdgcn.gfx_generation_number == 12
  .macro store_at_index id
    s_load_b64 s[4:5], s[0:1], 0
    v_lshl_add_u32 v1, \id, 6, v0
    v_lshlrev_b32 v1, 2, v1
    global_store_b32 v1, v0, s[4:5]
  .endm
  kernel unset_address__workgroup_id_from_s2
    store_at_index s2
  kernel workgroup_id_from_ttmp9
    store_at_index ttmp9
  kernel unset_address__workgroup_id_y_is_not_enabled
    store_at_index ttmp7
  kernel unset_address__no_arguments_pointer, pointer=0
    s_load_b32 s4, s[0:1], 0
  kernel unset_address__high_half
    v_mov_b32 v2, 0
    global_load_b32 v1, v[2:3], off
  kernel unset_address__in_a_loop
1:  s_add_co_u32 s6, s6, 4
    s_load_b32 s4, s[0:1], s6
    s_cmp_eq_u32 ttmp9, 0
    s_cbranch_scc1 1b
  kernel unset_branch__bound
    v_cmp_lt_u32 vcc_lo, s2, v0
    s_and_saveexec_b32 s3, vcc_lo
  kernel unset_branch__cmpx
    v_cmpx_lt_u32 v1, v0
  kernel unset_branch__no_compare
    s_cbranch_scc1 0
  kernel set_on_one_path
    s_cmp_eq_u32 ttmp9, 0
    s_cbranch_scc1 1f
    v_mov_b32 v1, 0
1:  ds_load_b32 v2, v1
  kernel set_by_the_last_turn_of_a_loop
1:  s_cmp_eq_u32 ttmp9, 0
    s_cbranch_scc1 2f
    ds_load_b32 v2, v1
2:  v_mov_b32 v1, 0
    s_cbranch_scc1 1b
  kernel unset_high_half_of_a_product
    v_mov_b32 v2, 0
    v_mad_co_u64_u32 v[2:3], null, v0, 4, v[2:3]
    ds_load_b32 v1, v2
  kernel past_arguments__starts_there
    s_mov_b64 s[6:7], s[0:1]
    s_load_b32 s4, s[6:7], 16
  kernel past_arguments__ends_there
    s_load_b128 s[4:7], s[0:1], 8
  kernel past_arguments__uses_the_padding, arguments=8
    s_load_b128 s[4:7], s[0:1], 0
    v_mov_b32 v1, s6
    global_store_b32 v0, v1, s[4:5]
  kernel widened_load, arguments=12
    s_load_b128 s[4:7], s[0:1], 0
    v_mov_b32 v1, s6
    global_store_b32 v0, v1, s[4:5]
  kernel another_pointer_in_the_same_registers
    s_load_b64 s[0:1], s[0:1], 0
    s_load_b32 s4, s[0:1], 64
  kernel no_scratch__store
    scratch_store_b32 off, v0, off
  kernel with_scratch, scratch=1
    scratch_store_b32 off, v0, off
  kernel wave_size__exec, wave32=0
    v_cmp_lt_u32 vcc_lo, 5, v0
    s_and_saveexec_b32 s3, vcc_lo
  kernel wave_size__odd_mask, wave32=0
    v_cmp_lt_u32 s5, 5, v0
  kernel wave_size__dual_issue, wave32=0
    v_dual_mov_b32 v2, v0 :: v_dual_mov_b32 v1, 0
  kernel wave64_by_halves, wave32=0
    s_mov_b32 exec_lo, 1
    s_mov_b32 exec_hi, 0
.else
  kernel no_pointer__arguments_come_after_the_buffer, buffer=1
    s_load_dword s8, s[0:1], 0
  kernel unset_address__workitem_id_y_is_not_enabled
    ds_read_b32 v2, v1
  kernel unset_address__workgroup_id_from_ttmp9
    s_load_dword s4, s[0:1], ttmp9
  kernel workgroup_id_from_s2
    s_load_dword s4, s[0:1], s2
  kernel no_scratch__buffer, buffer=1
    buffer_store_dword v0, off, s[0:3], 0
  kernel with_scratch, buffer=1, scratch=1
    s_add_u32 s0, s0, s7
    s_addc_u32 s1, s1, 0
    buffer_store_dword v0, off, s[0:3], 0
  kernel argument_size__smaller
  kernel past_arguments__of_the_metadata, arguments=0
    s_load_dword s4, s[0:1], 8

  // These are for the tests of launching.
  kernel odd_offsets, arguments=40
  kernel limited, arguments=0
  kernel clustered, arguments=0

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: no_pointer__arguments_come_after_the_buffer, .symbol: no_pointer__arguments_come_after_the_buffer.kd, .kernarg_segment_size: 16,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: unset_address__workitem_id_y_is_not_enabled, .symbol: unset_address__workitem_id_y_is_not_enabled.kd, .kernarg_segment_size: 16,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: unset_address__workgroup_id_from_ttmp9, .symbol: unset_address__workgroup_id_from_ttmp9.kd, .kernarg_segment_size: 16,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: workgroup_id_from_s2, .symbol: workgroup_id_from_s2.kd, .kernarg_segment_size: 16,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: no_scratch__buffer, .symbol: no_scratch__buffer.kd, .kernarg_segment_size: 16,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: with_scratch, .symbol: with_scratch.kd, .kernarg_segment_size: 16,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: argument_size__smaller, .symbol: argument_size__smaller.kd, .kernarg_segment_size: 24,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: past_arguments__of_the_metadata, .symbol: past_arguments__of_the_metadata.kd, .kernarg_segment_size: 8,
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: limited, .symbol: limited.kd, .kernarg_segment_size: 0,
     .max_num_workgroups_x: 3, .kind: init, .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: clustered, .symbol: clustered.kd, .kernarg_segment_size: 0,
     .cluster_dims: [2, 1, 1], .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
  - {.name: odd_offsets, .symbol: odd_offsets.kd, .kernarg_segment_size: 40,
     .args: [
      {.offset: 0, .size: 8, .value_kind: global_buffer},
      {.offset: 9, .size: 2, .value_kind: hidden_group_size_y},
      {.offset: 11, .size: 4, .value_kind: by_value},
      {.offset: 15, .size: 4, .value_kind: hidden_block_count_x},
      {.offset: 20, .size: 8, .value_kind: hidden_global_offset_z},
      {.offset: 28, .size: 8, .value_kind: hidden_hostcall_buffer},
      {.offset: 36, .size: 4, .value_kind: hidden_dynamic_lds_size}],
     .kernarg_segment_align: 8, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
     .vgpr_count: 16, .sgpr_count: 32, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0}
.end_amdgpu_metadata
.endif
  s_endpgm
