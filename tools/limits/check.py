"""Runs the program at each stated limit and on very large inputs, under caps on memory and CPU time.

Usage: check.py PROGRAM [GROUP...]

The caps are guards, not targets. Each large input takes a few seconds at most, and would take minutes if time grew
with the square of its size.
"""

import bz2
import contextlib
import gzip
import lzma
import os
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import files
import sources
from case import GIB, MIB, NO_MEMORY, Case, passes


def decompressed_size() -> Iterator[Case]:
    command = "inspect --json FILE"
    for size in (16 * GIB - 1, 16 * GIB):
        yield Case(f"a bundle of {size} bytes is begun", command, files.zstd_bundle(size), 2, NO_MEMORY)
    yield Case("one of a byte more is refused", command, files.zstd_bundle(16 * GIB + 1), 2, "limit of 16 GiB")
    small = files.zstd_bundle(MIB)
    boast = small[:16] + (16 * GIB).to_bytes(8, "little") + small[24:]
    yield Case("a claim takes no memory", command, boast, 2, "not the 17179869184 that it claims")
    noise = files.zstd_frame(random.Random(1).randbytes(600_000))
    yield Case("nor does that of a longer stream", command, files.compressed(1, noise, 15 * GIB), 2, "holds 600000 bytes")
    for title, data in [
        ("zstd", files.zstd_bundle(100 * MIB)),
        ("zstd with one window", files.zstd_bundle(100 * MIB, window_log=27)),
        ("zlib", files.zlib_bundle(100)),
    ]:
        yield Case(f"{title} that fits, three times", command, data * 3, lines=3, memory=400 * MIB)
        yield Case(f"{title} that does not fit", command, data, 2, NO_MEMORY)


def metadata_nesting() -> Iterator[Case]:
    for depth in (31, 32, 33, 1_000_000):
        data = files.relocatable(["k"], files.metadata(["k"], depth))
        status, says = (0, '"kernel":"k"') if depth <= 32 else (2, "limit of 32 levels")
        yield Case(f"{depth} levels", "inspect --kernels --json FILE", data, status, says)


def entry_id() -> Iterator[Case]:
    for size in (1023, 1024, 1025, 10 * MIB):
        name = files.HIP_ID.ljust(size, b"x")
        status, says = (0, f'"id":"{name.decode()}"') if size <= 1024 else (2, "limit of 1024 bytes")
        section = files.host([((files.BUNDLE_MAGIC + name).decode(), b"")])
        for title, data in [("an ID", files.bundle([(name, b"")])), ("a section's ID", section)]:
            yield Case(f"{title} of {size} bytes", "inspect --json FILE", data, status, says)
        status, says = (0, "x" * size) if size <= 1024 else (2, says)
        yield Case(f"a processor of {size} bytes", "inspect --json FILE", files.offload_binary(b"x" * size), status, says)


def demangled_name() -> Iterator[Case]:
    def case(title: str, name: str, shown: str) -> Case:
        return Case(title, "inspect --kernels --json FILE", files.relocatable([name]), says=f'"demangled":"{shown}"')

    for size in (65535, 65536, 65537, MIB):
        stem = "k" * (size - len("()"))
        name = f"_Z{len(stem)}{stem}v"
        yield case(f"a name of {size} bytes", name, f"{stem}()" if size <= 65536 else name)
    # Each parameter is a pair of the one before.
    doubling = "_Z1k1PIiiE" + "".join(f"S_IS{digit}_S{digit}_E" for digit in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    yield case("a short name for a terabyte", doubling, doubling)
    deep = "_Z1k" + "P" * 100_000 + "i"
    yield case("a very deep name", deep, deep)
    names = [f"_Z6k{index:05}1000{'t' * 1000}{'S_' * 50}" for index in range(3000)]
    yield Case("many long names", "inspect --kernels --json FILE", files.relocatable(names), lines=3000)


def target_lists() -> Iterator[Case]:
    command = "check --file FILE"
    for size in (95, 96, 97, 20 * MIB):
        says = "unknown processor" if size <= 96 else "at most 96 bytes"
        yield Case(f"a target of {size} bytes", command, b"gfx".ljust(size, b"z"), 1, says, memory=128 * MIB)
    for title, data in [
        ("a million lines", b"gfx900\ngfx90a:xnack-\n" * 500_000),
        ("a million targets on a line", b"gfx900;gfx90a:xnack-;" * 500_000),
        ("a huge comment", b"gfx900 #" + b"#" * 20 * MIB + b"\ngfx90a"),
        ("many comments", b"gfx900" + b"#\r" * 10 * MIB + b"gfx90a"),
    ]:
        yield Case(title, command, data, lines=2)
        yield Case(f"{title}, on standard input", "check --file -", data, lines=2)
    unknown = b"".join(b"gfx%d\n" % number for number in range(10**7, 10**7 + 500_000))
    yield Case("half a million unknown names", "check --json --file FILE", unknown, 1, '"line":500000', 500_000)


def assembly() -> Iterator[Case]:
    wait = b"s_waitcnt vmcnt(0)\n"
    for title, data, status, lines in [
        ("a million waits", wait * 1_000_000, 0, 1_000_000),
        ("a million refused lines", b"s_waitcnt vmcnt(99)\r" * 1_000_000, 1, 1_000_000),
        ("a million counters in a wait", b"s_waitcnt " + b"vmcnt(0) " * 1_000_000, 0, 1),
        ("a million labels on a line", b"a: " * 1_000_000 + wait, 0, 1),
        ("a million comments in a wait", b"s_waitcnt " + b"/**/" * 1_000_000 + b"0", 0, 1),
        ("a million brackets", b"s_waitcnt " + b"(" * 1_000_000, 1, 1),
        ("a million comments that never end", b"s_nop /* \n" * 1_000_000, 1, 1),
        ("a million strings that never end", b'.ascii "\n' * 1_000_000 + wait, 0, 1),
        ("a huge number", b"s_waitcnt " + b"9" * 20 * MIB, 1, 1),
        ("a huge word", b"s" * 20 * MIB + b"\n" + wait, 0, 1),
        ("a huge comment", b"/*" + b"*\n" * 10 * MIB + b"*/" + wait, 0, 1),
        ("huge metadata", b".amdgpu_metadata\n" + b"- a: 1\n" * 3 * MIB + b".end_amdgpu_metadata\n" + wait, 0, 1),
    ]:
        yield Case(title, "encode gfx900 --json --file -", data, status, lines=lines)


def text_size() -> Iterator[Case]:
    for command in ("check --file", "encode gfx900 --file"):
        for source in ("FILE", "-"):
            yield Case("text that does not fit", f"{command} {source}", b"\n" * 80 * MIB, 2, NO_MEMORY)
        yield Case("endless zeros", f"{command} /dev/zero", b"", 2, "not UTF-8 text")


def symbols() -> Iterator[Case]:
    yield Case("a huge symbol", "builtin --json _Z3sin" + "P" * 100_000, b"", 1, '"error"', 1)
    yield Case("many symbols", "builtin --json" + " _Z3sinf" * 50_000, b"", lines=50_000)


def containers() -> Iterator[Case]:
    count, code = 100_000, files.relocatable(["k"])
    one, empty = files.bundle([(files.HIP_ID, code)]), files.bundle([(files.HIP_ID, b"")])
    for title, data, bundles in [
        ("bundles", one * count, count),
        ("entries", files.bundle([(files.HIP_ID, code)] * count), 1),
        ("archive members", files.archive([code] * count), count),
        ("compressed bundles", files.zstd_bundle(1000) * count, count),
        ("sections of bundles", files.host([(".hip_fatbin", empty)] * count), count),
        ("sections that are entries", files.host([((files.BUNDLE_MAGIC + files.HIP_ID).decode(), b"")] * count), 1),
        ("unknown targets", files.bundle([(files.HIP_ID + b"%d" % index, b"") for index in range(count)]), 1),
    ]:
        yield Case(f"many {title}", "inspect --json FILE", data, lines=count, memory=16 * MIB)
        yield Case(f"many {title}", "inspect FILE", data, says=f"{count} entries", memory=256 * MIB)
        yield Case(f"many {title}", "select gfx900 --json FILE", data, 1, lines=bundles)
        yield Case(f"many {title}", "select gfx900 FILE", data, 1, "No: nothing")
    yield Case("many bundles", "scan --json FILE", one * count, lines=count)
    yield Case("many kernels of one name", "diff FILE FILE", one * count, says=f"{count} the same", memory=256 * MIB)
    yield Case("a table that does not fit", "inspect --all FILE", one * count, 2, NO_MEMORY, memory=16 * MIB)
    objects = files.archive([files.sample("openmp.o")] * 10_000)
    yield Case("many offload binaries", "inspect FILE", objects, says="of 10000")
    yield Case("long padding", "inspect --json FILE", one + bytes(100 * MIB) + one, lines=2)
    cut = files.host([(".data", b"")])[:64]
    cut = cut[:40] + GIB.to_bytes(8, "little") + cut[48:] + files.BUNDLE_MAGIC * MIB + one
    yield Case("a cut library of false starts", "inspect --json FILE", cut, 2, "cut short", 1)


def kernels() -> Iterator[Case]:
    count = 60_000
    names = [f"_Z6k{index:05}Pf" for index in range(count)]
    listed = files.relocatable(names, files.metadata(names))
    for title, data in [
        ("relocatable", listed),
        ("linked", files.linked(listed)),
        ("without metadata", files.relocatable(names)),
        ("a section each", files.relocatable(names, files.metadata(names), files.OWN_SECTION)),
        ("all code first", files.relocatable(names, files.metadata(names), code_first=True)),
        ("metadata reversed", files.relocatable(names, files.metadata(names[::-1]), code_first=True)),
        ("metadata shuffled", files.relocatable(names, files.metadata(random.Random(1).sample(names, count)))),
        ("a helper each", files.relocatable(names, files.metadata(names), files.WITH_HELPER, code_first=True)),
        ("no sizes", files.relocatable(names, code=files.UNSIZED)),
        ("no sizes, linked", files.linked(files.relocatable(names, code=files.UNSIZED))),
    ]:
        for command in ("inspect --kernels --json", "scan --json"):
            yield Case(f"many kernels, {title}", f"{command} FILE", data, lines=count)
    for command in ("inspect --kernels --all", "scan --all", "scan --waits --all"):
        yield Case("many kernels", f"{command} FILE", listed, lines=count + 1, memory=256 * MIB)
    for command in ("inspect --kernels", "scan"):
        yield Case("many kernels", f"{command} FILE", listed, says=f"{count} kernels")
        yield Case("many kernels", f"{command} --sort name --top 3 FILE", listed, lines=4)
    yield Case("many kernels", "diff FILE FILE", listed, says=f"{count} the same", memory=128 * MIB)
    yield Case("a table that does not fit", "scan --all FILE", listed, 2, NO_MEMORY, memory=32 * MIB)

    huge = files.relocatable(["k"], code=files.SIZED.replace("s_waitcnt 0", ".fill 1000000, 4, 0xbf8c0000"))
    yield Case("a million instructions", "scan --json FILE", huge, says='"waits":1000000', memory=256 * MIB)
    for flags in ("--instructions", "--instructions --json"):
        yield Case("a million instructions", f"scan {flags} FILE", huge, says="s_endpgm", memory=256 * MIB)


def functions() -> Iterator[Case]:
    def kernel(body: str) -> bytes:
        return files.relocatable(["k"], code=files.SIZED.replace("s_waitcnt 0", body))

    step = "ds_read_b32 v1, v0\nds_read_b32 v2, v0\ns_waitcnt lgkmcnt(0)\nv_add_f32 v3, v1, v2"
    huge = kernel(f".rept 250000\n{step}\n.endr")
    yield Case("a million instructions", "disassemble FILE", huge, lines=1_000_003, memory=256 * MIB)
    for flags in ("", "--slack"):
        yield Case("a million instructions", f"verify {flags} FILE", huge, says="1000001", memory=512 * MIB)

    yield Case("a million instructions", "disassemble --live FILE", huge, lines=1_000_003, memory=512 * MIB)

    depth = 10_000
    heads = [f".L{level}: ds_read_b32 v{1 + level % 3}, v0" for level in range(depth)]
    latches = [f"s_cbranch_scc1 .L{level}" for level in reversed(range(depth))]
    nested = kernel("\n".join(["s_bitcmp1_b32 exec_lo, 0", *heads, *latches]))
    for flags in ("", "--slack"):
        yield Case("10,000 nested loops", f"verify {flags} FILE", nested, says="20002")
    yield Case("10,000 nested loops", "scan --loops --json FILE", nested, says='"depth":10000', lines=depth)
    yield Case("10,000 nested loops", "scan --json FILE", nested, says='"live_vgprs":2')
    yield Case("10,000 nested loops", "scan --dot FILE", nested, says="cluster_9999")
    loads = "\n".join(f"global_load_dwordx4 v[{first}:{first + 3}], v[0:1], off" for first in range(4, 244, 4))
    tangled = kernel(f"{loads}\n.rept 1000000\ns_cbranch_scc1 0\n.endr")
    yield Case("60 loads in flight over a million branches", "verify FILE", tangled, 2, "tangled", memory=GIB)
    for count, status, says in [(50, 0, "gfx900"), (50_000, 2, "limit of 32 times")]:
        entries = (f".type f{it},@function\nf{it}: s_nop 0\n.size f{it},.Lend-f{it}" for it in range(count))
        overlapping = kernel("s_nop 0\n" + "\n".join(entries) + "\ns_endpgm\n.Lend:")
        yield Case(f"{count} functions that overlap", "verify FILE", overlapping, status, says)
    too_long = kernel(".zero 32 << 20")
    for command in ("verify", "scan --loops", "scan"):
        yield Case("a function past the limit", f"{command} FILE", too_long, 2, "at most 33554432")
    yield Case("a function past the limit", "diff --fail-on loops FILE FILE", too_long, 2, "cannot be compared")

    def shuffled(seed: int, kinds: int) -> bytes:
        words = random.Random(seed).choices(range(0xBF800000, 0xBF800000 + kinds), k=250_000)
        return kernel("\n".join(f".long {word}" for word in words))

    for kinds in (16, 50_000):
        Path("old").write_bytes(shuffled(1, kinds))
        title, command = f"250,000 random instructions of {kinds} kinds", "diff --instructions old FILE"
        yield Case(title, command, shuffled(2, kinds), says="1 changed", memory=256 * MIB)


def packages() -> Iterator[Case]:
    command, library = "doctor --device gfx90a FILE", files.sample("library.so")
    wheel = files.wheel([("a.so", library)])
    for depth in (2, 3, 4):
        wheel = files.wheel([("a.whl", wheel)])
        status, says = (0, "yes") if depth <= 3 else (2, "limit of 3 archives")
        yield Case(f"{depth} zips inside one another", command, wheel, status, says)
    many = files.wheel([(f"{index}/a.py", b"") for index in range(100_000)] + [("a.so", library)])
    yield Case("100,000 members", command, many, says="yes", memory=128 * MIB)
    yield Case("a member that holds no code is not inflated", command, files.wheel([("a", bytes(200 * MIB))]), 1)


def zip_claims() -> Iterator[Case]:
    command, library = "doctor --device gfx90a FILE", files.sample("library.so")
    last = ("a.so", library, len(library))
    for count, status, says in [(1_000_000, 0, "yes"), (1_000_001, 2, "limit of 1000000 files")]:
        members = [(f"{index}.py", b"", 0) for index in range(count - 1)]
        zipped = files.stored_zip([*members, last])
        yield Case(f"{count} members", command, zipped, status, says, memory=512 * MIB, cpu_seconds=40)
    for size, says in [(8 * GIB, "is not the zip's"), (8 * GIB + 1, "limit of 8 GiB for a member")]:
        yield Case(f"a member that claims {size} bytes", command, files.stored_zip([("a.so", library, size)]), 2, says)
    for size, status, says in [(64 * GIB, 0, "yes"), (64 * GIB + 1, 2, "limit of 64 GiB once unpacked")]:
        zipped = files.stored_zip([("weights", bytes(64), size - len(library)), last])
        yield Case(f"members that claim {size} bytes", command, zipped, status, says)
    yield Case("standard input that does not fit", "doctor --device gfx90a -", library + bytes(80 * MIB), 2, NO_MEMORY)


def tars() -> Iterator[Case]:
    command, library = "doctor --device gfx90a FILE", files.sample("library.so")
    one = files.tar([("a.so", library)])
    for title, data in [
        ("a tar", one), ("gzip", gzip.compress(one)), ("zstd", files.zstd_frame(one)), ("xz", lzma.compress(one)),
        ("bzip2", bz2.compress(one)), ("a .deb", files.deb(lzma.compress(one))), ("a .conda", files.conda(one)),
    ]:
        yield Case(title, command, data, says="yes")
    nested = files.conda(one)
    for depth, name in [(2, "a.conda"), (3, "a.tar"), (4, "a.tar")]:
        nested = files.tar([(name, nested)])
        status, says = (0, "yes") if depth <= 3 else (2, "limit of 3 archives")
        yield Case(f"{depth} archives inside one another", command, nested, status, says)

    # Streams one after another are one stream.
    empty, last = gzip.compress(files.tar_header("a.py", 0) * 999), gzip.compress(one)
    for more, status, says in [(b"", 0, "yes"), (files.tar_header("b.py", 0), 2, "limit of 1000000 files")]:
        yield Case("a million members" + " and one" * bool(more), command, empty * 1001 + gzip.compress(more) + last, status, says)
    for name, size, says in [
        ("a.so", 8 * GIB, "cut short"), ("a.so", 8 * GIB + 1, "limit of 8 GiB for a member"), ("a", 64 * GIB, "limit of 64 GiB"),
    ]:
        yield Case(f"a member that claims {size} bytes", command, files.tar_header(name, size) + library, 2, says)
    for size, status, says in [(4096, 0, "yes"), (4097, 2, "limit of 4096 bytes"), (100 * MIB, 2, "belong to no member")]:
        data = gzip.compress(files.tar([("a" * size, b"")])[:-1024] + one, 1)
        yield Case(f"a path of {size} bytes", command, data, status, says, memory=128 * MIB)

    zeros = gzip.compress(bytes(16 * MIB))
    data = gzip.compress(files.tar_header("weights", GIB)) + zeros * 64 + last
    yield Case("a member that holds no code is not held", command, data, says="yes")
    start = library.ljust(MIB, b"\0")
    large = (gzip.compress(files.tar_header(f"{99 - it}.so", 17 * MIB) + start) + zeros for it in range(60))
    data = b"".join(large) + last
    yield Case("a gibibyte of libraries", command, data, says="yes", memory=256 * MIB)
    yield Case("a gibibyte of libraries", "inspect --json FILE", data, says="!40.so", memory=256 * MIB)


def shared_archives() -> Iterator[Case]:
    count, each = 4000, 5
    library = files.referring("lib/0000.so", "../.kpack/all_@GFXARCH@.kpack")
    members = [(f"lib/{it:04}.so", library.replace(b"lib/0000", b"lib/%04d" % it)) for it in range(count)]
    keys = [f"{name}#{number}" for name, _ in members for number in range(each)]
    members.append((".kpack/all_gfx900.kpack", files.kpack(keys, files.loadable())))
    for name, contents in members:
        Path("tree", name).parent.mkdir(parents=True, exist_ok=True)
        Path("tree", name).write_bytes(contents)
    for form, path, data in [("folder", "tree", b""), ("wheel", "FILE", files.wheel(members)), ("tar", "FILE", files.tar(members))]:
        title = f"{count} libraries with one archive, in a {form}"
        yield Case(title, f"verify {path}", data, says=f" {count * each} ", memory=256 * MIB)
        yield Case(title, f"scan --json {path}", data, lines=count * each, memory=256 * MIB)
        yield Case(title, f"doctor --device gfx900 {path}", data, says="yes", memory=256 * MIB)


def folders() -> Iterator[Case]:
    def case(title: str, folder: str, status: int, says: str) -> Case:
        return Case(title, f"doctor --device gfx90a {folder}", b"", status, says, memory=512 * MIB, cpu_seconds=40)

    for depth, status, says in [(128, 0, "yes"), (129, 2, "limit of 128 folders")]:
        deepest = Path(f"deep{depth}", *"d" * depth)
        deepest.mkdir(parents=True)
        (deepest / "a.so").write_bytes(files.sample("library.so"))
        yield case(f"{depth} folders inside one another", f"deep{depth}", status, says)
    # Folders count as files. Links to one file take no room on the disk.
    for outer in range(1000):
        os.makedirs(f"wide/{outer}")
        Path(f"wide/{outer}/0").write_bytes(files.sample("library.so"))
        for inner in range(1, 999):
            os.link(f"wide/{outer}/0", f"wide/{outer}/{inner}")
    yield case("1000000 files", "wide", 0, "yes")
    Path("wide/last").touch()
    yield case("1000001 files", "wide", 2, "limit of 1000000 files")


GROUPS: list[Callable[[], Iterator[Case]]] = [
    decompressed_size, metadata_nesting, entry_id, demangled_name, target_lists, assembly, text_size, symbols,
    containers, kernels, functions, packages, zip_claims, tars, shared_archives, folders, *sources.GROUPS,
]


def main(program: str, *chosen: str) -> int:
    program, results = os.path.abspath(program), []
    for group in GROUPS:
        if not chosen or group.__name__ in chosen:
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                results += [passes(case, program) for case in group()]
    print(f"{sum(results)} of {len(results)} cases pass")
    return 0 if results and all(results) else 1


sys.exit(main(*sys.argv[1:]))
