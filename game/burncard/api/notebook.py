"""An answer's JSON as HTML tables, which is how a notebook shows it."""

from collections.abc import Iterable, Mapping
from html import escape


def as_tables(data: Mapping[str, object]) -> str:
    """A table for each list of objects, and then one of all the other keys and their values."""
    tables, others = [], []
    for key, value in data.items():
        if isinstance(value, list) and value and all(isinstance(row, dict) for row in value):
            tables.append(_table(key, value[0], (row.values() for row in value)))
        else:
            others.append((key, value))
    # The classes keep a notebook from reading text between dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(tables)}{_table("", (), others)}</div>'


def _table(caption: str, headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    head, body = _row(headings, "th"), "".join(_row(row, "td") for row in rows)
    return f"<table><caption>{escape(caption)}</caption><thead>{head}</thead><tbody>{body}</tbody></table>"


def _row(values: Iterable[object], tag: str) -> str:
    cells = "".join(f"<{tag}>{escape(_text(value))}</{tag}>" for value in values)
    return cells and f"<tr>{cells}</tr>"


def _text(value: object) -> str:
    match value:
        case float():
            return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
        case dict():
            return ", ".join(f"{key}: {_text(each)}" for key, each in value.items())
        case list():
            return ("; " if value and isinstance(value[0], dict) else " ").join(map(_text, value))
    return "" if value is None else str(value)
