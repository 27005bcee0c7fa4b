"""The cases for source files, and for the commands that assemble, fix and take apart."""

from collections.abc import Iterator
from pathlib import Path

import shapes
from case import GIB, MIB, Case


def assembling(title: str, text: str, says: str = "", memory: int = GIB) -> Case:
    return Case(title, "assemble --target gfx900 -o out FILE", text.encode(), 1 if says else 0, says, memory=memory)


def runaways() -> Iterator[Case]:
    lines, size = "more than 10000000 lines", "more than 256 MiB"
    doubling = "".join(f".macro m{n + 1}\nm{n}\nm{n}\n.endm\n" for n in range(60)) + "m60"
    yield assembling("ten million lines", ".rept 10000000\nx = 1\n.endr")
    yield assembling("one more", ".rept 10000001\nx = 1\n.endr", lines)
    yield assembling("repeats of nothing", ".rept 1 << 62\n.endr")
    yield assembling("repeats of repeats", ".rept 9999\n" * 3 + "s_nop 0\n" + ".endr\n" * 3, lines)
    yield assembling("macros that double", ".macro m0\nv_mov_b32 v0, 1\n.endm\n" + doubling, lines)
    yield assembling("empty macros that double", ".macro m0\n.endm\n" + doubling, lines)
    yield assembling("an argument that doubles", ".macro m a\nm \\a\\a\n.endm\nm x", size)
    yield assembling("a file that includes itself", '.include "input"\n' * 2, "more than 100 deep")
    yield assembling("a file that is copied in again and again", '.rept 1000000\n.incbin "input", 0, 0\n.endr', lines)
    yield assembling("a million errors", ".rept 1000000\nv_mvo_b32 v0, 1\n.endr", "v_mvo_b32")
    yield assembling("a million labels on a line", "".join(f"l{n}: " for n in range(1_000_000)))
    yield assembling("a million terms", ".long " + "1+" * 1_000_000 + "x\nx = 1")
    yield assembling("a million brackets", ".long " + "(" * 1_000_000, "more than 100 deep")
    yield assembling("a million conditions", ".if 1\n" * 1_000_000 + ".endif\n" * 1_000_000)
    yield assembling("a million comments that never end", ".if 0\n" + "/* \n" * 1_000_000 + ".endif")
    chain = "".join(f"a{n} = a{n + 1} + 1\n" for n in range(1_000_000)) + "a1000000 = 0\n"
    yield assembling("a chain of a million symbols", chain + ".long a0")
    yield assembling("the same, asked for again and again", chain + ".rept 1000000\n.if a0\n.endif\n.endr", "steps")
    names = [f"p{n}" for n in range(100_000)]
    uses = "".join(f".long \\{name}\n" for name in names)
    yield assembling("100000 parameters", f".macro m {' '.join(names)}\n{uses}.endm\nm {'1,' * 100_000}")
    yield assembling("100000 sections", "".join(f".section .text.{name}\ns_nop 0\n" for name in names))
    yield assembling("zeros past the limit", ".zero (1 << 30) + 1", "more than 1 GiB", 64 * MIB)
    yield assembling("nearly a terabyte that takes no room", ".bss\n.zero (1 << 40) - (1 << 20)", memory=64 * MIB)


def nesting() -> Iterator[Case]:
    for depth, says in [(100, ""), (101, "more than 100 deep")]:
        macros = "".join(f".macro m{it}\nm{it + 1}\n.endm\n" for it in range(1, depth))
        yield assembling(f"{depth} macros inside one another", f"{macros}.macro m{depth}\ns_nop 0\n.endm\nm1", says)
        yield assembling(f"{depth} repeats", ".rept 1\n" * depth + "s_nop 0\n" + ".endr\n" * depth, says)
        for level in range(1, depth + 1):
            Path(f"{level}.inc").write_text(f'.include "{level + 1}.inc"' if level < depth else "s_nop 0")
        yield assembling(f"{depth} included files", '.include "1.inc"', says)
        for title, start, end in [("brackets", "(", ")"), ("signs", "-", ""), ("calls", "max(1,", ")")]:
            yield assembling(f"{depth} {title}", f".long {start * depth}1{end * depth}", says)
    for depth, says in [(64, ""), (65, "over 64 deep"), (1_000_000, "error")]:
        lists = "[" * (depth - 1) + "]" * (depth - 1)
        text = shapes.metadata([], 0).replace("kernels:", f"kernels: []\nother: {lists}")
        yield assembling(f"metadata {depth} deep", text, says)


def source_sizes() -> Iterator[Case]:
    code = shapes.TARGET + shapes.kernel("k", shapes.EARLY) + ";"
    for more, says in [(0, ""), (1, "256 MiB")]:
        title, text = "256 MiB" + " and a byte" * more, code.ljust(256 * MIB + more, "x")
        yield assembling(f"a file of {title}", text, says)
        Path("large.inc").write_text(text)
        yield assembling(f"an included file of {title}", '.include "large.inc"', says)
        Path("large.inc").unlink()
        line = ";".ljust(MIB - 1, "x")
        yield assembling(f"{256 + more} repeats of a mebibyte", f".rept {256 + more}\n{line}\n.endr", says)
    # What `fix` writes must assemble too, and its cure takes 21 bytes.
    for room, status, says in [(21, 0, "1 change"), (20, 1, "256 MiB"), (-1, 2, "256 MiB")]:
        data = code.ljust(256 * MIB - room, "x").encode()
        yield Case(f"a file of {len(data)} bytes", "fix FILE -o out", data, status, says, memory=2 * GIB)
    for command, status in [("assemble", 1), ("fix", 2)]:
        yield Case("endless input", f"{command} --target gfx900 /dev/zero -o out", b"", status, "256 MiB", memory=GIB)

    # A turn is one line, and its file a hundred.
    for count, says in [(99_009, ""), (99_010, "more than 10000000 lines")]:
        yield assembling(f"{count} files that are opened", f'.rept {count}\n.incbin "input", 0, 0\n.endr', says)
    chain = "".join(f"a{it} = a{it + 1} + 1\n" for it in range(1000)) + "a1000 = 0\n"
    for count, says in [(1000, ""), (21_000, "20000000 steps")]:
        yield assembling(f"{count} times 1000 symbols", f"{chain}.rept {count}\n.if a0\n.endif\n.endr", says)
    for count in (100, 101):
        errors = shapes.each(count, ".long #/0\n").encode()
        yield Case(f"{count} errors", "assemble --target gfx900 --json -o out FILE", errors, 1, lines=100)
    for digits, says in [(100, ""), (101, "at most 100 digits")]:
        yield assembling(f"a float of {digits} digits", "v_mov_b32 v0, 1." + "3" * (digits - 1), says)


def object_sizes() -> Iterator[Case]:
    command = "assemble --target gfx900 -o /dev/null FILE"
    # The sections are held beside the file that is made of them.
    yield Case("nearly a gibibyte", command, b".data\n.zero (1 << 30) - 4096", memory=2 * GIB + 64 * MIB)
    yield assembling("a gibibyte with its tables", ".data\n.zero 1 << 30", "1 GiB", GIB + 64 * MIB)
    for title, text, says in [
        ("more by alignment", ".data\n.byte 1\n.p2align 30\n.byte 1", "1 GiB"),
        ("more between sections", ".byte 1\n.data\n.p2align 31\n.byte 1", "1 GiB"),
        ("a terabyte with its tables", ".bss\n.zero 1 << 40", "1 TiB"),
        ("a byte past a terabyte", ".bss\n.zero (1 << 40) + 1", f"to {1 << 40}"),
    ]:
        yield assembling(title, text, says, 64 * MIB)
    for count, says in [(64_990, ""), (65_000, "at most 65000 sections")]:
        yield assembling(f"{count} sections", shapes.each(count, '.section .d#,"a"\n.byte 1\n'), says)


def mending() -> Iterator[Case]:
    # The cure takes 4 bytes, the fault 12 and the end 4.
    for size, status, says in [(32 * MIB - 4, 0, "1 change"), (32 * MIB + 4, 2, "at most 33554432")]:
        filling = f".fill {(size - 16) // 4}, 4, 0x7e000280\n"
        yield assembling(f"a function of {size} bytes", shapes.TARGET + shapes.kernel("k", shapes.EARLY + filling))
        yield Case(f"a function of {size} bytes", "fix out -o /dev/null", b"", status, says, None, 4 * GIB, 60)
    for more, status, says in [(0, 0, "1 change"), (1, 2, "256 MiB")]:
        yield assembling("a code object", shapes.TARGET + shapes.kernel("k", shapes.EARLY))
        padded = Path("out").read_bytes().ljust(256 * MIB + more, b"\0")
        yield Case(f"a code object of {len(padded)} bytes", "fix FILE -o out", padded, status, says, memory=GIB)
    # Each return may go to after any call. Past the analysis's bound on steps, that is no longer followed.
    for count, status, says in [(1000, 0, "1000 changes"), (15_000, 2, "not checked")]:
        calls = "s_call_b64 s[8:9], 1f\nv_mov_b32 v2, v1\n" * count
        text = shapes.TARGET + shapes.kernel("k", calls + "s_endpgm\n1: ds_read_b32 v1, v0\ns_setpc_b64 s[8:9]\n")
        yield Case(f"{count} calls of a subroutine", "fix FILE -o out", text.encode(), status, says, None, GIB, 40)
    for between, status, says in [(1000, 0, "1 change"), (1025, 1, "included file")]:
        Path("use.inc").write_text("s_nop 0\n" * between + "v_mov_b32 v2, v1")
        text = shapes.TARGET + shapes.kernel("k", 'ds_read_b32 v1, v0\n.include "use.inc"\n')
        yield Case(f"a use {between} lines into an included file", "fix FILE -o out", text.encode(), status, says)


def baselines() -> Iterator[Case]:
    yield assembling("a kernel", shapes.TARGET + shapes.kernel("k", ""))
    header, command = b"amdgpu-target baseline 1\n", "verify --baseline FILE out"
    for more, says in [(0, ""), (1, "at most 256 MiB")]:
        text = (header + b"#").ljust(256 * MIB + more, b"x")
        yield Case(f"a baseline of {len(text)} bytes", command, text, 2 * more, says, memory=GIB)
    lines = shapes.each(1_000_000, "gfx900 k# early_read ds_read_b32 v_add_f32_e32 v2 1\n").encode()
    yield Case("a million lines", command, header + lines, says="1000000", memory=512 * MIB)


def multitudes() -> Iterator[Case]:
    count = 50_000
    for name, shape in shapes.SHAPES.items():
        text = (shapes.TARGET + shape(count)).encode()
        for command, says in [
            ("assemble FILE -o k.hsaco", ""),
            ("fix FILE -o fixed.s", " change"),
            ("fix k.hsaco -o fixed.hsaco", " change"),
            ("disassemble --source k.hsaco", ".amdhsa_kernel"),
            ("verify --write-baseline known k.hsaco", ""),
            ("verify --baseline known k.hsaco", "ACCEPTED"),
        ]:
            yield Case(f"{count} {name}", command, text, says=says, memory=GIB, cpu_seconds=20)
    yield Case(f"{count} arguments", "inspect --arguments --json k.hsaco", b"", lines=count)

    Path("folder").mkdir()
    for number in range(count):
        Path(f"folder/{number}.s").write_text(shapes.TARGET + shapes.kernel("k", shapes.EARLY))
    yield Case(f"{count} source files", "verify --json folder", b"", 1, lines=count, memory=256 * MIB, cpu_seconds=40)


GROUPS = [runaways, nesting, source_sizes, object_sizes, mending, baselines, multitudes]
