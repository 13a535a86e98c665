"""The search is limited by counted work, not seconds, so that every device finds the same line."""

from burncard.engine.moves import Action
from burncard.engine.solitaire import Solitaire

_ENDINGS_PER_POSITION = 16  # weighing so many of a deal's endings takes as long as playing one move


class Budget:
    def __init__(self, positions: int) -> None:
        self.positions = positions
        self.used = 0.0
        self.cut_short = False

    def within(self, share: float) -> bool:
        """Whether less than this share is used. Ask only with more to do: a no marks the search as incomplete."""
        if self.used >= share * self.positions:
            self.cut_short = True
            return False
        return True

    def play(self, game: Solitaire, move: Action) -> Solitaire:
        """The position after the move, leaving `game` as it is."""
        self.used += 1
        after = game.fork()
        after.apply(move)
        return after

    def weigh(self, endings: int) -> None:
        self.used += endings / _ENDINGS_PER_POSITION
