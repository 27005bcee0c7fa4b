"""`fix`, and the way from a code object back to source."""

import json
import subprocess
from pathlib import Path

import amdgpu_target as agt
import pytest

SCALE = Path(__file__).parents[3] / "examples/scale.s"


@pytest.fixture
def careless():
    return "".join(it for it in SCALE.read_text().splitlines(keepends=True) if "s_waitcnt" not in it)


def errors(code):
    return [it.check for it in agt.verify(code) if it.severity == "error"]


def test_a_str_gives_a_str_and_bytes_give_bytes(careless):
    code = agt.assemble(careless)
    text, fixed = agt.fix(careless), agt.fix(code)
    assert errors(code) and not errors(agt.assemble(text)) and not errors(fixed)
    assert [it for it in text.splitlines() if "s_waitcnt" not in it] == careless.splitlines()
    assert agt.fix(text) == text and agt.fix(bytearray(fixed)) == fixed


def test_the_changes_are_the_programs(program, tmp_path):
    printed = subprocess.run([program, "--json", "fix", "lines.o", "-o", tmp_path / "out"], capture_output=True).stdout
    with pytest.warns(UserWarning, match="left out: .debug"):
        fixed, changes = agt.fix(Path("lines.o"), changes=True)
    assert fixed == (tmp_path / "out").read_bytes()
    assert [it.to_dict() for it in changes] == [json.loads(it) for it in printed.splitlines()]
    assert (changes[0].fix, changes[0].place_source) == ("s_waitcnt lgkmcnt(0)", "sum.s:10")


def test_what_is_not_known_to_be_right_is_not_given_in_silence():
    with pytest.raises(agt.Error, match="<source>:1:1"):
        agt.fix("s_endpgn", target="gfx942")
    with pytest.raises(agt.Error, match="v200: an address"):
        agt.fix(SCALE.read_text().replace("v0\n", "v200\n").replace("vgpr .amdgcn.next_free_vgpr", "vgpr 256"))
    unknown = "f: .long 0xffffffff\ns_endpgm\n"
    with pytest.raises(agt.Error):
        agt.fix(unknown, target="gfx942")
    with pytest.warns(UserWarning):
        assert agt.fix(unknown, target="gfx942", allow_unchecked=True) == unknown


def test_a_code_object_comes_back_from_its_source(program):
    text = agt.disassemble("v5.hsaco", source=True)
    assert text == subprocess.check_output([program, "disassemble", "--source", "v5.hsaco"], text=True)
    assert agt.diff("v5.hsaco", agt.assemble(text)) == []
    for cause, choice in [("more than one", {}), ("has no", {"target": "gfx900"})]:
        with pytest.raises(agt.Error, match=cause):
            agt.disassemble("library.so", source=True, **choice)
