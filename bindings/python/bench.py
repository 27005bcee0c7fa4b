"""The cost of `occupancy`, and of listing a library's kernels: `python -P bench.py [PROGRAM LIBRARY]`.

It fails if a target is missed. The first figure is counted by callgrind, and the second is wall time.
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable

import amdgpu_target

CALLS = 10_000


def instructions(calls: int) -> int:
    script = f"""
from amdgpu_target import occupancy
for count in range({calls}): occupancy("gfx90a", vgprs=count % 256, workgroup=256).waves"""
    valgrind = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]
    log = subprocess.run([*valgrind, sys.executable, "-Pc", script], capture_output=True, text=True, check=True).stderr
    return int(re.findall(r"Collected : (\d+)", log)[0])


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def piped(program: str, library: str) -> list[object]:
    with subprocess.Popen([program, "inspect", "--kernels", "--json", library], stdout=subprocess.PIPE) as run:
        return [json.loads(line) for line in run.stdout or ()]


def main(program: str = "", library: str = "") -> int:
    each = (instructions(1 + CALLS) - instructions(1)) // CALLS
    print(f"occupancy: {each} instructions a call, with Python's loop (at most 6,000)")
    if not library:
        return int(each >= 6000)
    ours = min(seconds(lambda: amdgpu_target.inspect(library, kernels=True)) for _ in range(3))
    theirs = min(seconds(lambda: piped(program, library)) for _ in range(3))
    print(f"listing kernels: {ours:.2f} s, and {theirs:.2f} s through a pipe and json.loads")
    return int(each >= 6000 or ours > theirs)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
