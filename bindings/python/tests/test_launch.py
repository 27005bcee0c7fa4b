"""From a code object to a packet. The addresses are `llvm-readelf`'s, and the layouts those of ROCr's `hsa.h`."""

import ctypes
import struct
from pathlib import Path

import amdgpu_target as agt
import numpy
import pytest

BASE, BLOCK = 0x7F00_0000_0000, 0x7F00_0010_0000


@pytest.fixture
def code():
    return Path("launch.hsaco").read_bytes()


def test_an_image_is_laid_out_and_relocated(code):
    image = agt.Image(code)
    assert (image.size, image.alignment) == (0x4281, 0x1000)
    assert [(it.address, it.size, it.is_writable, it.is_executable) for it in image.segments] == [
        (0, 0xB00, False, False),
        (0x1B00, 0x680, False, True),
        (0x3180, 0xE80, True, False),
        (0x4230, 0x51, True, False),
    ]
    assert image.variable("bias").to_dict() == {"address": 0x4230, "size": 4} and image.variable("scale") is None
    memory = image.load(BASE)
    assert len(memory) == image.size and memory[0x1B00:0x2180] == code[0xB00:0x1180]
    assert struct.unpack_from("<Q", memory, image.variable("bias_address").address) == (BASE + 0x4230,)


def test_an_undefined_symbol_needs_an_address():
    image = agt.Image(bytearray(Path("undefined.hsaco").read_bytes()))
    with pytest.raises(agt.Error, match="missing"):
        image.load(BASE)
    assert struct.unpack_from("<Q", image.load(BASE, {"missing": 0x1234}), 0x2E20) == (0x1234,)


def test_a_dispatch_has_the_packet_and_every_argument(code):
    launcher = agt.Launcher(code, "scale", "MI300X", BASE)
    block = launcher.arguments(ctypes.c_uint64(0xABC0), numpy.float32(2.5), struct.pack("<I", 1000))
    launch = launcher.dispatch(
        (1024, 6), (128, 2), block, BLOCK, dynamic_lds=512, completion_signal=77, release="agent"
    )
    header = 2 | 1 << 8 | 2 << 9 | 1 << 11
    packet = (header, 2, 128, 2, 1, 0, 1024, 6, 1, 0, 512, BASE + 0xA80, BLOCK, 0, 77)
    assert struct.unpack("<6H5I4Q", launch.packet) == packet
    assert struct.unpack_from("<QfI", launch.block) == (0xABC0, 2.5, 1000)

    places = {it.kind: slice(it.offset, it.offset + it.size) for it in agt.inspect(code, arguments=True)}
    hidden = {"block_count_x": 8, "block_count_y": 3, "group_size_x": 128, "grid_dims": 2, "dynamic_lds_size": 512}
    assert {it: int.from_bytes(launch.block[places["hidden_" + it]], "little") for it in hidden} == hidden
    assert launcher.dispatch(256, 256, block, BLOCK, barrier=False).packet[:4] == struct.pack("<2H", 0x1402, 1)


def test_registers_have_the_entry_and_the_scratch_buffer(code):
    launcher = agt.Launcher(code, "count", "gfx942", BASE)
    assert (launcher.wave_scratch_bytes, launcher.max_workgroup_size) == (112 * 64, 1024)
    with pytest.raises(agt.Error, match="scratch"):
        launcher.registers(64, 64)
    scratch = agt.Scratch("gfx942", launcher.wave_scratch_bytes, compute_units=304, shader_engines=32, dies=8)
    registers = launcher.registers(64, 64, scratch=(scratch, 0x10000))
    assert (registers.program_address, registers.scratch_base) == (BASE + 0x1D00, [0x100, 0])
    assert registers.pgm_rsrc1 == struct.unpack_from("<I", code, 0xAC0 + 48)[0]
    assert registers.tmpring_size == scratch.tmpring_size and scratch.size >= 304 * scratch.wave_bytes > 0


def test_a_launch_that_would_fault_is_refused(code):
    launcher = agt.Launcher(code, "scale", "gfx942", BASE)
    block = bytes(launcher.argument_bytes)
    for call, cause in [
        (lambda: agt.Image(b"s_endpgm"), "ELF|format|cut"),
        (lambda: agt.Image(Path("relocatable.o").read_bytes()), "link"),
        (lambda: agt.Image(code).load(BASE + 1), "0x1000"),
        (lambda: agt.Image(code).load(-1), "base must be"),
        (lambda: agt.Launcher(code, "biased", "gfx942", BASE), "no kernel"),
        (lambda: agt.Launcher(code, "scale", "gfx90a", BASE), "gfx942"),
        (lambda: agt.Launcher(code, "scale", "gfx942", BASE, hidden={"heap": 0}), "heap"),
        (lambda: launcher.arguments(bytes(8)), "3"),
        (lambda: launcher.arguments(bytes(8), numpy.float64(1), bytes(4)), "4 bytes"),
        (lambda: launcher.dispatch(1024, 512, block, BLOCK), "256"),
        (lambda: launcher.dispatch((256, 1), 256, block, BLOCK), "dimensions"),
        (lambda: launcher.dispatch(256, 256, block[1:], BLOCK), str(len(block))),
        (lambda: launcher.dispatch(256, 256, block, BLOCK + 1), "multiple"),
        (lambda: launcher.dispatch(256, 256, block, BLOCK, acquire="gpu"), "fence"),
    ]:
        with pytest.raises(agt.Error, match=cause):
            call()
