"""What the package raises."""

from collections.abc import Sequence

from ._records import Kernel, KernelChange, Record


class Error(ValueError):
    """Bad input. `records` has the answers for whatever part of it could be read."""

    def __init__(self, message: str, records: Sequence[Record] = ()) -> None:
        super().__init__(message)
        self.records = records


class GotWorse(AssertionError):
    """A kernel got worse in a way that `diff` was told to fail on. `changes` has all that differ."""

    def __init__(self, message: str, changes: Sequence[KernelChange] = ()) -> None:
        super().__init__(message)
        self.changes = changes


class Unmet(AssertionError):
    """A kernel does not meet what `inspect` was told to require. In `kernels`, each has its own `unmet`."""

    def __init__(self, message: str, kernels: Sequence[Kernel] = ()) -> None:
        super().__init__(message)
        self.kernels = kernels
