"""What each of the rarer rules is worth at eight decks, beside Michael Shackleford's figures (Wizard of Odds)."""

from dataclasses import replace

from burncard.engine.rules import PRESETS, HoleCard, Surrender
from burncard.jobs import finish
from burncard.strategy.chart import chart_for

PEEK = replace(PRESETS["strip"], decks=8, surrender=Surrender.NONE)
LOSE_ALL = replace(PEEK, hole_card=HoleCard.NONE)
ORIGINAL_BETS = replace(LOSE_ALL, original_bets_only=True)
AGAINST_TEN = replace(ORIGINAL_BETS, surrender=Surrender.EXCEPT_ACE)
PUBLISHED = (
    ("Five-card Charlie", PEEK, replace(PEEK, charlie=5), 1.46),
    ("Six-card Charlie", PEEK, replace(PEEK, charlie=6), 0.16),
    ("Seven-card Charlie", PEEK, replace(PEEK, charlie=7), 0.01),
    ("Hit split aces", PEEK, replace(PEEK, hit_split_aces=True), 0.19),
    ("Original bets only", LOSE_ALL, ORIGINAL_BETS, 0.11),
    ("Early surrender against a ten", ORIGINAL_BETS, AGAINST_TEN, 0.24),
    ("Early surrender against an ace", AGAINST_TEN, replace(AGAINST_TEN, surrender=Surrender.ANY), 0.39),
)


def worth(before, after):
    return finish(chart_for(before)).house_edge_percent - finish(chart_for(after)).house_edge_percent


def main() -> None:
    for name, before, after, published in PUBLISHED:
        print(f"{name}: {worth(before, after):.3f} points (published: {published})", flush=True)
    print(f"Original bets only against the peek game: {abs(worth(PEEK, ORIGINAL_BETS)):.0e} (target: 1e-9)")
