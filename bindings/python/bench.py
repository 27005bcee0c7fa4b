"""What the calls cost that are made in loops, and listing a library's kernels: `python -P bench.py [PROGRAM LIBRARY]`.

It fails if a target is missed. The calls are counted by callgrind, with Python's loop, and the listing is wall time.
"""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import amdgpu_target

KERNEL = Path(__file__).resolve().parents[2] / "benches/code_object/kernel.s"

# What the processes of `llvm-mc` and `ld.lld` take for that kernel, as `cargo bench --bench code_object` counts.
PEERS = 51_800_000

SETUP = f"""
from amdgpu_target import assemble, disassemble, encode, occupancy, verify
source = open({str(KERNEL)!r}).read()
lines = [it.text for it in disassemble(assemble(source))]
"""

# A statement, how often it is run, and the most instructions that it may take.
CALLS = {
    "occupancy": ('occupancy("gfx90a", vgprs=count % 256, workgroup=256).waves', 10_000, 6_000),
    "encode, each line of the kernel in turn": ('encode("gfx90a", lines[count % 71])[0].bytes', 7_100, 6_000),
    "the kernel from text to verified bytes": ("assert not verify(assemble(source))", 100, PEERS // 30),
}


def instructions(statement: str, calls: int) -> int:
    script = f"{SETUP}\nfor count in range({calls}): {statement}"
    valgrind = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]
    # Each seed lays out the interpreter's dictionaries anew, which moves the count.
    seeded = {**os.environ, "PYTHONHASHSEED": "0"}
    command = [*valgrind, sys.executable, "-Pc", script]
    log = subprocess.run(command, env=seeded, capture_output=True, text=True, check=True).stderr
    return int(re.findall(r"Collected : (\d+)", log)[0])


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def piped(program: str, library: str) -> list[object]:
    with subprocess.Popen([program, "inspect", "--kernels", "--json", library], stdout=subprocess.PIPE) as run:
        return [json.loads(line) for line in run.stdout or ()]


def main(program: str = "", library: str = "") -> int:
    is_missed = False
    for title, (statement, calls, most) in CALLS.items():
        each = (instructions(statement, 1 + calls) - instructions(statement, 1)) // calls
        print(f"{title}: {each:,} instructions (under {most:,})")
        is_missed |= each >= most
    if not library:
        return int(is_missed)
    ours = min(seconds(lambda: amdgpu_target.inspect(library, kernels=True)) for _ in range(3))
    theirs = min(seconds(lambda: piped(program, library)) for _ in range(3))
    print(f"listing kernels: {ours:.2f} s, and {theirs:.2f} s through a pipe and json.loads")
    return int(is_missed or ours > theirs)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
