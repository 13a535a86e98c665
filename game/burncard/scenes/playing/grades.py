"""Grading at a live table: the share of right decisions, and a word when one deserves it."""

from burncard.engine import events as ev
from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.locale import _
from burncard.presentation.results import UNLUCKY, praise, right_of, share_text
from burncard.presentation.view import Step
from burncard.presentation.words import sentences
from burncard.profile.settings import CoachMode
from burncard.profile.statistics import RIGHT
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.scene import Part, TableScene
from burncard.strategy.grading import is_hard
from burncard.training.progress import Tally


class Grades(Part):
    """The part that grades the player's moves. It speaks only once the cards have landed, so it gives nothing away."""

    def __init__(self, table: TableScene, coach: TableCoach) -> None:
        super().__init__(table)
        self._coach, self._seat = coach, self.player.seat(table.view.kind)
        self._faced: dict[int, Decision] = {}  # in this round, by the place of its move in the record
        self._advised: set[int] = set()
        self._remark = ""
        self._remarked_at = -1

    @property
    def tally(self) -> Tally:
        """Of this shoe or game. Its streak is the run of right decisions."""
        return self.player.statistics.live(self._seat.kind)

    @property
    def remark(self) -> str:
        """On the latest move, or on the round that it ended."""
        return self._remark if self._remarked_at == self._moves_made and not self.table.busy else ""

    @property
    def _moves_made(self) -> int:
        return len(self._seat.game.moves)

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.RoundStarted):
            self._faced, self._advised = {}, set()

    def rested(self) -> None:
        made = self._moves_made
        self._faced = {place: decision for place, decision in self._faced.items() if place < made}  # after an undo
        if made < self._remarked_at:
            self._remark, self._remarked_at = "", made
        if decision := self._seat.game.decision():
            self._faced[made] = decision
        if "grades" not in self.table.tasks:
            self.table.tasks.start("grades", self.player.statistics.catch_up(), self._graded)

    def update(self, seconds: float) -> None:
        if self._coach.advice():
            self._advised.add(self._moves_made)

    def message(self) -> Message | None:
        """Between rounds it goes before whatever the later parts have to say."""
        if not self.remark or self.table.view.in_round:
            return Message(self.remark) if self.remark else None
        later = self.table.parts[self.table.parts.index(self) + 1 :]
        rest = next(filter(None, (part.message() for part in later)), Message(""))
        return rest._replace(text=sentences(self.remark, rest.text))

    def holds_prompt(self) -> bool:
        """A hard decision may earn praise once it is graded, and that belongs before the next hand's question."""
        moves, place = self.table.game.moves, max(self._faced, default=0)
        if self._remarked_at >= len(moves) or place >= len(moves) or place not in self._faced.keys() - self._advised:
            return False
        move = moves[place]
        return self.table.view.in_round and isinstance(move, Action) and is_hard(self._faced[place], move)

    def details(self) -> tuple[str, ...]:
        if not self.tally.asked or self.player.settings.coach is CoachMode.OFF:
            return ()
        share, run = share_text(self.tally), self.tally.streak
        brief = _("{share} right").format(share=share)
        return (_("{share} right · {n} in a row").format(share=share, n=run), brief) if run > 1 else (brief,)

    def state(self) -> str:
        tally = self.tally
        if tally.streak > 1:
            return _("{right_of}, the last {n} in a row.").format(right_of=right_of(tally), n=tally.streak)
        return f"{right_of(tally)}." if tally.asked else ""

    def _graded(self, _done: None) -> None:
        if self.table.busy or self.table.director.paused or self._remarked_at == self._moves_made:
            return
        self._remarked_at = self._moves_made
        self._remark = "" if self.player.settings.coach is CoachMode.OFF else self._worth_saying()
        if self._remark:
            self.shell.host.announce(self._remark)
        self.table.speak_prompt()

    def _worth_saying(self) -> str:
        seat, game = self._seat, self._seat.game
        made = [place for place in self._faced if place < len(seat.verdicts)]
        if not made or seat.verdicts[made[-1]] != RIGHT:
            return ""
        move = game.moves[made[-1]]
        assert isinstance(move, Action)
        lost = not game.round and game.results[-1].net < 0 and move is not Action.SURRENDER
        if lost:
            return _(UNLUCKY) if all(seat.verdicts[place] == RIGHT for place in made) else ""
        decision = self._faced[made[-1]]
        if made[-1] in self._advised or not is_hard(decision, move):
            return ""
        if finish(self.player.settings.judge.by_rote(decision)) not in (None, move):
            return ""  # no mistake with these very cards, but not what the coach would have said
        return praise(decision, move, playing_on=game.round is not None)
