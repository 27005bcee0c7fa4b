from collections.abc import Iterator, KeysView, Sequence
from os import PathLike
from typing import Any, Self, final

from typing_extensions import Buffer

from ._records import Fields, Record

__all__ = [
    "Occupancy",
    "Run",
    "assemble",
    "decode_waitcnt",
    "encode_waitcnt",
    "main",
    "occupancy",
    "sgpr_blocks",
    "vgpr_blocks",
    "waves_with_vgprs",
]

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
class Run:
    def __new__(
        cls, arguments: list[str], files: dict[str, bytes], jobs: int | None, record: type[Record] | None
    ) -> Self: ...
    @property
    def status(self) -> int | None: ...
    @property
    def messages(self) -> list[tuple[str, str]]: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> Any: ...
    def close(self) -> None: ...

def main(arguments: list[str]) -> int: ...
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
    source: str | PathLike[str],
    *,
    target: str | None = None,
    include: Sequence[str | PathLike[str]] | None = None,
    define: dict[str, int] | None = None,
    relocatable: bool = False,
) -> bytes: ...
