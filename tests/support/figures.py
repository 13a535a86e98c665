"""Short simulations, each played once however many tests price bets from it."""

from functools import cache

from burncard.counting.method import EVERY_INDEX
from burncard.jobs import finish
from burncard.planning.plan import USABLE_ROUNDS, Figures
from burncard.simulation.run import Trial, batches
from burncard.simulation.simulator import Simulator
from burncard.simulation.tables import trial_program


@cache
def figures_of(rules, method=EVERY_INDEX, others=0):
    program = finish(trial_program(Trial.of(rules, others, method), seed=1))
    return Figures(Simulator(program, compiled=True).play(batches(USABLE_ROUNDS)))
