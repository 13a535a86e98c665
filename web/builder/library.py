"""Cuts Python's standard library down to the modules that the shipped code can reach."""

import re
from collections.abc import Iterator
from encodings.aliases import aliases
from importlib.util import resolve_name

from web.builder.files import Files

# The library imports these only inside functions that the game never calls: debuggers, tests, command lines,
# networks, other processes and other systems.
LEFT_OUT = (
    "_aix_support", "_ios_support", "_osx_support", "_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse",
    "bdb", "ctypes", "doctest", "ftplib", "http", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib",
    "pydoc", "statistics", "unittest", "urllib.request", "xml",
)  # fmt: skip

# No Python source shows that these are needed: C code or Pyodide's JavaScript imports them, or a name is computed.
_UNSEEN = re.compile(
    r"_?pyodide(\..*)?|_sysconfigdata.*|concurrent\.futures\.thread"
    r"|importlib\.(_bootstrap.*|abc|machinery|util|readers)"
    r"|encodings\.(ascii|latin_1|cp437|utf_.*|.*unicode_escape)"
    r"|_pylong|_strptime|copyreg|linecache|pathlib|runpy|site|traceback|warnings|webbrowser|zipfile|zipimport"
)

# Read as text, since the library's syntax may be newer than the builder's Python. A stray match only keeps more.
_IMPORT = re.compile(r"(?:^|[:;]) *(?:from +([\w.]+) +)?import +(\([^)]*\)|(?:.*\\\n)*.*)", re.MULTILINE)
_AS_A_SCRIPT = re.compile(r"^if __name__ == .__main__.:.*(\n([ #].*)?)*", re.MULTILINE)
_QUOTED_WORD = re.compile(r"""["']([\w-]+)["']""")


def needed(library: Files, code: Files) -> Files:
    """All that `code` may import, however late or indirectly, with any codec that it names."""
    paths = {module_name(path): path for path in library if path.endswith(".py")}
    waiting = [name for name in paths if _UNSEEN.fullmatch(name)]
    for path, source in code.items():
        if path.endswith(".py"):
            waiting += [*_imports(path, source), *_codecs(source)]
    kept = {}
    while waiting:
        name = waiting.pop()
        if name in paths and not is_left_out(name):
            path = paths.pop(name)
            kept[path] = library[path]
            waiting += [name.rpartition(".")[0], *_imports(path, library[path])]
    return kept


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_left_out(module: str) -> bool:
    return any(f"{module}.".startswith(f"{name}.") for name in LEFT_OUT)


def _imports(path: str, source: bytes) -> Iterator[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    for origin, listed in _IMPORT.findall(_AS_A_SCRIPT.sub("", source.decode(errors="replace"))):
        names = re.findall(r"[\w.]+", re.sub("#.*", "", listed))
        if origin:
            module = resolve_name(origin, package) if package else origin
            names = [module, *(f"{module}.{name}" for name in names)]
        yield from names


def _codecs(source: bytes) -> Iterator[str]:
    for word in _QUOTED_WORD.findall(source.decode(errors="replace")):
        name = word.lower().replace("-", "_")
        yield f"encodings.{aliases.get(name, name)}"
