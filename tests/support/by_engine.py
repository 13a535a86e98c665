"""A simulation played by the game's own engine: slow, but the measure of the loop, and every shoe is a record."""

import math
from collections.abc import Iterator

from burncard.counting.systems import INSURANCE_LEVEL, CountingSystem, units_at_level
from burncard.engine.cards import DECK, Counts
from burncard.engine.casino import Casino
from burncard.engine.money import TENTHS, Chips, to_tenths
from burncard.engine.moves import Action, Bet
from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.simulation.setup import Batch, Setup, deal_source, next_deal
from burncard.simulation.tally import RunTotals, Sums

_AMPLE_BANKROLL = to_tenths(Chips(10**9))  # more than a shoe can lose


def bet_units(system: CountingSystem, unseen: Counts, decks: int, spread: int) -> int:
    return units_at_level(_hi_lo_level(system, unseen, decks), spread)


def should_insure(system: CountingSystem, unseen: Counts, decks: int) -> bool:
    """The counter's usual rule: from a Hi-Lo true count of +3."""
    return _hi_lo_level(system, unseen, decks) >= INSURANCE_LEVEL


def _hi_lo_level(system: CountingSystem, unseen: Counts, decks: int) -> int:
    """The Hi-Lo true count that says as much as this system's count, rounded down."""
    true = system.true(unseen, decks)
    if true is None:
        # An unbalanced counter goes by the running count alone, as if two thirds of the shoe were always left.
        pivot = system.deck_sum
        true = pivot + (system.running(unseen, decks) - pivot) / max(1, decks * 2 / 3)
    return math.floor(round(true / system.hi_lo_ratio, 9))


def one_trial(stake, net):
    return Sums(1, stake, net, stake * stake, stake * net, net * net)


def play_shoes(plan: Setup, batch: Batch, tally: RunTotals) -> Iterator[Casino]:
    """Each shoe of the batch, once it has been played and added to the tally. The last may be unfinished."""
    source, rules, system = deal_source(plan.seed, batch), plan.rules, plan.system
    tags, balanced, player = (0, *system.tags), system.balanced, _Player(plan)
    left = batch.rounds
    while left:
        game = Casino(Record(GameKind.CASINO, rules, next_deal(source), _AMPLE_BANKROLL, others=plan.others))
        game.narrated = False
        running, counted, staked, won = system.start(rules.decks), 0, 0, 0
        while left and not game.finished:
            for card in game.discards[counted:]:
                running += tags[card.value]
            counted = len(game.discards)
            count = running * len(DECK) / len(game.stock) if balanced else running
            chips = plan.unit * player.units(game, count)
            stake, net = chips * plan.boxes * TENTHS, player.play_round(game, Bet(*[Chips(chips)] * plan.boxes))
            if plan.sit_out_below is not None and count < plan.sit_out_below:
                stake = net = 0
            for sums in tally.sums_at(count, balanced):
                sums.merge(one_trial(stake, net))
            staked += stake
            won += net
            left -= 1
        tally.shoes.merge(one_trial(staked, won))
        yield game


class _Player:
    """Asks the chart and the rules only once for each kind of hand: the chips never run short."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._moves: dict[tuple[int, ...], Action] = {}

    def units(self, game: Casino, count: float) -> int:
        setup = self._setup
        if setup.ramp:
            return setup.ramp.units(int(count // 1))
        return 1 if setup.spread == 1 else bet_units(setup.system, game.unseen(), setup.rules.decks, setup.spread)

    def play_round(self, game: Casino, bet: Bet) -> int:
        setup = self._setup
        game.apply(bet)
        while played := game.round:
            hand, up = played.hands[played.turn], played.dealer.cards[0]
            if setup.indices and not game.others_turn:
                count = setup.system.count(game.unseen(), setup.rules.decks)
                game.apply(setup.indices.action(setup.chart, hand.cards, up, played.legal(), count))
            elif played.insuring:
                game.apply(self._insurance(game))
            else:
                cards = len(hand.cards)
                first_of_two, in_box = (
                    cards == 2 and hand.cards[0].value,
                    hand.from_split and played.hands_in_box(hand.box),
                )
                kind = up.value, hand.points, hand.soft, cards, first_of_two, in_box
                move = self._moves.get(kind)
                if move is None:
                    move = self._moves[kind] = setup.chart.action(hand.cards, up, played.legal())
                game.apply(move)
        return game.results[-1].net

    def _insurance(self, game: Casino) -> Action:
        setup = self._setup
        wanted = setup.insure and not game.others_turn and should_insure(setup.system, game.unseen(), setup.rules.decks)
        return Action.INSURE if wanted else Action.DECLINE
