"""The batch functions. The immediates and blocks are llvm-mc's."""

import array

import amdgpu_target as agt
import numpy
import pytest


def test_waits_are_encoded_in_place_and_come_back():
    waits = numpy.zeros(1000, agt.WAITCNT_DTYPE)
    waits["vmcnt"], waits["expcnt"], waits["lgkmcnt"] = 17, 1, 2
    waits[-1] = (agt.NO_WAIT, 0, 0, agt.NO_WAIT)
    words = numpy.empty(1000, numpy.uint16)
    assert agt.encode_waitcnt("gfx90a", waits, words) is words
    assert list(words) == [0x4211] * 999 + [0xC07F]
    back = numpy.frombuffer(agt.decode_waitcnt("gfx90a", words), agt.WAITCNT_DTYPE)
    assert back[["vmcnt", "expcnt", "lgkmcnt"]][0].item() == (17, 1, 2)
    for same in (waits.tobytes(), waits.view(numpy.uint8).reshape(-1, 4)):
        assert list(agt.encode_waitcnt("gfx90a", same)) == list(words)
    assert list(agt.encode_waitcnt("gfx90a", b"")) == []


def test_counts_give_blocks_and_waves():
    assert list(agt.vgpr_blocks("gfx90a", array.array("H", [8, 88]))) == [0, 10]
    assert list(agt.sgpr_blocks("gfx90a", array.array("H", [36]))) == [4]
    assert list(agt.waves_with_vgprs("gfx90a", array.array("H", [84, 600]))) == [5, 0]


def test_an_array_that_would_be_misread_is_refused():
    words, memory = numpy.zeros(8, numpy.uint16), bytearray(33)
    for call in [
        lambda: agt.decode_waitcnt("gfx90a", words[::2]),
        lambda: agt.decode_waitcnt("gfx90a", words.astype(numpy.int64)),
        lambda: agt.decode_waitcnt("gfx90a", words.astype(words.dtype.newbyteorder())),
        lambda: agt.decode_waitcnt("gfx90a", memoryview(memory)[1:].cast("H")),
        lambda: agt.decode_waitcnt("gfx90a", words, bytes(32)),
        lambda: agt.decode_waitcnt("gfx90a", words, bytearray(4)),
        lambda: agt.decode_waitcnt("gfx90a", words[:4], words.view(numpy.uint8)),
        lambda: agt.decode_waitcnt("gfx1250", words),
        lambda: agt.encode_waitcnt("gfx90a", numpy.zeros((4, 3), numpy.uint8)),
        lambda: agt.vgpr_blocks("gfx90a", words + 600),
    ]:
        with pytest.raises(agt.Error):
            call()
