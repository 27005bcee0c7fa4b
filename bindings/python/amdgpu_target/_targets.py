"""The subcommands that need no GPU code."""

import builtins
import warnings
from collections.abc import Iterable

from ._call import Call, File
from ._records import Builtin, Decoded, Device, Encoded, Info, Processor, Target


def list() -> builtins.list[Processor]:
    """Every processor."""
    return Call("list").records(Processor)


def info(target: str | int, *, from_: str | None = None) -> Info:
    """What a processor is and has. `target` may be a target ID, a product's name, a PCI ID or "native".

    With `from_` it is a number from "kfd", "gc-ip", "override", "e-flags" or "pci".
    """
    return Call("info", target, from_=from_).records(Info, no_is_bad=True)[0]


def check(*targets: str | Iterable[str], file: File | None = None, fewest: bool = False) -> builtins.list[Target]:
    """Each target of a list, in its canonical form. With `fewest`, the shortest list to build for them all."""
    return Call("check", targets, file=file, fewest=fewest).records(Target, no_is_bad=True)


def encode(target: str, *lines: str | Iterable[str], file: File | None = None) -> builtins.list[Encoded]:
    """The immediate of each wait or control instruction in `lines`, or in an assembly file."""
    return Call("encode", target, lines, file=file).records(Encoded, no_is_bad=True)


def decode(target: str, mnemonic: str, *values: int | Iterable[int]) -> builtins.list[Decoded]:
    """Each immediate as the whole instruction `mnemonic`, such as "s_waitcnt"."""
    return Call("decode", target, mnemonic, values).records(Decoded, no_is_bad=True)


def builtin(*symbols: str | Iterable[str]) -> builtins.list[Builtin]:
    """The types and the IR declaration of each mangled OpenCL built-in."""
    return Call("builtin", symbols).records(Builtin, no_is_bad=True)


def devices(*, sysfs: File | None = None, rocminfo: File | None = None) -> builtins.list[Device]:
    """This machine's GPUs as a program would see them. What changed the answer comes as a warning.

    So does the reason if there is none. A GPU that is not known raises `Error`, which has the others.
    """
    call = Call("devices", sysfs=sysfs, rocminfo=rocminfo)
    found = call.records(Device)
    if call.complaint:
        warnings.warn(call.complaint, stacklevel=2)
    return found


def completions(shell: str) -> str:
    """The program's completion script for a shell."""
    return Call("completions", shell).text()
