from pathlib import Path

import amdgpu_target as agt
import pytest

# As llvm-mc encodes `s_nop 3` and `s_endpgm` for gfx942.
CODE = bytes.fromhex("030080bf000081bf")


def test_a_str_is_source():
    code = agt.assemble("f: s_nop N\ns_endpgm", target="gfx942", define={"N": 3})
    assert isinstance(code, bytes) and CODE in code
    assert agt.inspect(code)[0].content == "code_object"
    assert agt.inspect(agt.assemble("s_endpgm", target="gfx942", relocatable=True))[0].content == "relocatable"


def test_a_path_is_a_file_with_includes_beside_it(tmp_path):
    (tmp_path / "k.s").write_text('.amdgcn_target "amdgcn-amd-amdhsa--gfx942"\n.include "body.s"\n')
    (tmp_path / "body.s").write_text("s_nop 3\ns_endpgm\n")
    assert CODE in agt.assemble(tmp_path / "k.s")


def test_a_bad_line_or_a_missing_file_is_named():
    with pytest.raises(agt.Error, match="<source>:2:1"):
        agt.assemble("s_nop 0\ns_endpgn", target="gfx942")
    with pytest.raises(agt.Error, match="cannot read missing.s"):
        agt.assemble(Path("missing.s"))
