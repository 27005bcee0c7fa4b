"""Takes a kernel that has no waits from text to the packet that starts it. It needs no GPU, ROCm or LLVM."""

import struct

import amdgpu_target

SOURCE = """
    .globl twice
    .type twice, @function
    .p2align 8
twice:
    s_load_dwordx2 s[2:3], s[0:1], 0
    v_lshlrev_b32 v0, 2, v0
    global_load_dword v1, v0, s[2:3]
    v_add_f32 v1, v1, v1
    global_store_dword v0, v1, s[2:3]
    s_endpgm
    .size twice, . - twice

    .rodata
    .p2align 6
    .amdhsa_kernel twice
        .amdhsa_kernarg_size 8
        .amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_next_free_vgpr 2
        .amdhsa_next_free_sgpr 4
        .amdhsa_accum_offset 4
    .end_amdhsa_kernel

    .amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: twice
    .symbol: twice.kd
    .args: [{ .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }]
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 256
    .wavefront_size: 64
    .sgpr_count: 10
    .vgpr_count: 2
    .end_amdgpu_metadata
"""

# These stand for memory that the GPU sees: for the code, the arguments and the floats.
BASE, BLOCK, DATA = 0x7F00_0000_0000, 0x7F00_0010_0000, 0x7F00_0020_0000

careless = amdgpu_target.assemble(SOURCE, target="gfx942")
print(len(amdgpu_target.verify(careless)), "faults")

code, changes = amdgpu_target.fix(careless, changes=True)
print("added", " and ".join(str(change.fix) for change in changes))
assert amdgpu_target.verify(code) == []

image = amdgpu_target.Image(code).load(BASE)
launcher = amdgpu_target.Launcher(code, "twice", "MI300X", BASE)
launch = launcher.dispatch(256, 256, launcher.arguments(struct.pack("<Q", DATA)), BLOCK)

# The packet leads to the descriptor, and that to the first instruction.
descriptor = struct.unpack_from("<Q", launch.packet, 32)[0] - BASE
entry = descriptor + struct.unpack_from("<q", image, descriptor + 16)[0]
print("starts at", next(amdgpu_target.disassemble(target="gfx942", bytes=image[entry : entry + 8])).text)
