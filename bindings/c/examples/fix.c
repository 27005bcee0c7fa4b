// Takes a kernel that was written with no waits from its source to a loaded image:
//   cc fix.c $(pkg-config --cflags --libs agt) -o fix && ./fix gfx1100

#include <agt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Doubles the float that its one argument points to, on gfx11 or gfx12.
static const char source[] =
    ".globl twice\n"
    ".p2align 8\n"
    "twice:\n"
    "    s_load_dwordx2 s[0:1], s[0:1], 0\n"
    "    v_mov_b32 v0, 0\n"
    "    global_load_dword v1, v0, s[0:1]\n"
    "    v_add_f32 v1, v1, v1\n"
    "    global_store_dword v0, v1, s[0:1]\n"
    "    s_endpgm\n"
    ".rodata\n"
    ".p2align 6\n"
    ".amdhsa_kernel twice\n"
    "    .amdhsa_kernarg_size 8\n"
    "    .amdhsa_user_sgpr_kernarg_segment_ptr 1\n"
    "    .amdhsa_next_free_vgpr 2\n"
    "    .amdhsa_next_free_sgpr 3\n"
    ".end_amdhsa_kernel\n";

typedef struct {
    uint8_t *bytes;
    size_t length;
} File;

static bool keep(const agt_output *output, void *context) {
    File *file = context;
    file->bytes = malloc(file->length = output->length);
    return file->bytes && memcpy(file->bytes, output->bytes, output->length);
}

static bool show_cured(const agt_finding *it, void *context) {
    (void)context;
    return printf("%.*s before %.*s\n", (int)it->fix.length, it->fix.data, (int)it->text.length, it->text.data) > 0;
}

int main(int count, char **arguments) {
    if (count != 2) return fputs("usage: fix GPU\n", stderr), 2;
    static uint8_t image[1 << 16];
    const uint64_t base = 0x7f0000000000;
    File fixed = {0}, code = {0};
    agt_target device;
    agt_launcher launcher;
    agt_runtime runtime = {.struct_size = sizeof runtime, .without_metadata = 1};

    agt_status status = agt_target_find(arguments[1], strlen(arguments[1]), &device);
    if (!status) status = agt_fix(&device, (const uint8_t *)source, sizeof source - 1, show_cured, keep, &fixed);
    if (!status) status = agt_assemble(&device, (const char *)fixed.bytes, fixed.length, 0, keep, &code);
    if (!status) status = agt_image_load(code.bytes, code.length, base, image, sizeof image);
    if (!status) status = agt_launcher_new(&device, code.bytes, code.length, "twice", 5, base, &runtime, &launcher);
    free(fixed.bytes);
    free(code.bytes);
    if (!status) return printf("loaded, with %u bytes of arguments\n", (unsigned)launcher.argument_bytes), 0;

    char *cause = malloc(agt_last_error_size());
    bool has_cause = cause && !agt_last_error(cause, agt_last_error_size()) && *cause;
    fprintf(stderr, "%s\n", has_cause ? cause : agt_status_text(status));
    free(cause);
    return 1;
}
