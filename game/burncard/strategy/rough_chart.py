"""A chart for an endless shoe, which takes a tenth of the time and stands in while the exact one is worked out.

It differs from the exact chart only in close cells, which cost far less than the error of a short simulation.
"""

import math

from burncard.engine.cards import VALUES
from burncard.engine.moves import DOUBLE, HIT, STAND, SURRENDER, moves_but_split
from burncard.engine.rules import Rules
from burncard.jobs import Job, cached_job
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart, playing_rules, rows_from
from burncard.strategy.odds.column import Column, pair_code
from burncard.strategy.odds.play import BestPlay, card_counts
from burncard.strategy.odds.shoe import HANDS, NORMAL_SHARES, endless_shoe


@cached_job(limit=4)
def rough_chart(rules: Rules) -> Job[StrategyChart]:
    """Its house edges are not worked out."""
    columns = {}
    for up in UP_CARDS:
        play = BestPlay(endless_shoe(NORMAL_SHARES, up, rules.hit_soft_17), playing_rules(rules))
        totals, pairs = {}, []
        for hand in HANDS:
            totals[hand] = yield from _total_code(play, *hand)
        for pair in VALUES:
            pairs.append((yield from pair_code(play, pair, play.might_split(pair))))
        columns[up] = Column(totals, tuple(pairs))
        yield None
    return StrategyChart(*rows_from(columns), math.nan, math.nan)


def _total_code(play: BestPlay, hard: int, soft: bool) -> Job[str]:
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
