"""Playing batches with the loop, compiled or not."""

import math
from collections.abc import Iterable, Sequence

from burncard.counting.fitted import CARDS_A_HAND, points_in_one
from burncard.engine.money import TENTHS
from burncard.simulation.dealing import Machine, PlainMachine, restock
from burncard.simulation.loop import MOST_HANDS, SUMS
from burncard.simulation.setup import Batch, Setup, deal_source
from burncard.simulation.tables import tables_for
from burncard.simulation.tally import Sums, Tally

_MOST_SHOES = 256  # shuffled at a time


class Simulator:
    def __init__(self, setup: Setup, compiled: bool = False) -> None:
        self._setup = setup
        self._game, tables = tables_for(setup)
        self._tags = tables.tags
        start = round(setup.system.start(setup.rules.decks) * points_in_one(setup.system))
        self._machine: Machine
        if compiled:
            from burncard.simulation.compiled import CompiledMachine  # half a second to import

            self._machine = CompiledMachine(self._game, tables, start, _MOST_SHOES)
        else:
            self._machine = PlainMachine(self._game, tables, start)
        self._rounds_a_shoe = max(1, self._game.cut / (CARDS_A_HAND * (setup.others + setup.boxes + 1)) + 0.5)

    def play(self, work: Iterable[Batch]) -> Tally:
        """Compiled sums have 64 bits, which is room for ten million rounds at MAX_UNITS."""
        game, machine = self._game, self._machine
        sums, finished = machine.zeros(SUMS * (3 + 4 * game.reach)), machine.zeros(MOST_HANDS)
        for batch in work:
            source, rounds = deal_source(self._setup.seed, batch), batch.rounds
            while rounds:
                deals, shoes = machine.deal(source, min(_MOST_SHOES, math.ceil(rounds / self._rounds_a_shoe)))
                place, restocked = (rounds, 0, 0, 0, 0), -1
                while True:
                    place = machine.play(game, machine.tables, shoes, sums, finished, *place, restocked)
                    rounds, restocked, discards = place[:3]
                    if not rounds or restocked == len(deals):
                        break
                    restock(shoes, restocked, int(deals[restocked]), discards, self._tags)
        return self._tally(sums)

    def _tally(self, sums: Sequence[int]) -> Tally:
        tally = Tally(shoes=self._in_tenths(sums[:SUMS]))
        for half_step, place in enumerate(range(SUMS, len(sums), SUMS), -2 * self._game.reach):
            if sums[place]:
                rounds = self._in_tenths(sums[place : place + SUMS])
                for total in tally.sums_at(half_step / 2, self._setup.system.balanced):
                    total.merge(rounds)
        return tally

    def _in_tenths(self, sums: Sequence[int]) -> Sums:
        """From stakes in units and nets in tenths of one."""
        stake, net = self._setup.unit * TENTHS, self._setup.unit
        factors = 1, stake, net, stake * stake, stake * net, net * net
        return Sums(*(int(total) * factor for total, factor in zip(sums, factors, strict=True)))


def play_batch(plan: Setup, batch: Batch) -> Tally:
    return Simulator(plan).play([batch])
