"""The figures of the presets, which `tools.figures` generates."""

import json
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from burncard.engine.rules import PRESETS, HoleCard, Rules, Surrender
from burncard.strategy.odds.first_round import USUAL_PAYOUT

FILE = Path(__file__).with_name("figures.json")

Rows = dict[int, tuple[str, ...]]


class PresetFigures(NamedTuple):
    hard: Rows
    soft: Rows
    pair: Rows
    best_return: float  # per initial bet, from the first round of a fresh shoe
    chart_return: float
    removal_effects: tuple[float, ...]  # what taking one card out of the shoe adds to the latter, aces to tens
    seal: str = ""


@lru_cache(maxsize=64)  # asked at every decision
def playing_rules(rules: Rules) -> Rules:
    """One value for all the rules under which every hand is played alike and is worth the same."""
    peeks = rules.hole_card is HoleCard.PEEK
    return replace(
        rules.without_casino_rules(),
        hole_card=HoleCard.PEEK if peeks else HoleCard.NONE,
        surrender=Surrender.ANY if peeks and rules.surrender is Surrender.LATE else rules.surrender,
        original_bets_only=rules.original_bets_only and not peeks,
        hit_split_aces=rules.hit_split_aces and rules.max_split_hands > 1,
        blackjack_pays=USUAL_PAYOUT,
        double_after_split=rules.double_after_split and rules.max_split_hands > 1,
        resplit_aces=rules.resplit_aces and rules.max_split_hands > 2,
        insurance=False,
        penetration=0,
    )


@cache
def stored_figures() -> dict[Rules, PresetFigures]:
    """Each preset's figures, under its playing rules."""
    figures = {}
    for name, data in json.loads(FILE.read_text(encoding="utf-8")).items():
        hard, soft, pair = (
            {int(row): tuple(codes.split()) for row, codes in data["chart"][part].items()}
            for part in ("hard", "soft", "pair")
        )
        figures[playing_rules(PRESETS[name])] = PresetFigures(
            hard, soft, pair, data["best_return"], data["chart_return"], tuple(data["removal_effects"]), data["seal"]
        )
    return figures
