// The core. Expected values are from llvm-mc, llvm-objdump, llvm-readelf and LLVM's AMDGPUUsage.

#include "check.h"

static void targets(void) {
    agt_target found, blank = {{0}}, on = target("gfx90a:sramecc+:xnack+"), plain;
    char name[14] = "untouched";
    uint8_t mach = 0;
    bool has = false;
    OK(agt_target_parse_lenient(TEXT(" amdgcn-amd-amdhsa--GFX90A\r\n"), &plain));
    OK(agt_target_from_elf_flags(0x63f, 4, &found));
    CHECK(agt_target_name(&found, name, 13) == AGT_SHORT_BUFFER && !strcmp(name, "untouched"));
    CHECK(agt_target_name(&found, name, 14) == AGT_OK && !strcmp(name, "gfx90a:xnack-"));
    CHECK(agt_runs_on(&found, &on) == AGT_OTHER_SETTING && agt_runs_on(&found, &plain) == AGT_UNKNOWN_SETTING);
    OK(agt_runs_on(&plain, &on));
    CHECK(!agt_target_from_kfd(110001, &found) && !agt_target_elf_mach(&found, &mach) && mach == 0x46);
    CHECK(!agt_target_from_elf_mach(0x41, &found) && agt_runs_on(&found, &on) == AGT_OTHER_PROCESSOR);
    CHECK(!agt_has_feature(&plain, TEXT("mai-insts"), &has) && has);
    CHECK(!agt_target_set_wave_size(&found, 64) && !agt_has_feature(&found, TEXT("wavefrontsize32"), &has) && !has);

    CHECK(agt_target_set_wave_size(&plain, 32) == AGT_UNSUPPORTED);
    CHECK(agt_has_feature(&plain, TEXT("mai"), &has) == AGT_UNKNOWN_NAME);
    CHECK(agt_target_parse(TEXT("gfx1"), &blank) == AGT_UNKNOWN_PROCESSOR);
    CHECK(agt_target_parse(TEXT("gfx1030:xnack+"), &blank) == AGT_BAD_TARGET_ID);
    CHECK(agt_target_parse(TEXT("gfx\xff"), &blank) == AGT_NOT_UTF8);
    CHECK(agt_target_from_elf_mach(0xfe, &blank) == AGT_UNKNOWN_PROCESSOR);
    CHECK(agt_runs_on(&blank, &on) == AGT_BAD_TARGET);
    for (agt_status status = AGT_OK; status <= AGT_STOPPED; status++) CHECK(strcmp(agt_status_text(status), agt_status_text(9999)));
}

static void occupancy(void) {
    agt_target gfx90a = target("gfx90a"), r600 = target("cypress");
    agt_limits limits = {.struct_size = sizeof limits};
    agt_resources kernel = {.struct_size = sizeof kernel, .vgprs = 100, .workgroup = 256};
    agt_occupancy fit = {.struct_size = sizeof fit};
    uint8_t blocks = 77;
    CHECK(!agt_get_limits(&gfx90a, &limits) && limits.waves == 8 && limits.vgprs == 512 && limits.lds == 65536);
    CHECK(!agt_get_occupancy(&gfx90a, &kernel, &fit) && fit.waves == 4 && fit.limiter == AGT_LIMITER_VGPRS);
    kernel.vgprs = 72, kernel.workgroup = 1024;
    CHECK(!agt_get_occupancy(&gfx90a, &kernel, &fit) && fit.waves == 4 && fit.workgroups == 1 && fit.compiler_waves == 7);
    // As a program built with the header that ended at largest_workgroup would have it.
    agt_occupancy old = {.struct_size = 16, .workgroups = 99};
    CHECK(!agt_get_occupancy(&gfx90a, &kernel, &old) && old.struct_size == 16 && old.largest_workgroup == 1024 && old.workgroups == 99);
    kernel.vgprs = 129;
    CHECK(!agt_get_occupancy(&gfx90a, &kernel, &fit) && fit.waves == 0 && fit.largest_workgroup == 768);
    kernel.vgprs = 1 << 16;
    CHECK(!agt_get_occupancy(&gfx90a, &kernel, &fit) && fit.waves == 0);
    CHECK(agt_vgpr_blocks(&gfx90a, 513, &blocks) == AGT_OUT_OF_RANGE && blocks == 77);
    CHECK(!agt_vgpr_blocks(&gfx90a, 88, &blocks) && blocks == 10);
    CHECK(!agt_sgpr_blocks(&gfx90a, 36, &blocks) && blocks == 4);
    CHECK(agt_vgpr_blocks(&r600, 8, &blocks) == AGT_UNSUPPORTED);

    // As a program built with a later header would have them.
    struct { agt_resources own; uint32_t later; } in = {{.struct_size = sizeof in}, 0};
    struct { agt_occupancy own; uint32_t later; } out = {{.struct_size = sizeof out}, 5};
    CHECK(!agt_get_occupancy(&gfx90a, &in.own, &out.own) && out.own.struct_size == sizeof fit && out.later == 5);
    in.later = 1, limits.struct_size = 4;
    CHECK(agt_get_occupancy(&gfx90a, &in.own, &fit) == AGT_BAD_STRUCT_SIZE);
    CHECK(agt_get_limits(&gfx90a, &limits) == AGT_BAD_STRUCT_SIZE);
}

static void waits(void) {
    agt_target gfx90a = target("gfx90a"), gfx1201 = target("gfx1201"), gfx1250 = target("gfx1250");
    for (size_t count = 0; count < 70; count++) {
        // The waits are not aligned, and their unused bytes are never set.
        uint8_t *memory = malloc(4 * count + 1);
        agt_waitcnt *all = (agt_waitcnt *)(memory + 1);
        uint16_t *words = malloc(2 * count);
        for (size_t n = 0; n < count; n++) all[n].vmcnt = n % 64, all[n].expcnt = n % 8, all[n].lgkmcnt = n % 16;
        OK(agt_encode_waitcnt(&gfx90a, all, words, count));
        memset(all, 0xee, 4 * count);
        OK(agt_decode_waitcnt(&gfx90a, words, all, count));
        for (size_t n = 0; n < count; n++) {
            CHECK(words[n] == (n % 16 | n % 8 << 4 | n % 16 << 8 | n % 64 / 16 << 14));
            CHECK(all[n].vmcnt == n % 64 && all[n].expcnt == n % 8 && all[n].lgkmcnt == n % 16);
        }
        free(memory), free(words);
    }
    agt_waitcnt one;
    uint16_t word = 0;
    CHECK(!agt_encode_one_waitcnt(&gfx90a, AGT_NO_WAIT, AGT_NO_WAIT, 0, &word) && word == 0xc07f);
    CHECK(!agt_decode_one_waitcnt(&gfx90a, 0x4211, &one) && one.vmcnt == 17 && one.expcnt == 1 && one.lgkmcnt == 2);
    CHECK(agt_encode_one_waitcnt(&gfx90a, 64, 0, 0, &word) == AGT_OUT_OF_RANGE && word == 0xc07f);
    CHECK(agt_encode_waitcnt(&gfx1250, &one, &word, 1) == AGT_UNSUPPORTED);
    CHECK(agt_encode_waitcnt(&gfx90a, &one, &word, SIZE_MAX) == AGT_BAD_ARRAY);
    OK(agt_encode_waitcnt(&gfx90a, NULL, NULL, 0));

    agt_portable_wait wait = {.struct_size = sizeof wait, .kinds = AGT_WAIT_LOADS | AGT_WAIT_LDS, .loads = 2};
    uint8_t code[AGT_MAX_WAIT_BYTES] = {9};
    size_t size = 0;
    CHECK(agt_emit_wait(&gfx1201, &wait, code, 3, &size) == AGT_SHORT_BUFFER && code[0] == 9 && size == 0);
    CHECK(!agt_emit_wait(&gfx1201, &wait, code, 4, &size) && size == 4 && !memcmp(code, "\0\2\xc8\xbf", 4));
    wait.kinds = 127;
    OK(agt_emit_wait(&gfx1201, &wait, code, sizeof code, &size));
    wait.kinds = 128;
    CHECK(agt_emit_wait(&gfx1201, &wait, code, sizeof code, &size) == AGT_UNSUPPORTED);
    CHECK(!agt_assemble_control(&gfx1201, TEXT("s_wait_loadcnt 2"), code, 4, &size) && !memcmp(code, "\2\0\xc0\xbf", 4));
    CHECK(agt_assemble_control(&gfx90a, TEXT("s_wait_loadcnt 2"), code, 4, &size) == AGT_BAD_ASSEMBLY);
}

static void descriptors(void) {
    agt_target gfx90a = target("gfx90a");
    agt_directive lines[] = {
        {TEXT(".amdhsa_next_free_vgpr"), 88}, {TEXT(".amdhsa_next_free_sgpr"), 30}, {TEXT(".amdhsa_accum_offset"), 72}, {TEXT(".x"), 0},
    };
    agt_descriptor built;
    uint32_t value = 0;
    CHECK(!agt_descriptor_build(&gfx90a, lines, 3, 256, &built) && !memcmp(built.bytes + 48, "\x0a\x01\xac\0", 4) && built.bytes[17] == 1);
    CHECK(!agt_descriptor_get(&gfx90a, &built, TEXT("ACCUM_OFFSET"), &value) && value == 17);
    CHECK(!agt_descriptor_set(&gfx90a, &built, TEXT("ACCUM_OFFSET"), 3) && built.bytes[44] == 3);
    CHECK(agt_descriptor_set(&gfx90a, &built, TEXT("ACCUM_OFFSET"), 64) == AGT_BAD_DESCRIPTOR && built.bytes[44] == 3);
    CHECK(agt_descriptor_build(&gfx90a, lines, 1, 0, &built) == AGT_BAD_DESCRIPTOR);
    CHECK(agt_descriptor_build(&gfx90a, lines, 4, 0, &built) == AGT_UNKNOWN_NAME);
}

static void disassembly(void) {
    agt_target gfx90a = target("gfx90a");
    const uint8_t add[] = {1, 5, 6, 2}, none[] = {255, 255, 255, 255};
    size_t size = 0;
    for (size_t capacity = 1; capacity < 28; capacity++) {
        char *text = calloc(capacity, 1);
        agt_status status = agt_disassemble(&gfx90a, add, 4, text, capacity, &size);
        CHECK(capacity < 25 ? status == AGT_SHORT_BUFFER && !*text && !size : !strcmp(text, "v_add_f32_e32 v3, v1, v2") && size == 4);
        free(text);
    }
    char text[AGT_MAX_TEXT];
    CHECK(!agt_disassemble(&gfx90a, none, 4, text, sizeof text, &size) && !strcmp(text, ".long 0xffffffff"));
    CHECK(agt_disassemble(&gfx90a, add, 3, text, sizeof text, &size) == AGT_CUT_SHORT);
}

static bool check_first(const agt_kernel *kernel, void *context) {
    if (context) CHECK(is(kernel->name, "tiled") && kernel->address == 0x2400 && kernel->length == 40 && kernel->target);
    return !context;
}

static void files(void) {
    agt_target mi200 = target("gfx90a:xnack-"), navi = target("gfx1101");
    size_t length;
    uint8_t *file = load(FILES "library.so", &length);
    Choices both = {0}, one = {0};
    CHECK(!agt_select(&mi200, file, length, note_choice, &both) && both.count == 2 && both.lengths[0] == 5248);
    CHECK(agt_select(&navi, file, length, note_choice, &one) == AGT_NO_CODE_FOR_DEVICE);
    CHECK(one.fits[0] == AGT_FIT_GENERIC && one.fits[1] == AGT_FIT_NONE);
    CHECK(agt_select(&navi, (const uint8_t *)TEXT("#!/bin/sh\n"), note_choice, &one) == AGT_BAD_FILE);
    free(file);

    file = load(FILES "zstd-v3.hipfb", &length), one.count = 0;
#ifdef AGT_HOSTED
    CHECK(!agt_select(&mi200, file, length, note_choice, &one) && one.lengths[0] == 5248);
#else
    CHECK(agt_select(&mi200, file, length, note_choice, &one) == AGT_COMPRESSED);
#endif
    free(file);

    file = load(FILES "v5.hsaco", &length);
    CHECK(agt_kernels(file, length, check_first, file) == AGT_STOPPED);
    for (size_t cut = 1; cut < 4096; cut += 97) {
        uint8_t *part = memcpy(malloc(cut), file, cut);
        CHECK(agt_kernels(part, cut, check_first, NULL) != AGT_OK);
        free(part);
    }
    free(file);
}

// The size and the addresses are those of llvm-readelf.
static void images(void) {
    static uint8_t image[0x5000];
    size_t length, size;
    uint8_t *file = load(FILES "launch.hsaco", &length);
    CHECK(!agt_image_size(file, length, &size) && size == 0x4281);
    CHECK(agt_image_load(file, length, 0x70000, image, size - 1) == AGT_SHORT_BUFFER);
    CHECK(agt_image_load(file, length, 0x70010, image, size) == AGT_BAD_ADDRESS && !image[0]);
    CHECK(!agt_image_load(file, length, 0x70000, image, size) && !memcmp(image + 0x4238, "\x30\x42\x07\0", 4));
    free(file);

    file = load(FILES "undefined.hsaco", &length);
    CHECK(agt_image_load(file, length, 0, image, sizeof image) == AGT_UNDEFINED_SYMBOL);
    free(file);
    file = load(FILES "relocatable.o", &length);
    CHECK(agt_image_size(file, length, &size) == AGT_NOT_LOADABLE);
    free(file);
}

// Each pointer of each function in turn.
static void nulls(void) {
    agt_target own = target("gfx90a"), *t = &own, out;
    agt_limits limits = {.struct_size = sizeof limits};
    agt_resources used = {.struct_size = sizeof used};
    agt_occupancy fit = {.struct_size = sizeof fit};
    agt_portable_wait wait = {.struct_size = sizeof wait, .kinds = AGT_WAIT_LDS};
    agt_directive lines[] = {{TEXT(".amdhsa_next_free_vgpr"), 8}, {TEXT(".amdhsa_next_free_sgpr"), 8}, {TEXT(".amdhsa_accum_offset"), 8}};
    agt_descriptor d = {{0}};
    agt_waitcnt w = {0};
    uint8_t byte, code[8] = {0};
    uint16_t word = 0;
    uint32_t value;
    char text[64];
    size_t size;
    bool has;
    for (int n = 0; n < 4; n++) {
        OF(2, agt_target_parse(P(0, "gfx90a"), 6, P(1, &out)));
        OF(2, agt_target_parse_lenient(P(0, "gfx90a"), 6, P(1, &out)));
        OF(1, agt_target_from_elf_mach(0x3f, NULL));
        OF(1, agt_target_from_elf_flags(0x3f, 4, NULL));
        OF(1, agt_target_from_kfd(90010, NULL));
        OF(1, agt_target_set_wave_size(NULL, 64));
        OF(2, agt_target_name(P(0, t), P(1, text), sizeof text));
        OF(2, agt_target_elf_mach(P(0, t), P(1, &byte)));
        OF(2, agt_runs_on(P(0, t), P(1, t)));
        OF(3, agt_has_feature(P(0, t), P(1, "dpp"), 3, P(2, &has)));
        OF(2, agt_get_limits(P(0, t), P(1, &limits)));
        OF(3, agt_get_occupancy(P(0, t), P(1, &used), P(2, &fit)));
        OF(2, agt_vgpr_blocks(P(0, t), 8, P(1, &byte)));
        OF(2, agt_sgpr_blocks(P(0, t), 8, P(1, &byte)));
        OF(3, agt_encode_waitcnt(P(0, t), P(1, &w), P(2, &word), 1));
        OF(3, agt_decode_waitcnt(P(0, t), P(1, &word), P(2, &w), 1));
        OF(2, agt_encode_one_waitcnt(P(0, t), 0, 0, 0, P(1, &word)));
        OF(2, agt_decode_one_waitcnt(P(0, t), 0, P(1, &w)));
        OF(4, agt_emit_wait(P(0, t), P(1, &wait), P(2, code), 8, P(3, &size)));
        OF(4, agt_assemble_control(P(0, t), P(1, "s_waitcnt 0"), 11, P(2, code), 8, P(3, &size)));
        OF(3, agt_descriptor_build(P(0, t), P(1, lines), 3, 0, P(2, &d)));
        OF(4, agt_descriptor_get(P(0, t), P(1, &d), P(2, "TG_SPLIT"), 8, P(3, &value)));
        OF(3, agt_descriptor_set(P(0, t), P(1, &d), P(2, "TG_SPLIT"), 8, 0));
        OF(4, agt_disassemble(P(0, t), P(1, code), 8, P(2, text), sizeof text, P(3, &size)));
        OF(3, agt_select(P(0, t), P(1, code), 8, P(2, note_choice), NULL));
        OF(2, agt_image_size(P(0, code), 8, P(1, &size)));
        OF(2, agt_image_load(P(0, code), 4, 0, P(1, code + 4), 4));
        OF(2, agt_kernels(P(0, code), 8, P(1, check_first), NULL));
    }
}

int main(void) {
    targets(), occupancy(), waits(), descriptors(), disassembly(), files(), images(), nulls();
    return failures != 0;
}
