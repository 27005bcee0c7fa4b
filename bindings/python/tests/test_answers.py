"""Each function gives the program's answers, in objects that behave."""

import json
import pickle
import re
import subprocess
import sys
import typing
from pathlib import Path

import amdgpu_target as agt
import pandas
import pytest

ROCMINFO = "../../cli/rocminfo.txt"
CALLS = {
    "list": lambda: agt.list(),
    "info MI300X": lambda: [agt.info("MI300X")],
    "info --from kfd 110001": lambda: [agt.info(110001, from_="kfd")],
    "check --fewest gfx1100 gfx1101 GFX90A": lambda: agt.check(["gfx1100", "gfx1101"], "GFX90A", fewest=True),
    "occupancy gfx900 --vgprs 300": lambda: [agt.occupancy("gfx900", vgprs=300)],
    "occupancy gfx1100 --vgprs 130 --wave 64 --cu-mode": lambda: [
        agt.occupancy("gfx1100", vgprs=130, wave=64, cu_mode=True)
    ],
    "encode gfx90a s_waitcnt\t0": lambda: agt.encode("gfx90a", file=b"s_waitcnt 0\r\n"),
    "decode gfx1201 s_waitcnt 0 7": lambda: agt.decode("gfx1201", "s_waitcnt", 0, 7),
    "builtin _Z3sinf": lambda: agt.builtin("_Z3sinf"),
    f"devices --rocminfo {ROCMINFO}": lambda: agt.devices(rocminfo=Path(ROCMINFO).read_bytes()),
    "doctor v4.hsaco --device gfx1031 --device MI210": lambda: agt.doctor("v4.hsaco", device=["gfx1031", "MI210"]),
    "supports library.so": lambda: agt.supports(Path("library.so"), jobs=1),
    "select gfx1101 library.so": lambda: agt.select("gfx1101", "library.so"),
    "inspect zstd-v3.hipfb v5.hsaco": lambda: agt.inspect("zstd-v3.hipfb", "v5.hsaco"),
    "inspect --kernels --top 2 library.so": lambda: agt.inspect("library.so", kernels=True, top=2),
    "inspect --dynamic-lds 40000 v5.hsaco": lambda: agt.inspect("v5.hsaco", dynamic_lds=40000),
    "inspect --workgroup 128 --require waves>=2 matmul-4.hsaco": lambda: agt.inspect(
        "matmul-4.hsaco", workgroup=128, require="waves>=2"
    ),
    "scan library.so": lambda: agt.scan("library.so"),
    "scan --loops matmul-16.hsaco": lambda: agt.scan("matmul-16.hsaco", loops=True),
    "scan --instructions matmul-4.hsaco": lambda: agt.scan("matmul-4.hsaco", instructions=True),
    "disassemble --live lines.o": lambda: agt.disassemble("lines.o", live=True),
    "disassemble --target gfx90a --bytes 7fc08cbf": lambda: agt.disassemble(target="gfx90a", bytes=b"\x7f\xc0\x8c\xbf"),
    "verify lines.o": lambda: agt.verify("lines.o"),
    "diff --instructions matmul-4.hsaco matmul-16.hsaco": lambda: agt.diff(
        "matmul-4.hsaco", "matmul-16.hsaco", instructions=True
    ),
}


def has_type(value, wanted):
    if typing.get_origin(wanted) is list:
        return isinstance(value, list) and all(has_type(item, typing.get_args(wanted)[0]) for item in value)
    choices = typing.get_args(wanted)
    return any(has_type(value, choice) for choice in choices) if choices else isinstance(value, wanted)


@pytest.mark.parametrize("line", CALLS)
def test_records_are_the_programs_and_have_the_types_that_their_class_states(line, program):
    printed = subprocess.run([program, "--json", *line.split(" ")], capture_output=True).stdout
    records = list(CALLS[line]())
    assert records and [record.to_dict() for record in records] == [json.loads(it) for it in printed.splitlines()]
    for record in pickle.loads(pickle.dumps(records)):
        stated = typing.get_type_hints(type(record))
        assert set(record) <= set(stated)
        assert [key for key, wanted in stated.items() if not has_type(getattr(record, key), wanted)] == []


def test_every_subcommand_has_a_function_with_a_docstring(program):
    listed = subprocess.check_output([program, "--help"], text=True).split("Commands:")[1].split("\n\n")[0]
    names = set(re.findall(r"^  (\w+)", listed, re.M)) - {"help"}
    assert len(names) > 15 and all(getattr(agt, name).__doc__ for name in names)


def test_the_installed_program_is_the_same(program):
    for line in ["select gfx1101 library.so", "scan --dot v5.hsaco", "completions bash", "info nonsense", "--version"]:
        ours, theirs = (
            subprocess.run([it, *line.split()], capture_output=True)
            for it in (Path(sys.executable).with_name("amdgpu-target"), program)
        )
        assert (ours.returncode, ours.stdout, ours.stderr) == (theirs.returncode, theirs.stdout, theirs.stderr)
    assert agt.scan("v5.hsaco", dot=True) == subprocess.check_output([program, "scan", "--dot", "v5.hsaco"], text=True)


def test_bytes_stand_for_a_file():
    old, new = (Path(f"matmul-{tiles}.hsaco").read_bytes() for tiles in (4, 16))
    assert [(it.file, it.waves) for it in agt.inspect(old, bytearray(new), kernels=True)] == [
        ("<bytes>", 5),
        ("<bytes 2>", 2),
    ]
    assert agt.diff(new, old, fail_on="waves")[0].new.waves == 5
    with pytest.raises(agt.GotWorse, match="spills in 1 kernel; the worst is matmul"):
        agt.diff(old, new, fail_on=["lds", "spills"])


def test_a_requirement_passes_only_if_every_kernel_is_known_to_meet_it():
    with pytest.raises(agt.Unmet, match="matmul does not meet spills=0") as failure:
        agt.inspect("matmul-4.hsaco", "matmul-16.hsaco", require=["waves>=2", "spills=0"])
    assert [it.unmet for it in failure.value.kernels] == [[], ["spills=0"]]
    for file, require in [("no_metadata.hsaco", "spills=0"), ("rdc-new.o", "waves>=1"), ("v5.hsaco", [])]:
        with pytest.raises(agt.Error):
            agt.inspect(file, require=require)
    fit = agt.occupancy("gfx942", vgprs=72, workgroup=1024)
    assert (fit.waves, fit.workgroups, fit.compiler_waves) == (4, 1, 7)


def test_a_gate_that_compared_nothing_is_an_error_and_a_removed_kernel_can_fail_one(tmp_path):
    with pytest.raises(agt.Error, match="none was compared"):
        agt.diff(tmp_path, "v5.hsaco", fail_on="spills")
    with pytest.raises(agt.GotWorse, match="3 kernels removed"):
        agt.diff("v5.hsaco", "matmul-4.hsaco", fail_on="removed")


def test_records_print_compare_and_make_a_data_frame():
    fit = agt.occupancy("gfx90a", vgprs=100, workgroup=256)
    assert (fit.waves, fit.limiter, fit.next.vgprs, fit["max_waves"], fit.error) == (4, "vgprs", 96, 8, None)
    assert repr(fit).startswith("Occupancy(target='gfx90a', ")
    assert fit == agt.occupancy("MI210", vgprs=100, workgroup=256)
    assert repr(agt.encode("gfx90a", "s_waitcnt 0")[0]).startswith("Encoded(line=1, value=0, ")
    assert list(pandas.DataFrame(agt.inspect("library.so", kernels=True, target="gfx90a")).waves) == [8, 8, 4, 1]
    assert list(pandas.DataFrame([fit]).waves) == [4]


def test_a_baseline_takes_the_errors_that_it_accepts(tmp_path):
    known = tmp_path / "known"
    assert agt.verify("lines.o", write_baseline=known) == []
    assert agt.verify("lines.o", baseline=known) == agt.verify("lines.o", baseline=known.read_bytes()) == []
    assert [it.check for it in agt.verify("lines.o", baseline=b"amdgpu-target baseline 1")] == ["early_read"]
    with pytest.raises(agt.Error, match="no baseline"):
        agt.verify("lines.o", baseline=b"")


def test_an_encoded_line_is_a_record_like_any_other():
    [it] = agt.encode("gfx90a", "S_ENDPGM")
    assert isinstance(it, agt.Encoded) and isinstance(it, agt.Record)
    assert it == {"line": 1, "bytes": "000081bf", "text": "s_endpgm"} == dict(it.items())
    assert it == pickle.loads(pickle.dumps(it))
    assert (it.bytes, it.value, it.get("value"), "text" in it) == ("000081bf", None, None, True)
    # The same name twice, and then others, each give their own processor.
    targets = ["gfx90a", "gfx90a", "gfx1100", "gfx90a:xnack+", "gfx90a"]
    assert [agt.encode(target, "s_endpgm")[0].bytes[4:6] for target in targets] == ["81", "81", "b0", "81", "81"]
    assert [agt.occupancy(target).target for target in targets] == targets
