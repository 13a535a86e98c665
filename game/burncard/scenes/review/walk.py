"""Stepping through a reviewed game on the table. A mistake is put to the player again before its answer shows."""

from dataclasses import replace
from functools import partial

from burncard.engine.money import TENTHS
from burncard.engine.moves import Action
from burncard.engine.record import Record
from burncard.engine.replay import replay, steps
from burncard.host.inputs import Input
from burncard.presentation.director import Director
from burncard.presentation.index_words import count_name
from burncard.presentation.refusals import why_not
from burncard.presentation.words import round_summary
from burncard.presentation.worth import cost_text, signed
from burncard.scenes.coaching.advice import move_made, sentence, spoken_advice
from burncard.scenes.kit.base import Shell
from burncard.scenes.lab.hand import HandScene
from burncard.scenes.table.actions import Priced, build_buttons, build_moves
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import TableScene
from burncard.strategy.question import Question
from burncard.strategy.review import Graded, Review
from burncard.strategy.standard import Standard
from burncard.ui.form import Button, default_button
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look


class WalkScene(TableScene):
    title = "Stepping through"
    takes_answers = False

    def __init__(self, shell: Shell, record: Record, review: Review, tried: set[int], moves_made: int) -> None:
        self._record, self._tried = record, tried
        self._graded = {each.move_index: each for each in review.decisions}
        self._trying: Action | None = None
        # Other players' moves are passed over: a step ends where the player has the turn, or between rounds.
        turns = {len(game.moves) for game in steps(record) if game.moves and not game.others_turn}
        self._stops = sorted({*turns, len(record.moves)})
        super().__init__(shell, self._director_after(next(stop for stop in self._stops if stop >= moves_made)))

    def _director_after(self, moves_made: int) -> Director:
        so_far = replace(self._record, moves=self._record.moves[:moves_made])
        self._game = replay(so_far)
        return Director.caught_up_with(so_far)

    @property
    def _here(self) -> Graded | None:
        return self._graded.get(len(self._game.moves))

    @property
    def _priced(self) -> Priced | None:
        here = self._here
        if here is None or self.director.busy or (here.cost and here.move_index not in self._tried):
            return None
        return Priced(here.decision, here.advice, self.player.settings.judge)

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self.narrator.state()} {self.narrator.prompt()}")
        self.shell.host.announce(f"{self.message().text} Left and Right step through the moves.")

    def rested(self) -> None:
        self.shell.host.announce(f"{self.narrator.prompt()} {self.message().text if self.view.in_round else ''}")

    def intercept(self, press: Input) -> bool:
        """Arrow presses may follow one another quickly, and a stray one loses nothing."""
        self.director.skip()
        self.stale = True
        return False

    def _stop(self, step: int) -> int:
        return self._stops[self._stops.index(len(self._game.moves)) + step]

    def _forward(self) -> None:
        self._trying = None
        moves = self._record.moves[len(self._game.moves) : self._stop(+1)]
        self.play_out([event for move in moves for event in self._game.apply(move)])

    def _back(self) -> None:
        self._trying, self.note = None, ""
        self.direct(self._director_after(self._stop(-1)))
        self.shell.host.announce(self.narrator.state())
        self.rested()

    def _try(self, here: Graded, action: Action) -> None:
        judge = self.player.settings.judge
        self._tried.add(here.move_index)
        self._trying, self.note = action, ""
        self.shell.sounds.play("lose" if here.advice.cost(action, judge) else "win")
        self.shell.host.announce(f"{self._verdict(here)} {spoken_advice(here.decision, here.advice, judge, action)}")

    def _verdict(self, here: Graded) -> str:
        cost = here.advice.cost(self._trying or here.move, self.player.settings.judge) * here.decision.bet / TENTHS
        amount = cost_text(cost, here.decision.game)
        if self._trying:
            return f"That costs {amount}." if cost else "Right!"
        made = move_made(here.decision, here.move)
        return f"You {made}, costing {amount}." if cost else f"You {made}: right."

    def _study(self) -> None:
        assert self._here
        self.shell.push(HandScene(self.shell, Question.of(self._here.decision)))

    def _next(self, name: str, keys: tuple[str, ...]) -> Control:
        at_end = len(self._game.moves) == len(self._record.moves)
        return Control(name, "Next move", self._forward, keys, "That was the last move." if at_end else "")

    def header_buttons(self) -> list[HeaderButton]:
        at_start = "This is the first round." if len(self._game.moves) == self._stops[0] else ""
        no_decision = "" if self._here else "Step to a decision first."
        return [
            HeaderButton(Control("back", "Back to the review", self.shell.pop, ("escape",)), "back"),
            HeaderButton(Control("lab", "Open this hand in the lab", self._study, ("l",), no_decision), "lab"),
            HeaderButton(Control("previous", "Previous move", self._back, ("pageup", "left"), at_start), "left"),
            HeaderButton(self._next("next", ("pagedown", "right")), "right"),
        ]

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        if self.director.busy:
            return
        if here := self._here:
            build_moves(
                sheet, felt.frame, self.view, partial(why_not, self._game), partial(self._try, here), self._priced
            )
            sheet.keys["enter"] = self._forward
            sheet.first_focus = "next" if self._priced else sheet.first_focus
            return
        onward = Button(self._next("onward", ("enter",)), Look.PRIMARY, caption="Next round")
        done = default_button("done", "Done", self.shell.pop)
        build_buttons(sheet, felt.frame, [done if onward.control.refusal else onward])

    def _where(self, here: Graded) -> str:
        """A counter cannot answer without the count."""
        settings, decision = self.player.settings, here.decision
        if settings.standard is not Standard.COUNT:
            return "here"
        count = settings.system.count(decision.unseen, decision.rules.decks)
        return f"at a {count_name(settings.system)} of {signed(count)}"

    def message(self) -> Message:
        here, priced = self._here, self._priced
        if self.director.busy or here is None:
            return Message("" if self.director.busy else round_summary(self.view) or "The record stops here.")
        if priced is None:
            made = move_made(here.decision, here.move)
            return Message(f"You {made} {self._where(here)}, and there was a better move. Which?", important=True)
        return Message(f"{self._verdict(here)} {sentence(*priced, self._trying or here.move)}", important=True)
