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
