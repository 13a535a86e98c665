"""The simulator's Web Worker, whose loop is translated from the Python one."""

import ast
import inspect

from pscript import py2js

from burncard.simulation import loop
from web.builder.files import WEB


def loop_script() -> str:
    """The loop in JavaScript, followed by the code that answers the page."""
    tree = ast.parse(inspect.getsource(loop))
    tree.body = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.Assign)]
    for function in tree.body:
        if isinstance(function, ast.FunctionDef):
            # Otherwise +, == and truth are calls that copy Python's, and the loop crawls.
            function.body[: bool(ast.get_docstring(function))] = ast.parse("PSCRIPT_OVERLOAD = False").body
    return str(py2js(ast.unparse(tree))) + (WEB / "page" / "simulation-worker.js").read_text(encoding="utf-8")


def worker_script() -> str:
    """As globals, the loop's constants would be looked up at every use, so it has a scope of its own."""
    return f'(() => {{\n"use strict";\n{loop_script()}\n}})();'
