"""One run of the program under caps on memory and CPU time, and what must come of it."""

import os
import resource
import subprocess
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
GIB = 1 << 30
NO_MEMORY = "error: out of memory"


@dataclass(frozen=True)
class Case:
    """`command` runs on a file that holds `data`: FILE is its name, and it is standard input too.

    Each group of cases has an empty working folder.
    """

    title: str
    command: str
    data: bytes
    status: int = 0
    # Text that standard output or error must have, and how many lines standard output must have.
    says: str = ""
    lines: int | None = None
    # Heap and stacks. A mapped file does not count.
    memory: int = 64 * MIB
    cpu_seconds: int = 10


def passes(case: Case, program: str) -> bool:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (case.memory, case.memory))
        resource.setrlimit(resource.RLIMIT_CPU, (case.cpu_seconds, case.cpu_seconds))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # `scan` has a thread, and so a stack, for each core.
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])

    file = Path("input")
    file.write_bytes(case.data)
    words = [str(file) if word == "FILE" else word for word in case.command.split()]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with file.open("rb") as stdin:
        run = subprocess.run([program, *words], stdin=stdin, capture_output=True, preexec_fn=cap, timeout=120)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    lines = run.stdout.count(b"\n")
    checks = {
        f"status {run.returncode}": run.returncode == case.status,
        f"no {case.says!r:.60}": any(case.says.encode() in stream for stream in (run.stdout, run.stderr)),
        f"{lines} lines": case.lines in (None, lines),
        "half a line": run.stdout[-1:] in (b"", b"\n"),
        f"{len(run.stderr)} bytes of errors": len(run.stderr) < 1000,
    }
    faults = [fault for fault, holds in checks.items() if not holds]
    print(f"{'FAILED' if faults else 'ok':6} {seconds:5.2f} s  {case.title}: {case.command:.40}", flush=True)
    if faults:
        print(f"       {', '.join(faults)}: {run.stderr[:300]!r}")
    return not faults
