"""Answers about AMD GPU targets and their code, with no ROCm and no LLVM.

There is a function for each subcommand of the `amdgpu-target` program. Its keyword arguments are the flags, and its
results have the JSON keys as attributes. Bad input raises `Error`, which is a `ValueError`.

>>> occupancy("gfx90a", vgprs=100, workgroup=256).waves
4
"""

from collections.abc import Mapping as _Mapping

from ._errors import Error, GotWorse, Unmet
from ._files import diff, disassemble, doctor, inspect, scan, select, supports, verify
from ._native import (
    Encoded,
    Image,
    Launcher,
    Occupancy,
    Scratch,
    assemble,
    completions,
    decode_waitcnt,
    encode,
    encode_waitcnt,
    fix,
    occupancy,
    sgpr_blocks,
    vgpr_blocks,
    waves_with_vgprs,
)
from ._records import (
    Argument,
    Builtin,
    Choice,
    ComputeRegisters,
    Decoded,
    Device,
    Diagnosis,
    Dispatched,
    Entry,
    Fields,
    Finding,
    Info,
    Instruction,
    Kernel,
    KernelChange,
    KernelCode,
    Loop,
    Processor,
    Record,
    Repair,
    Segment,
    Step,
    Support,
    Target,
    Variable,
)
from ._targets import builtin, check, decode, devices, info
from ._targets import list as list

NO_WAIT = 255
"""The count that leaves a counter alone."""

WAITCNT_DTYPE = [("vmcnt", "u1"), ("lgkmcnt", "u1"), ("unused", "u1"), ("expcnt", "u1")]
"""NumPy's description of one wait in a batch."""

_Mapping.register(Occupancy)
Record.register(Encoded)

# `list` is left out, so that `import *` does not hide Python's own.
__all__ = [
    "Argument", "Builtin", "Choice", "ComputeRegisters", "Decoded", "Device", "Diagnosis", "Dispatched", "Encoded",
    "Entry", "Error", "Fields", "Finding", "GotWorse", "Image", "Info", "Instruction", "Kernel", "KernelChange",
    "KernelCode", "Launcher", "Loop", "NO_WAIT", "Occupancy", "Processor", "Record", "Repair", "Scratch", "Segment",
    "Step", "Support", "Target", "Unmet", "Variable", "WAITCNT_DTYPE", "assemble", "builtin", "check",
    "completions", "decode", "decode_waitcnt", "devices", "diff", "disassemble", "doctor", "encode",
    "encode_waitcnt", "fix", "info", "inspect", "occupancy", "scan", "select", "sgpr_blocks", "supports", "verify",
    "vgpr_blocks", "waves_with_vgprs",
]
