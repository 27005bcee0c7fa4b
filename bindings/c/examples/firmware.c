// What firmware does before it starts a kernel, with no libc: check the code's target against the
// device, work out its register blocks, and encode waits. .ci/checks/c boots it in QEMU.

#include <agt.h>

// Arm's semihosting, by which the debugger or emulator prints and exits.
enum { WRITE = 4, EXIT = 0x18, EXITED_WELL = 0x20026, EXITED_BADLY = 0x20023 };

static void ask_host(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void print_hex(uint16_t value) {
    char text[6];
    for (int digit = 0; digit < 4; digit++) text[digit] = "0123456789abcdef"[value >> (12 - 4 * digit) & 15];
    text[4] = '\n', text[5] = 0;
    ask_host(WRITE, (uintptr_t)text);
}

static bool prepare(void) {
    static const agt_waitcnt waits[2] = {
        {.vmcnt = 0, .expcnt = AGT_NO_WAIT, .lgkmcnt = AGT_NO_WAIT},
        {.vmcnt = 17, .expcnt = 1, .lgkmcnt = 2},
    };
    agt_target code, device, other;
    uint16_t words[2];
    uint8_t blocks;
    if (agt_target_parse("gfx90a:xnack-", 13, &code) || agt_target_parse("gfx1030", 7, &other) ||
        agt_target_parse("gfx90a:sramecc+:xnack-", 22, &device) || agt_runs_on(&code, &device) ||
        agt_runs_on(&code, &other) != AGT_OTHER_PROCESSOR || agt_vgpr_blocks(&device, 88, &blocks) ||
        agt_encode_waitcnt(&device, waits, words, 2))
        return false;
    print_hex(blocks), print_hex(words[0]), print_hex(words[1]);
    return true;
}

void reset(void) {
    for (;;) ask_host(EXIT, prepare() ? EXITED_WELL : EXITED_BADLY);
}

__attribute__((used, section(".vectors"))) static void (*const vectors[])(void) = {reset};
