"""The subcommands that read GPU code. A file is a path or its contents, and a path may be a folder or an archive.

`target` and `filter` choose code by its processor and by text in its name. `jobs` is the most threads to use. For a
file that is assembly, `include` has folders and `define` has symbols.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, overload

from . import _native
from ._errors import Error, GotWorse, Unmet
from ._records import (
    Argument,
    Choice,
    Diagnosis,
    Finding,
    Instruction,
    Kernel,
    KernelChange,
    KernelCode,
    Loop,
    Step,
    Support,
)
from ._types import Code, File, Files, Folders


def _at_most_one(**arguments: object) -> None:
    given = [name for name, value in arguments.items() if value is not None and value is not False]
    if len(given) > 1:
        raise Error(f"{given[0]} cannot be used with {given[1]}")


def doctor(
    *paths: Files,
    device: str | Iterable[str] | None = None,
    sysfs: File | None = None,
    rocminfo: File | None = None,
    jobs: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> list[Diagnosis]:
    """For each GPU of this machine, or each `device`, whether the package runs on it and what to do if not."""
    return _native.Code(paths, None, None, include, define, jobs).doctor(device, sysfs, rocminfo).all()


def supports(
    *paths: Files,
    jobs: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> list[Support]:
    """The processors that run all or part of the package."""
    return _native.Code(paths, None, None, include, define, jobs).supports().all()


def select(
    target: str, file: File, *, include: Folders | None = None, define: dict[str, int] | None = None
) -> list[Choice]:
    """What the device `target` would load from each bundle of the file, and why not the rest."""
    return _native.Code([file], None, None, include, define).select(target).all()


@overload
def inspect(
    *paths: Files,
    arguments: Literal[True],
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    jobs: int | None = None,
) -> list[Argument]: ...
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
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    jobs: int | None = None,
) -> list[Kernel]: ...
@overload
def inspect(
    *paths: Files,
    kernels: bool = False,
    arguments: bool = False,
    dynamic_lds: int | None = None,
    workgroup: int | None = None,
    require: str | Iterable[str] | None = None,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    jobs: int | None = None,
) -> Sequence[Any]: ...
def inspect(
    *paths: Files,
    kernels: bool = False,
    arguments: bool = False,
    dynamic_lds: int | None = None,
    workgroup: int | None = None,
    require: str | Iterable[str] | None = None,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    jobs: int | None = None,
) -> Sequence[Any]:
    """The entries of each bundle; or with `kernels` each kernel's registers and waves; or each kernel's `arguments`.

    `dynamic_lds` is the bytes of LDS that a launch adds, and `workgroup` its work-items. With `require`, such as
    "waves>=2,spills=0", it raises `Unmet` if a kernel fails, and `Error` if that is not known. These imply `kernels`,
    as do `filter` and a `sort` by a key that only kernels have.
    """
    code = _native.Code(paths, target, filter, include, define, jobs)
    if arguments:
        _at_most_one(arguments=True, kernels=kernels, dynamic_lds=dynamic_lds, workgroup=workgroup, require=require)
        return code.arguments(sort, top).all()
    # An empty list is then refused, and does not pass anything.
    conditions = require if require is None or isinstance(require, str) else ",".join(require)
    run = code.inspect(kernels, dynamic_lds, workgroup, conditions, sort, top)
    found = run.all()
    if run.is_unmet:
        raise Unmet(run.complaint, found)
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
    include: Folders | None = None,
    define: dict[str, int] | None = None,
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
    include: Folders | None = None,
    define: dict[str, int] | None = None,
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
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> str: ...
@overload
def scan(
    *paths: Files,
    target: str | None = None,
    filter: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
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
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> Iterable[Any]:
    """What each kernel's code is made of; or its `loops`, its `instructions`, or a graph for Graphviz's `dot`."""
    code = _native.Code(paths, target, filter, include, define, jobs)
    if not (instructions or dot):
        return code.scan(loops, sort, top).all()
    _at_most_one(instructions=instructions, dot=dot, loops=loops, sort=sort, top=top)
    return code.steps() if instructions else b"".join(code.graphs()).decode()


@overload
def disassemble(
    *paths: Files,
    source: Literal[True],
    target: str | None = None,
    filter: str | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> str: ...
@overload
def disassemble(
    *paths: Files,
    bytes: str | Code | None = None,
    wave: int | None = None,
    live: bool = False,
    target: str | None = None,
    filter: str | None = None,
    jobs: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> Iterator[Instruction]: ...
def disassemble(
    *paths: Files,
    source: bool = False,
    bytes: str | Code | None = None,
    wave: int | None = None,
    live: bool = False,
    target: str | None = None,
    filter: str | None = None,
    jobs: int | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> Iterator[Instruction] | str:
    """Each instruction of each function as it is reached, or of the raw code `bytes` for `target`.

    With `source` it is a whole source file for one code object, which `assemble` takes.
    """
    if source:
        _at_most_one(source=True, bytes=bytes, wave=wave, live=live)
        run = _native.Code(paths, target, filter, include, define).source()
        text = b"".join(run).decode()
        if run.complaint:
            raise Error(run.complaint)
        return text
    if bytes is None:
        if wave is not None:
            raise Error("wave is only for bytes")
        return _native.Code(paths, target, filter, include, define, jobs).disassemble(live)
    _at_most_one(bytes=bytes, paths=paths or None, filter=filter)
    if target is None:
        raise Error("bytes need a target")
    return _native.disassemble_bytes(target, bytes, wave, live)


def verify(
    *paths: Files,
    slack: bool = False,
    baseline: File | None = None,
    write_baseline: str | os.PathLike[str] | None = None,
    target: str | None = None,
    filter: str | None = None,
    jobs: int | None = None,
    wave: int | None = None,
    cu_mode: bool = False,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> list[Finding]:
    """The missing waits and `s_nop`, and the registers that are not allocated. Look for the `severity` "error".

    Input with no code to check raises, so that an empty list always means a pass. The errors that `baseline` accepts
    are left out. `write_baseline` accepts those that there are now, and writes them to that file. `wave` and `cu_mode`
    are for assembly that states none.
    """
    code = _native.Code(paths, target, filter, include, define, jobs)
    run = code.verify(slack, baseline, write_baseline, wave, cu_mode)
    findings = run.all()
    if run.complaint:
        raise Error(run.complaint, findings)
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
    include: Folders | None = None,
    define: dict[str, int] | None = None,
) -> list[KernelChange]:
    """The kernels that differ between two builds, the worst change first.

    It raises `GotWorse` if any got worse in a measure of `fail_on`: waves, registers, spills, scratch, lds, size,
    loops or removed. It raises `Error` if some kernel cannot be paired, or cannot be compared in such a measure.
    """
    run = _native.Code([old, new], target, filter, include, define, jobs).diff(fail_on, instructions)
    changes = run.all()
    if run.is_unmet:
        raise GotWorse(f"{run.complaint}; the worst is {changes[0].demangled}", changes)
    if run.complaint:
        raise Error(run.complaint, changes)
    return changes
