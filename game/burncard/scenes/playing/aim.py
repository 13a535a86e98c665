"""What a newcomer is told while they have a hand to play."""

from burncard.engine import events as ev
from burncard.presentation.view import Step
from burncard.profile.settings import CoachMode
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.scene import Part, TableScene

_AIM = "Get nearer 21 than the dealer without going over. Hit takes a card."
_LEARNING_ROUNDS = 3


class Aim(Part):
    """It is a tip like any other, which counts as read once a few rounds have been played with it."""

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._name = f"aim-{table.view.kind}"

    def _is_new(self) -> bool:
        return self._name not in self.player.settings.tips_seen

    def landed(self, step: Step) -> None:
        player, view = self.player, self.table.view
        learned = max(view.rounds, player.statistics.of(view.kind).rounds) >= _LEARNING_ROUNDS
        if isinstance(step, ev.RoundEnded) and learned and self._is_new():
            player.change(tips_seen=player.settings.tips_seen | {self._name})

    def message(self) -> Message | None:
        table = self.table
        if table.busy or not table.view.in_round or not self._is_new():
            return None
        return Message(_AIM if table.player.settings.coach is CoachMode.OFF else f"{_AIM} The bulb asks the coach.")
