"""The player's edge before a bet, which is estimated because working it out exactly takes seconds."""

from math import exp
from operator import mul

from burncard.engine.cards import VALUES, Counts, full_shoe
from burncard.engine.rules import Rules
from burncard.jobs import Job, cached_job
from burncard.strategy.advice import Standard
from burncard.strategy.chart import playing_rules, stored_figures
from burncard.strategy.odds.column import payout_bonus, round_return
from burncard.strategy.odds.play import endless_play
from burncard.strategy.odds.shoe import NORMAL_SHARES

FEWEST_CARDS = 13
"""A shoe with fewer cards is topped up with average cards, as a round is likely to reach the ones that follow."""

MOST_SHIFT = 0.15
"""Effects of removal are a straight line, which overshoots for freak shoes."""

INFORMATION_GAIN = 0.9
"""As cards go, exact play's lead on the chart grows by about this × (1 / cards unseen − 1 / cards in the shoe).

Fitted to real games at the four presets; the odds benchmark checks it.
"""

_SEEN_PER_OTHER_BOX = 2.4  # by the time that a hand is played
_CHARLIES = {
    5: (0.0158, 15, (11.5, 12.7, 7.8, 4.2, 0.8, -2.4, -3.0, -3.7, -4.5, -6.1)),
    6: (0.0016, 31, (18.0, 17.6, 8.7, 3.5, -1.1, -5.4, -4.5, -4.8, -5.5, -7.4)),
}
"""Worth in an endless shoe, the size of a shoe that keeps 1/e of it, and its relative gain by each value's share."""


def estimated_edge(rules: Rules, unseen: Counts) -> Job[float]:
    """The player's edge per unit bet: that of a fresh shoe, plus the effects of removing the cards that are gone."""
    playing = playing_rules(rules)
    preset = _nearest_preset(playing)
    figures = stored_figures()[preset]
    fresh = figures.best_return
    if playing != preset:
        # The rules are priced in an endless shoe. What a real one adds to that goes as 1 / decks.
        from_decks = (fresh - (yield from _endless_return(preset))) * preset.decks / rules.decks
        fresh = (yield from _endless_return(playing)) + from_decks
    size = max(sum(unseen), FEWEST_CARDS)
    counts = [count + share * (size - sum(unseen)) for count, share in zip(unseen, NORMAL_SHARES, strict=True)]
    missing = [share - count / size for count, share in zip(counts, NORMAL_SHARES, strict=True)]
    shift: float = (52 * preset.decks - 1) * sum(map(mul, figures.removal_effects, missing))
    shift += payout_bonus(rules.blackjack_pays, counts)
    fresh_bonus = payout_bonus(rules.blackjack_pays, full_shoe(rules.decks))
    shift += _charlie_correction(rules.charlie, size, missing)
    return fresh + fresh_bonus + max(-MOST_SHIFT, min(shift - fresh_bonus, MOST_SHIFT))


def _charlie_correction(charlie: int, size: int, missing: list[float]) -> float:
    """What Charlies lose in a real shoe against an endless one. They need many small cards, and no preset has them."""
    if charlie not in _CHARLIES:
        return 0.0
    worth, scale, gains = _CHARLIES[charlie]
    by_cards: float = max(1 - sum(map(mul, gains, missing)), 0)
    return worth * (exp(-scale / size) * by_cards - 1)


def edge_by_standard(rules: Rules, unseen: Counts, standard: Standard, boxes: int) -> Job[float]:
    """The estimated edge of a player who always meets the standard."""
    edge = yield from estimated_edge(rules, unseen)
    if standard is Standard.EXACT:
        at_decision = max(sum(unseen) - _SEEN_PER_OTHER_BOX * (boxes - 1), FEWEST_CARDS)
        return edge + INFORMATION_GAIN * max(1 / at_decision - 1 / (52 * rules.decks), 0)
    preset = _nearest_preset(playing_rules(rules))
    figures = stored_figures()[preset]
    return edge - (figures.best_return - figures.chart_return) * preset.decks / rules.decks


def _nearest_preset(rules: Rules) -> Rules:
    """The most similar preset. The doubling rule counts most, as it decides how much each card and deck matters."""

    def distance(preset: Rules) -> float:
        differences = (
            preset.hit_soft_17 != rules.hit_soft_17,
            preset.hole_card != rules.hole_card,
            preset.surrender != rules.surrender,
            preset.double_after_split != rules.double_after_split,
            preset.max_split_hands != rules.max_split_hands,
        )
        doubling = 0 if preset.double == rules.double else 3
        return doubling + sum(differences) + abs(1 / preset.decks - 1 / rules.decks)

    return min(stored_figures(), key=distance)


@cached_job(limit=64)
def _endless_return(rules: Rules) -> Job[float]:
    net = 0.0
    for up in VALUES:
        net += NORMAL_SHARES[up - 1] * (yield from round_return(endless_play(rules, up)))
    return net
