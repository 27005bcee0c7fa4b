// amdgpu-target: answers about AMD GPU targets and their code.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Written by `make header` from the sources beside it.
//
// Memory. The caller owns all of it, and no function keeps a pointer. Outputs are written only on
// AGT_OK, and may not overlap inputs. A null pointer gives AGT_NULL_POINTER, unless it comes with a
// length of 0 or is said to be optional.
//
// Text comes in as UTF-8 with a length, and goes out into buffers with a NUL at its end. Paths end
// in a NUL.
//
// Threads. Every function may be called from any thread, and every struct is plain data that
// threads may share as long as none writes it.
//
// Structs that start with `struct_size` may gain members. Set it to the struct's `sizeof` before a
// call. Later releases then read and write only that much.
//
// Visitors. A function with many answers calls a visitor for each, on the calling thread. What it
// is given lasts until it returns. It returns false to stop, and must not unwind or `longjmp`.
//
// The functions under AGT_HOSTED are in the hosted build alone, whose pkg-config file defines that.

#ifndef AGT_H
#define AGT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A buffer of this size holds any instruction's code.
#define AGT_MAX_INSTRUCTION_BYTES 20

// A buffer of this size holds any instruction or target's name.
#define AGT_MAX_TEXT 1056

// How far a launch's fence makes memory agree: with the host and other devices, within the GPU, or not at all.
#define AGT_FENCE_SYSTEM 0

#define AGT_FENCE_AGENT 1

#define AGT_FENCE_NONE 2

// The count that leaves a counter alone. A count of 0 waits for all of its operations.
#define AGT_NO_WAIT 255

// The most bytes that agt_emit_wait or agt_assemble_control writes.
#define AGT_MAX_WAIT_BYTES 32

#define AGT_WAIT_LOADS 1

#define AGT_WAIT_STORES 2

#define AGT_WAIT_LDS 4

#define AGT_WAIT_SCALAR 8

#define AGT_WAIT_SAMPLES 16

#define AGT_WAIT_BVH 32

#define AGT_WAIT_EXPORTS 64

#if defined(AGT_HOSTED)
// Asks agt_assemble for a relocatable object, and not one that loads.
#define AGT_ASSEMBLE_RELOCATABLE 1
#endif

#if defined(AGT_HOSTED)
// Asks agt_verify to also find the waits that could be looser.
#define AGT_VERIFY_SLACK 1
#endif

// What came of a call. Later releases may add values, so take any but AGT_OK as a no.
enum agt_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    AGT_OK = 0,
    AGT_NULL_POINTER = 1,
    AGT_BAD_ARRAY = 2,
    AGT_BAD_STRUCT_SIZE = 3,
    AGT_BAD_TARGET = 4,
    AGT_NOT_UTF8 = 5,
    AGT_SHORT_BUFFER = 6,
    AGT_UNKNOWN_PROCESSOR = 7,
    AGT_BAD_TARGET_ID = 8,
    AGT_UNKNOWN_NAME = 9,
    AGT_UNSUPPORTED = 10,
    AGT_OUT_OF_RANGE = 11,
    AGT_BAD_ASSEMBLY = 12,
    AGT_BAD_DESCRIPTOR = 13,
    AGT_OTHER_PROCESSOR = 14,
    AGT_OTHER_SETTING = 15,
    AGT_UNKNOWN_SETTING = 16,
    AGT_GENERIC_DEVICE = 17,
    AGT_NO_GPU_CODE = 18,
    AGT_NO_CODE_FOR_DEVICE = 19,
    AGT_COMPRESSED = 20,
    AGT_BAD_FILE = 21,
    AGT_CUT_SHORT = 22,
    AGT_PAST_LIMIT = 23,
    AGT_CANNOT_READ = 24,
    AGT_AMBIGUOUS = 25,
    AGT_HAS_ERRORS = 26,
    AGT_STOPPED = 27,
    AGT_NOT_KNOWN = 28,
    AGT_NOT_LOADABLE = 29,
    AGT_UNDEFINED_SYMBOL = 30,
    AGT_BAD_ADDRESS = 31,
    AGT_NO_SUCH_SYMBOL = 32,
    AGT_NO_METADATA = 33,
    AGT_MISSING_VALUE = 34,
    AGT_CANNOT_START = 35,
    AGT_BAD_WORKGROUP = 36,
    AGT_BAD_GRID = 37,
    AGT_CANNOT_REWRITE = 38,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum agt_status agt_status;
#else
typedef uint32_t agt_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The kind of a register. Later releases may add values.
enum agt_register_file
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // There is no register.
    AGT_REGISTER_NONE = 0,
    AGT_REGISTER_SGPR = 1,
    AGT_REGISTER_VGPR = 2,
    AGT_REGISTER_TTMP = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum agt_register_file agt_register_file;
#else
typedef uint32_t agt_register_file;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What keeps more waves off a SIMD. Later releases may add values.
enum agt_limiter
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    AGT_LIMITER_UNKNOWN = 0,
    AGT_LIMITER_HARDWARE = 1,
    AGT_LIMITER_WORKGROUP = 2,
    AGT_LIMITER_LDS = 3,
    AGT_LIMITER_VGPRS = 4,
    AGT_LIMITER_SGPRS = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum agt_limiter agt_limiter;
#else
typedef uint32_t agt_limiter;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a bundle's code suits a device. Later releases may add values.
enum agt_fit
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    AGT_FIT_NONE = 0,
    AGT_FIT_EXACT = 1,
    AGT_FIT_GENERIC = 2,
    // SPIR-V, which the runtime must compile.
    AGT_FIT_SPIRV = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum agt_fit agt_fit;
#else
typedef uint32_t agt_fit;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

#if defined(AGT_HOSTED)
// Whether a package has code for a device. Later releases may add values.
enum agt_verdict
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
#if defined(AGT_HOSTED)
    AGT_VERDICT_NO = 0,
#endif
#if defined(AGT_HOSTED)
    AGT_VERDICT_YES = 1,
#endif
#if defined(AGT_HOSTED)
    AGT_VERDICT_PARTLY = 2,
#endif
#if defined(AGT_HOSTED)
    AGT_VERDICT_NO_GPU_CODE = 3,
#endif
#if defined(AGT_HOSTED)
    // Nothing is known to be lacking, but not all could be checked.
    AGT_VERDICT_NOT_KNOWN = 4,
#endif
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum agt_verdict agt_verdict;
#else
typedef uint32_t agt_verdict;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus
#endif

// A processor with its xnack and sramecc settings and its wave size. It lives on the stack, may be
// copied, and needs no freeing. Its bytes mean something only to the library that wrote them: to
// store or send one, use its name.
typedef struct agt_target {
    uint64_t opaque[12];
} agt_target;

// One line of an `.amdhsa_kernel` block.
typedef struct agt_directive {
    // Such as `.amdhsa_next_free_vgpr`.
    const char *name;
    size_t length;
    uint32_t value;
} agt_directive;

// The 64 bytes from which the hardware starts a kernel.
typedef struct agt_descriptor {
    uint8_t bytes[64];
} agt_descriptor;

// Text that does not end in a NUL. If it comes from a file, it may be any bytes.
typedef struct agt_text {
    const char *data;
    size_t length;
} agt_text;

// Gives the GPU `address` of a symbol and returns true, or returns false if it has none. It is asked
// twice, and must give the same answer.
typedef bool (*agt_symbol_resolver)(struct agt_text name, uint64_t *address, void *context);

// A part of an image. All of it must be readable.
typedef struct agt_segment {
    uint32_t struct_size;
    bool is_writable;
    bool is_executable;
    // Its bytes in the image.
    uint64_t address;
    uint64_t size;
    // What the whole image's GPU address must be a multiple of.
    uint64_t image_alignment;
} agt_segment;

typedef bool (*agt_segment_visitor)(const struct agt_segment *segment, void *context);

// One of a kernel's arguments.
typedef struct agt_argument {
    uint32_t struct_size;
    // Its bytes in the argument block.
    uint32_t offset;
    uint32_t size;
    // Whether agt_launcher_dispatch writes it, and not the kernel's caller.
    bool is_hidden;
    // Its name in the source, which compilers often leave empty, and its `.value_kind`.
    struct agt_text name;
    struct agt_text kind;
} agt_argument;

typedef bool (*agt_argument_visitor)(const struct agt_argument *argument, void *context);

// Where one of a wave's inputs arrives.
typedef struct agt_register {
    agt_register_file file;
    // The first register's number, and how many there are.
    uint32_t index;
    uint32_t dwords;
    // The bits of each that hold the input.
    uint32_t mask;
} agt_register;

// One kernel. Its name and code lie in the caller's code object.
typedef struct agt_kernel {
    uint32_t struct_size;
    // The lanes in a wave.
    uint32_t wave_size;
    // Mangled, if it comes from C++.
    struct agt_text name;
    // The target in the kernel's wave size, or null if the processor is unknown.
    const struct agt_target *target;
    const uint8_t *code;
    size_t length;
    // Where its code and its descriptor lie once the code object is loaded at 0.
    uint64_t address;
    uint64_t descriptor_address;
    struct agt_descriptor descriptor;
    // Architectural VGPRs, AGPRs, and SGPRs with VCC, flat scratch and the xnack mask.
    uint32_t vgprs;
    uint32_t agprs;
    uint32_t sgprs;
    // Bytes of LDS for a workgroup, of scratch memory for a work-item, and of arguments.
    uint32_t lds;
    uint32_t scratch;
    uint32_t kernarg;
    // The work-items that `waves` is for: the required size, or the best that is allowed. It is 0 if
    // the file does not say.
    uint32_t workgroup;
    // On a SIMD, if a launch adds no LDS. It is 0 if the kernel cannot start, or the limiter is unknown.
    uint32_t waves;
    agt_limiter limiter;
    // How many of those workgroups fit on a compute unit, or in WGP mode on a pair.
    uint32_t workgroups;
    // The most work-items that the kernel allows, or 0 if the file does not say.
    uint32_t max_workgroup;
} agt_kernel;

typedef bool (*agt_kernel_visitor)(const struct agt_kernel *kernel, void *context);

// The value of a hidden argument that only the runtime knows.
typedef struct agt_hidden_value {
    // Its kind, such as `hidden_heap_v1`.
    const char *kind;
    size_t length;
    uint64_t value;
} agt_hidden_value;

// What a runtime has for its kernels. A kernel that needs anything else is refused.
typedef struct agt_runtime {
    uint32_t struct_size;
    // Bytes of scratch memory for a work-item's stack, if the kernel does not know its size. 0 gives none.
    uint32_t stack;
    // Give 0 for a pointer that a kernel lists and is known not to use.
    const struct agt_hidden_value *values;
    size_t count;
    // Not 0 to take a kernel with no metadata. The caller then writes its whole argument block.
    uint64_t without_metadata;
} agt_runtime;

// A kernel that has been checked against its device. It lives on the stack, may be copied, needs no
// freeing, and outlasts the code object. Its members are only to be read.
typedef struct agt_launcher {
    // The argument block's size, and what its GPU address must be a multiple of.
    uint32_t argument_bytes;
    uint32_t argument_alignment;
    // The most work-items that a workgroup can have.
    uint32_t max_workgroup_size;
    // Bytes of scratch memory for a wave, with any stack.
    uint32_t wave_scratch_bytes;
    struct agt_descriptor descriptor;
    uint64_t opaque[118];
} agt_launcher;

// One launch. Every member after `workgroup` may be left 0.
typedef struct agt_dispatch {
    uint32_t struct_size;
    // From 1 to 3. Only so many of each three sizes are read.
    uint32_t dimensions;
    // Both count work-items, so for HIP's `<<<blocks, threads>>>` the grid is their product.
    uint32_t grid[3];
    uint32_t workgroup[3];
    // Bytes to add to each workgroup's LDS.
    uint32_t dynamic_lds;
    // Not 0 to let it start before the packets ahead of it have finished.
    uint32_t without_barrier;
    // The fences before it starts and after it ends, each an AGT_FENCE_ value.
    uint32_t acquire;
    uint32_t release;
    // OpenCL's first global ID along X, Y and Z.
    uint64_t global_offset[3];
    // The handle of a signal to count down when the kernel ends.
    uint64_t completion_signal;
} agt_dispatch;

// An `hsa_kernel_dispatch_packet_t`. The GPU may read its queue at any moment, so copy all but the first
// four bytes to the slot, then store those atomically with release ordering, and then ring the doorbell.
typedef struct agt_packet {
    uint8_t bytes[64];
} agt_packet;

// The most that a kernel can have.
typedef struct agt_limits {
    uint32_t struct_size;
    // The lanes in a wave, which the others are for.
    uint32_t wave_size;
    // Waves on a SIMD.
    uint32_t waves;
    // Registers of a wave. The VGPRs are the total with the AGPRs.
    uint32_t vgprs;
    uint32_t agprs;
    uint32_t sgprs;
    // Bytes of LDS, and work-items, in a workgroup.
    uint32_t lds;
    uint32_t workgroup;
} agt_limits;

// What a kernel uses. A member that is 0 sets no limit.
typedef struct agt_resources {
    uint32_t struct_size;
    // Architectural VGPRs or, with no AGPRs, the total.
    uint32_t vgprs;
    uint32_t agprs;
    // With VCC, flat scratch and the xnack mask.
    uint32_t sgprs;
    // Bytes of LDS, and work-items, in a workgroup.
    uint32_t lds;
    uint32_t workgroup;
} agt_resources;

// How many waves of a kernel fit on a SIMD.
typedef struct agt_occupancy {
    uint32_t struct_size;
    // In whole workgroups. It is 0 for a kernel that uses too much to start, or for one of them to fit.
    uint32_t waves;
    agt_limiter limiter;
    // The most work-items that a workgroup with these registers can have.
    uint32_t largest_workgroup;
    // How many fit on a compute unit, or in WGP mode on a pair. It is 0 if they have no size.
    uint32_t workgroups;
    // The waves that LLVM 24 and LLVM 22 print, or 0 where that is not known.
    uint32_t compiler_waves;
    uint32_t older_compiler_waves;
} agt_occupancy;

// What decides the layout of a queue's scratch buffer.
typedef struct agt_scratch {
    uint32_t struct_size;
    // For the whole chip, as its driver reports them. The MI300X has 8 dies, and most chips 1.
    uint32_t compute_units;
    uint32_t shader_engines;
    uint32_t dies;
    // The most that any kernel needs of those that share the buffer: see agt_launcher's `wave_scratch_bytes`.
    uint32_t wave_bytes;
} agt_scratch;

// The layout of a scratch buffer.
typedef struct agt_scratch_layout {
    uint32_t struct_size;
    // For `COMPUTE_TMPRING_SIZE`, or that member of an `amd_queue_t`.
    uint32_t tmpring_size;
    // The bytes to allocate, at a GPU address that is a multiple of 256.
    uint64_t size;
    // The buffer resource for the device's wave size, or zeros if no address was given.
    uint32_t descriptor[4];
} agt_scratch_layout;

// What a driver with no AQL queue writes to start a kernel, besides its grid and its user SGPRs.
typedef struct agt_compute_registers {
    uint32_t struct_size;
    // `COMPUTE_PGM_LO` and `_HI`.
    uint32_t pgm[2];
    // `COMPUTE_PGM_RSRC1` to `3`. The second has the launch's LDS.
    uint32_t pgm_rsrc1;
    uint32_t pgm_rsrc2;
    uint32_t pgm_rsrc3;
    uint32_t tmpring_size;
    // `COMPUTE_DISPATCH_SCRATCH_BASE_LO` and `_HI`, and the input `private_segment_buffer`.
    uint32_t scratch_base[2];
    uint32_t scratch_descriptor[4];
    // Whether each of those applies. One that does not is zero.
    bool has_pgm_rsrc3;
    bool has_scratch_base;
    bool has_scratch_descriptor;
} agt_compute_registers;

// What the runtime would load from one bundle.
typedef struct agt_choice {
    uint32_t struct_size;
    agt_fit fit;
    // The bundle's number, from 0.
    size_t bundle;
    // The code object, which is empty for AGT_FIT_NONE. It lies in the caller's file, unless it was
    // decompressed or the file was given by its path.
    const uint8_t *code;
    size_t length;
} agt_choice;

typedef bool (*agt_choice_visitor)(const struct agt_choice *choice, void *context);

// The counts of one `s_waitcnt`. Their order suits the batch encoder, so set them by name.
typedef struct agt_waitcnt {
    uint8_t vmcnt;
    uint8_t lgkmcnt;
    // It may hold anything.
    uint8_t unused;
    uint8_t expcnt;
} agt_waitcnt;

// How many operations of each kind may stay in flight.
typedef struct agt_portable_wait {
    uint32_t struct_size;
    // A bit for each member below that counts, from AGT_WAIT_LOADS on. The others wait for nothing.
    uint32_t kinds;
    uint32_t loads;
    uint32_t stores;
    uint32_t lds;
    uint32_t scalar;
    uint32_t samples;
    uint32_t bvh;
    uint32_t exports;
} agt_portable_wait;

#if defined(AGT_HOSTED)
// A GPU of this machine, as a program would see it.
typedef struct agt_device {
    uint32_t struct_size;
    // As ROCR_VISIBLE_DEVICES counts.
    uint32_t number;
    // What the runtime chooses code for.
    struct agt_target target;
    // The real processor, which differs under HSA_OVERRIDE_GFX_VERSION.
    struct agt_text hardware;
    // Its product, and its PCI ID. Either is empty if it is not known.
    struct agt_text name;
    struct agt_text pci;
} agt_device;
#endif

#if defined(AGT_HOSTED)
typedef bool (*agt_device_visitor)(const struct agt_device *device, void *context);
#endif

#if defined(AGT_HOSTED)
// The verdict for one device.
typedef struct agt_diagnosis {
    uint32_t struct_size;
    agt_verdict verdict;
    struct agt_target device;
    // The value of HSA_OVERRIDE_GFX_VERSION that would do better, or nothing. The advice names the
    // variable to set, which may be one for this GPU alone.
    struct agt_text gfx_override;
    // The files that do not run on it.
    const struct agt_text *lacking;
    size_t lacking_count;
    // The ways out as sentences, the best first.
    const struct agt_text *advice;
    size_t advice_count;
    // The libraries of ROCm that it is linked to.
    const struct agt_text *libraries;
    size_t library_count;
    // Why some files could not be judged.
    const struct agt_text *unchecked;
    size_t unchecked_count;
    // The verdict on each installed package or wheel, which has a name and no packages of its own.
    const struct agt_diagnosis *const *packages;
    size_t package_count;
    struct agt_text package_name;
} agt_diagnosis;
#endif

#if defined(AGT_HOSTED)
typedef bool (*agt_diagnosis_visitor)(const struct agt_diagnosis *diagnosis, void *context);
#endif

#if defined(AGT_HOSTED)
// One fault, or one note. Text that does not apply is empty.
typedef struct agt_finding {
    uint32_t struct_size;
    // Whether a rule of the hardware is broken.
    bool is_error;
    // Its family, such as `wait`; exactly what was found, such as `early_read`; and that in words.
    struct agt_text rule;
    struct agt_text check;
    struct agt_text description;
    // The instruction that is too early.
    uint64_t address;
    struct agt_text text;
    // The earlier instruction, if `cause_text` is not empty.
    uint64_t cause;
    struct agt_text cause_text;
    struct agt_text register_name;
    // What ends it, as assembly.
    struct agt_text fix;
    // The addresses of other instructions with the same finding for the same cause.
    const uint64_t *repeats;
    size_t repeat_count;
} agt_finding;
#endif

#if defined(AGT_HOSTED)
typedef bool (*agt_finding_visitor)(const struct agt_finding *finding, void *context);
#endif

#if defined(AGT_HOSTED)
// A file that a function has made. Copy it to keep it.
typedef struct agt_output {
    uint32_t struct_size;
    const uint8_t *bytes;
    size_t length;
} agt_output;
#endif

#if defined(AGT_HOSTED)
typedef bool (*agt_output_visitor)(const struct agt_output *output, void *context);
#endif

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// What a status means, in words that last for ever. It is never null.
const char *agt_status_text(agt_status status);

// Reads a processor, or a target ID such as `gfx90a:xnack-`, as clang takes it.
agt_status agt_target_parse(const char *text, size_t length, struct agt_target *out);

// The same as people type it, in any letter case, or the runtime's full ISA name. It links more code.
agt_status agt_target_parse_lenient(const char *text, size_t length, struct agt_target *out);

// The processor with this machine number, which is the low byte of an ELF header's `e_flags`.
agt_status agt_target_from_elf_mach(uint8_t mach, struct agt_target *out);

// The target of a code object, from its header's `e_flags` and `e_ident[EI_ABIVERSION]`.
agt_status agt_target_from_elf_flags(uint32_t e_flags, uint8_t abi_version, struct agt_target *out);

// The processor with the kernel driver's `gfx_target_version`, such as 90010.
agt_status agt_target_from_kfd(uint32_t version, struct agt_target *out);

// Changes the lanes in a wave to 32 or 64.
agt_status agt_target_set_wave_size(struct agt_target *target, uint32_t lanes);

// Writes the canonical target ID.
agt_status agt_target_name(const struct agt_target *target, char *text, size_t capacity);

// The processor's machine number.
agt_status agt_target_elf_mach(const struct agt_target *target, uint8_t *out);

// AGT_OK if the loader takes code for `code` on `device`, and otherwise why not.
agt_status agt_runs_on(const struct agt_target *code, const struct agt_target *device);

// Whether the target has a feature, by LLVM's name, such as `mai-insts`.
agt_status agt_has_feature(const struct agt_target *target, const char *name, size_t length, bool *out);

// Assembles any one instruction as `llvm-mc` does, and gives its `size` in bytes. The line has no label,
// symbol or arithmetic. For AGT_BAD_ASSEMBLY, agt_explain_line says why.
agt_status agt_assemble_line(const struct agt_target *target,
                             const char *text,
                             size_t length,
                             uint8_t *code,
                             size_t capacity,
                             size_t *size);

// Writes why agt_assemble_line refuses a line, and the `offset` in it of what is refused. For a line that
// it takes, the message is empty. AGT_MAX_TEXT is room enough.
agt_status agt_explain_line(const struct agt_target *target,
                            const char *text,
                            size_t length,
                            char *message,
                            size_t capacity,
                            size_t *offset);

// Builds the descriptor that `llvm-mc` gives for these directives. `entry_offset` is the distance
// from the descriptor to the kernel's code.
agt_status agt_descriptor_build(const struct agt_target *target,
                                const struct agt_directive *directives,
                                size_t count,
                                int64_t entry_offset,
                                struct agt_descriptor *out);

// Reads a field by its name in LLVM's AMDGPUUsage, such as `GRANULATED_WORKITEM_VGPR_COUNT`.
agt_status agt_descriptor_get(const struct agt_target *target,
                              const struct agt_descriptor *descriptor,
                              const char *name,
                              size_t length,
                              uint32_t *out);

// Changes such a field.
agt_status agt_descriptor_set(const struct agt_target *target,
                              struct agt_descriptor *descriptor,
                              const char *name,
                              size_t length,
                              uint32_t value);

// Writes the first instruction of `code` as `llvm-mc` prints it, and its `size` in bytes. A word
// that is no instruction is `.long`, so a walk can go on.
agt_status agt_disassemble(const struct agt_target *target,
                           const uint8_t *code,
                           size_t length,
                           char *text,
                           size_t capacity,
                           size_t *size);

// The bytes that a linked code object takes in GPU memory.
agt_status agt_image_size(const uint8_t *code, size_t length, size_t *size);

// Lays out and relocates a code object for the GPU address `base`. Byte N of `image` is its address N.
// `base` is a multiple of the segments' alignment, which is 4,096 unless the linker was told otherwise.
// With any status but AGT_OK, nothing has been written.
agt_status agt_image_load(const uint8_t *code, size_t length, uint64_t base, uint8_t *image, size_t capacity);

// As agt_image_load, for code that uses symbols which it does not define. `resolve` is optional.
agt_status agt_image_load_with(const uint8_t *code,
                               size_t length,
                               uint64_t base,
                               uint8_t *image,
                               size_t capacity,
                               agt_symbol_resolver resolve,
                               void *context);

// Visits each part of the image in order, for a driver that maps each with its own rights.
agt_status agt_image_segments(const uint8_t *code, size_t length, agt_segment_visitor visit, void *context);

// Gives the `address` in the image and the `size` of the variable `name`, mangled if it comes from C++.
agt_status agt_image_variable(const uint8_t *code,
                              size_t length,
                              const char *name,
                              size_t name_length,
                              uint64_t *address,
                              uint64_t *size);

// Visits each argument of a code object's kernel, hidden ones too. `name` is the kernel's, or its
// descriptor's symbol.
agt_status agt_arguments(const uint8_t *code,
                         size_t length,
                         const char *name,
                         size_t name_length,
                         agt_argument_visitor visit,
                         void *context);

// Says where the input `name` arrives, such as `kernarg_segment_ptr`, `workgroup_id_x` or `workitem_id_y`.
// If the descriptor does not ask for it, the file is AGT_REGISTER_NONE.
agt_status agt_initial_register(const struct agt_target *target,
                                const struct agt_descriptor *descriptor,
                                const char *name,
                                size_t length,
                                struct agt_register *out);

// The same for the argument of `size` bytes at `offset`, which the descriptor may ask to be preloaded.
agt_status agt_preloaded_register(const struct agt_target *target,
                                  const struct agt_descriptor *descriptor,
                                  uint32_t offset,
                                  uint32_t size,
                                  struct agt_register *out);

// Visits each kernel of one code object, such as an agt_choice has.
agt_status agt_kernels(const uint8_t *code, size_t length, agt_kernel_visitor visit, void *context);

// Checks that `device` can start the exported kernel `name`, such as `k` or `k.kd`, once its code object is
// loaded at the GPU address `base`. It takes code object versions from 3. `runtime` is optional.
agt_status agt_launcher_new(const struct agt_target *device,
                            const uint8_t *code,
                            size_t length,
                            const char *name,
                            size_t name_length,
                            uint64_t base,
                            const struct agt_runtime *runtime,
                            struct agt_launcher *out);

// Writes the hidden arguments into `block`, which the GPU sees at `block_address`, and gives the packet.
// The kernel's own arguments are left as they are.
agt_status agt_launcher_dispatch(const struct agt_launcher *launcher,
                                 const struct agt_dispatch *dispatch,
                                 uint8_t *block,
                                 size_t capacity,
                                 uint64_t block_address,
                                 struct agt_packet *packet);

agt_status agt_get_limits(const struct agt_target *target, struct agt_limits *out);

agt_status agt_get_occupancy(const struct agt_target *target,
                             const struct agt_resources *kernel,
                             struct agt_occupancy *out);

// The descriptor's field for this total of VGPRs and AGPRs.
agt_status agt_vgpr_blocks(const struct agt_target *target, uint16_t vgprs, uint8_t *out);

// The descriptor's field for this many SGPRs, with VCC, flat scratch and the xnack mask.
agt_status agt_sgpr_blocks(const struct agt_target *target, uint16_t sgprs, uint8_t *out);

// Lays out a scratch buffer. Ask with an `address` of 0 for its size, and again once it is allocated.
// It is AGT_UNSUPPORTED on gfx6 and from gfx12.5.
agt_status agt_get_scratch_layout(const struct agt_target *device,
                                  const struct agt_scratch *scratch,
                                  uint64_t address,
                                  struct agt_scratch_layout *out);

// Gives the registers for a launch on the launcher's `device`. `scratch` describes the buffer at
// `scratch_address`, and is optional for a kernel that needs none. It is AGT_UNSUPPORTED on gfx6 and from gfx12.5.
agt_status agt_launcher_registers(const struct agt_launcher *launcher,
                                  const struct agt_dispatch *dispatch,
                                  const struct agt_target *device,
                                  const struct agt_scratch *scratch,
                                  uint64_t scratch_address,
                                  struct agt_compute_registers *out);

// Visits what the runtime would load on `device` from each bundle of a code object, bundle, program
// or library. It is AGT_OK only if each has code for the device, whose kernels can all start. The
// hosted build decompresses.
agt_status agt_select(const struct agt_target *device,
                      const uint8_t *file,
                      size_t length,
                      agt_choice_visitor visit,
                      void *context);

// The immediates of `count` waits, with vector instructions where the CPU has them. A count that
// is too large for its field waits for nothing. gfx12 ignores the immediate: use agt_emit_wait.
agt_status agt_encode_waitcnt(const struct agt_target *target,
                              const struct agt_waitcnt *waits,
                              uint16_t *words,
                              size_t count);

// The waits of `count` immediates.
agt_status agt_decode_waitcnt(const struct agt_target *target,
                              const uint16_t *words,
                              struct agt_waitcnt *waits,
                              size_t count);

// The immediate of one wait. A count that is too large for its field is refused.
agt_status agt_encode_one_waitcnt(const struct agt_target *target,
                                  uint8_t vmcnt,
                                  uint8_t expcnt,
                                  uint8_t lgkmcnt,
                                  uint16_t *out);

// The wait of one immediate.
agt_status agt_decode_one_waitcnt(const struct agt_target *target, uint16_t word, struct agt_waitcnt *out);

// Writes the instructions that wait on this processor, from gfx6 to gfx12.5, and their `size` in
// bytes. They never wait for less than is asked.
agt_status agt_emit_wait(const struct agt_target *target,
                         const struct agt_portable_wait *wait,
                         uint8_t *code,
                         size_t capacity,
                         size_t *size);

// Assembles one wait, `s_delay_alu`, `s_sendmsg`, `s_getreg` or `s_setreg`, such as
// `s_wait_loadcnt 2`, and gives its `size` in bytes.
agt_status agt_assemble_control(const struct agt_target *target,
                                const char *text,
                                size_t length,
                                uint8_t *code,
                                size_t capacity,
                                size_t *size);

#if defined(AGT_HOSTED)
// Writes why this thread's last file, source or device name was refused: the file, the place and the cause.
agt_status agt_last_error(char *text, size_t capacity);
#endif

#if defined(AGT_HOSTED)
// The `capacity` that agt_last_error needs now, with the NUL.
size_t agt_last_error_size(void);
#endif

#if defined(AGT_HOSTED)
// As agt_target_parse_lenient, and also takes a product such as `RX 7800 XT`, a PCI ID, or `native`.
agt_status agt_target_find(const char *text, size_t length, struct agt_target *out);
#endif

#if defined(AGT_HOSTED)
// Visits each GPU that the kernel driver shows, as ROCm's environment variables leave them. `sysfs`
// is optional, and stands for `/sys`. It fails if a GPU is not known, after visiting the others, or if
// the runtime would not start. agt_last_error says why.
agt_status agt_devices(const char *sysfs, agt_device_visitor visit, void *context);
#endif

#if defined(AGT_HOSTED)
// Visits the verdict on files, folders and wheels for `device`. That is optional: with none, it
// visits one for each GPU of this machine. It is AGT_OK only if there is a verdict and each is yes.
// It reads on all cores, with threads that stay until the process ends.
agt_status agt_doctor(const char *const *paths,
                      size_t count,
                      const struct agt_target *device,
                      agt_diagnosis_visitor visit,
                      void *context);
#endif

#if defined(AGT_HOSTED)
// As agt_select, for a file on disk. It also finds code that was moved to `.kpack` archives. The
// file is mapped, so nothing may change it meanwhile.
agt_status agt_select_file(const struct agt_target *device,
                           const char *path,
                           agt_choice_visitor visit,
                           void *context);
#endif

#if defined(AGT_HOSTED)
// Puts in the waits and `s_nop` that a source file or a code object lacks. It visits each fault that it
// has cured, whose `fix` is what was written, and then the result once: source for source, and a code
// object for a code object. `visit_cured` is optional, and `target` is as for agt_assemble.
//
// It is AGT_HAS_ERRORS, with no result, if an error would remain. It is AGT_NOT_KNOWN, after the result,
// if some code could not be checked, and so may still lack a wait. agt_last_error says where.
agt_status agt_fix(const struct agt_target *target,
                   const uint8_t *input,
                   size_t length,
                   agt_finding_visitor visit_cured,
                   agt_output_visitor visit,
                   void *context);
#endif

#if defined(AGT_HOSTED)
// Assembles and links a whole source file, and visits the code object once. `target` is optional if the
// source has an `.amdgcn_target`. It reads no other file, so `.include` is refused. For AGT_BAD_ASSEMBLY,
// agt_last_error has each error with its line.
agt_status agt_assemble(const struct agt_target *target,
                        const char *source,
                        size_t length,
                        uint32_t flags,
                        agt_output_visitor visit,
                        void *context);
#endif

#if defined(AGT_HOSTED)
// Visits each finding in one function, whose first byte is at `address`. It is AGT_HAS_ERRORS if any
// is an error, and else AGT_NOT_KNOWN if some of the code was not checked, or there is none.
// `descriptor` is optional: with it the code is a kernel, and its registers are checked.
agt_status agt_verify(const struct agt_target *target,
                      const uint8_t *code,
                      size_t length,
                      uint64_t address,
                      const struct agt_descriptor *descriptor,
                      uint32_t flags,
                      agt_finding_visitor visit,
                      void *context);
#endif

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* AGT_H */
