"""Flash cards for a bet plan: a count, and the chips that it calls for."""

import random

from burncard.presentation.index_words import count_name
from burncard.presentation.rehearsal_words import ramp_lines
from burncard.presentation.worth import signed
from burncard.scenes.kit.base import Shell
from burncard.scenes.train.numbers import NumberDrill, Question, bet_question
from burncard.training.rehearsal.conditions import Conditions


class BetDrill(NumberDrill):
    title = "Bet cards"

    def __init__(self, shell: Shell, conditions: Conditions, generator: random.Random | None = None) -> None:
        super().__init__(shell, generator)
        self._conditions = conditions
        starts = [step.start for step in conditions.plan.ramp.steps] or [0]
        self._counts = range(starts[0] - 2, starts[-1] + 2)
        self.count = self._counts.stop
        self.question = self._draw()

    def _draw(self) -> Question:
        self.count = self.generator.choice([count for count in self._counts if count != self.count])
        return bet_question(self.shell.host.announce, count_name(self._conditions.system), self.count)

    def answered(self, number: float) -> None:
        bet = self._conditions.bet(self.count)
        ramp = ", ".join(f"{chips:,} at {counts.lower()}" for counts, chips in ramp_lines(self._conditions))
        reason = f"At {signed(self.count)}, bet {bet:,}. Your plan is {ramp}."
        self.conclude(number == bet, reason, lambda: self.ask(self._draw()))
