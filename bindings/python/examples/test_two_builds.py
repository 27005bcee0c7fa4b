"""A gate for CI on two files, folders or wheels: `OLD=release.whl NEW=build pytest test_two_builds.py`."""

import os

import amdgpu_target


def test_no_kernel_lost_waves_or_began_to_spill() -> None:
    amdgpu_target.diff(os.environ["OLD"], os.environ["NEW"], fail_on=["waves", "spills", "scratch"])


def test_no_kernel_lacks_a_wait() -> None:
    assert [finding for finding in amdgpu_target.verify(os.environ["NEW"]) if finding.severity == "error"] == []
