"""Bad input raises, and a long call neither blocks other threads nor ignores an interrupt."""

import os
import signal
import tarfile
import threading
import time
from pathlib import Path

import amdgpu_target as agt
import pytest


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: agt.info("gfx90b"), "nearest: gfx90"),
        (lambda: agt.info("--help"), "cannot read '--help'"),
        (lambda: agt.info(12345, from_="kfd"), "12345"),
        (lambda: agt.occupancy("gfx1"), "unknown processor"),
        (lambda: agt.occupancy("gfx90a", vgprs=-1), "vgprs must be from 0 to 65535"),
        (lambda: agt.occupancy("gfx90a", lds=1 << 70), "lds must be"),
        (lambda: agt.occupancy("gfx90a", wave=32), "has no wave"),
        (lambda: agt.encode("gfx90a", "s_waitcnt vmcnt(99)"), "vmcnt"),
        (lambda: agt.check("gfx900", "gfx9010"), "gfx9010: "),
        (lambda: agt.inspect("missing"), "cannot read missing"),
        (lambda: agt.inspect("a\0b"), "cannot read"),
        (lambda: agt.inspect(b"#!/bin/sh"), "unknown format"),
        (lambda: agt.inspect(), "required"),
        (lambda: agt.scan("v5.hsaco", sort="speed"), "cannot sort by"),
        (lambda: agt.scan("v5.hsaco", jobs=0), "jobs"),
        (lambda: agt.verify(b"!<arch>\n"), "has no"),
        (lambda: agt.diff("v5.hsaco", b"!<arch>\n", fail_on="waves"), "has no"),
        (lambda: list(agt.disassemble(target="gfx90a", bytes=b"\0")), "cut"),
    ],
)
def test_bad_input_raises_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        call()
    assert raised.type is agt.Error


def test_what_could_be_read_is_not_lost():
    with pytest.raises(agt.Error) as raised:
        agt.inspect("missing", "v5.hsaco", kernels=True)
    assert len(raised.value.records) == 3


def test_a_tar_is_read_and_a_file_in_it_that_is_no_code_is_named(tmp_path):
    with tarfile.open(tmp_path / "a.tar.xz", "w:xz") as tar:
        tar.add("v5.hsaco")
        tar.addfile(tarfile.TarInfo("empty.hsaco"))
    with pytest.raises(agt.Error, match="empty.hsaco: the file is empty") as raised:
        agt.inspect(tmp_path / "a.tar.xz", kernels=True)
    assert len(raised.value.records) == 3


def test_every_cut_of_a_bundle_is_refused():
    whole = Path("zstd-v3.hipfb").read_bytes()
    for length in range(0, len(whole), 61):
        with pytest.raises(agt.Error):
            agt.scan(whole[:length])


def test_a_remark_about_the_machine_is_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="KFD"):
        assert agt.devices(sysfs=tmp_path) == []


def test_another_thread_can_interrupt_a_call_and_the_work_then_stops():
    def threads():
        return len(os.listdir("/proc/self/task"))

    # It prints nothing, and would take minutes.
    files, before = [Path("plain.hipfb").read_bytes() * 2000] * 10_000, threads()
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        agt.verify(files)
    for _ in range(300):
        if threads() <= before:
            return
        time.sleep(0.1)
    pytest.fail("the work goes on")
