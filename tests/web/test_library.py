import ast

import pytest

from web.builder.archive import browser_sources, without_prose
from web.builder.library import needed

LIBRARY = {
    "late.py": b"def f():\n    from pack import (\n        one,  # why\n        two as other,\n    )\n    import pdb",
    "pack/__init__.py": b"",
    "pack/one.py": b"if True: from . import three\nif __name__ == '__main__':\n    import unused\n",
    "pack/two.py": b"",
    "pack/three.py": b"",
    "pack/unused.py": b"",
    "encodings/cp1252.py": b"",
    "encodings/cp1251.py": b"",
    "unused.py": b"",
    "pdb.py": b"",
}


def test_the_library_keeps_late_and_indirect_imports_and_named_codecs():
    kept = needed(LIBRARY, {"game.py": b"def f():\n    import late\n    b''.decode('Windows-1252')"})
    assert LIBRARY.keys() - kept.keys() == {"pack/unused.py", "unused.py", "pdb.py", "encodings/cp1251.py"}


def outline(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)) and ast.get_docstring(node):
            node.body[0].value.value = ""
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


@pytest.mark.slow
def test_leaving_out_prose_changes_no_code_and_no_line_number():
    for name, source in browser_sources().items():
        if name.endswith(".py"):
            assert outline(without_prose(source)) == outline(source), name
