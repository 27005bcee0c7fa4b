import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def among_the_samples(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[3] / "tests/object/files")


@pytest.fixture
def program():
    """The program as Cargo builds it."""
    return os.environ["AMDGPU_TARGET_PROGRAM"]
