"""Reading rules, moves and records. Each reader gives a value or raises BadInputError with a one-line reason."""

import contextlib
import re
import warnings
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Any

from burncard.engine.cards import MAX_DEAL
from burncard.engine.errors import BadInputError
from burncard.engine.game import FORMAT, STARTING_BANKROLL, Record
from burncard.engine.moves import BOXES, MAX_OTHERS, Action, Bet, Move
from burncard.engine.rules import DEFAULT_PRESET, PRESETS, RULES, TENTHS, TOP_LIMIT, Chips, GameKind, Rules, Tenths
from burncard.locale import _
from burncard.notation.cards import check_copies, read_cards
from burncard.notation.tables import read_table
from burncard.notation.values import (
    as_key,
    nearest,
    read_choice,
    read_flag,
    read_number,
    read_object,
    read_share,
    read_whole,
    shown,
    tidy,
)

MAX_MOVES = 5_000
MAX_BANKROLL = Chips(1_000_000_000_000)

_RECORD_KEYS = ("format", "game", "rules", "bankroll", "deal", "cards", "others", "moves")
_RULE_KEYS = (*RULES, "preset")
_ODDS = re.compile(r"^ *([1-6]) *(?:to|/) *([1-6]) *$")  # 6 to 5
_ACTIONS = {action.value: action for action in Action}


class PassedOverWarning(UserWarning):
    """A typed table had notes, such as "shoe", that change no rule."""


def read_record(data: object) -> Record:
    entries = read_object(data, _("a record"))
    version = read_whole(entries.get("format", FORMAT), "format", 1, MAX_DEAL)
    if version > FORMAT:
        raise BadInputError(
            _("the record has format {version}, and needs a newer release of Burn Card").format(version=version)
        )
    _check_extra_keys(entries)
    if "game" not in entries:
        raise BadInputError(_('a record needs the key "game": casino or solitaire'))
    game = read_choice(entries["game"], {kind.value: kind for kind in GameKind}, "game")
    rules = read_rules(entries.get("rules", {}), DEFAULT_PRESET[game])
    cards = read_cards(entries.get("cards", ""))
    check_copies(cards, rules.decks)
    bankroll = read_bankroll(entries["bankroll"]) if "bankroll" in entries else STARTING_BANKROLL
    others = read_whole(entries.get("others", 0), "others", 0, MAX_OTHERS)
    if others and game is not GameKind.CASINO:
        raise BadInputError(_("others must be 0 in the solitaire: other players sit only at the casino table"))
    return Record(game, rules, read_deal(entries.get("deal", 0)), bankroll, cards, _read_moves(entries), others)


def _check_extra_keys(entries: dict[str, object]) -> None:
    """Other keys are allowed, but one that was plainly meant to set something must not be ignored."""
    absent = [key for key in _RECORD_KEYS if key not in entries]
    for key in entries:
        if key in _RULE_KEYS and "rules" in absent:
            raise BadInputError(_('the key {key} belongs inside "rules"').format(key=shown(key)))
        alike = [name for name in absent if abs(len(name) - len(key)) <= 1]
        if key not in _RECORD_KEYS and alike and (meant := nearest(key, alike, cutoff=0.75)):
            raise BadInputError(_('unknown key {key}: did you mean "{meant}"?').format(key=shown(key), meant=meant))


def read_deal(value: object) -> int:
    return read_whole(value, "deal", 0, MAX_DEAL)


def read_bankroll(value: object) -> Tenths:
    chips = read_number(value, "bankroll", 0, MAX_BANKROLL)
    tenths = round(chips * TENTHS)
    if tenths / TENTHS != chips:
        raise BadInputError(_("bankroll must be in whole tenths of a chip, not {value}").format(value=shown(value)))
    return Tenths(tenths)


def read_rules(data: object, default: str) -> Rules:
    """A table's name or shorthand, or an object of overrides with an optional `preset`, which may be either."""
    if isinstance(data, str):
        if data in PRESETS:
            return PRESETS[data]
        typed = read_table(data)
        rules = _changed(typed.start, typed.settings)
        if typed.notes:
            message = f"passed over notes that change no rule: {', '.join(typed.notes)}"
            warnings.warn(message, PassedOverWarning, stacklevel=2)
        return rules
    entries = read_object(data, "rules")
    if not isinstance(preset := entries.pop("preset", default), str):
        raise BadInputError(
            _('preset must be the name of a table, such as "strip", not {value}').format(value=shown(preset))
        )
    return _changed(read_rules(preset, default), entries)


def _changed(preset: Rules, settings: dict[str, object]) -> Rules:
    entries = {_rule_key(key): value for key, value in settings.items()}
    rules = replace(preset, **{key: _read_rule(key, value) for key, value in entries.items()})
    if rules.min_bet > rules.max_bet:
        raise BadInputError(
            _("min_bet ({least:,}) must not be more than max_bet ({most:,})").format(
                least=rules.min_bet, most=rules.max_bet
            )
        )
    return rules


def read_rule_settings(preset: str, settings: Iterable[str]) -> Rules:
    """A table changed by settings written as "key=value". Of two for one key, the later counts."""
    entries = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise BadInputError(_("a rule is written KEY=VALUE, as in decks=6, not {text}").format(text=shown(setting)))
        entries[as_key(key)] = value
    return read_rules(entries, preset)


def _rule_key(key: str) -> str:
    """Only a slip of one letter gets a suggestion: a name that merely resembles a rule's is a different rule."""
    if key in _RULE_KEYS:
        return key
    alike = [name for name in _RULE_KEYS if abs(len(name) - len(key)) <= 1 and _digits(name) == _digits(key)]
    if meant := nearest(key, alike, cutoff=max(0.6, 1 - 1.01 / max(len(key), 1))):
        raise BadInputError(_('unknown rule {key}: did you mean "{meant}"?').format(key=shown(key), meant=meant))
    raise BadInputError(
        _('unknown rule {key}: the game has no such rule, and "burncard chart --help" lists those it has').format(
            key=shown(key)
        )
    )


def _digits(name: str) -> list[str]:
    return [letter for letter in name if letter.isdigit()]


def _read_rule(key: str, value: object) -> Any:
    choices = RULES[key].values
    if isinstance(choices[0], bool):
        return read_flag(value, key)
    if isinstance(choices[0], StrEnum):
        if isinstance(value, str):
            value = _ODDS.sub(r"\1:\2", value)
        return read_choice(value, {choice.value: choice for choice in choices}, _("{key} value").format(key=key))
    if isinstance(choices[-1], float):
        return read_share(value, key, choices[0], choices[-1])
    if RULES[key].name_any or choices == tuple(range(choices[0], choices[-1] + 1)):
        return read_whole(value, key, choices[0], choices[-1])
    with contextlib.suppress(BadInputError):
        if (number := read_whole(value, key, choices[0], choices[-1])) in choices:
            return number
    raise BadInputError(
        _("{key} must be one of {choices}, not {value}").format(
            key=key, choices=", ".join(map(str, choices)), value=shown(value)
        )
    )


def read_move(text: object) -> Move:
    if not isinstance(text, str):
        raise BadInputError(_('a move is text such as "hit", not {text}').format(text=shown(text)))
    if text in _ACTIONS and text != Action.BET:  # most of every saved game
        return _ACTIONS[text]
    name, _space, rest = tidy(text).partition(" ")
    action = read_choice(name, _ACTIONS, "move")
    if action is not Action.BET:
        if rest:
            raise BadInputError(_("nothing may follow {action} in {text}").format(action=action, text=shown(text)))
        return action
    chips = rest.split(maxsplit=len(BOXES))
    if len(chips) != len(BOXES):
        raise BadInputError(_('a bet names all three boxes, as in "bet 10 0 0", not {text}').format(text=shown(text)))
    return Bet(*(Chips(read_whole(amount, _("the bet on a box"), 0, TOP_LIMIT)) for amount in chips))


def _read_moves(entries: dict[str, object]) -> tuple[Move, ...]:
    texts = entries.get("moves", ())
    if not isinstance(texts, list | tuple):
        raise BadInputError(_('moves must be a list such as ["hit", "stand"], not {value}').format(value=shown(texts)))
    if len(texts) > MAX_MOVES:
        raise BadInputError(_("the record has more than the limit of {limit:,} moves").format(limit=MAX_MOVES))
    moves = []
    for number, text in enumerate(texts, 1):
        try:
            moves.append(read_move(text))
        except BadInputError as error:
            raise BadInputError(_("move {number}: {error}").format(number=number, error=error)) from None
    return tuple(moves)
