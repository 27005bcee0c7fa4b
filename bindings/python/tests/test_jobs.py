"""What a JIT calls in a loop, and the arguments that the functions share."""

import json
import os
import subprocess
import sys
from pathlib import Path

import amdgpu_target as agt
import pytest


def printed(program, line):
    return [json.loads(it) for it in subprocess.check_output([program, "--json", *line.split()]).splitlines()]


def test_every_instruction_is_encoded_as_llvm_mc_does():
    assert agt.encode("gfx90a", "s_endpgm")[0].bytes == "000081bf"
    found = agt.encode("gfx90a", ["v_add_f32 v0, 1.5, v1", ("s_waitcnt lgkmcnt(0)",)])
    assert [(it.line, it.value, it.bytes) for it in found] == [(1, None, "ff0200020000c03f"), (2, 0xC07F, "7fc08cbf")]
    assert agt.encode("gfx1030", "v_cmp_eq_u32 vcc, v0, v1", wave=64)[0].bytes == "0003847d"
    source = b"s_endpgm\ns_waitcnt 0\n"
    assert [len(agt.encode("gfx90a", file=source, all=all)) for all in (False, True)] == [1, 2]


def test_a_refused_line_keeps_its_place_among_the_others():
    with pytest.raises(agt.Error) as raised:
        agt.encode("gfx90a", "s_endpgm", "s_endpgn", "")
    assert [(it.line, "error" in it) for it in raised.value.records] == [(1, False), (2, True), (3, True)]


def test_arguments_are_the_programs(program):
    found = agt.inspect("launch.hsaco", arguments=True)
    assert isinstance(found[0], agt.Argument)
    assert [it.to_dict() for it in found] == printed(program, "inspect --arguments launch.hsaco")


def test_each_function_that_reads_code_takes_what_assembly_needs(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder/kernel.s").write_text(Path("../../../examples/scale.s").read_text())
    source = b'.amdgcn_target "amdgcn-amd-amdhsa--gfx942"\n.if WANTED\n.include "kernel.s"\n.endif\n'
    for call in [
        lambda **given: agt.doctor(source, device="gfx942", **given),
        lambda **given: agt.supports(source, **given),
        lambda **given: agt.select("gfx942", source, **given),
        lambda **given: agt.inspect(source, kernels=True, **given),
        lambda **given: agt.scan(source, **given),
        lambda **given: list(agt.disassemble(source, **given)),
        lambda **given: agt.verify(source, **given) == [],
        lambda **given: agt.diff(source, source, fail_on="waves", **given) == [],
    ]:
        assert call(include=[tmp_path / "folder"], define={"WANTED": 1})
        with pytest.raises(agt.Error, match="does not assemble"):
            call(define={"WANTED": 1})


def test_a_small_kernel_goes_from_text_to_verified_bytes_on_the_callers_thread():
    script = """
import os, amdgpu_target as agt
assert agt.verify(agt.assemble(open("../../../examples/scale.s").read())) == []
print(len(os.listdir("/proc/self/task")))"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b"1\n"


def test_a_job_works_after_a_fork():
    before = agt.scan("library.so")
    if (child := os.fork()) == 0:
        os._exit(agt.scan("library.so") != before)
    assert os.waitpid(child, 0)[1] == 0


def test_arguments_that_exclude_each_other_are_refused():
    endless = []
    endless.append(endless)
    for call in [
        lambda: agt.encode("gfx90a"),
        lambda: agt.encode("gfx90a", "s_endpgm", file=b"s_endpgm"),
        lambda: agt.inspect(endless),
        lambda: agt.inspect("v5.hsaco", arguments=True, require="waves>=1"),
        lambda: agt.scan("v5.hsaco", instructions=True, top=1),
        lambda: agt.disassemble("v5.hsaco", target="gfx90a", bytes="000081bf"),
        lambda: agt.disassemble(bytes="000081bf"),
        lambda: agt.verify("v5.hsaco", baseline=b"", write_baseline="never"),
        lambda: agt.devices(sysfs=".", rocminfo=b""),
        lambda: agt.diff(["v4.hsaco", "v5.hsaco"], "v6.hsaco"),
    ]:
        with pytest.raises(agt.Error):
            call()
