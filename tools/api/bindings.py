"""Prints the public surface of the C library or the Python package, a line for each promise: `bindings.py c|python`."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path("bindings/python/amdgpu_target")


def c() -> Iterator[str]:
    text = re.sub(r"//.*", "", Path("bindings/c/include/agt.h").read_text())
    yield from re.findall(r"^#define AGT_\w+ .+", text, re.M)
    text = " ".join(re.sub(r"^#.*", "", text, flags=re.M).split())
    for kind, name, body in re.findall(r"(struct|enum) (agt_\w+)[\w :]* \{(.*?)\}", text):
        members = (member.strip() for member in re.split("[;,]", body) if member.strip())
        yield from (f"{kind} {name} {place}: {member}" for place, member in enumerate(members))
    yield from re.findall(r"(?:agt_status |const char \*|typedef bool \(\*)agt_\w+\)?\(.*?\)", text)


def function(name: str, node: ast.FunctionDef) -> Iterator[str]:
    """A keyword argument has a line of its own, because more may come."""
    given = node.args
    rest = [f"*{ast.unparse(given.vararg)}"] if given.vararg else []
    result = ast.unparse(node.returns) if node.returns else "None"
    yield f"{name}({', '.join([*map(ast.unparse, given.posonlyargs + given.args), *rest])}) -> {result}"
    for keyword, default in zip(given.kwonlyargs, given.kw_defaults, strict=True):
        yield f"{name}: {ast.unparse(keyword)}" + (f" = {ast.unparse(default)}" if default else "")


def python() -> Iterator[str]:
    root = ast.parse((PACKAGE / "__init__.py").read_text()).body
    yield from (ast.unparse(it) for it in root if isinstance(it, ast.Assign) and ast.unparse(it.targets[0]).isupper())
    for source in (it for it in root if isinstance(it, ast.ImportFrom) and it.level):
        [file] = PACKAGE.glob(f"{source.module}.py*")
        names = {alias.name for alias in source.names}
        for node in ast.parse(file.read_text()).body:
            if isinstance(node, ast.FunctionDef) and node.name in names:
                yield from function(node.name, node)
            elif isinstance(node, ast.ClassDef) and node.name in names:
                yield f"class {node.name}({', '.join(map(ast.unparse, node.bases))})"
                for member in node.body:
                    if isinstance(member, ast.FunctionDef):
                        yield from function(f"{node.name}.{member.name}", member)
                    elif isinstance(member, ast.AnnAssign):
                        yield f"{node.name}.{ast.unparse(member)}"


print(*sorted(set({"c": c, "python": python}[sys.argv[1]]())), sep="\n")
