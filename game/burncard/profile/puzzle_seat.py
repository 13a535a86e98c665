"""The player's puzzles: their results, and one puzzle as a game in play that saves every move."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from burncard.engine.events import Event
from burncard.engine.game import FaceUpSolitaire
from burncard.engine.moves import Action, Move
from burncard.locale import _
from burncard.profile.keeper import Keeper
from burncard.profile.profile import Profile
from burncard.profile.puzzles import PuzzleProgress, PuzzleResult, PuzzleTry
from burncard.profile.seats import OvertakenError

if TYPE_CHECKING:  # the first frame does not wait for the solver
    from burncard.solver.puzzle import Puzzle

_AT_THE_FIRST_TRY = 3  # stars


class Puzzles:
    def __init__(self, keeper: Keeper, today: Callable[[], date]) -> None:
        self._keeper, self._today = keeper, today

    @property
    def progress(self) -> PuzzleProgress:
        return self._keeper.profile.puzzles

    @property
    def solved_count(self) -> int:
        return len(self.progress.solved)

    def is_playing(self, day: date) -> bool:
        """Whether that day's puzzle is in mid-play."""
        return any(each.daily == day for each in self.progress.tries)

    def stars_on(self, day: date) -> int:
        """Those of that day's puzzle, which has none until it is solved."""
        return next((each.stars for each in self.progress.solved if each.daily == day), 0)

    def seat(self, puzzle: "Puzzle", day: date | None = None, level: str = "") -> "PuzzleSeat":
        """Give the day of a daily puzzle, or the level of an endless one."""
        return PuzzleSeat(self._keeper, self._today, puzzle, day, level)


class PuzzleSeat:
    """One puzzle, from where it was left. Its first round's deal is never taken back."""

    def __init__(
        self, keeper: Keeper, today: Callable[[], date], puzzle: "Puzzle", day: date | None, level: str
    ) -> None:
        self._keeper, self._today, self.puzzle, self._day = keeper, today, puzzle, day
        self._fresh = PuzzleTry(puzzle.setup, puzzle.rounds, level=level, daily=day, begun=day and today())
        self._game = FaceUpSolitaire(puzzle.setup)
        self._saved_moves: tuple[Move, ...] = ()  # as they were when the game last matched them
        self.stars = 0  # earned by the line on the table

    @property
    def _saved(self) -> PuzzleTry | None:
        return self._keeper.profile.puzzles.try_at(self.puzzle.setup, self.puzzle.rounds)

    @property
    def attempt(self) -> PuzzleTry:
        return self._saved or self._fresh

    @property
    def game(self) -> FaceUpSolitaire:
        """A new object after an undo, a restart or another window's move."""
        if (moves := self.attempt.record.moves) != self._saved_moves:
            self._saved_moves = moves
            self._show(moves)
        return self._game

    def _show(self, moves: tuple[Move, ...]) -> None:
        self._game, self.stars = FaceUpSolitaire(self.puzzle.setup), 0
        for move in moves:
            if not self.puzzle.is_over(self._game):  # an edited save may go on further
                self._game.apply(move)

    def play(self, move: Move) -> list[Event]:
        """Raises IllegalMoveError if the rules refuse the move, and OvertakenError if another window moved first."""
        game = self.game
        profile = self._keeper.latest()
        if game is not self.game:
            raise OvertakenError(_("This game has moved on in another window."))
        events = list(game.apply(move))
        self._keeper.save(self._with_game(self._keeper.played.with_shown(profile, self.puzzle.setup)))
        return events

    @property
    def can_undo(self) -> bool:
        return len(self.game.moves) > 1

    def undo(self) -> None:
        """Take back the last decision, and any deal that followed it."""
        decisions = [place for place, move in enumerate(self.game.moves) if move is not Action.DEAL]
        self.rewind(decisions[-1] if decisions else 0)

    def rewind(self, moves_made: int, hinted: bool = False) -> None:
        """Go back to where only so many moves had been made."""
        self._show(tuple(self.game.moves[: max(1, moves_made)]))
        self._keeper.update(lambda profile: self._with_game(profile, hinted))

    def give_up(self) -> None:
        """Answer the friends who wait with the missed line on the table. Seeing their solution counts as a hint."""
        self._keeper.update(lambda profile: self._with_game(self._answered(profile, self.attempt.hinted), hinted=True))

    def keep_open(self, on_screen: bool) -> None:
        """A reload comes back to the puzzle until it is solved or left."""
        self._keeper.update(lambda profile: self._kept_open(profile, on_screen and not self.stars))

    def _kept_open(self, profile: Profile, is_open: bool) -> Profile:
        settings = replace(profile.settings, last_table=None) if is_open else profile.settings
        puzzles = replace(profile.puzzles, left_open=self._fresh if is_open else None)
        return replace(profile, settings=settings, puzzles=puzzles)

    def _answered(self, profile: Profile, helped: bool) -> Profile:
        rounds = self.puzzle.rounds  # a whole deal seen face up is no answer to a challenge at the solitaire
        friends = profile.friends.with_finished(self._game.record, rounds, helped) if rounds else profile.friends
        return replace(profile, friends=friends)

    def _with_game(self, profile: Profile, hinted: bool = False) -> Profile:
        """A miss is saved with the move that makes it, so it stands however soon the page is reloaded."""
        profile = self._kept_open(profile, not self.puzzle.is_solved(self._game))
        puzzle, game, before, progress = self.puzzle, self._game, self.attempt, profile.puzzles
        if not puzzle.is_solved(game):
            missed = before.missed or puzzle.is_over(game)
            now = replace(before, record=game.record, missed=missed, hinted=before.hinted or hinted)
            only_opened = not (len(game.moves) > 1 or now.missed or now.hinted or now.level)
            self._saved_moves = () if only_opened else now.record.moves
            return replace(profile, puzzles=progress.with_try(self._saved, None if only_opened else now))
        self._saved_moves, self.stars = (), progress.stars_for(before)
        solved = PuzzleResult(puzzle.deal, puzzle.rounds, self.stars, self._day, before.level)
        profile = replace(profile, puzzles=progress.with_try(self._saved, None).with_solved(solved))
        profile, today = self._answered(profile, helped=self.stars < _AT_THE_FIRST_TRY), self._today()
        return profile.with_daily_finished(self._day, before.begun or today, today) if self._day else profile
