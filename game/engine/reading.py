"""Reading cards, rules, moves and records."""

from dataclasses import replace
from typing import Any

from game.engine.moves import Action, Bet, Move
from game.engine.record import Record
from game.engine.rules import CHOICES, DEFAULT_PRESET, PRESETS, GameKind, Rules


def read_move(text: str) -> Move:
    name, *chips = text.split()
    return Bet(*map(int, chips)) if chips else Action(name)


def read_rules(data: Any, default: str) -> Rules:
    if isinstance(data, str):
        return PRESETS[data]
    changes = {key: value for key, value in data.items() if key != "preset"}
    for key in changes.keys() & CHOICES.keys():
        changes[key] = CHOICES[key][CHOICES[key].index(changes[key])]
    return replace(PRESETS[data.get("preset", default)], **changes)


def read_record(data: Any) -> Record:
    game = GameKind(data["game"])
    return Record(
        game,
        read_rules(data.get("rules", {}), DEFAULT_PRESET[game]),
        data.get("deal", 0),
        round(data.get("bankroll", 1000) * 10),
        tuple(data.get("cards", "").split()),
        tuple(map(read_move, data.get("moves", ()))),
    )
