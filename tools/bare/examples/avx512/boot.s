// The boot sector: loads the rest of the disk, then goes from real mode straight to long mode.
.section .boot, "ax"
.code16
.global _start
_start:
    cli
    xor ax, ax
    mov ds, ax
    mov es, ax
    mov ss, ax
    mov sp, 0x7c00
2:  mov si, offset packet           // 32 KiB a time, from the drive that the BIOS left in dl
    mov ah, 0x42
    int 0x13
    add word ptr [packet + 6], 0x800
    add word ptr [packet + 8], 64
    cmp word ptr [packet + 8], 1024
    jb 2b

    mov di, 0x1000                  // three page tables, which map the first 2 MiB to themselves
    mov cx, 0x3000
    xor al, al
    rep stosb
    mov word ptr [0x1000], 0x2003
    mov word ptr [0x2000], 0x3003
    mov word ptr [0x3000], 0x0083
    mov eax, 0x1000
    mov cr3, eax
    mov eax, 0x40620                // PAE, OSFXSR, OSXMMEXCPT, OSXSAVE
    mov cr4, eax
    mov ecx, 0xc0000080             // EFER.LME
    rdmsr
    or eax, 0x100
    wrmsr
    lgdt [descriptors]
    mov eax, 0x80000013             // PG, ET, MP, PE
    mov cr0, eax
    .byte 0xea                      // a far jump
    .word long_mode, 8

.code64
long_mode:
    mov esp, 0x200000
    xor ecx, ecx
    xor edx, edx
    mov eax, 0xe7                   // XCR0: the x87, SSE, AVX and AVX-512 registers
    xsetbv
    call {main}

.balign 8
packet:
    .word 16, 64, 0, 0x7e0          // size, sectors, offset, segment
    .quad 1                         // first sector
descriptors:                        // the null descriptor doubles as the table's address
    .word 15
    .long descriptors
    .word 0
    .quad 0x00209a0000000000        // 64-bit code
.org 510
    .word 0xaa55

// What the compiler expects of a C library.
.text
.global memcpy, memset, memcmp, bcmp, rust_eh_personality
memcpy:
    mov rax, rdi
    mov rcx, rdx
    rep movsb
    ret
memset:
    mov r8, rdi
    mov eax, esi
    mov rcx, rdx
    rep stosb
    mov rax, r8
    ret
memcmp:
bcmp:
    mov rcx, rdx
    xor eax, eax
    repe cmpsb
    seta al
    sbb eax, 0
    ret
rust_eh_personality:
    ud2
