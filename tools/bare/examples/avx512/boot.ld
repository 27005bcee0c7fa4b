SECTIONS {
    . = 0x7c00;
    .image : { KEEP(*(.boot)) *(.text* .rodata* .data* .got* .bss*) }
    ASSERT(. <= 0x87e00, "the boot sector loads only 512 KiB")
    /DISCARD/ : { *(.eh_frame* .note* .gcc_except_table*) }
}
