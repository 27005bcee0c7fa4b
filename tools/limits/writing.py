"""Stops and hinders each command that writes a file. The old file or the new one must be there whole, and no draft.

Usage: writing.py PROGRAM

`strace` sends each signal, and fakes each fault of the disk, at one chosen system call. So nothing is timed.
"""

import contextlib
import os
import resource
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import shapes

OLD = b"amdgpu-target baseline 1\n"
NOBODY = 65534
# Each with its input.
COMMANDS = {
    "assemble k.s -o OUT": "k.s",
    "fix k.s -o OUT": "k.s",
    "fix k.hsaco -o OUT": "k.hsaco",
    "verify --write-baseline OUT k.hsaco": "k.hsaco",
}
out = Path("out")

Outcome = tuple[str, bool]


class Writer:
    """One command, in a working folder that has the program and the inputs."""

    def __init__(self, command: str, source: str) -> None:
        self.command, self.source = command, Path(source)
        self.input, self.names = self.source.read_bytes(), set(os.listdir())
        self.run().check_returncode()
        self.new = out.read_bytes()

    def run(
        self, output: str = "out", strace: str = "", first: Callable[[], object] = lambda: None
    ) -> subprocess.CompletedProcess[bytes]:
        def prepare() -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            first()

        tracer = f"strace --follow-forks --output=/dev/null {strace}" if strace else ""
        words = f"{tracer} ./program {self.command.replace('OUT', output)}".split()
        return subprocess.run(words, capture_output=True, preexec_fn=prepare, timeout=120)

    def refuses(self, cause: str, output: str = "out", first: Callable[[], object] = lambda: None) -> bool:
        run = self.run(output, first=first)
        return run.returncode == 2 and f"{output}: {cause}".encode() in run.stderr

    def leaves(self, contents: bytes | None) -> bool:
        """Whether the folder is as it was, but that the output has `contents`. The next run finds none."""
        left = out.read_bytes() if out.exists() else None
        out.unlink(missing_ok=True)
        others = set(os.listdir()) - self.names
        self.names |= others
        return left == contents and not others and self.source.read_bytes() == self.input


def interruptions(writer: Writer) -> Iterator[Outcome]:
    moments = {"reads": f"-P {writer.source} --inject=close", "writes": "--inject=write", "syncs": "--inject=fsync"}
    for old, onto in [(None, "with no old file"), (OLD, "over an old file")]:
        for moment, call in moments.items():
            for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
                out.write_bytes(old) if old else out.unlink(missing_ok=True)
                status = writer.run(strace=f"{call}:signal={stop.value}").returncode
                yield f"{stop.name} as it {moment}, {onto}", writer.leaves(old) and status == -stop

    out.write_bytes(OLD)
    status = writer.run(strace="--inject=/^rename:signal=INT").returncode
    yield "SIGINT as the new file takes its place", writer.leaves(writer.new) and status == -signal.SIGINT


def disks(writer: Writer) -> Iterator[Outcome]:
    for call, fault, says in [("write", "ENOSPC", b"No space left"), ("fsync", "EIO", b"Input/output error")]:
        out.write_bytes(OLD)
        run = writer.run(strace=f"--inject={call}:error={fault}:when=1")
        yield f"{fault} from {call}", writer.leaves(OLD) and run.returncode == 2 and says in run.stderr

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(writer.new) // 2,) * 2)

    out.write_bytes(OLD)
    status = writer.run(first=cap).returncode
    yield "room for half of it", writer.leaves(OLD) and status == -signal.SIGXFSZ

    os.chmod(".", 0o555)
    is_refused = writer.refuses("Permission denied", first=lambda: os.setuid(os.getuid() or NOBODY))
    os.chmod(".", 0o755)
    yield "a read-only folder", writer.leaves(None) and is_refused

    out.write_bytes(OLD)
    out.chmod(0o444)
    yield "a read-only file", writer.refuses("permission denied") and writer.leaves(OLD)


def outputs(writer: Writer) -> Iterator[Outcome]:
    link = Path("link")
    for title, old in [("a link", OLD), ("a link to no file yet", None)]:
        out.write_bytes(old) if old else out.unlink(missing_ok=True)
        link.symlink_to(out)
        holds = writer.run("link").returncode == 0 and link.is_symlink()
        link.unlink()
        yield title, writer.leaves(writer.new) and holds

    link.symlink_to(link)
    holds = writer.refuses("Too many levels", "link") and link.is_symlink()
    link.unlink()
    yield "a link to itself", writer.leaves(None) and holds

    yield "a pipe", writer.new in writer.run("/dev/stderr").stderr
    if "-o" in writer.command.split():
        command = writer.command.replace("OUT", "/dev/stdout")
        subprocess.run(f"(echo a; ./program {command}; echo z) > out", shell=True, capture_output=True)
        yield "standard output, which is a file", writer.leaves(b"a\n" + writer.new + b"z\n")
    yield "a full device", writer.refuses("No space left", "/dev/full") and Path("/dev/full").is_char_device()
    yield "a folder", writer.refuses("Is a directory", ".") and writer.leaves(None)
    yield "a folder that is not there", writer.refuses("No such file", "out/") and writer.leaves(None)

    out.write_bytes(OLD)
    owner = os.getuid() or NOBODY
    os.chown(out, owner, -1)
    out.chmod(0o640)
    writer.run()
    kept = out.stat().st_uid, stat.S_IMODE(out.stat().st_mode)
    yield "a file keeps its owner and its permissions", writer.leaves(writer.new) and kept == (owner, 0o640)

    expected = (0, writer.new) if writer.command.startswith("fix") else (2, writer.input)
    result = writer.run(writer.source.name).returncode, writer.source.read_bytes()
    writer.source.write_bytes(writer.input)
    yield "the input itself", writer.leaves(None) and result == expected


def main(program: str) -> int:
    program, results = os.path.abspath(program), []
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        # Another user may not reach it where it lies.
        shutil.copy(program, "program")
        Path("k.s").write_text(shapes.TARGET + shapes.kernel("k", shapes.EARLY))
        subprocess.run("./program assemble k.s -o k.hsaco".split(), check=True, capture_output=True)
        for command, source in COMMANDS.items():
            writer = Writer(command, source)
            for group in (interruptions, disks, outputs):
                for title, holds in group(writer):
                    print(f"{'ok' if holds else 'FAILED':6} {title}: {command}", flush=True)
                    results.append(holds)
    print(f"{sum(results)} of {len(results)} cases pass")
    return 0 if all(results) else 1


sys.exit(main(*sys.argv[1:]))
