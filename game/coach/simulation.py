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

BATCH_ROUNDS = 10_000
COUNT_LIMIT = 8
"""Rounds are tallied by the true count without its fraction, up to this, or by an unbalanced running count."""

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
    system, decks, tags = plan.system, plan.rules.decks, (0, *plan.system.tags)
    balanced, player = system.balanced, _Player(plan)
    left = batch.rounds
    while left:
        game = Casino(Record(GameKind.CASINO, plan.rules, int(deals.random() * (MAX_DEAL + 1)), _AMPLE_BANKROLL))
        game.narrated = False
        running, counted, staked = system.start(decks), 0, 0
        while left and not game.finished:
            for card in game.discards[counted:]:
                running += tags[card.value]
            counted = len(game.discards)
            count = int(running * len(DECK) / len(game.stock) if balanced else running)
            if balanced and abs(count) > COUNT_LIMIT:
                count = COUNT_LIMIT if count > 0 else -COUNT_LIMIT
            units = 1 if plan.spread == 1 else bet_units(system, game.unseen(), decks, plan.spread)
            stake = units * plan.unit * plan.boxes * TENTHS
            tally.by_count[count].add(stake, player.play_round(game, bets[units]))
            staked += stake
            left -= 1
        tally.shoes.add(staked, game.net)
        yield game


class _Player:
    """Plays by the chart, asking it and the rules only once for each kind of hand: the chips never run short."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._moves: dict[tuple[int, ...], Action] = {}

    def play_round(self, game: Casino, bet: Bet) -> int:
        game.apply(bet)
        while played := game.round:
            if played.insuring:
                game.apply(self._insurance(game))
                continue
            hand, up = played.hands[played.turn], played.dealer.cards[0]
            first_of_two = len(hand.cards) == 2 and hand.cards[0].value
            kind = up.value, hand.points, hand.soft, first_of_two, hand.from_split and played.hands_in_box(hand.box)
            move = self._moves.get(kind)
            if move is None:
                move = self._moves[kind] = self._plan.chart.action(hand.cards, up, played.legal())
            game.apply(move)
        return game.results[-1].net

    def _insurance(self, game: Casino) -> Action:
        plan = self._plan
        wanted = plan.insure and should_insure(plan.system, game.unseen(), plan.rules.decks)
        return Action.INSURE if wanted else Action.DECLINE
