"""The subcommands that need no GPU code."""

import builtins
import warnings
from collections.abc import Iterable

from . import _native
from ._records import Builtin, Decoded, Device, Info, Processor, Target
from ._types import File


def list() -> builtins.list[Processor]:
    """Every processor."""
    return _native.processors()


def info(target: str | int, *, from_: str | None = None) -> Info:
    """What a processor is and has. `target` may be a target ID, a product's name, a PCI ID or "native".

    With `from_` it is a number from "kfd", "gc-ip", "override", "e-flags" or "pci".
    """
    return _native.info(str(target), from_)


def check(*targets: str | Iterable[str], file: File | None = None, fewest: bool = False) -> builtins.list[Target]:
    """Each target of a list, in its canonical form. With `fewest`, the shortest list to build for them all."""
    return _native.check(targets, file, fewest)


def decode(target: str, mnemonic: str, *values: int | Iterable[int]) -> builtins.list[Decoded]:
    """Each immediate as the whole instruction `mnemonic`, such as "s_waitcnt"."""
    return _native.decode(target, mnemonic, values)


def builtin(*symbols: str | Iterable[str]) -> builtins.list[Builtin]:
    """The types and the IR declaration of each mangled OpenCL built-in."""
    return _native.builtin(symbols)


def devices(*, sysfs: File | None = None, rocminfo: File | None = None) -> builtins.list[Device]:
    """This machine's GPUs as a program would see them. What changed the answer comes as a warning.

    So does the reason if there is none. A GPU that is not known raises `Error`, which has the others.
    """
    run = _native.devices(sysfs, rocminfo)
    found = run.all()
    if run.complaint:
        warnings.warn(run.complaint, stacklevel=2)
    return found
