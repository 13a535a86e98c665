"""A record as a save holds it: the same keys, with the moves in one short text so that a long history stays small.

Each round is one word: its bets ("0,10,0") or "X" for a solitaire deal, then a letter for each decision.
"""

import json
import re
from dataclasses import replace
from functools import lru_cache

from burncard.engine.errors import BadInputError
from burncard.engine.money import Chips
from burncard.engine.moves import Action, Bet, Move
from burncard.engine.record import Record
from burncard.locale import _
from burncard.notation.records import read_bankroll, read_deal, read_record
from burncard.notation.values import read_object, shown

_LETTERS = {
    Action.DEAL: " X",
    Action.INSURE: "I",
    Action.DECLINE: "N",
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_ACTIONS = {letter.strip(): action for action, letter in _LETTERS.items()}
_TOKEN = re.compile(r"[0-9]{1,6},[0-9]{1,6},[0-9]{1,6}|\S")
_OWN_KEYS = ("deal", "bankroll", "moves")
_MAX_LENGTH = 10_000  # the longest shoe takes under 3,000


def to_shorthand(record: Record) -> dict[str, object]:
    words = [_LETTERS[move] if isinstance(move, Action) else f" {move[0]},{move[1]},{move[2]}" for move in record.moves]
    return replace(record, moves=()).to_json() | {"moves": "".join(words).lstrip()}


def from_shorthand(data: object) -> Record:
    """A plain record reads too."""
    entries = read_object(data, "a record")
    moves = entries.get("moves")
    if not isinstance(moves, str):
        return read_record(entries)
    if len(moves) > _MAX_LENGTH:
        raise BadInputError(_("moves is longer than the limit of {n:,} characters").format(n=_MAX_LENGTH))
    # Rules are most of the work of reading a history, and its games share them.
    shared = _shared_setup(json.dumps({key: value for key, value in entries.items() if key not in _OWN_KEYS}))
    return replace(
        shared,
        deal=read_deal(entries.get("deal", shared.deal)),
        bankroll=read_bankroll(entries["bankroll"]) if "bankroll" in entries else shared.bankroll,
        moves=tuple(map(_move, _TOKEN.findall(moves.upper()))),
    )


@lru_cache(maxsize=16)
def _shared_setup(text: str) -> Record:
    return read_record(json.loads(text))


@lru_cache(maxsize=256)
def _move(token: str) -> Move:
    if len(token) > 1:
        return Bet(*map(Chips, token.split(",")))
    if token not in _ACTIONS:
        raise BadInputError(_("{given} is not a move").format(given=shown(token)))
    return _ACTIONS[token]
