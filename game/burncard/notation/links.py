"""Links such as ?deal=2&rules=european and ?puzzle=12, and what all the game's links share."""

import contextlib
import re
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from burncard.engine.cards import MAX_DEAL
from burncard.engine.errors import BadInputError
from burncard.engine.rules import CHOICES, DEFAULT_PRESET, PRESETS, GameKind, Rules
from burncard.locale import _
from burncard.notation.tables import read_rules

_DEFAULT_RULES = PRESETS[DEFAULT_PRESET[GameKind.SOLITAIRE]]
_FEWEST_DIGITS = 10  # the rules of the first links; any later one that a link leaves out has its default
_STRAY = " \t\r\n.,;:!)]>/\"'"  # what a sentence or a chat program leaves on the end of a link


class SharedDeal(NamedTuple):
    deal: int
    rules: Rules


def read_link(link: str) -> SharedDeal | None:
    """The deal that an address, or its query and hash, names, if any. No message repeats the link's text."""
    deal = parameter(link, "deal")
    if deal is None:
        return None
    if not re.fullmatch(r"[0-9]{1,20}", deal) or int(deal) > MAX_DEAL:
        raise BadInputError(_("That link is broken: a deal is a number from 0 to {limit:,}.").format(limit=MAX_DEAL))
    rules = parameter(link, "rules")
    return SharedDeal(int(deal), _DEFAULT_RULES if rules is None else rules_from_code(rules))


def read_puzzle_link(link: str) -> int | None:
    """The number in a link such as ?puzzle=12, if it has one."""
    number = parameter(link, "puzzle")
    if number is not None and not re.fullmatch(r"[0-9]{1,9}", number):
        raise BadInputError(_("That link is broken: it should give a puzzle’s number."))
    return None if number is None else int(number)


def read_table_link(link: str) -> Rules | None:
    """The table in a link such as ?open=casino&rules=6D+H17+DAS, if it gives one."""
    words = parameter(link, "rules")
    try:
        return None if words is None else read_rules(words, DEFAULT_PRESET[GameKind.CASINO])
    except BadInputError:
        problem = _("That link is broken: its rules should be a table such as strip, or words such as 6D H17 DAS.")
        raise BadInputError(problem) from None


def share_link(base_url: str, deal: int, rules: Rules) -> str:
    return link_to(base_url, {"deal": deal, "rules": rules_code(rules)})


def link_to(base_url: str, parts: dict[str, object]) -> str:
    """The address with these parts in its query. Any others that it has are kept."""
    page, _mark, query = base_url.partition("#")[0].partition("?")
    kept = [(key, value) for key, value in parse_qsl(query, keep_blank_values=True) if _plain(key) not in parts]
    return f"{page}?{urlencode([*kept, *parts.items()])}"


def _plain(key: str) -> str:
    return key.strip().lower().removeprefix("amp;")


def parameter(link: str, key: str) -> str | None:
    """The value under a key in the link's query or its hash, in lower case."""
    address, _hash, fragment = link.partition("#")
    pairs = parse_qsl(f"{address.split('?', 1)[-1]}&{fragment.removeprefix('?')}", keep_blank_values=True)
    values = {value.partition("?")[0].lstrip().rstrip(_STRAY).lower() for name, value in pairs if _plain(name) == key}
    if len(values) > 1:
        raise BadInputError(_("That link is broken: it gives the {key} twice.").format(key=key))
    return values.pop() if values else None


def rules_code(rules: Rules) -> str:
    """A preset's name, or a digit for each rule that both games have, as far as the last that needs one."""
    digits, usual = _digits(rules), _digits(_DEFAULT_RULES)
    length = next(end for end in range(_FEWEST_DIGITS, len(digits) + 1) if digits[end:] == usual[end:])
    return next((name for name, preset in PRESETS.items() if preset.plays_like(rules)), digits[:length])


def rules_from_code(code: str) -> Rules:
    if code in PRESETS:
        return PRESETS[code]
    if re.fullmatch(f"[0-9]{{{_FEWEST_DIGITS},{len(CHOICES)}}}", code):
        with contextlib.suppress(IndexError):
            chosen = {key: CHOICES[key][int(digit)] for key, digit in zip(CHOICES, code, strict=False)}
            return replace(_DEFAULT_RULES, **chosen)
    raise BadInputError(_("That link is broken: its rules are not ones that this game knows."))


def _digits(rules: Rules) -> str:
    return "".join(str(values.index(getattr(rules, key))) for key, values in CHOICES.items())
