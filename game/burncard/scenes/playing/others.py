"""The other players' moves. They are made while the cards are still being dealt, so a tap skips past them all."""

from collections.abc import Callable
from functools import partial

from burncard.engine.game import Game
from burncard.engine.moves import Action
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.part import Part
from burncard.scenes.table.scene import TableScene
from burncard.strategy.others import others_move

_TASK = "others"
_SECONDS_TO_TAKE_OVER = 1.0


class Others(Part):
    def __init__(self, table: TableScene, game: Callable[[], Game], play: Callable[[Action], object]) -> None:
        self._table, self._game, self._play = table, game, play
        # A table opened during their turn may be looking on: the window that dealt then makes their moves.
        self._wait = _SECONDS_TO_TAKE_OVER if game().others_turn else 0

    def update(self, seconds: float) -> None:
        game = self._game()
        self._wait -= seconds
        if game.others_turn and self._wait <= 0 and _TASK not in self._table.tasks:
            self._table.tasks.start(_TASK, others_move(game), partial(self._chosen, game))

    def _chosen(self, game: Game, move: Action) -> None:
        if game is self._game():
            self._play(move)

    def message(self) -> Message | None:
        return Message("The other players go first.") if self._table.view.others_turn else None
