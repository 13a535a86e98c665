"""Playing many rounds of the real engine by the chart.

A run is cut into batches, each with its own shuffles from the seed, and their tallies are whole numbers. So they may
be played anywhere and added in any order, and the result is the same.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.coach.chart import Chart
from game.coach.counting import SYSTEMS, CountingSystem, bet_units, should_insure
from game.coach.tally import Tally
from game.engine.cards import DECK, MAX_DEAL
from game.engine.casino import Casino
from game.engine.money import TENTHS
from game.engine.moves import Action, Bet
from game.engine.record import Record
from game.engine.rules import GameKind, Rules

BATCH_ROUNDS = 5_000
COUNT_LIMIT = 8
"""True counts further from zero are tallied with this one."""

_AMPLE_BANKROLL = 1_000_000 * TENTHS  # more than a shoe can lose


@dataclass(frozen=True, slots=True)
class Plan:
    rules: Rules
    chart: Chart
    seed: int
    system: CountingSystem = SYSTEMS["hi-lo"]
    spread: int = 1  # 1 bets flat
    unit: int = 1  # chips
    boxes: int = 1
    insure: bool = False  # when the count is high enough


class Batch(NamedTuple):
    number: int
    rounds: int


def batches(rounds: int) -> Iterator[Batch]:
    for number, played in enumerate(range(0, rounds, BATCH_ROUNDS)):
        yield Batch(number, min(BATCH_ROUNDS, rounds - played))


def play_batch(plan: Plan, batch: Batch) -> Tally:
    tally = Tally()
    for _ in play_shoes(plan, batch, tally):
        pass
    return tally


def play_shoes(plan: Plan, batch: Batch, tally: Tally) -> Iterator[Casino]:
    """Each shoe of the batch, once it has been played and added to the tally. The last may be unfinished."""
    deals = random.Random(f"{plan.seed}/{batch.number}")
    bets = [Bet(*[units * plan.unit] * plan.boxes) for units in range(plan.spread + 1)]
    system, decks = plan.system, plan.rules.decks
    left = batch.rounds
    while left:
        game = Casino(Record(GameKind.CASINO, plan.rules, int(deals.random() * (MAX_DEAL + 1)), _AMPLE_BANKROLL))
        running, staked = system.start(decks), 0
        while left and not game.finished:
            units = 1 if plan.spread == 1 else bet_units(system, game.unseen(), decks, plan.spread)
            count = _count_heading(system, running, len(game.stock))
            _play_round(plan, game, bets[units])
            result = game.results[-1]
            stake = sum(result.bets)
            tally.add_round(count, stake, result.net)
            running += system.change(result.dealer)
            for hand in result.hands:
                running += system.change(hand.cards)
            staked += stake
            left -= 1
        tally.add_shoe(staked, game.net)
        yield game


def _play_round(plan: Plan, game: Casino, bet: Bet) -> None:
    game.apply(bet)
    while played := game.round:
        if played.insuring and plan.insure and should_insure(plan.system, game.unseen(), plan.rules.decks):
            game.apply(Action.INSURE)
        else:
            game.apply(plan.chart.action(played.hand.cards, played.up, played.legal()))


def _count_heading(system: CountingSystem, running: float, cards_left: int) -> int:
    """The true count without its fraction, or for an unbalanced system the running count."""
    if not system.balanced:
        return int(running)
    return max(-COUNT_LIMIT, min(COUNT_LIMIT, int(running * len(DECK) / cards_left)))
