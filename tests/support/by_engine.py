"""A method played by the game's own engine and the method's own counts: slow, but the measure of the loop."""

from collections import Counter
from dataclasses import dataclass

from burncard.counting.indices import NO_INDICES, IndexSet, own_chart
from burncard.counting.method import Method
from burncard.engine.cards import DECK
from burncard.engine.game import Casino, Record
from burncard.engine.money import Chips, to_tenths
from burncard.engine.moves import Bet
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import finish
from burncard.simulation import loop
from burncard.simulation.loop import ROOM, SHOES, SUMS, Workspace
from burncard.simulation.run import CountSums, Totals, Trial
from burncard.simulation.tables import program_for
from burncard.strategy.chart import StrategyChart

_AMPLE_BANKROLL = to_tenths(Chips(10**9))  # more than a shoe can lose


@dataclass(frozen=True)
class Setup:
    """All that the engine and the loop are each given to play."""

    rules: Rules
    method: Method
    chart: StrategyChart
    indices: IndexSet = NO_INDICES
    others: int = 0
    seed: int = 0

    def program(self):
        return finish(program_for(Trial(self.rules, self.others, self.method), self.chart, self.indices, self.seed))


class StackedShoe(Casino):
    """Deals these cards in order. Those after the shoe's own must be the ones that the engine would restock with."""

    def __init__(self, setup, cards):
        super().__init__(Record(GameKind.CASINO, setup.rules, 0, _AMPLE_BANKROLL, others=setup.others))
        self.narrated = False
        self.restocks = []
        self._to_come = cards
        self._stack(self.stock)

    def _restock(self, source, cards, known):
        self.restocks.append(source)
        self._stack(cards)

    def _stack(self, cards):
        order, self._to_come = self._to_come[: len(cards)], self._to_come[len(cards) :]
        assert Counter(order) == Counter(cards)
        self.stock = order[::-1]


def shoes_of_the_loop(program, batch):
    """For each shoe that the plain loop plays, its cards, and the totals once it is over."""
    space, shoes = Workspace._make([0] * ROOM for _ in Workspace._fields), []

    class Watched(list):
        def __setitem__(self, place, value):
            super().__setitem__(place, value)
            if place == SHOES:
                shoes.append(([DECK[card] for card in space.stock], program.totals(self)))

    loop.play(program.game, program.tables, space, Watched([0] * SUMS), *program.seed, *batch)
    return shoes


def play_shoe(setup, game, most_rounds):
    """The totals of one shoe, with one chip on each box."""
    method, decks = setup.method, setup.rules.decks
    chart, totals = own_chart(setup.chart, method.cells, setup.rules.double_after_split), Totals(shoes=1)
    while totals.rounds < most_rounds and not game.finished:
        count = max(-loop.REACH, min(method.bet_count(game.unseen(), decks), loop.REACH))
        if totals.rounds and method.bets.leaves(count):
            return totals + Totals(walked=min(method.bets.walk, most_rounds - totals.rounds))
        boxes = method.bets.ramp.boxes(count)
        game.apply(Bet(*[Chips(1)] * boxes))
        while played := game.round:
            asked = played.hands[played.turn].cards, played.dealer.cards[0], played.legal()
            if game.others_turn:
                game.apply(setup.chart.action(*asked))
            elif setup.indices != NO_INDICES:
                game.apply(setup.indices.action(chart, *asked, method.count(game.unseen(), decks)))
            else:
                game.apply(chart.action(*asked))
        net = game.results[-1].net
        totals += Totals({count: CountSums(boxes, 1, net, net * net)})
    return totals
