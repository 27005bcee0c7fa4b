// Encoding, loading and launching, with the core alone. Expected values are those of llvm-mc, llvm-readelf and
// llvm-objdump for the sample, and the packet's layout is that of ROCr's hsa.h.

#include "check.h"

#define BASE 0x7f1234500000
#define BLOCK 0x7f0000001230

static uint8_t *file;
static size_t length;

static uint64_t number(const uint8_t *bytes, size_t size) {
    return size ? *bytes | number(bytes + 1, size - 1) << 8 : 0;
}

static void lines(void) {
    agt_target gfx1100 = target("gfx1100"), r600 = target("cypress");
    uint8_t code[AGT_MAX_INSTRUCTION_BYTES] = {0};
    char why[AGT_MAX_TEXT];
    size_t size = 0, offset;
    CHECK(agt_assemble_line(&gfx1100, TEXT("v_add_f32 v1, 1.5, v2"), code, 7, &size) == AGT_SHORT_BUFFER && !code[0] && !size);
    OK(agt_assemble_line(&gfx1100, TEXT("V_ADD_F32 v1, 1.5, v2 ; a comment"), code, sizeof code, &size));
    CHECK(size == 8 && !memcmp(code, "\xff\x04\x02\x06\x00\x00\xc0\x3f", 8));
    CHECK(agt_assemble_line(&r600, TEXT("s_endpgm"), code, sizeof code, &size) == AGT_UNSUPPORTED);

    CHECK(agt_assemble_line(&gfx1100, TEXT("v_fma_f32 v0, 1.5, 2.5, v1"), code, sizeof code, &size) == AGT_BAD_ASSEMBLY);
    CHECK(!agt_explain_line(&gfx1100, TEXT("v_fma_f32 v0, 1.5, 2.5, v1"), why, sizeof why, &offset) && offset == 19 && strstr(why, "literal"));
    CHECK(!agt_explain_line(&gfx1100, TEXT("s_endpgm"), why, sizeof why, &offset) && !*why);
}

static bool check_argument(const agt_argument *argument, void *context) {
    size_t index = (*(size_t *)context)++;
    CHECK(argument->is_hidden == (index >= 3));
    if (index == 1) CHECK(argument->offset == 8 && argument->size == 4 && is(argument->kind, "by_value"));
    if (index == 16) CHECK(argument->offset == 136 && is(argument->kind, "hidden_dynamic_lds_size"));
    return true;
}

static bool check_segment(const agt_segment *segment, void *context) {
    static const uint64_t extents[][2] = {{0, 0xb00}, {0x1b00, 0x680}, {0x3180, 0xe80}, {0x4230, 0x51}};
    size_t index = (*(size_t *)context)++;
    CHECK(segment->address == extents[index][0] && segment->size == extents[index][1] && segment->image_alignment == 0x1000);
    CHECK(segment->is_executable == (index == 1) && segment->is_writable == (index >= 2));
    return index < 4;
}

static bool resolve(agt_text name, uint64_t *address, void *context) {
    *address = 0x123456789a;
    return is(name, context);
}

static void contents(void) {
    size_t count = 0, size;
    uint64_t address, bytes;
    CHECK(!agt_arguments(file, length, TEXT("scale.kd"), check_argument, &count) && count == 17);
    CHECK(agt_arguments(file, length, TEXT("shift"), check_argument, &count) == AGT_NO_SUCH_SYMBOL);
    count = 0;
    CHECK(!agt_image_segments(file, length, check_segment, &count) && count == 4);
    CHECK(!agt_image_variable(file, length, TEXT("bias_address"), &address, &bytes) && address == 0x4238 && bytes == 8);
    CHECK(agt_image_variable(file, length, TEXT("scale"), &address, &bytes) == AGT_NO_SUCH_SYMBOL);

    static uint8_t image[0x5000];
    uint8_t *other = load(FILES "undefined.hsaco", &size);
    CHECK(agt_image_load_with(other, size, 0, image, sizeof image, resolve, "another") == AGT_UNDEFINED_SYMBOL);
    CHECK(!agt_image_load_with(other, size, 0, image, sizeof image, resolve, "missing") && number(image + 0x2e20, 8) == 0x123456789a);
    free(other);
    other = load(FILES "no_metadata.hsaco", &size);
    CHECK(agt_arguments(other, size, TEXT("first"), check_argument, &count) == AGT_NO_METADATA);
    free(other);
}

static void packets(void) {
    agt_target device = target("gfx942:xnack-"), other = target("gfx1201");
    agt_launcher scale = {0};
    agt_dispatch dispatch = {sizeof dispatch, 1, {1024}, {256}, .dynamic_lds = 512, .completion_signal = 77};
    agt_packet packet;
    uint8_t block[272] = {0};
    CHECK(agt_launcher_dispatch(&scale, &dispatch, block, sizeof block, BLOCK, &packet) == AGT_BAD_TARGET);
    CHECK(agt_launcher_new(&other, file, length, TEXT("scale"), BASE, NULL, &scale) == AGT_OTHER_PROCESSOR);
    CHECK(agt_launcher_new(&device, file, length, TEXT("shift"), BASE, NULL, &scale) == AGT_NO_SUCH_SYMBOL);
    OK(agt_launcher_new(&device, file, length, TEXT("scale"), BASE, NULL, &scale));
    CHECK(scale.argument_bytes == 272 && scale.max_workgroup_size == 256 && !memcmp(scale.descriptor.bytes, file + 0xa80, 64));

    OK(agt_launcher_dispatch(&scale, &dispatch, block, sizeof block, BLOCK, &packet));
    CHECK(number(block + 16, 4) == 4 && number(block + 28, 2) == 256 && number(block + 80, 2) == 1 && number(block + 136, 4) == 512);
    // A dispatch with a barrier and the system's fences, of one dimension.
    CHECK(number(packet.bytes, 4) == (2 | 1 << 8 | 2 << 9 | 2 << 11 | 1 << 16) && number(packet.bytes + 4, 2) == 256);
    CHECK(number(packet.bytes + 12, 4) == 1024 && number(packet.bytes + 28, 4) == 512 && number(packet.bytes + 32, 8) == BASE + 0xa80);
    CHECK(number(packet.bytes + 40, 8) == BLOCK && number(packet.bytes + 56, 8) == 77);
    dispatch.without_barrier = 1, dispatch.acquire = AGT_FENCE_AGENT, dispatch.release = AGT_FENCE_NONE;
    CHECK(!agt_launcher_dispatch(&scale, &dispatch, block, sizeof block, BLOCK, &packet) && number(packet.bytes, 2) == (2 | 1 << 9));

    CHECK(agt_launcher_dispatch(&scale, &dispatch, block, sizeof block - 1, BLOCK, &packet) == AGT_SHORT_BUFFER);
    CHECK(agt_launcher_dispatch(&scale, &dispatch, block, sizeof block, BLOCK + 4, &packet) == AGT_BAD_ADDRESS);
    dispatch.grid[0] = 1000;
    CHECK(agt_launcher_dispatch(&scale, &dispatch, block, sizeof block, BLOCK, &packet) == AGT_BAD_GRID);
    dispatch.workgroup[0] = 500;
    CHECK(agt_launcher_dispatch(&scale, &dispatch, block, sizeof block, BLOCK, &packet) == AGT_BAD_WORKGROUP);
    dispatch.workgroup[0] = 100, dispatch.dynamic_lds = 65537;
    CHECK(agt_launcher_dispatch(&scale, &dispatch, block, sizeof block, BLOCK, &packet) == AGT_CANNOT_START);

    agt_register place;
    CHECK(!agt_initial_register(&device, &scale.descriptor, TEXT("kernarg_segment_ptr"), &place) && place.index == 0 && place.dwords == 2);
    CHECK(!agt_initial_register(&device, &scale.descriptor, TEXT("workgroup_id_x"), &place) && place.file == AGT_REGISTER_SGPR && place.index == 2);
    OK(agt_descriptor_set(&device, &scale.descriptor, TEXT("ENABLE_VGPR_WORKITEM_ID"), 1));
    CHECK(!agt_initial_register(&device, &scale.descriptor, TEXT("workitem_id_y"), &place) && place.file == AGT_REGISTER_VGPR && place.mask == 0xffc00);
    CHECK(!agt_initial_register(&other, &scale.descriptor, TEXT("workgroup_id_x"), &place) && place.file == AGT_REGISTER_TTMP && place.index == 9);
    CHECK(!agt_initial_register(&device, &scale.descriptor, TEXT("queue_ptr"), &place) && place.file == AGT_REGISTER_NONE);
    CHECK(agt_initial_register(&device, &scale.descriptor, TEXT("queue"), &place) == AGT_UNKNOWN_NAME);
    CHECK(!agt_preloaded_register(&device, &scale.descriptor, 8, 4, &place) && place.file == AGT_REGISTER_NONE);
    OK(agt_descriptor_set(&device, &scale.descriptor, TEXT("KERNARG_PRELOAD_SPEC_LENGTH"), 3));
    CHECK(!agt_preloaded_register(&device, &scale.descriptor, 8, 4, &place) && place.file == AGT_REGISTER_SGPR && place.index == 4);
}

static void hidden_values(void) {
    agt_target device = target("gfx90a:xnack-");
    agt_hidden_value values[] = {{TEXT("hidden_hostcall_buffer"), 1}, {TEXT("hidden_multigrid_sync_arg"), 2}, {TEXT("hidden_heap_v1"), 3},
                                 {TEXT("hidden_default_queue"), 4}, {TEXT("hidden_completion_action"), 5}, {TEXT("hidden_queue_ptr"), 6}, {TEXT("heap"), 7}};
    agt_runtime runtime = {sizeof runtime, .values = values, .count = 5};
    agt_launcher tiled;
    size_t size;
    uint8_t block[512], *other = load(FILES "v5.hsaco", &size);
    CHECK(agt_launcher_new(&device, other, size, TEXT("tiled"), BASE, &runtime, &tiled) == AGT_MISSING_VALUE);
    runtime.count = 7;
    CHECK(agt_launcher_new(&device, other, size, TEXT("tiled"), BASE, &runtime, &tiled) == AGT_UNKNOWN_NAME);
    runtime.count = 6;
    OK(agt_launcher_new(&device, other, size, TEXT("tiled"), BASE, &runtime, &tiled));
    free(other);
    agt_dispatch dispatch = {sizeof dispatch, 2, {4096, 8}, {64, 2}, .global_offset = {0, 9}};
    agt_packet packet;
    OK(agt_launcher_dispatch(&tiled, &dispatch, block, sizeof block, BLOCK, &packet));
    CHECK(number(block + 56, 8) == 9 && number(block + 104, 8) == 3 && number(block + 208, 8) == 6);
}

// The values are those that tests/launch/registers.rs has from ROCr and Mesa.
static void registers(void) {
    agt_target device = target("gfx942:xnack-");
    agt_scratch scratch = {sizeof scratch, 304, 32, 8, 5120};
    agt_scratch_layout layout = {.struct_size = sizeof layout};
    CHECK(!agt_get_scratch_layout(&device, &scratch, 0, &layout) && layout.size == 10240 * 5120 && layout.tmpring_size == 0x5500);
    CHECK(!agt_get_scratch_layout(&device, &scratch, 0x7e1200000100, &layout) && layout.descriptor[1] == 0x80007e12 && layout.descriptor[3] == 0xea4fac);

    agt_launcher count;
    agt_dispatch dispatch = {sizeof dispatch, 1, {64}, {64}, .dynamic_lds = 65536};
    agt_compute_registers set = {.struct_size = sizeof set};
    CHECK(!agt_launcher_new(&device, file, length, TEXT("count"), BASE, NULL, &count) && count.wave_scratch_bytes == 112 * 64);
    CHECK(agt_launcher_registers(&count, &dispatch, &device, NULL, 0, &set) == AGT_MISSING_VALUE);
    scratch.wave_bytes = count.wave_scratch_bytes;
    OK(agt_launcher_registers(&count, &dispatch, &device, &scratch, 0x7e1200000100, &set));
    CHECK(set.pgm[0] == 0x1234501d && set.pgm[1] == 0x7f && set.pgm_rsrc1 == 0xaf0040 && set.pgm_rsrc2 == 0x400085);
    CHECK(set.has_scratch_base && set.scratch_base[0] == 0x12000001 && set.scratch_base[1] == 0x7e && !set.has_scratch_descriptor);
}

static void nulls(void) {
    agt_target own = target("gfx942"), *t = &own;
    agt_launcher launcher;
    agt_dispatch dispatch = {sizeof dispatch, 1, {256}, {256}, .dynamic_lds = 0};
    agt_scratch scratch = {sizeof scratch, 8, 4, 1, 0};
    agt_scratch_layout layout = {.struct_size = sizeof layout};
    agt_compute_registers set = {.struct_size = sizeof set};
    agt_register place;
    agt_packet packet;
    uint8_t block[272];
    char text[8];
    size_t size;
    uint64_t wide[2];
    OK(agt_launcher_new(t, file, length, TEXT("scale"), BASE, NULL, &launcher));
    for (int n = 0; n < 4; n++) {
        OF(4, agt_assemble_line(P(0, t), P(1, "s_endpgm"), 8, P(2, block), 4, P(3, &size)));
        OF(4, agt_explain_line(P(0, t), P(1, "s_endpgm"), 8, P(2, text), 8, P(3, &size)));
        OF(3, agt_arguments(P(0, file), length, P(1, "scale"), 5, P(2, check_argument), NULL));
        OF(2, agt_image_segments(P(0, file), length, P(1, check_segment), NULL));
        OF(2, agt_image_load_with(P(0, file), length, 0, P(1, block), 8, NULL, NULL));
        OF(4, agt_image_variable(P(0, file), length, P(1, "bias"), 4, P(2, wide), P(3, wide + 1)));
        OF(4, agt_initial_register(P(0, t), P(1, &launcher.descriptor), P(2, "queue_ptr"), 9, P(3, &place)));
        OF(3, agt_preloaded_register(P(0, t), P(1, &launcher.descriptor), 0, 4, P(2, &place)));
        OF(4, agt_launcher_new(P(0, t), P(1, file), length, P(2, "scale"), 5, BASE, NULL, P(3, &launcher)));
        OF(4, agt_launcher_dispatch(P(0, &launcher), P(1, &dispatch), P(2, block), sizeof block, BLOCK, P(3, &packet)));
        OF(4, agt_launcher_registers(P(0, &launcher), P(1, &dispatch), P(2, t), NULL, 0, P(3, &set)));
        OF(3, agt_get_scratch_layout(P(0, t), P(1, &scratch), 0, P(2, &layout)));
    }
}

int main(void) {
    file = load(FILES "launch.hsaco", &length);
    lines(), contents(), packets(), hidden_values(), registers(), nulls();
    free(file);
    return failures != 0;
}
