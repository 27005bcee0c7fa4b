"""Writes binary files of any size, each as its format's specification lays it out."""

import io
import struct
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HIP_ID = b"hipv4-amdgcn-amd-amdhsa--gfx900"
BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
ZSTD_BLOCK = 128 << 10


def sample(name: str) -> bytes:
    return (ROOT / "tests/object/files" / name).read_bytes()


def bundle(entries: Sequence[tuple[bytes, bytes]]) -> bytes:
    """An offload bundle of these IDs and contents."""
    parts = [BUNDLE_MAGIC, struct.pack("<Q", len(entries))]
    offset = 32 + sum(24 + len(name) for name, _ in entries)
    for name, contents in entries:
        parts += [struct.pack("<3Q", offset, len(contents), len(name)), name]
        offset += len(contents)
    return b"".join(parts + [contents for _, contents in entries])


def offload_binary(processor: bytes) -> bytes:
    """An empty image for HIP, whose one named string is its processor."""
    strings = b"arch\0" + processor + b"\0"
    header = b"\x10\xff\x10\xad" + struct.pack("<I3Q", 1, 88 + len(strings), 32, 40)
    return header + struct.pack("<HHI4Q2Q", 0, 4, 0, 72, 1, 88, 0, 88, 93) + strings


def compressed(method: int, stream: bytes, size: int) -> bytes:
    return b"CCOB" + struct.pack("<HH3Q", 3, method, 32 + len(stream), size, 0) + stream


def zstd_bundle(size: int, window_log: int = 20) -> bytes:
    """A bundle of one empty entry, which zeros fill up to `size` bytes."""
    start = bundle([(HIP_ID, b"")])
    whole, rest = divmod(size - len(start), ZSTD_BLOCK)

    def header(length: int, kind: int, last: int) -> bytes:
        return (length << 3 | kind << 1 | last).to_bytes(3, "little")

    frame = b"\x28\xb5\x2f\xfd\0" + bytes([(window_log - 10) << 3]) + header(len(start), 0, 0) + start
    return compressed(1, frame + (header(ZSTD_BLOCK, 1, 0) + b"\0") * whole + header(rest, 1, 1) + b"\0", size)


def zlib_bundle(mebibytes: int) -> bytes:
    """The same, with this many mebibytes of zeros."""
    start, packer = bundle([(HIP_ID, b"")]), zlib.compressobj(1)
    parts = [packer.compress(start), *(packer.compress(bytes(1 << 20)) for _ in range(mebibytes)), packer.flush()]
    return compressed(0, b"".join(parts), len(start) + (mebibytes << 20))


def wheel(members: Iterable[tuple[str, bytes]]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, contents in members:
            zipped.writestr(name, contents)
    return file.getvalue()


def tar_header(name: str, size: int) -> bytes:
    header = tarfile.TarInfo(name)
    header.size = size
    return header.tobuf(tarfile.GNU_FORMAT)


def tar(members: Iterable[tuple[str, bytes]]) -> bytes:
    return b"".join(tar_header(name, len(it)) + it + bytes(-len(it) % 512) for name, it in members) + bytes(1024)


def zstd_frame(data: bytes) -> bytes:
    """A frame of blocks that are stored as they are."""
    blocks = [data[start:][:ZSTD_BLOCK] for start in range(0, len(data), ZSTD_BLOCK)]
    return b"\x28\xb5\x2f\xfd\0\x50" + b"".join((len(it) << 3).to_bytes(3, "little") + it for it in blocks) + b"\1\0\0"


def deb(data: bytes) -> bytes:
    return b"!<arch>\n" + b"%-48s%-10d`\n2.0\n" % (b"debian-binary", 4) + b"%-48s%-10d`\n" % (b"data.tar", len(data)) + data


def conda(data: bytes) -> bytes:
    return wheel([("metadata.json", b"{}"), ("info-a.tar.zst", zstd_frame(tar([]))), ("pkg-a.tar.zst", zstd_frame(data))])


def stored_zip(members: Sequence[tuple[str, bytes, int]]) -> bytes:
    """A ZIP64 file of members that are not compressed. Each has a name, contents and the size that it claims."""
    bodies, directory, offset = [], [], 0
    for name, contents, claim in members:
        path = name.encode()
        shared = struct.pack("<5H3I2H", 45, 0, 0, 0, 0x21, zlib.crc32(contents), 2**32 - 1, 2**32 - 1, len(path), 20)
        sizes = struct.pack("<2H2Q", 1, 16, claim, len(contents))
        bodies.append(b"PK\3\4" + shared + path + sizes + contents)
        directory.append(b"PK\1\2\x2d\0" + shared + struct.pack("<3H2I", 0, 0, 0, 0, offset) + path + sizes)
        offset += len(bodies[-1])
    count, size = len(members), sum(map(len, directory))
    end = b"PK\6\6" + struct.pack("<Q2H2I4Q", 44, 45, 45, 0, 0, count, count, size, offset)
    end += b"PK\6\7" + struct.pack("<IQI", 0, offset + size, 1) + b"PK\5\6" + bytes(4) + b"\xff" * 12 + bytes(2)
    return b"".join(bodies + directory) + end


def archive(members: Iterable[bytes]) -> bytes:
    header = b"%-48s%-10d`\n"
    return b"!<arch>\n" + b"".join(header % (b"a.o/", len(it)) + it + b"\n" * (len(it) % 2) for it in members)


def assembled(lines: Iterable[str], *flags: str) -> bytes:
    command = [str(ROOT / "tools/llvm"), "llvm-mc", "-filetype=obj", *flags]
    return subprocess.run(command, input="\n".join(lines).encode(), stdout=subprocess.PIPE, check=True).stdout


def quoted(data: bytes) -> str:
    return '.ascii "' + "".join(f"\\{byte:03o}" for byte in data) + '"'


def host(sections: Iterable[tuple[str, bytes]]) -> bytes:
    """An x86-64 object with sections of these names and contents."""
    lines = (f'.section "{name}","a",@progbits,unique,{index}\n{quoted(data)}' for index, (name, data) in enumerate(sections))
    return assembled(lines, "-triple=x86_64-linux-gnu")


def packed(text: str) -> bytes:
    """A MessagePack string."""
    return b"\xdb" + struct.pack(">I", len(text)) + text.encode()


def packed_map(pairs: dict[str, bytes]) -> bytes:
    return b"\xdf" + struct.pack(">I", len(pairs)) + b"".join(packed(key) + value for key, value in pairs.items())


def kpack(keys: Sequence[str], code: bytes) -> bytes:
    """An archive for gfx900 with a compressed copy of `code` under each key."""
    def number(value: int) -> bytes:
        return b"\xce" + struct.pack(">I", value)

    frame = zstd_frame(code)
    frames = struct.pack("<I", len(keys)) + (struct.pack("<I", len(frame)) + frame) * len(keys)
    rows = (packed_map({"ordinal": number(index), "original_size": number(len(code))}) for index in range(len(keys)))
    table = packed_map({
        "gfx_arches": b"\x91" + packed("gfx900"),
        "toc": packed_map({key: packed_map({"gfx900": row}) for key, row in zip(keys, rows)}),
        "compression_scheme": packed("zstd-per-kernel"), "zstd_offset": number(16), "zstd_size": number(len(frames)),
    })
    return b"KPAK" + struct.pack("<IQ", 1, 16 + len(frames)) + frames + table


def referring(name: str, path: str) -> bytes:
    """A host object whose code is under `name` in the archives at `path`."""
    return host([(".rocm_kpack_ref", packed_map({"kernel_name": packed(name), "kpack_search_paths": b"\x91" + packed(path)}))])


def metadata(names: Sequence[str], depth: int = 3) -> bytes:
    """A note that lists these kernels. Its maps and arrays are `depth` deep."""
    nested = packed(".args") + b"\x91" * (depth - 3) + b"\0"
    kernels = (b"\x83" + packed(".name") + packed(it) + packed(".symbol") + packed(it + ".kd") + nested for it in names)
    contents = b"\x81" + packed("amdhsa.kernels") + b"\xdd" + struct.pack(">I", len(names)) + b"".join(kernels)
    return struct.pack("<3I", 7, len(contents), 32) + b"AMDGPU\0\0" + contents + bytes(-len(contents) % 4)


# A kernel's code as a compiler writes it, and as it writes a template's.
SIZED = ".text\n.globl {0}\n.type {0},@function\n{0}:\ns_waitcnt 0\ns_endpgm\n.size {0},.-{0}"
UNSIZED = SIZED.rsplit("\n", 1)[0]
WITH_HELPER = SIZED.replace("{0}", "{0}_helper") + "\n" + SIZED
OWN_SECTION = SIZED.replace(".text", '.section .text.{0},"ax"')
DESCRIPTOR = ".rodata\n.globl {0}.kd\n.type {0}.kd,@object\n{0}.kd:\n.zero 64"


def relocatable(names: Sequence[str], note: bytes = b"", code: str = SIZED, code_first: bool = False) -> bytes:
    """A gfx900 code object with each kernel's descriptor after its code, or after all the code."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(note)
        parts = [code, DESCRIPTOR] if code_first else [f"{code}\n{DESCRIPTOR}"]
        lines = [part.format(name) for part in parts for name in names]
        lines.append(f'.section .note,"a",@note\n.incbin "{file.name}"')
        return assembled(lines, "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx900")


def loadable() -> bytes:
    """A linked gfx900 code object with one kernel that can start."""
    descriptor = ".rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel"
    return linked(assembled([".p2align 8", SIZED.format("k"), descriptor], "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx900"))


def linked(code_object: bytes) -> bytes:
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(code_object)
        command = [str(ROOT / "tools/llvm"), "ld.lld", "-shared", file.name, "-o", "-"]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
