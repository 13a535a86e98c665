"""The rows and columns of a chart as people label them: 16, A7, 8-8, soft 18, 17+ or 13 to 16."""

import re

from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.cards import VALUE_NAMES
from burncard.notation.values import shown, tidy

ROWS = {"hard": range(4, 22), "soft": range(12, 22), "pair": range(1, 11)}

_VALUES = {name.lower(): value for value, name in enumerate(VALUE_NAMES, 1)} | {"10": 10, "x": 10, "ten": 10, "ace": 1}
_UP_VALUES = _VALUES | {"1": 1, "11": 1, "j": 10, "q": 10, "k": 10}
_CARD = "(10|[2-9atx]|ten|ace)"
_PAIR = re.compile(rf"(?:pair (?:of )?|p){_CARD}(?:['’]?s)?|{_CARD}['’]?s|(?:pair )?{_CARD}[-,/ ]*\3")
_SOFT = re.compile(rf"(?:soft )?a(?:ce)?[-,/ ]*{_CARD}")  # A7
_TOTAL = re.compile(r"(?:(h|s)(?:ard|oft)? ?)?(\d\d?)(?:[.,]0+)?")  # 16, 16.0 or soft 18
_UPWARD = re.compile(r"(.+?) ?(?:\+|(?:or|and|&) (?:more|up|over|above|higher))|(?:>=|≥) ?(.+)")
_DOWNWARD = re.compile(r"(.+?) (?:or|and|&) (?:less|under|below|lower)|(?:<=|≤) ?(.+)")
_SPAN = re.compile(r"(.+?) ?(?:-|to) ?(.+)")


def up_card_named(label: str) -> int | None:
    """The value of a dealer's card, or None if the label is not one."""
    text = re.sub(r"^(?:vs?\.?|dealer) ?|[.,]0+$", "", tidy(label[:40]))
    return _UP_VALUES.get(text)


def part_named(label: str) -> str | None:
    """The part of the chart that a heading such as "Soft totals" opens."""
    found = re.fullmatch(r"(hard|soft|pair|split)(?:s|ting)?(?: (?:totals?|hands?|splitting|pairs))?:?", tidy(label))
    return found and found[1].replace("split", "pair")


def row_label(part: str, row: int) -> str:
    """Such as "hard 16" or "pair T", which no spreadsheet takes for a number or a date."""
    return f"{part} {VALUE_NAMES[row - 1] if part == 'pair' else row}"


def read_rows(label: str, under: str = "hard") -> tuple[str, range]:
    """The part and the rows that a label names. A bare number belongs to the part that it stands `under`."""
    text = tidy(label)
    if one := _row(text, under):
        return one[0], range(one[1], one[1] + 1)
    if (found := _UPWARD.fullmatch(text)) and (low := _row(found[1] or found[2], under)):
        return low[0], range(low[1], ROWS[low[0]].stop)
    if (found := _DOWNWARD.fullmatch(text)) and (high := _row(found[1] or found[2], under)):
        return high[0], range(ROWS[high[0]].start, high[1] + 1)
    if (found := _SPAN.fullmatch(text)) and (low := _row(found[1], under)):
        high = _row(found[2], low[0])
        if high and high[0] == low[0] and high[1] > low[1]:
            return low[0], range(low[1], high[1] + 1)
    raise BadInputError(_("{hand} is not a hand such as 16, A7, 88 or 13-16").format(hand=shown(label)))


def _row(text: str, under: str) -> tuple[str, int] | None:
    if found := _PAIR.fullmatch(text):
        return "pair", _VALUES[found[1] or found[2] or found[3]]
    if under == "pair" and text in _VALUES:
        return "pair", _VALUES[text]
    if found := _SOFT.fullmatch(text):
        return "soft", 11 + _VALUES[found[1]]
    if found := _TOTAL.fullmatch(text):
        part = {"h": "hard", "s": "soft"}.get(found[1], under)
        return (part, int(found[2])) if int(found[2]) in ROWS[part] else None
    return None
