/* Arm's MPS2 board with the AN386 image, a Cortex-M4, as QEMU has it. The library has no static RAM. */
ENTRY(reset)
SECTIONS {
    .vectors 0 : { LONG(0x20010000) KEEP(*(.vectors)) }
    .text : { *(.text*) *(.rodata*) }
    .ram : { *(.data*) *(.bss*) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
ASSERT(SIZEOF(.ram) == 0, "nothing sets up static RAM")
