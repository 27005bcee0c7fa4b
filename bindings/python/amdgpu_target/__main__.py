"""The amdgpu-target program."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler would wait until the program had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["amdgpu-target", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
