"""What goes into the archive must run on pygbag's runtime, which the tests cannot start."""

import ast
import re
from pathlib import Path

import pytest

from web.builder.archive import browser_sources
from web.builder.library import LEFT_OUT, is_left_out

SOURCE_ROOT = Path(__file__).parents[2] / "game"
PYGBAG_LIBRARY = set(Path(__file__).with_name("stdlib.txt").read_text().split())
AVAILABLE = (PYGBAG_LIBRARY - {"threading", "_thread", "subprocess", *LEFT_OUT}) | {"pygame"}
UNUSABLE = re.compile(
    r"(time\.sleep|sys\.exit|importlib\.metadata|random\.(?!Random|SystemRandom)\w+|asyncio\.(?!sleep|run)\w+"
    r"|pygame\.(quit|Window|scrap|Clock|font\.SysFont|time\.(wait|delay|set_timer|Clock)))(\..*)?"
)
SOURCES = {name: content for name, content in browser_sources().items() if name.endswith(".py")}
SHIPPED = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in SOURCES}


def is_for_mypy(node):
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING" and node.orelse


def faults(source):
    """The modules and names that this code uses and a browser lacks."""
    modules, names = [], []
    tree = ast.parse(source)
    tree.body = [node for node in tree.body if not is_for_mypy(node)]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules.append("." * node.level + (node.module or ""))
            names += [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Attribute) and re.fullmatch(r"[\w.]+", ast.unparse(node)):
            names.append(ast.unparse(node))
    roots = {module.partition(".")[0] for module in modules}
    modules += [name for name in names if (SOURCE_ROOT / f"{name.replace('.', '/')}.py").is_file()]
    lacking = [module for module in modules if module not in SHIPPED and module.partition(".")[0] not in AVAILABLE]
    lacking += [name for name in modules + names if name.partition(".")[0] in roots and is_left_out(name)]
    return lacking + [name for name in modules + names if name.partition(".")[0] in roots and UNUSABLE.fullmatch(name)]


@pytest.mark.slow
def test_the_archive_uses_only_what_pygbags_runtime_has():
    assert {"main.py", "burncard/app.py", "burncard/host/browser.py"} <= SOURCES.keys()
    assert {name: found for name, source in SOURCES.items() if (found := faults(source))} == {}


@pytest.mark.parametrize(
    "source",
    [
        "import decimal",
        "def f():\n    from statistics import mean",
        "import platformdirs",
        "from urllib import request",
        "from burncard.host import folder",
        "from burncard.cli.reports import print_json",
        "import random\nrandom.shuffle([])",
        "from time import sleep",
        "import importlib.metadata",
        "import pygame\npygame.time.wait(1)",
    ],
)
def test_the_check_catches(source):
    assert faults(source)
