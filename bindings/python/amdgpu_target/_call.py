"""Turns a function's arguments into a subcommand's, and its exit status into an exception."""

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, TypeAlias, TypeVar

from . import _native
from ._errors import Error
from ._records import Record

File: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
"""A path, or a file's contents."""

R = TypeVar("R", bound=Record)

_NO, _FAILED = 1, 2


def _each(value: object) -> Iterator[object]:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | bytearray | memoryview):
        for item in value:
            yield from _each(item)
    else:
        yield value


class Call:
    """One subcommand. A flag that is None or False is left out, and one with a list comes for each item."""

    def __init__(self, name: str, *arguments: object, jobs: int | None = None, **flags: object) -> None:
        if jobs is not None and jobs < 1:
            raise Error("jobs must be 1 or more")
        self._jobs = jobs
        self._files: dict[str, bytes] = {}
        self._words = [name]
        self.status: int | None = None
        self.complaint = ""
        for key, value in flags.items():
            flag = "--" + key.rstrip("_").replace("_", "-")
            if value is True:
                self._words.append(flag)
            elif value is not None and value is not False:
                self._words += [f"{flag}={self._word(item)}" for item in _each(value)]
        self._words += ["--", *map(self._word, _each(arguments))]

    def _word(self, value: Any) -> str:
        if isinstance(value, bytes | bytearray | memoryview):
            name = f"<bytes {len(self._files) + 1}>" if self._files else "<bytes>"
            self._files[name] = bytes(value)
            return name
        return str(value.__index__()) if hasattr(value, "__index__") else os.fsdecode(value)

    def _run(self, record: type[Record] | None) -> Iterator[Any]:
        words = ["--json", *self._words] if record else self._words
        with closing(_native.Run(words, self._files, self._jobs, record)) as run:
            yield from run
        self.status = run.status
        self.complaint = "\n".join(text for kind, text in run.messages if kind == "error")
        for kind, text in run.messages:
            if kind == "note":
                warnings.warn(text, stacklevel=4)

    def stream(self, record: type[R]) -> Iterator[R]:
        """The records as they come. Bad input raises once those before it have been given."""
        yield from self._run(record)
        if self.status == _FAILED:
            raise Error(self.complaint)

    def records(self, record: type[R], *, no_is_bad: bool = False) -> list[R]:
        """All the records. With `no_is_bad`, status 1 means that some of the input was refused."""
        found = list(self._run(record))
        if self.status == _FAILED or no_is_bad and self.status == _NO:
            refused = (it for it in found if "error" in it)
            causes = (f"{it['input']}: {it['error']}" if "input" in it else it["error"] for it in refused)
            raise Error(self.complaint or "\n".join(causes), found)
        return found

    def text(self) -> str:
        """What the program prints for people."""
        text = b"".join(self._run(None)).decode()
        if self.status == _FAILED:
            raise Error(self.complaint)
        return text
