"""Compiles matrix products with Triton, and writes their code objects.

Usage: products.py TRITON FOLDER, where TRITON is its unpacked wheel.
"""

import os
import sys
from pathlib import Path

sys.path.insert(0, sys.argv[1])
os.environ["TRITON_CACHE_DIR"] = os.path.join(sys.argv[2], "cache")

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def pointers(a, b, c, m, n, k, TILE: tl.constexpr):
    rows, columns = tl.program_id(0) * TILE + tl.arange(0, TILE), tl.program_id(1) * TILE + tl.arange(0, TILE)
    left = a + rows[:, None] * k + tl.arange(0, 64)[None, :]
    right = b + tl.arange(0, 64)[:, None] * n + columns[None, :]
    sums = tl.zeros((TILE, TILE), tl.float32)
    for _ in range(tl.cdiv(k, 64)):
        sums = tl.dot(tl.load(left), tl.load(right), sums)
        left += 64
        right += 64 * n
    tl.store(c + rows[:, None] * n + columns[None, :], sums.to(tl.float16))


@triton.jit
def tensors(a, b, c, m, n, k, TILE: tl.constexpr):
    left = tl.make_tensor_descriptor(a, [m, k], [k, 1], [TILE, 64])
    right = tl.make_tensor_descriptor(b, [k, n], [n, 1], [64, TILE])
    row, column = tl.program_id(0) * TILE, tl.program_id(1) * TILE
    sums = tl.zeros((TILE, TILE), tl.float32)
    for step in range(tl.cdiv(k, 64)):
        sums = tl.dot(left.load([row, step * 64]), right.load([step * 64, column]), sums)
    tl.make_tensor_descriptor(c, [m, n], [n, 1], [TILE, TILE]).store([row, column], sums.to(tl.float16))


SIGNATURE = {"a": "*fp16", "b": "*fp16", "c": "*fp16", "m": "i32", "n": "i32", "k": "i32", "TILE": "constexpr"}
ALIGNED = {(place,): [["tt.divisibility", 16]] for place in range(6)}
# Arrays that are known to be small are read through buffers.
SMALL = ALIGNED | {(place,): [["tt.divisibility", 16], ["tt.pointer_range", 32]] for place in range(3)}

for gpu, lanes, kernel in [
    ("gfx942", 64, pointers),
    ("gfx950", 64, pointers),
    ("gfx1250", 32, pointers),
    ("gfx1250", 32, tensors),
]:
    for tile, stages, facts in [(64, 2, SMALL), (64, 3, SMALL), (128, 2, ALIGNED)]:
        source = ASTSource(kernel, SIGNATURE, {"TILE": tile}, facts)
        compiled = triton.compile(source, target=GPUTarget("hip", gpu, lanes), options={"num_stages": stages})
        Path(sys.argv[2], f"{gpu}-{kernel.__name__}-{tile}-{stages}.hsaco").write_bytes(compiled.asm["hsaco"])
