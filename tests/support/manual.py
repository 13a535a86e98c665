"""The manual's pages and their examples."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND_LINE = ROOT / "docs" / "command-line.md"
PAGES = (*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md")))


def blocks(page, language=r"\w*"):
    fenced = re.findall(r"^ *```(\w*)\n(.*?)^ *```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [text for kind, text in fenced if re.fullmatch(language, kind)]


def examples(page):
    lines = (line.strip().removeprefix("$ ") for block in blocks(page) for line in block.splitlines())
    return [line for line in lines if line.split()[:1] == ["burncard"]]


def game_links():
    """The links to a deal or a hand that the manual shows, from their question mark on."""
    return [link for page in PAGES for link in re.findall(r"\?(?:deal|hand)=[^\s`)]+", page.read_text("utf-8"))]
