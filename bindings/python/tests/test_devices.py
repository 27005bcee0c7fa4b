"""A GPU is never dropped in silence."""

from pathlib import Path

import amdgpu_target as agt
import pytest


def test_a_gpu_that_is_not_known_raises_with_the_others() -> None:
    with pytest.raises(agt.Error, match="gfx1999") as raised:
        agt.devices(rocminfo=b"Name: gfx90a\nName: gfx1999\n")
    assert [it["gpu"] for it in raised.value.records] == ["gfx90a"]


def test_a_runtime_that_would_not_start_gives_no_gpu_and_says_why(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    node = tmp_path / "class/kfd/kfd/topology/nodes/0"
    node.mkdir(parents=True)
    (node / "properties").write_text("simd_count 120\ngfx_target_version 110001\n")
    monkeypatch.setenv("HSA_OVERRIDE_GFX_VERSION", "10.3.0")
    with pytest.warns(UserWarning, match="will not start"):
        assert agt.devices(sysfs=tmp_path) == []


def test_a_list_takes_products() -> None:
    found = agt.check("AMD Instinct MI300X VF", "Sapphire Pulse RX 7600 8GB")
    assert [it["target"] for it in found] == ["gfx942", "gfx1102"]
