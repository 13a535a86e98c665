"""Habits of the source that ruff has no rule for."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def is_flag(node, flags=()):
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()) | ast.Call(ast.Name("bool" | "any" | "all")):
            return True
        case ast.BoolOp(_, values):
            return all(is_flag(value, flags) for value in values)
    return ast.unparse(node) in flags


def flags_in(nodes):
    """The names that are declared as truth values, or given one."""
    for node in nodes:
        match node:
            case ast.arg(name, ast.Name("bool")) | ast.AnnAssign(ast.Name(name), ast.Name("bool")):
                yield from (name, f"self.{name}")
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                yield from (ast.unparse(name) for name, value in zip(targets, values, strict=False) if is_flag(value))
            case ast.Assign([target], value) if is_flag(value):
                yield ast.unparse(target)


def repeats_by_a_flag(source):
    nodes = list(ast.walk(ast.parse(source)))
    products = [node for node in nodes if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)]
    flags = set(flags_in(nodes))
    return [
        ast.unparse(product)
        for product in products
        for repeated, times in ((product.left, product.right), (product.right, product.left))
        if isinstance(getattr(repeated, "value", repeated), str | ast.JoinedStr | ast.List | ast.Tuple)
        and is_flag(times, flags)
    ]


@pytest.mark.slow
def test_no_text_or_list_is_multiplied_by_a_flag():
    paths = [path for folder in ("game", "web") for path in (ROOT / folder).rglob("*.py")]
    assert {path.name: found for path in paths if (found := repeats_by_a_flag(path.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    "source",
    [
        "'s' * (n != 1)",
        "(not a) * [b]",
        "f'{a}' * bool(b)",
        "def f(last: bool): return '.' * last",
        "self.a, self.half = '', False\n'.5' * self.half",
    ],
)
def test_the_scan_catches(source):
    assert repeats_by_a_flag(source)


@pytest.mark.slow
def test_no_class_name_is_used_twice():
    homes = defaultdict(list)
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name.lstrip("_")].append(path.relative_to(ROOT / "game" / "burncard").as_posix())
    assert "App" in homes
    if twice := [f"{name}: {', '.join(paths)}" for name, paths in homes.items() if len(paths) > 1]:
        pytest.fail("\n".join(twice), pytrace=False)
