"""The messages that the source marks, and each language's catalogue brought up to date with them."""

import io
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from burncard.locale import LANGUAGES
from tools.languages.compiling import FOLDER, ROOT, compiled, is_translated, read

PACKAGE = FOLDER.parent
PAGE = ROOT / "web" / "page"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
MARKERS: dict[str, Any] = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2), "NC_": ((1, "c"), 2)}

_MARKED_ELEMENT = re.compile(r" data-marked[^>]*>([^<]+)<")
_HEADER = "# Burn Card in {name}. Model-translated; docs/languages.md says how to correct it."
_USEFUL_HEADERS = ("Language:", "Plural-Forms:", "MIME-Version:", "Content-")


def page_messages() -> Iterator[tuple[str, str]]:
    """Each sentence of the loading page, after the name of its file."""
    for text in _MARKED_ELEMENT.findall((PAGE / "index.html").read_text("utf-8")):
        yield "page/index.html", text
    for path in sorted(PAGE.glob("*.js")):
        for _, message, _, _ in extract_from_file("javascript", path, MARKERS):
            yield f"page/{path.name}", str(message)


@cache
def template() -> Catalog:
    """Every marked message, in the order of the source. Each names its files, but no lines, which would churn."""
    found = Catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        if "from burncard.locale import" in path.read_text("utf-8"):
            place = [(path.relative_to(PACKAGE).as_posix(), 0)]
            for _, message, notes, context in extract_from_file("python", path, MARKERS, ["Translators:"]):
                found.add(message, locations=place, auto_comments=notes, context=context)
    for name, text in page_messages():
        found.add(text, locations=[(name, 0)])
    return found


def updated(code: str) -> Catalog:
    """The source's messages with the translations so far. A translation whose English is gone is dropped."""
    catalog = Catalog(code, header_comment=_HEADER.format(name=LANGUAGES[code]), fuzzy=False)
    if (FOLDER / f"{code}.po").exists():
        old = read(code)
        catalog.header_comment = old.header_comment
        catalog.mime_headers = [("Plural-Forms", old.plural_forms)]
        known = {(each.context, each.id): each for each in old if each.id}
    else:
        known = {}
    for message in template():
        if message.id:
            blank = ("",) * catalog.num_plurals if message.pluralizable else ""
            was = known.get((message.context, message.id), Message(message.id, blank))
            flags = was.flags & {"fuzzy"}
            notes = message.auto_comments, was.user_comments
            catalog.add(message.id, was.string, message.locations, flags, *notes, context=message.context)
    return catalog


def write(catalog: Catalog) -> None:
    """Without dates, line numbers or wrapped lines, so that a file changes only where its sentences do."""
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel would take "50% of" for a printf format
    write_po(output := io.BytesIO(), catalog, width=0, include_lineno=False)
    header, _, body = output.getvalue().decode().partition("\n\n")
    lines = [line for line in header.splitlines() if line[0] != '"' or line[1:].startswith(_USEFUL_HEADERS)]
    (FOLDER / f"{catalog.locale}.po").write_text("\n".join([*lines, "", body.rstrip(), ""]), "utf-8", newline="\n")


def missing(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id and not is_translated(message)]


@cache
def compiled_afresh(code: str) -> bytes:
    """A language as its .po file now stands, whatever was compiled before."""
    return compiled(read(code))
