// Lists the kernels that a device would load from a file, with their waves and instructions:
//   cc listing.c $(pkg-config --cflags --libs agt) -o listing && ./listing MI210 libmine.so

#include <agt.h>
#include <stdio.h>
#include <string.h>

static bool show_kernel(const agt_kernel *kernel, void *context) {
    agt_status *status = context;
    char text[AGT_MAX_TEXT];
    printf("%.*s: %u waves\n", (int)kernel->name.length, kernel->name.data, (unsigned)kernel->waves);
    for (size_t at = 0, size; at < kernel->length; at += size) {
        *status = agt_disassemble(kernel->target, kernel->code + at, kernel->length - at, text, sizeof text, &size);
        if (*status != AGT_OK) return false;
        printf("  %s\n", text);
    }
    return true;
}

static bool show_choice(const agt_choice *choice, void *context) {
    agt_status *status = context;
    if (choice->fit == AGT_FIT_NONE || choice->fit == AGT_FIT_SPIRV) return true;
    agt_status own = agt_kernels(choice->code, choice->length, show_kernel, status);
    if (own != AGT_STOPPED) *status = own;
    return own == AGT_OK;
}

int main(int count, char **arguments) {
    if (count != 3) return fputs("usage: listing GPU FILE\n", stderr), 2;
    agt_target device;
    agt_status inner = AGT_OK, status = agt_target_find(arguments[1], strlen(arguments[1]), &device);
    if (status == AGT_OK) status = agt_select_file(&device, arguments[2], show_choice, &inner);
    if (status == AGT_OK) return 0;

    char cause[AGT_MAX_TEXT] = "";
    agt_last_error(cause, sizeof cause);
    fprintf(stderr, "%s\n", *cause ? cause : agt_status_text(status == AGT_STOPPED ? inner : status));
    return 1;
}
