"""What the functions take."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Code: TypeAlias = bytes | bytearray | memoryview

File: TypeAlias = str | os.PathLike[str] | Code
"""A path, or a file's contents."""

Files: TypeAlias = File | Iterable[File]
Folders: TypeAlias = Sequence[str | os.PathLike[str]]
