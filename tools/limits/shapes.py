"""Source files for gfx900 that have very many of one thing. Each lacks waits, and has nothing else wrong."""

from collections.abc import Callable, Iterable

TARGET = '.amdgcn_target "amdgcn-amd-amdhsa--gfx900:xnack-"\n'
# A load, and a use that comes too early.
EARLY = "ds_read_b32 v1, v0\nv_add_f32 v2, v1, v1\n"


def function(name: str, body: str, section: str = ".text") -> str:
    return f"{section}\n.p2align 8\n.type {name},@function\n{name}:\n{body}\n.size {name},.-{name}\n"


def kernel(name: str, body: str, section: str = ".text") -> str:
    descriptor = f".amdhsa_kernel {name}\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 40\n.end_amdhsa_kernel\n"
    return f".globl {name}\n{function(name, body + 's_endpgm', section)}.rodata\n.p2align 6\n{descriptor}"


def metadata(names: Iterable[str], arguments: int) -> str:
    listed = ", ".join(f"{{.offset: {4 * it}, .size: 4, .value_kind: by_value}}" for it in range(arguments))
    fields = (
        f".kernarg_segment_size: {4 * arguments}, .kernarg_segment_align: 4, .group_segment_fixed_size: 0, "
        ".private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 40, .vgpr_count: 8, "
        f".max_flat_workgroup_size: 64, .args: [{listed}]"
    )
    kernels = "".join(f"- {{.name: {name}, .symbol: {name}.kd, {fields}}}\n" for name in names)
    return f".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels:\n{kernels}.end_amdgpu_metadata\n"


def each(count: int, text: str) -> str:
    """`text` so many times, with each time's number for `#`."""
    return "".join(text.replace("#", str(it)) for it in range(count))


def address(name: str) -> str:
    return f"s_getpc_b64 s[4:5]\ns_add_u32 s4, s4, {name}@rel32@lo+4\ns_addc_u32 s5, s5, {name}@rel32@hi+12\n"


COMPARE = "s_bitcmp1_b32 exec_lo, 0\n"
CALLEE = function("f#", EARLY + "s_setpc_b64 s[30:31]")

# Each takes how many there are.
SHAPES: dict[str, Callable[[int], str]] = {
    "uses in one block": lambda count: kernel("k", EARLY * count),
    "labels and branches": lambda count: kernel("k", each(count, f"{COMPARE}s_cbranch_scc1 .L#\n{EARLY}.L#:\n")),
    "loops": lambda count: kernel("k", each(count, f"l#:\n{EARLY}{COMPARE}s_cbranch_scc1 l#\n")),
    "branches by numbers": lambda count: kernel("k", f"{COMPARE}s_cbranch_scc1 3\n{EARLY}" * count),
    "macros": lambda count: each(count, f".macro m#\n{EARLY}.endm\n") + kernel("k", each(count, "m#\n")),
    "kernels": lambda count: each(count, kernel("k#", EARLY)) + metadata(each(count, "k# ").split(), 1),
    "sections": lambda count: each(count, kernel("k#", EARLY, '.section .code#,"ax"'))
    + metadata(each(count, "k# ").split(), 0),
    "calls": lambda count: kernel("k", each(count, address("f#") + "s_swappc_b64 s[30:31], s[4:5]\n"))
    + each(count, CALLEE),
    "variables": lambda count: kernel("k", each(count, address("x#") + EARLY)) + each(count, ".data\nx#: .quad x#\n"),
    "turns of a repeat": lambda count: kernel("k", f".rept {count}\n{EARLY}.endr\n"),
    "labels at one place": lambda count: kernel("k", each(count, "l#:\n") + EARLY),
    "arguments": lambda count: kernel("k", EARLY) + metadata(["k"], count),
}
