"""Checks a Triton kernel straight from the compiler, with no GPU: its occupancy, and then its waits."""

import sys

import amdgpu_target
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def matmul(a, b, c, steps, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
    offsets = tl.arange(0, BLOCK)[:, None] * BLOCK + tl.arange(0, BLOCK)[None, :]
    total = tl.zeros((BLOCK, BLOCK), dtype=tl.float32)
    for step in range(steps):
        tile = step * BLOCK * BLOCK + offsets
        total += tl.dot(tl.load(a + tile), tl.load(b + tile))
    tl.store(c + offsets, total)


def main() -> int:
    signature = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "steps": "i32", "BLOCK": "constexpr"}
    compiled = triton.compile(ASTSource(matmul, signature, {"BLOCK": 64}), target=GPUTarget("hip", "gfx942", 64))
    code = compiled.asm["hsaco"]

    # Triton gives a kernel its LDS at launch, so the code object does not have that figure.
    [kernel] = amdgpu_target.inspect(code, kernels=True, dynamic_lds=compiled.metadata.shared)
    print(f"{kernel.kernel}: {kernel.waves} waves with {kernel.dynamic_lds} bytes of LDS, limited by {kernel.limiter}")

    errors = [finding for finding in amdgpu_target.verify(code) if finding.severity == "error"]
    for error in errors:
        print(f"{error.address:#x}: {error.text} needs {error.fix}")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
