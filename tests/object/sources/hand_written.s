// Kernels for gfx942 as people and JITs write them. Each has one habit that a compiler does not.
.macro kernel name, vgprs, accum, sgprs, lds
  .pushsection .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr \vgprs
    .amdhsa_accum_offset \accum
    .amdhsa_next_free_sgpr \sgprs
    .amdhsa_group_segment_fixed_size \lds
  .end_amdhsa_kernel
  .popsection
  .globl \name
  .p2align 8
\name:
.endm

  .text
  // None has a size, and only the last has a type.
  kernel rounded_sgprs, 8, 8, 102, 0
again:
  s_cbranch_scc1 again
  s_endpgm

  kernel no_agpr_count, 412, 156, 32, 0
  v_mov_b32 v0, -1.0
  s_endpgm

  kernel stale_lds, 8, 8, 32, 65536
  s_endpgm

  kernel lds_at_launch, 96, 96, 32, 0
  ds_read_b32 v1, v0
  s_endpgm

  kernel too_wide, 132, 132, 32, 0
  ds_bpermute_b32 v1, v0, v0
  s_endpgm

  .type spilling, @function
  kernel spilling, 8, 8, 32, 0
  s_endpgm

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: rounded_sgprs, .symbol: rounded_sgprs.kd, .vgpr_count: 8, .sgpr_count: 112, .max_flat_workgroup_size: 256,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
     .kernarg_segment_size: 0, .kernarg_segment_align: 4}
  - {.name: no_agpr_count, .symbol: no_agpr_count.kd, .vgpr_count: 412, .sgpr_count: 38, .max_flat_workgroup_size: 256,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
     .kernarg_segment_size: 0, .kernarg_segment_align: 4}
  - {.name: stale_lds, .symbol: stale_lds.kd, .vgpr_count: 8, .sgpr_count: 38, .max_flat_workgroup_size: 256,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
     .kernarg_segment_size: 0, .kernarg_segment_align: 4}
  - {.name: lds_at_launch, .symbol: lds_at_launch.kd, .vgpr_count: 96, .sgpr_count: 38, .max_flat_workgroup_size: 256,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
     .kernarg_segment_size: 0, .kernarg_segment_align: 4}
  - {.name: too_wide, .symbol: too_wide.kd, .vgpr_count: 132, .sgpr_count: 38, .max_flat_workgroup_size: 1024,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
     .kernarg_segment_size: 0, .kernarg_segment_align: 4}
  - {.name: spilling, .symbol: spilling.kd, .vgpr_count: 8, .sgpr_count: 38, .max_flat_workgroup_size: 256,
     .vgpr_spill_count: 192,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
     .kernarg_segment_size: 0, .kernarg_segment_align: 4}
.end_amdgpu_metadata
