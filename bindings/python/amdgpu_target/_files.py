"""The subcommands that read GPU code. A file is a path or its contents, and a path may be a folder or an archive.

`target` and `filter` choose code by its processor and by text in its name. `jobs` is the most threads to use.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, TypeAlias, overload

from ._call import Call, File
from ._errors import Error, GotWorse, Unmet
from ._records import (
    Choice,
    Diagnosis,
    Entry,
    Finding,
    Instruction,
    Kernel,
    KernelChange,
    KernelCode,
    Loop,
    Step,
    Support,
)

Files: TypeAlias = File | Iterable[File]
Code: TypeAlias = bytes | bytearray | memoryview


def doctor(
    *paths: Files,
    device: str | Iterable[str] | None = None,
    sysfs: File | None = None,
    rocminfo: File | None = None,
    jobs: int | None = None,
) -> list[Diagnosis]:
    """For each GPU of this machine, or each `device`, whether the package runs on it and what to do if not."""
    return Call("doctor", paths, device=device, sysfs=sysfs, rocminfo=rocminfo, jobs=jobs).records(Diagnosis)


def supports(*paths: Files, jobs: int | None = None) -> list[Support]:
    """The processors that run all or part of the package."""
    return Call("supports", paths, jobs=jobs).records(Support)


def select(target: str, file: File) -> list[Choice]:
    """What the device `target` would load from each bundle of the file, and why not the rest."""
    return Call("select", target, file).records(Choice)


@overload
def inspect(
    *paths: Files,
    kernels: Literal[True],
    dynamic_lds: int | None = None,
    workgroup: int | None = None,
    require: str | Iterable[str] | None = None,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
) -> list[Kernel]: ...
@overload
def inspect(
    *paths: Files,
    kernels: bool = False,
    dynamic_lds: int | None = None,
    workgroup: int | None = None,
    require: str | Iterable[str] | None = None,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
) -> Sequence[Any]: ...
def inspect(
    *paths: Files,
    kernels: bool = False,
    dynamic_lds: int | None = None,
    workgroup: int | None = None,
    require: str | Iterable[str] | None = None,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
) -> Sequence[Any]:
    """The entries of each bundle or, with `kernels`, each kernel with its registers and waves.

    `dynamic_lds` is the bytes of LDS that a launch adds, and `workgroup` its work-items. With `require`, such as
    "waves>=2,spills=0", it raises `Unmet` if a kernel fails, and `Error` if that is not known. These imply `kernels`,
    as do `filter` and a `sort` by a key that only kernels have.
    """
    launch = {"dynamic_lds": dynamic_lds, "workgroup": workgroup}
    flags = {"target": target, "filter": filter, "sort": sort, "top": top}
    # An empty list would leave the flag out, and so pass anything.
    conditions = require if require is None or isinstance(require, str) else ",".join(require)
    call = Call("inspect", paths, jobs=None, kernels=kernels, require=conditions, **launch, **flags)
    if require is not None:
        checked = call.records(Kernel)
        if call.status:
            raise Unmet(call.complaint, checked)
        return checked
    found = call.records(Kernel if kernels else Entry)
    if not kernels and found and "kernel" in found[0]:
        for record in found:
            record.__class__ = Kernel
    return found


@overload
def scan(
    *paths: Files,
    loops: Literal[True],
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
) -> list[Loop]: ...
@overload
def scan(
    *paths: Files,
    instructions: Literal[True],
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
) -> Iterator[Step]: ...
@overload
def scan(
    *paths: Files,
    dot: Literal[True],
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
) -> str: ...
@overload
def scan(
    *paths: Files,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
) -> list[KernelCode]: ...
def scan(
    *paths: Files,
    loops: bool = False,
    instructions: bool = False,
    dot: bool = False,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
) -> Iterable[Any]:
    """What each kernel's code is made of; or its `loops`, its `instructions`, or a graph for Graphviz's `dot`."""
    flags = {"loops": loops, "instructions": instructions, "dot": dot, "sort": sort, "top": top}
    call = Call("scan", paths, target=target, filter=filter, jobs=jobs, **flags)
    return call.text() if dot else call.stream(Step) if instructions else call.records(Loop if loops else KernelCode)


def disassemble(
    *paths: Files,
    bytes: str | Code | None = None,
    wave: int | None = None,
    live: bool = False,
    target: str | None = None,
    filter: str | None = None,
    jobs: int | None = None,
) -> Iterator[Instruction]:
    """Each instruction of each function as it is reached, or of the raw code `bytes` for `target`."""
    digits = bytes if bytes is None or isinstance(bytes, str) else bytes.hex()
    call = Call("disassemble", paths, bytes=digits, wave=wave, live=live, target=target, filter=filter, jobs=jobs)
    return call.stream(Instruction)


def verify(
    *paths: Files,
    slack: bool = False,
    baseline: File | None = None,
    write_baseline: str | os.PathLike[str] | None = None,
    target: str | None = None,
    filter: str | None = None,
    jobs: int | None = None,
) -> list[Finding]:
    """The missing waits and `s_nop`, and the registers that are not allocated. Look for the `severity` "error".

    Input with no code to check raises, so that an empty list always means a pass. The errors that `baseline` accepts
    are left out. `write_baseline` accepts those that there are now, and writes them to that file.
    """
    flags = {"slack": slack, "baseline": baseline, "write_baseline": write_baseline}
    call = Call("verify", paths, target=target, filter=filter, jobs=jobs, **flags)
    findings = call.records(Finding)
    if call.complaint:
        raise Error(call.complaint, findings)
    return findings


def diff(
    old: File,
    new: File,
    *,
    fail_on: str | Iterable[str] | None = None,
    instructions: bool = False,
    target: str | None = None,
    filter: str | None = None,
    jobs: int | None = None,
) -> list[KernelChange]:
    """The kernels that differ between two builds, the worst change first.

    It raises `GotWorse` if any got worse in a measure of `fail_on`: waves, registers, spills, scratch, lds, size,
    loops or removed. It raises `Error` if some kernel cannot be paired, or cannot be compared in such a measure.
    """
    call = Call("diff", old, new, fail_on=fail_on, instructions=instructions, target=target, filter=filter, jobs=jobs)
    changes = call.records(KernelChange)
    if "got worse:" in call.complaint:
        raise GotWorse(f"{call.complaint}; the worst is {changes[0].demangled}", changes)
    if call.complaint:
        raise Error(call.complaint, changes)
    return changes
