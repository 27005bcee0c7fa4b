import builtins
from collections.abc import Iterable, Iterator, KeysView, Sequence
from os import PathLike
from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar, final, overload

from typing_extensions import Buffer

from ._records import (
    Argument,
    Builtin,
    Choice,
    ComputeRegisters,
    Decoded,
    Device,
    Diagnosis,
    Dispatched,
    Fields,
    Finding,
    Info,
    Instruction,
    KernelChange,
    Processor,
    Record,
    Repair,
    Segment,
    Step,
    Support,
    Target,
    Variable,
)
from ._types import File, Files, Folders

__all__ = [
    "Code", "Encoded", "Image", "Launcher", "Occupancy", "Run", "Scratch", "assemble", "builtin", "check",
    "completions", "decode", "decode_waitcnt", "devices", "disassemble_bytes", "encode", "encode_waitcnt", "fix",
    "info", "main", "occupancy", "processors", "sgpr_blocks", "vgpr_blocks", "waves_with_vgprs",
]

_R = TypeVar("_R")
_Texts: TypeAlias = str | Iterable[str] | None
_Fence: TypeAlias = Literal["none", "agent", "system"]

@final
class Encoded(Record):
    line: int
    value: int | None = None
    bytes: str
    text: str

@final
class Occupancy:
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
    error: str | None
    @property
    def waves(self) -> int: ...
    @property
    def limiter(self) -> str: ...
    def keys(self) -> KeysView[str]: ...
    def to_dict(self) -> dict[str, Any]: ...
    def __getitem__(self, key: str, /) -> Any: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...
    def __eq__(self, value: object, /) -> bool: ...

@final
class Run(Generic[_R]):
    @property
    def complaint(self) -> str: ...
    @property
    def is_unmet(self) -> bool: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> _R: ...
    def all(self) -> list[_R]: ...
    def close(self) -> None: ...

@final
class Code:
    def __new__(
        cls,
        paths: Iterable[Files],
        target: str | None = None,
        filter: str | None = None,
        include: Folders | None = None,
        define: dict[str, int] | None = None,
        jobs: int | None = None,
    ) -> Self: ...
    def doctor(self, device: _Texts, sysfs: File | None, rocminfo: File | None) -> Run[Diagnosis]: ...
    def supports(self) -> Run[Support]: ...
    def select(self, target: str) -> Run[Choice]: ...
    def inspect(
        self,
        kernels: bool,
        dynamic_lds: int | None,
        workgroup: int | None,
        require: _Texts,
        sort: str | None,
        top: int | None,
    ) -> Run[Any]: ...
    def arguments(self, sort: str | None, top: int | None) -> Run[Argument]: ...
    def scan(self, loops: bool, sort: str | None, top: int | None) -> Run[Any]: ...
    def steps(self) -> Run[Step]: ...
    def graphs(self) -> Run[bytes]: ...
    def disassemble(self, live: bool) -> Run[Instruction]: ...
    def source(self) -> Run[bytes]: ...
    def verify(
        self,
        slack: bool,
        baseline: File | None,
        write_baseline: str | PathLike[str] | None,
        wave: int | None,
        cu_mode: bool,
    ) -> Run[Finding]: ...
    def diff(self, fail_on: _Texts, instructions: bool) -> Run[KernelChange]: ...

@final
class Image:
    def __new__(cls, code: Buffer) -> Self: ...
    @property
    def size(self) -> int: ...
    @property
    def alignment(self) -> int: ...
    @property
    def segments(self) -> list[Segment]: ...
    def variable(self, name: str) -> Variable | None: ...
    def load(self, base: int, symbols: dict[str, int] | None = None) -> bytes: ...

@final
class Scratch:
    def __new__(
        cls, device: str, wave_bytes: int, *, compute_units: int, shader_engines: int, dies: int | None = None
    ) -> Self: ...
    @property
    def size(self) -> int: ...
    @property
    def wave_bytes(self) -> int: ...
    @property
    def tmpring_size(self) -> int: ...

@final
class Launcher:
    def __new__(
        cls,
        code: Buffer,
        kernel: str,
        device: str,
        base: int,
        *,
        hidden: dict[str, int] | None = None,
        stack: int | None = None,
        without_metadata: bool = False,
    ) -> Self: ...
    @property
    def argument_bytes(self) -> int: ...
    @property
    def argument_alignment(self) -> int: ...
    @property
    def max_workgroup_size(self) -> int: ...
    @property
    def wave_scratch_bytes(self) -> int: ...
    def arguments(self, *values: Buffer) -> bytes: ...
    def dispatch(
        self,
        grid: int | Sequence[int],
        workgroup: int | Sequence[int],
        block: Buffer,
        address: int,
        *,
        dynamic_lds: int | None = None,
        global_offset: Sequence[int] | None = None,
        completion_signal: int | None = None,
        barrier: bool = True,
        acquire: _Fence = "system",
        release: _Fence = "system",
    ) -> Dispatched: ...
    def registers(
        self,
        grid: int | Sequence[int],
        workgroup: int | Sequence[int],
        *,
        dynamic_lds: int | None = None,
        scratch: tuple[Scratch, int] | None = None,
    ) -> ComputeRegisters: ...

def main(arguments: list[str]) -> int: ...
def completions(shell: str) -> str: ...
def processors() -> list[Processor]: ...
def info(value: str, source: str | None) -> Info: ...
def check(targets: tuple[str | Iterable[str], ...], file: File | None, fewest: bool) -> list[Target]: ...
def encode(
    target: str, *lines: str | Iterable[str], file: File | None = None, all: bool = False, wave: int | None = None
) -> builtins.list[Encoded]: ...
def decode(target: str, mnemonic: str, values: Iterable[int | Iterable[int]]) -> list[Decoded]: ...
def builtin(symbols: Iterable[str | Iterable[str]]) -> list[Builtin]: ...
def devices(sysfs: File | None, rocminfo: File | None) -> Run[Device]: ...
def disassemble_bytes(target: str, code: str | Buffer, wave: int | None, live: bool) -> Run[Instruction]: ...
def occupancy(
    target: str,
    *,
    vgprs: int | None = None,
    agprs: int | None = None,
    sgprs: int | None = None,
    lds: int | None = None,
    workgroup: int | None = None,
    wave: int | None = None,
    cu_mode: bool = False,
    dynamic_vgprs: int | None = None,
) -> Occupancy: ...
def encode_waitcnt(target: str, waits: Buffer, out: Buffer | None = None) -> Any: ...
def decode_waitcnt(target: str, words: Buffer, out: Buffer | None = None) -> Any: ...
def vgpr_blocks(target: str, vgprs: Buffer, out: Buffer | None = None) -> Any: ...
def sgpr_blocks(target: str, sgprs: Buffer, out: Buffer | None = None) -> Any: ...
def waves_with_vgprs(target: str, vgprs: Buffer, out: Buffer | None = None) -> Any: ...
def assemble(
    source: File,
    *,
    target: str | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    relocatable: bool = False,
    wave: int | None = None,
    cu_mode: bool = False,
    code_object_version: int | None = None,
) -> bytes: ...
@overload
def fix(
    source: str,
    *,
    target: str | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    wave: int | None = None,
    cu_mode: bool = False,
    changes: Literal[False] = False,
    allow_unchecked: bool = False,
) -> str: ...
@overload
def fix(
    source: str,
    *,
    target: str | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    wave: int | None = None,
    cu_mode: bool = False,
    changes: Literal[True],
    allow_unchecked: bool = False,
) -> tuple[str, list[Repair]]: ...
@overload
def fix(
    source: bytes | bytearray | memoryview | PathLike[str],
    *,
    target: str | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    wave: int | None = None,
    cu_mode: bool = False,
    changes: Literal[False] = False,
    allow_unchecked: bool = False,
) -> bytes: ...
@overload
def fix(
    source: bytes | bytearray | memoryview | PathLike[str],
    *,
    target: str | None = None,
    include: Folders | None = None,
    define: dict[str, int] | None = None,
    wave: int | None = None,
    cu_mode: bool = False,
    changes: Literal[True],
    allow_unchecked: bool = False,
) -> tuple[bytes, list[Repair]]: ...
