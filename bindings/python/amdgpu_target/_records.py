"""The results. Each has the keys of the program's JSON, which the manual explains.

A key that the program leaves out is None as an attribute, and is missing from the mapping.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    return [_plain(item) for item in value] if isinstance(value, list) else value


class Record(Mapping[str, Any]):
    """One answer. Its keys are attributes too, and `pandas.DataFrame` takes a list of records."""

    def __getitem__(self, key: str, /) -> Any:
        return self.__dict__[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.__dict__)

    def __len__(self) -> int:
        return len(self.__dict__)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in self.items())})"

    def to_dict(self) -> dict[str, Any]:
        """It as plain dictionaries and lists, as `json.loads` would give them."""
        return {key: _plain(value) for key, value in self.items()}


class Fields(Record):
    """An object inside a record."""

    if TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any: ...


class Processor(Record):
    """A processor, from `list`."""

    gpu: str
    arch: str
    aliases: list[str]
    isa: str | None
    generic: str | None
    elf_mach: int
    checked: bool


class Info(Processor):
    """What a processor is and has."""

    target: str
    sramecc: str
    xnack: str
    members: list[str]
    products: list[str]
    features: list[str]
    wave_sizes: list[int]
    limits: Fields | None


class Target(Record):
    """A target of a list, from `check`."""

    target: str
    covers: list[str] | None = None
    loses: list[str] | None = None


class OccupancyFields(Record):
    """All that an `Occupancy` has."""

    target: str
    wave_size: int
    max_waves: int
    vgpr_blocks: int | None
    sgpr_blocks: int | None
    largest_workgroup: int | None
    workgroups: int | None
    compiler_waves: int | None
    older_compiler_waves: int | None
    next: Fields | None
    error: str | None = None
    waves: int
    limiter: str


class EncodedFields(Record):
    """All that an `Encoded` has."""

    line: int
    value: int | None = None
    bytes: str
    text: str


class Decoded(Record):
    """An immediate with its instruction, from `decode`."""

    value: int
    text: str
    counters: Fields
    ignored: bool | None = None


class Builtin(Record):
    """An OpenCL built-in."""

    input: str
    name: str
    function: str
    returns: str
    mangled: str
    ir: str
    prefix: str | None
    params: list[str]
    leads: list[str]
    declared: bool


class Device(Record):
    """A GPU of this machine."""

    target: str
    gpu: str
    hardware: str
    name: str | None
    pci: str | None
    number: int | None


class Diagnosis(Record):
    """Whether a package runs on one device."""

    device: str
    judged_as: str
    verdict: str
    name: str | None
    override: str | None
    lacking: list[str]
    advice: list[str]
    built_for: list[str]
    hip_runtime: list[str]
    libraries: list[str]
    unchecked: list[str]
    code_object_version: int | None
    packages: list[Fields]


class Support(Record):
    """A processor that runs all or part of a package."""

    gpu: str
    target: str
    verdict: str


class Choice(Record):
    """What a device would load from one bundle."""

    bundle: int
    selected: str | None
    fit: str | None
    advice: str | None
    rejected: list[Fields]


class Entry(Record):
    """An entry of a bundle."""

    file: str
    target: str
    content: str
    bundle: int
    offset: int
    size: int
    id: str | None
    compression: str | None
    code_target: str | None
    version: int | None
    generic_version: int | None
    kernels: int | None


class Kernel(Record):
    """What a kernel uses, and how many of its waves fit."""

    file: str
    target: str
    kernel: str
    demangled: str
    bundle: int
    lds: int
    scratch: int
    wave_size: int
    vgprs: int | None
    agprs: int | None
    sgprs: int | None
    allocated_vgprs: int | None
    dynamic_lds: int | None
    workgroup: int | None
    max_workgroup: int | None
    workgroups: int | None
    compiler_waves: int | None
    vgpr_spills: int | None
    sgpr_spills: int | None
    waves: int | None
    older_compiler_waves: int | None
    limiter: str | None
    next: Fields | None
    warnings: list[str]
    initial_registers: Fields | None = None
    unmet: list[str] | None = None
    undecided: list[str] | None = None


class KernelCode(Record):
    """What a kernel's code is made of, from `scan`."""

    file: str
    target: str
    kernel: str
    demangled: str
    bundle: int
    address: int
    size: int
    instructions: int
    unknown_words: int
    waits: int
    draining_waits: int
    full_waits: int
    allocated_vgprs: int
    mix: Fields
    distinct_waits: list[Fields]
    named_vgprs: int | None = None
    named_agprs: int | None = None
    live_vgprs: int | None = None
    live_agprs: int | None = None
    peak_address: int | None = None
    loops: int | None = None
    loop_instructions: int | None = None
    scratch_instructions: int | None = None
    loop_scratch_instructions: int | None = None
    callees: list[Fields] | None = None
    lacks_callees: bool | None = None


class Loop(Record):
    """A loop of a kernel."""

    file: str
    target: str
    kernel: str
    demangled: str
    bundle: int
    start: int
    branch: int | None
    source: str | None
    depth: int
    instructions: int
    size: int
    matrix_instructions: int
    scratch_instructions: int
    waits: int
    draining_waits: int
    mix: Fields
    emptied: int
    drains: list[Fields]


class Step(Record):
    """An instruction without its operands, from `scan`. Only a kernel's first names it."""

    address: int
    size: int
    mnemonic: str
    category: str | None = None
    file: str | None = None
    target: str | None = None
    kernel: str | None = None
    literal: int | None = None
    immediate: int | None = None
    branch_target: int | None = None
    bundle: int | None = None
    callee: str | None = None


class Instruction(Record):
    """An instruction as text. Only a function's first names it."""

    address: int
    size: int
    text: str
    source: str | None = None
    file: str | None = None
    target: str | None = None
    function: str | None = None
    demangled: str | None = None
    bundle: int | None = None
    live_vgprs: int | None = None
    live_agprs: int | None = None


class Finding(Record):
    """A fault or a note, from `verify`."""

    file: str
    target: str
    rule: str
    check: str
    severity: str
    text: str
    bundle: int
    address: int
    function: str | None
    register: str | None
    fix: str | None
    source: str | None
    cause_text: str | None
    cause_source: str | None
    cause: int | None
    repeats: list[int]
    distance: int | None
    on_every_path: bool
    branches: list[Fields]


class Repair(Finding):
    """A change that `fix` has made, with the first fault that it ends. Its addresses and lines are the input's."""

    place: int
    place_source: str | None


class KernelChange(Record):
    """A kernel that differs between two builds."""

    target: str
    kernel: str
    demangled: str
    change: str
    worse: list[str]
    code_differs: bool
    descriptor_differs: bool
    arguments_differ: bool
    old: Fields | None
    new: Fields | None
    diff: str | None = None
    old_target: str | None = None


class Argument(Record):
    """An argument of a kernel. A hidden one has a `kind` that starts with "hidden_"."""

    file: str
    target: str
    kernel: str
    bundle: int
    name: str | None
    offset: int
    size: int
    kind: str


class Variable(Record):
    """A variable of an `Image`. Its address is from the image's start."""

    address: int
    size: int


class Segment(Record):
    """A part of an `Image`. Its address is from the image's start."""

    address: int
    size: int
    is_writable: bool
    is_executable: bool


class Dispatched(Record):
    """What starts a kernel: the packet for a slot of an AQL queue, and the whole argument block.

    The GPU may read the slot at any moment, so store the packet's first four bytes last, and atomically.
    """

    packet: bytes
    block: bytes


class ComputeRegisters(Record):
    """What to write to start a kernel with no queue, besides its grid and its user SGPRs."""

    program_address: int
    pgm: list[int]
    pgm_rsrc1: int
    pgm_rsrc2: int
    pgm_rsrc3: int | None
    tmpring_size: int
    scratch_base: list[int] | None
    scratch_descriptor: list[int] | None
