// A function with source lines, which reads a result before it has arrived.
  .file 1 "sum.s"
  .text
  .type sum, @function
sum:
  .loc 1 10
  ds_read_b32 v1, v0
  ds_read_b32 v2, v0
  s_waitcnt lgkmcnt(1)
  .loc 1 14
  v_add_f32 v3, v1, v2
  s_endpgm

// The least that ties code to its lines: one unit, with its table and its addresses.
  .section .debug_abbrev
  .byte 1, 0x11, 0, 0x10, 0x17, 0x11, 0x01, 0x12, 0x06, 0, 0, 0
  .section .debug_info
  .long 24
  .short 4
  .long .debug_abbrev
  .byte 8, 1
  .long .debug_line
  .quad sum
  .long 28
