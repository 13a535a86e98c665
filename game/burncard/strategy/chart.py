"""The strategy chart and the house edge for any rules, stored for the presets, and playing by the chart."""

import json
import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from pathlib import Path
from typing import NamedTuple

from burncard.engine.cards import VALUES, Card, full_shoe, is_pair, total_of
from burncard.engine.moves import DOUBLE, HIT, STAND, SURRENDER, Action, Decision, moves_but_split
from burncard.engine.rules import PRESETS, HoleCard, Rules, Surrender
from burncard.jobs import Job, at_progress, cached_job
from burncard.strategy.odds.column import USUAL_PAYOUT, Column, Worked, column_and_returns, pair_code, payout_bonus
from burncard.strategy.odds.play import BestPlay, card_counts, endless_play, move_of
from burncard.strategy.odds.shoe import HANDS, hand_of

FILE = Path(__file__).with_name("figures.json")  # made by `tools.figures`
UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""The value of each column's up card."""

_SHARES_OF_WORK = (0.17, 0.12, 0.11, 0.08, 0.08, 0.15, 0.12, 0.04, 0.04, 0.09)  # each column's, roughly
_COLUMNS_KEPT = 160  # about 4 KB each

Rows = dict[int, tuple[str, ...]]


class HandKind(NamedTuple):
    """A row of the chart, or with an up card, one of its cells."""

    part: str  # "hard", "soft" or "pair"
    row: int  # the total, or the value of the pair; an ace is 1
    up: int | None = None  # without one, against any card

    @staticmethod
    def of(decision: Decision) -> "HandKind":
        """A pair that may not be split is its total. Insurance has no kind: ask `about_insurance` first."""
        values = [card.value for card in decision.cards]
        return HandKind.of_values(values, decision.up.value, Action.SPLIT in decision.legal)

    @staticmethod
    def of_values(values: Sequence[int], up: int | None = None, may_split: bool = True) -> "HandKind":
        if may_split and len(values) == 2 and values[0] == values[1]:
            return HandKind("pair", values[0], up)
        hard, soft = hand_of(*values)
        return HandKind("soft", hard + 10, up) if soft else HandKind("hard", hard, up)

    def hands(self, size: int = 2) -> list[tuple[int, ...]]:
        """This row's hands of so many cards, low card first. A total has a pair only if it has nothing else."""
        if self.part == "pair":
            return [(self.row, self.row)]
        hands = [
            hand
            for hand in combinations_with_replacement(VALUES, size)
            if sum(hand) in (self.row, self.row - 10) and HandKind.of_values(hand, may_split=False)[:2] == self[:2]
        ]
        return [hand for hand in hands if len(hand) > 2 or hand[0] != hand[1]] or hands


@dataclass(frozen=True, slots=True)
class StrategyChart:
    hard: Rows
    soft: Rows
    pair: Rows  # row 1 is aces
    house_edge_percent: float  # with best play, in the first round of a fresh shoe
    chart_house_edge_percent: float  # with play by this chart

    def action(self, cards: Sequence[Card], up: Card, legal: Collection[Action]) -> Action:
        """The chart's move among the legal ones. It never insures."""
        if Action.DECLINE in legal:
            return Action.DECLINE
        part, row, column = self.cell(cards, up, legal)
        return move_of(getattr(self, part)[row][column], legal, len(cards))

    def cell(self, cards: Sequence[Card], up: Card, legal: Collection[Action]) -> tuple[str, int, int]:
        """The part ("hard", "soft" or "pair"), row and column that decide this hand."""
        column = (up.value - 2) % 10
        code = self.pair[cards[0].value][column] if is_pair(cards) else "-"
        if code == "S" or move_of(code, legal) is not Action.STAND:  # only a player's own chart stands on a pair
            return "pair", cards[0].value, column
        points, soft = total_of(cards)
        return "soft" if soft else "hard", points, column

    def cells_to_json(self) -> dict[str, dict[str, str]]:
        parts = {"hard": self.hard, "soft": self.soft, "pair": self.pair}
        return {part: {str(row): " ".join(codes) for row, codes in rows.items()} for part, rows in parts.items()}


class PresetFigures(NamedTuple):
    rows: tuple[Rows, Rows, Rows]  # hard, soft and pair
    best_return: float  # per initial bet, from the first round of a fresh shoe
    chart_return: float
    removal_effects: Sequence[float]  # what taking one card out of the shoe adds to the latter, aces to tens
    seal: str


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
            (hard, soft, pair), data["best_return"], data["chart_return"], data["removal_effects"], data["seal"]
        )
    return figures


def chart_for(rules: Rules) -> Job[StrategyChart]:
    """The chart for these rules. A stored one comes at once, whatever the pay-out, insurance and casino rules."""
    stored = stored_figures().get(playing_rules(rules))
    if stored is None:
        return (yield from work_out_chart(rules))
    return _chart(rules, stored.rows, stored.best_return, stored.chart_return)


def chart_move(decision: Decision) -> Job[Action]:
    """The chart's move. Under custom rules, only the column of this up card is worked out."""
    if decision.about_insurance:
        return Action.DECLINE
    rules, up = playing_rules(decision.rules), decision.up.value
    if rules in stored_figures():
        return (yield from chart_for(rules)).action(decision.cards, decision.up, decision.legal)
    column = (yield from _column(rules, up)).column
    as_pair = move_of(column.pairs[decision.cards[0].value - 1], decision.legal)
    if is_pair(decision.cards) and as_pair is not Action.STAND:
        return as_pair
    code = column.totals[hand_of(*(card.value for card in decision.cards))]
    return move_of(code, decision.legal, len(decision.cards))


def work_out_chart(rules: Rules) -> Job[StrategyChart]:
    """Compute a chart afresh. Finished columns are kept, so a job that is dropped and started again goes on."""
    playing, shoe = playing_rules(rules), full_shoe(rules.decks)
    columns = {}
    best_return = chart_return = 0.0
    for done, up in enumerate(UP_CARDS):
        columns[up], by_best, by_chart = yield from at_progress(sum(_SHARES_OF_WORK[:done]), _column(playing, up))
        best_return += by_best * shoe[up - 1] / sum(shoe)
        chart_return += by_chart * shoe[up - 1] / sum(shoe)
    return _chart(rules, _rows_from(columns), best_return, chart_return)


class ColumnStore:
    """Keeps columns, by their playing rules, for longer than the program runs. This one keeps none."""

    def get(self, rules: Rules, up: int) -> Worked | None:
        return None

    def put(self, rules: Rules, up: int, worked: Worked) -> None:
        pass


_store = ColumnStore()


def keep_columns_in(store: ColumnStore) -> None:
    global _store
    _store = store


@cached_job(_COLUMNS_KEPT)
def _column(rules: Rules, up: int) -> Job[Worked]:
    worked = _store.get(rules, up)
    if worked is None:
        worked = yield from column_and_returns(rules, up)
        _store.put(rules, up, worked)
    return worked


def column_of(chart: StrategyChart, up: int) -> Column:
    place = UP_CARDS.index(up)
    totals = {(hard, soft): (chart.soft[hard + 10] if soft else chart.hard[hard])[place] for hard, soft in HANDS}
    return Column(totals, tuple(chart.pair[value][place] for value in VALUES))


def _rows_from(columns: Mapping[int, Column]) -> tuple[Rows, Rows, Rows]:
    rows = {hand: tuple(columns[up].totals[hand] for up in UP_CARDS) for hand in HANDS}
    hard = {points: codes for (points, is_soft), codes in rows.items() if not is_soft}
    soft = {points + 10: codes for (points, is_soft), codes in rows.items() if is_soft}
    return hard, soft, {value: tuple(columns[up].pairs[value - 1] for up in UP_CARDS) for value in VALUES}


def _chart(rules: Rules, rows: tuple[Rows, Rows, Rows], best_return: float, chart_return: float) -> StrategyChart:
    bonus = payout_bonus(rules.blackjack_pays, full_shoe(rules.decks))
    return StrategyChart(*rows, -100 * (best_return + bonus), -100 * (chart_return + bonus))


@cached_job(limit=4)
def rough_chart(rules: Rules) -> Job[StrategyChart]:
    """A chart for an endless shoe, which takes a tenth of the time and stands in while the exact one is worked out.

    It differs only in close cells, which cost far less than the error of a short simulation. It has no house edges.
    """
    columns = {}
    for up in UP_CARDS:
        play = endless_play(playing_rules(rules), up)
        totals, pairs = {}, []
        for hand in HANDS:
            totals[hand] = yield from _rough_code(play, *hand)
        for pair in VALUES:
            pairs.append((yield from pair_code(play, pair, play.might_split(pair))))
        columns[up] = Column(totals, tuple(pairs))
        yield None
    return StrategyChart(*_rows_from(columns), math.nan, math.nan)


def _rough_code(play: BestPlay, hard: int, soft: bool) -> Job[str]:
    total, code = hard + 10 * soft, "S"
    for cards in card_counts(play.rules) if total < 21 else ():
        if (yield from play.value_of(HIT, hard, soft, cards)) > (yield from play.value_of(STAND, hard, soft, cards)):
            code = "H" if cards == 2 else f"S{cards}"
            break
    values = {code: (yield from play.value_of(HIT if code == "H" else STAND, hard, soft))}
    for hand in HandKind("soft" if soft else "hard", total).hands()[:1]:
        for letter, move in (("D", DOUBLE), ("R", SURRENDER)):
            if move in moves_but_split(play.rules, hand, play.shoe.up):
                values[letter + code.lower()] = yield from play.value_of(move, hard, soft)
    return max(values, key=values.__getitem__)
