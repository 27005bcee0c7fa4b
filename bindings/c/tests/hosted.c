// What the hosted build adds. The argument stands for /sys, and has one gfx1101.

#define _POSIX_C_SOURCE 200112L
#include <stdlib.h>

#include "check.h"

static bool check_device(const agt_device *device, void *count) {
    CHECK(is(device->hardware, "gfx1101") && is(device->pci, "1002:747e") && device->number == 0);
    return ++*(int *)count;
}

static bool check_diagnosis(const agt_diagnosis *it, void *count) {
    CHECK(it->verdict == AGT_VERDICT_NO && is(it->gfx_override, "10.3.0") && it->advice_count > 0);
    CHECK(it->lacking_count == 1 && is(it->lacking[0], FILES "v4.hsaco"));
    return ++*(int *)count;
}

static bool check_doubt(const agt_diagnosis *it, void *count) {
    CHECK(it->verdict == AGT_VERDICT_NOT_KNOWN && it->unchecked_count == 1 && it->lacking_count == 0);
    return ++*(int *)count;
}

static bool check_packages(const agt_diagnosis *it, void *count) {
    CHECK(it->package_count == 2 && is(it->packages[0]->package_name, "other files"));
    CHECK(it->packages[0]->verdict == AGT_VERDICT_YES && is(it->packages[1]->package_name, "missing"));
    CHECK(it->packages[1]->verdict == AGT_VERDICT_NOT_KNOWN);
    return check_doubt(it, count);
}

static bool check_finding(const agt_finding *it, void *count) {
    CHECK(it->is_error && is(it->rule, "spacing") && is(it->register_name, "v1") && is(it->fix, "s_nop 0"));
    CHECK(it->address == 0x104 && it->cause == 0x100 && is(it->cause_text, "v_rcp_f32_e32 v1, v0"));
    return ++*(int *)count;
}

typedef struct {
    size_t cured, length;
    uint8_t bytes[8192];
} Made;

static bool count_cured(const agt_finding *finding, void *context) {
    CHECK(is(finding->fix, "s_waitcnt lgkmcnt(0)"));
    return ++((Made *)context)->cured;
}

static bool keep(const agt_output *output, void *context) {
    Made *made = context;
    return output->length < sizeof made->bytes && memcpy(made->bytes, output->bytes, made->length = output->length);
}

static bool has(const Made *made, const char *bytes, size_t length) {
    for (size_t at = 0; at + length <= made->length; at++)
        if (!memcmp(made->bytes + at, bytes, length)) return true;
    return false;
}

// The bytes are llvm-mc's, and the types of file the ELF standard's.
static void sources(void) {
    agt_target gfx90a = target("gfx90a:xnack-");
    static Made code, again, text;
    char cause[AGT_MAX_TEXT];
#define FAULTY ".type f, @function\nf:\ns_load_dword s4, s[0:1], 0\ns_mov_b32 s5, s4\ns_endpgm\n"
    CHECK(!agt_assemble(&gfx90a, TEXT(FAULTY), AGT_ASSEMBLE_RELOCATABLE, keep, &code) && code.bytes[16] == 1);
    CHECK(!agt_assemble(&gfx90a, TEXT(FAULTY), 0, keep, &code) && code.bytes[16] == 3 && has(&code, TEXT("\0\0\0\0\4\0\x85\xbe")));
    CHECK(!agt_fix(NULL, code.bytes, code.length, count_cured, keep, &again) && again.cured == 1 && has(&again, TEXT("\x7f\xc0\x8c\xbf\4\0\x85\xbe")));
    CHECK(!agt_fix(&gfx90a, (const uint8_t *)TEXT(FAULTY), NULL, keep, &text) && has(&text, TEXT("0\ns_waitcnt lgkmcnt(0)\ns_mov_b32")));

    CHECK(agt_assemble(NULL, TEXT(FAULTY), 0, keep, &code) == AGT_BAD_ASSEMBLY);
    CHECK(agt_assemble(&gfx90a, TEXT("s_nop 0\ns_endpmg\n"), 0, keep, &code) == AGT_BAD_ASSEMBLY);
    CHECK(!agt_last_error(cause, sizeof cause) && strstr(cause, ":2:1:") && agt_last_error_size() == strlen(cause) + 1);
    CHECK(agt_assemble(&gfx90a, TEXT(FAULTY), 2, keep, &code) == AGT_OUT_OF_RANGE);
    CHECK(agt_fix(NULL, code.bytes, 100, NULL, keep, &again) == AGT_CANNOT_REWRITE);
    // Two SGPRs are more than one vector instruction can read, and no wait cures that.
    CHECK(agt_fix(&gfx90a, (const uint8_t *)TEXT(".long 0xd1010000, 0x00000401\ns_endpgm\n"), NULL, keep, &text) == AGT_HAS_ERRORS);
    CHECK(agt_fix(&gfx90a, (const uint8_t *)TEXT(".long 0xffffffff\ns_endpgm\n"), NULL, keep, &text) == AGT_NOT_KNOWN && has(&text, TEXT("0xffffffff")));

    NO_NULL(agt_assemble(&gfx90a, NULL, 1, 0, keep, &code));
    NO_NULL(agt_assemble(&gfx90a, TEXT(FAULTY), 0, NULL, NULL));
    NO_NULL(agt_fix(&gfx90a, NULL, 1, NULL, keep, &code));
    NO_NULL(agt_fix(&gfx90a, code.bytes, code.length, NULL, NULL, NULL));
}

int main(int count, char **arguments) {
    agt_target found, gfx950 = target("gfx950"), mi200 = target("gfx90a:xnack-");
    char cause[AGT_MAX_TEXT];
    int visits = 0;
    CHECK(count == 2 && !agt_devices(arguments[1], check_device, &visits) && visits == 1);
    CHECK(agt_target_find(TEXT("840M"), &found) == AGT_AMBIGUOUS);
    CHECK(!agt_last_error(cause, sizeof cause) && strstr(cause, "gfx1153") && agt_last_error(cause, 2) == AGT_SHORT_BUFFER);
    OK(agt_target_find(TEXT("AMD Instinct MI300X VF"), &found));
    CHECK(!setenv("HSA_OVERRIDE_GFX_VERSION", "10.3.0", 1));
    CHECK(agt_devices(arguments[1], check_device, &visits) == AGT_UNKNOWN_PROCESSOR && visits == 1);
    CHECK(!unsetenv("HSA_OVERRIDE_GFX_VERSION"));
    OK(agt_target_find(TEXT("rx 6700 xt"), &found));

    const char *paths[] = {FILES "v4.hsaco", NULL};
    CHECK(agt_doctor(paths, 1, &found, check_diagnosis, &visits) == AGT_NO_CODE_FOR_DEVICE && visits == 2);

    const char *spirv[] = {FILES "spirv.hipfb"}, *two[] = {FILES "v5.hsaco", "missing-1.0.whl"};
    agt_target gfx803 = target("gfx803");
    int doubts = 0;
    CHECK(agt_doctor(spirv, 1, &gfx803, check_doubt, &doubts) == AGT_NOT_KNOWN);
    CHECK(agt_doctor(two, 2, &mi200, check_packages, &doubts) == AGT_CANNOT_READ && doubts == 2);
    CHECK(agt_select_file(&gfx803, spirv[0], note_choice, &(Choices){0}) == AGT_NOT_KNOWN);

    Choices choices = {0};
    CHECK(!agt_select_file(&mi200, FILES "zstd-v2.hipfb", note_choice, &choices) && choices.fits[0] == AGT_FIT_EXACT);
    CHECK(agt_select_file(&mi200, "missing.so", note_choice, &choices) == AGT_CANNOT_READ);
    CHECK(!agt_last_error(cause, sizeof cause) && strstr(cause, "missing.so"));
    size_t length;
    uint8_t *file = load(FILES "zstd-v3.hipfb", &length);
    CHECK(agt_select(&mi200, file, length / 2, note_choice, &choices) == AGT_CUT_SHORT);
    free(file);

    // v_rcp_f32 v1, v0; v_mul_f32 v2, v1, v0; s_endpgm
    const uint8_t code[] = {0, 0x45, 2, 0x7e, 1, 1, 4, 0x0a, 0, 0, 0x81, 0xbf};
    CHECK(agt_verify(&gfx950, code, 12, 0x100, NULL, 0, check_finding, &visits) == AGT_HAS_ERRORS && visits == 3);
    OK(agt_verify(&gfx950, code + 4, 8, 0, NULL, AGT_VERIFY_SLACK, check_finding, &visits));
    CHECK(agt_verify(&gfx950, code, 0, 0, NULL, 0, check_finding, &visits) == AGT_NOT_KNOWN);

    sources();

    NO_NULL(agt_last_error(NULL, 1));
    NO_NULL(agt_target_find(NULL, 1, &found));
    NO_NULL(agt_target_find(TEXT("MI210"), NULL));
    NO_NULL(agt_devices(arguments[1], NULL, NULL));
    NO_NULL(agt_doctor(NULL, 1, &found, check_diagnosis, NULL));
    NO_NULL(agt_doctor(paths, 2, &found, check_diagnosis, NULL));
    NO_NULL(agt_doctor(paths, 1, &found, NULL, NULL));
    NO_NULL(agt_select_file(NULL, paths[0], note_choice, NULL));
    NO_NULL(agt_select_file(&mi200, NULL, note_choice, NULL));
    NO_NULL(agt_select_file(&mi200, paths[0], NULL, NULL));
    NO_NULL(agt_verify(NULL, code, 12, 0, NULL, 0, check_finding, NULL));
    NO_NULL(agt_verify(&gfx950, NULL, 12, 0, NULL, 0, check_finding, NULL));
    NO_NULL(agt_verify(&gfx950, code, 12, 0, NULL, 0, NULL, NULL));
    return failures != 0;
}
