// Every kind of relocation that a loader applies. A linker leaves only 64-bit ones, so the test changes the
// types of the last three. With FIXED, for a link at a fixed address, the linker works out the halves.
  .text
  .globl function
  .type function, @function
function:
  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, outside@gotpcrel32@lo+4
  s_addc_u32 s1, s1, outside@gotpcrel32@hi+12
  s_add_u32 s0, s0, local@rel32@lo+4
  s_setpc_b64 s[30:31]

  .bss
  .globl zeros
  .type zeros, @object
zeros:
  .zero 5000

  .data
  .p2align 3
local:
  .quad local + 3, zeros + 40, function, outside - 8
.ifdef FIXED
  .long low, 0, high, 0, small + 2, 0
.else
  .quad zeros + 1, zeros + 1, small + 2
.endif
