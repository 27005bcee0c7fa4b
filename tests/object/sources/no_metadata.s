// A kernel as people write one by hand: no metadata note, and no size for its symbol.
  .text
  .globl first
  .p2align 8
  .type first, @function
first:
  s_nop 0
  s_endpgm

  .globl helper
  .type helper, @function
helper:
  s_setpc_b64 s[30:31]

  .rodata
  .p2align 6
  .amdhsa_kernel first
    .amdhsa_next_free_vgpr 100
    .amdhsa_next_free_sgpr 10
    .amdhsa_group_segment_fixed_size 512
  .end_amdhsa_kernel
