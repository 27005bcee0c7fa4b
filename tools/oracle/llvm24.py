"""Runs the code generator or the assembler of LLVM 24, which Triton's wheel has as a C library.

Usage: llvm24.py LIBRARY compile|assemble TRIPLE GPU FEATURES, with IR or assembly on standard input.
"""

import ctypes
import os
import sys
from ctypes import byref, c_char_p, c_size_t, c_uint8, c_uint32, c_void_p


class Options(ctypes.Structure):
    _fields_ = [
        ("version", c_uint32),
        *((name, c_char_p) for name in ("triple", "gpu", "features", "abi", "flags", "disabled_passes")),
        ("switches", c_uint8 * 5),
    ]


def main() -> None:
    library, target = ctypes.CDLL(sys.argv[1]), [os.fsencode(word) for word in sys.argv[3:]]
    source, output, size, error = sys.stdin.buffer.read(), c_void_p(), c_size_t(), c_void_p()
    results = byref(output), byref(size), byref(error)
    if sys.argv[2] == "compile":
        options = Options(1, *target, b"", b"", b"")
        failed = library.triton_amdgpu_compile(source, c_size_t(len(source)), byref(options), *results)
    else:
        failed = library.triton_amdgpu_assemble(source, c_size_t(len(source)), *target, *results)
    if failed:
        sys.exit(ctypes.string_at(error).decode(errors="replace"))
    sys.stdout.buffer.write(ctypes.string_at(output, size.value))


main()
