"""The simulator's Web Worker, whose loop is translated from the Python one by PScript."""

import ast
import inspect
from functools import cache

from pscript import py2js

from burncard.simulation import loop
from web.builder.files import WEB


class _ForSpeed(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Without this switch, +, == and truth are calls that copy Python's, and the loop crawls."""
        node.body[: bool(ast.get_docstring(node))] = ast.parse("PSCRIPT_OVERLOAD = False").body
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        """PScript would make each constant a variable, to be looked up at every use."""
        value = vars(loop).get(node.id)
        return ast.Constant(value) if isinstance(value, int) else node


@cache
def worker_script() -> str:
    functions = [node for node in ast.parse(inspect.getsource(loop)).body if isinstance(node, ast.FunctionDef)]
    translated = py2js("\n".join(ast.unparse(_ForSpeed().visit(function)) for function in functions))
    sizes = f"const ROOM = {loop.ROOM}, SUMS = {loop.SUMS}, WORKSPACES = {len(loop.Workspace._fields)};"
    answering = (WEB / "page" / "simulation-worker.js").read_text(encoding="utf-8")
    return "\n".join(['(() => {"use strict";', translated, sizes, answering, "})();"])
