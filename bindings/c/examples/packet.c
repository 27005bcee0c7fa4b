// Takes a code object to the packet that starts `scale(float *x, float factor, unsigned count)`. It needs only the core:
//   cc packet.c $(pkg-config --cflags --libs agt) -o packet && ./packet gfx942 launch.hsaco

#include <agt.h>
#include <stdio.h>
#include <string.h>

// A driver would allocate these on the GPU, and get their addresses from that.
static uint8_t image[1 << 20], block[4096];
static const uint64_t image_address = 0x7f1234500000, block_address = 0x7f0000001230, x = 0x7f0000100000;

static const float factor = 2.5f;
static const uint32_t count = 1000;
static const struct { const void *bytes; size_t size; } values[] = {{&x, sizeof x}, {&factor, sizeof factor}, {&count, sizeof count}};

// Puts each of the kernel's own arguments at its offset, and stops at one that is not as expected.
static bool put_argument(const agt_argument *argument, void *context) {
    size_t *done = context;
    if (argument->is_hidden) return true;
    if (*done == 3 || argument->size != values[*done].size || argument->offset > sizeof block - argument->size) return false;
    memcpy(block + argument->offset, values[(*done)++].bytes, argument->size);
    return true;
}

static void show(const char *name, const uint8_t *bytes, size_t size) {
    printf("%s ", name);
    for (size_t at = 0; at < size; at++) printf("%02x", bytes[at]);
    puts("");
}

int main(int words, char **word) {
    static uint8_t code[1 << 20];
    FILE *file = words == 3 ? fopen(word[2], "rb") : NULL;
    if (!file) return fputs("usage: packet GPU FILE\n", stderr), 2;
    size_t length = fread(code, 1, sizeof code, file), done = 0;
    fclose(file);

    agt_target device;
    agt_launcher launcher;
    agt_packet packet;
    agt_dispatch dispatch = {.struct_size = sizeof dispatch, .dimensions = 1, .grid = {1024}, .workgroup = {256}, .dynamic_lds = 1024};
    agt_status status = agt_target_parse(word[1], strlen(word[1]), &device);
    // Once for the file, and once for the kernel.
    if (!status) status = agt_image_load(code, length, image_address, image, sizeof image);
    if (!status) status = agt_launcher_new(&device, code, length, "scale", 5, image_address, NULL, &launcher);
    // For each launch: its own arguments, and then the hidden ones and the packet.
    if (!status) status = agt_arguments(code, length, "scale", 5, put_argument, &done);
    if (!status) status = agt_launcher_dispatch(&launcher, &dispatch, block, sizeof block, block_address, &packet);
    if (status == AGT_STOPPED || (!status && done != 3)) return fputs("the kernel takes other arguments\n", stderr), 1;
    if (status) return fprintf(stderr, "%s\n", agt_status_text(status)), 1;

    show("arguments", block, launcher.argument_bytes);
    show("packet", packet.bytes, sizeof packet.bytes);
    return 0;
}
