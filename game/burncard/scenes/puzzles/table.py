"""A puzzle on the table: the coming cards, the target, hints, and what follows a miss or a solution."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from burncard.engine import events as ev
from burncard.engine.cards import Card, total_of
from burncard.engine.game import BENEATH_BURN, FaceUpSolitaire, Game
from burncard.engine.money import amount_text, signed_text
from burncard.engine.moves import Action, Move
from burncard.engine.results import Outcome
from burncard.host.inputs import Input
from burncard.locale import N_, _, pgettext
from burncard.notation.challenges import Subject
from burncard.presentation.chapters import CHAPTER_IDEAS
from burncard.presentation.director import FaceUpDirector
from burncard.presentation.results import stars_text, streak_sentence
from burncard.presentation.view import FaceUpView, Feat, Moment
from burncard.presentation.words import action_name, rank_name, round_summary, sentences, spoken_net
from burncard.profile.friends import Match
from burncard.scenes.friends.sending import challenge_control, name_of
from burncard.scenes.kit.base import Confirm, Shell, wait_for
from burncard.scenes.puzzles.felt import Coming, PuzzleFelt
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import Frame, HeaderButton, Message, Standing
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import Moves, Restart, Undo
from burncard.scenes.table.scene import Part, TableScene
from burncard.solver.ladder import Idea, moves_taught
from burncard.solver.puzzle import Puzzle
from burncard.solver.solving import Hint, hint
from burncard.ui import theme
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import MOST_STARS, Button, Look, default_button

_FIRST_DEAL = 7  # cards
_LONGEST_ROW = 44  # all that one deck has left after the first deal
_LAST_ROUNDS_ROW = 24  # it may go on to the cards that were put back under the deck
_BETWEEN_STARS = 0.35
_DEALING_ORDER = N_("The next round is dealt in this order: your hands from the right, the dealer, your hands again.")
_PRAISE = {1: N_("Solved, with a hint."), 2: N_("Solved!"), 3: N_("Solved at the first try!")}


class Billing(NamedTuple):
    """What a puzzle is called, and where it leads once it is solved."""

    name: str
    onward: tuple[str, Callable[[], object]] | None = None  # the label of the way on, and what then opens
    compare: Callable[[], object] | None = None  # with the friend whose challenge it is
    idea: Idea | None = None  # of its chapter
    day: date | None = None  # of a daily puzzle
    level: str = ""  # of an endless one


class PuzzleScene(TableScene):
    directing = FaceUpDirector
    glides_back = True

    def __init__(self, shell: Shell, puzzle: Puzzle, billing: Billing) -> None:
        self.seat = seat = shell.player.puzzles.seat(puzzle, billing.day, billing.level)
        super().__init__(shell, seat)
        self.title, self.puzzle, self.billing = billing.name, puzzle, billing
        self.hints, self.restart = Hints(self), Restart(self, seat)
        self._row, self._goal, self._outcome = ComingRow(self), Goal(self), Conclusion(self)
        self._offered = moves_taught(billing.idea) if billing.idea else None
        header = self.restart, Undo(self, seat)
        self.parts = [*header, self._outcome, self._row, Moves(self, self._offered), self.hints, self._goal]

    @property
    def over(self) -> bool:
        """The last round's result is on the table."""
        game, view = self.game, self.view
        assert isinstance(game, FaceUpSolitaire)
        ended = view.result is not None or isinstance(view.step, ev.RoundEnded)
        return ended and view.rounds == len(game.results) and self.puzzle.is_over(game)

    @property
    def moment(self) -> Moment | None:
        """Only the puzzle's end is marked: a round that wins may still be a miss."""
        if not self.over:
            return None
        if self.seat.stars:
            return Moment(Feat.SOLVED, _("Solved"), signed_text(self.game.net), 20 + 16 * self.seat.stars)
        short = amount_text(self.puzzle.target - self.game.net)
        return Moment(Feat.LOSS, pgettext("points below the target", "Short by"), short, 0)

    @property
    def animating(self) -> bool:
        return super().animating or self.outdated or self._outcome.lit < self.seat.stars

    @property
    def at_pause(self) -> bool:
        return bool(self.seat.stars) and not self.animating

    def shown(self) -> None:
        self.announce(f"{self.heading}.", self._goal.state())
        self.catch_up()
        self.seat.keep_open(True)

    def leave(self) -> None:
        self.seat.keep_open(False)
        super().leave()

    def say_table(self) -> None:
        """The usual prompt would repeat the coming cards."""
        waiting_for = self._outcome.prompt() or self._row.question()
        self.announce(self.narrator.state(), self._goal.state(), waiting_for, self._row.state())

    def header_buttons(self) -> list[HeaderButton]:
        """Help has Restart's place until there is a move to take back. The very first puzzle shows no other tool."""
        restart, *tools = super().header_buttons()
        if self.seat.can_undo:
            return [restart, *tools]
        rules = Control("help", _("How to play"), partial(self.shell.open, Route.PUZZLE_HELP, self.game.rules))
        untouched = self.billing.idea is Idea.FIT and not (self.seat.attempt.missed or self.player.puzzles.solved_count)
        return [HeaderButton(rules, "help"), *([] if untouched else tools)]

    def catch_up(self) -> None:
        super().catch_up()
        if not self.game.moves:
            self.play(Action.DEAL)

    def update(self, seconds: float) -> None:
        if self.outdated:  # another window has played on
            self.catch_up()
        super().update(seconds)

    def intercept(self, press: Input) -> bool:
        if self.outdated:
            self.catch_up()
            self.shell.tell(_("Updated from your other window."))
            return True
        return super().intercept(press)

    def prompt(self) -> str:
        return super().prompt() if self.game.moves else ""  # the first round deals itself

    def refusal(self, move: Action) -> str:
        if self.over:
            return _("The puzzle is over.")
        held_back = self._offered and move not in self._offered
        return super().refusal(move) or (_("That move comes in a later chapter.") if held_back else "")

    def lay_out(self, frame: Frame) -> Felt:
        return PuzzleFelt(frame, self.view, self.settings, self._row.coming(), self.moment, self._outcome.lit)


class PuzzlePart(Part):
    table: PuzzleScene


class ComingRow(PuzzlePart):
    """The coming cards, which a press reads out in order."""

    def coming(self) -> Coming:
        view, game, most = self.table.view, self.table.game, self.table.puzzle.most_cards
        assert isinstance(view, FaceUpView) and isinstance(game, FaceUpSolitaire)
        room = (most or view.size - 1) - view.dealt_before_round - _FIRST_DEAL
        if most is None:
            room = min(max(room, _LAST_ROUNDS_ROW), _LONGEST_ROW)
        above_burn = 0 if most else view.size - 1 - BENEATH_BURN - view.dealt
        return Coming(game.order[view.dealt : most][:room], view.dealt, room, above_burn)

    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, PuzzleFelt)
        sheet.keys["?"] = partial(self.shell.open, Route.KEYS)
        if said := self.state():
            sheet.add(Control("coming", said, partial(self.shell.host.announce, said), ("o",)), felt.tray)

    def state(self) -> str:
        coming = self.coming()
        if self.table.over or not coming.cards:
            return ""
        ends = _("The round that draws card {number} is the last.").format(number=coming.above_burn)
        row = _("Coming, in order: {cards}.").format(cards=_ranks(coming.cards))
        return sentences(row, ends) if coming.above_burn > 0 else row

    def prompt(self) -> str:
        """The whole row is heard at the start, and the next few cards with each later question."""
        table = self.table
        soon = _("Next: {cards}.").format(cards=_ranks(self.coming().cards[:3]))
        return sentences(self.question(), soon if table.seat.can_undo and table.view.in_round else self.state())

    def question(self) -> str:
        table, message = self.table, self.table.message()
        is_news = message.important or not table.seat.can_undo or table.billing.idea is Idea.FIT
        news = message.text if is_news and message.text != _(_DEALING_ORDER) else ""  # that is heard with the target
        return sentences(table.narrator.prompt() or _("Next round when ready."), news)


def _ranks(cards: Sequence[Card]) -> str:
    return ", ".join(rank_name(card.rank) for card in cards)


class Goal(PuzzlePart):
    """The target and the score, the chapter's idea, and in the first chapter what each move would do."""

    @property
    def _rounds_to_come(self) -> bool:
        view = self.table.view
        return not view.last_deal and max(1, view.rounds) != self.table.puzzle.rounds

    def standing(self) -> Standing:
        table, view = self.table, self.table.view
        name, rounds, number = table.billing.name, table.puzzle.rounds, max(1, view.rounds)
        if rounds:
            stage = _("Round {number} of {rounds}").format(number=number, rounds=rounds)
        else:
            stage = _("Last round") if view.last_deal else _("Round {number}").format(number=number)
        details = [name] if rounds == 1 else [f"{stage} · {name}", stage, *([f"{number}/{rounds}"] if rounds else [])]
        score = _("Score {score}").format(score=signed_text(view.score))
        return Standing(_("Target {target}").format(target=signed_text(table.puzzle.target)), score, details)

    def state(self) -> str:
        target = _("Target: {target}.").format(target=spoken_net(self.table.puzzle.target))
        return sentences(target, _(_DEALING_ORDER) if self._rounds_to_come else "")

    def message(self) -> Message | None:
        table, idea = self.table, self.table.billing.idea
        if table.view.result:
            return None if table.busy else Message(round_summary(table.view))
        if idea is Idea.FIT:
            return Message(self._preview())
        if idea and not table.seat.can_undo:
            return Message(_(CHAPTER_IDEAS[idea]))
        if self._rounds_to_come:
            return Message(_(_DEALING_ORDER))
        return None if table.seat.can_undo else Message(_("Every card is face up. Find the way to reach the target."))

    def _preview(self) -> str:
        table = self.table
        goal = "" if table.seat.can_undo else _("Beat the dealer without going over 21.")
        if table.view.active == ev.DEALER:
            return _("The dealer has no choice, and must draw to 17 or more.")
        if table.busy or (decision := table.game.decision()) is None:
            return goal
        card = table.game.stock[-1]
        total, stood = total_of((*decision.cards, card)).points, table.game.fork()
        stood.apply(Action.STAND)
        hit = _("Hit takes the {card} and makes {total}.")
        if total > 21:
            hit = _("Hit takes the {card} and makes {total}, which loses.")
        stand = _("Stand leaves it for your next hand.") if stood.round else _("Stand leaves it for the dealer.")
        return sentences(goal, hit.format(card=rank_name(card.rank), total=total), "" if goal else stand)


class Hints(PuzzlePart):
    """A hint goes back to the first wrong move, and rings the right one."""

    _words = ""  # of the hint on show
    _move: Action  # that it rings
    _game: Game | None = None  # in which it was given

    @property
    def control(self) -> Control:
        refusal = _("You have solved it.") if self.table.seat.stars and not self.table.busy else ""
        return Control("hint", _("Hint"), self._ask, ("a",), refusal)

    def header_buttons(self) -> list[HeaderButton]:
        return [HeaderButton(self.control, "coach")]

    def _ask(self) -> None:
        puzzle = self.table.puzzle
        if self.table.seat.attempt.hinted or self.player.puzzles.progress.result(puzzle.deal, puzzle.rounds):
            self._find()
        else:
            text = _("A hint shows your first wrong move, or the next right one. The puzzle is then worth one star.")
            self.shell.push(Confirm(self.shell, _("Take a hint?"), text, _("Show me"), self._find))

    def _find(self) -> None:
        moves = tuple(self.table.game.moves)
        wait_for(self.shell, _("Checking your moves…"), hint(self.table.puzzle, moves), partial(self._give, moves))

    def _give(self, moves: tuple[Move, ...], found: Hint | None) -> None:
        table = self.table
        if found is None or table.outdated or not isinstance(found.move, Action):
            return
        if found.place < len(moves):
            words = _("You first went wrong here. Instead: {move}.") if found.proven else _("Try this here: {move}.")
        else:
            words = _("Right so far. Now: {move}.") if len(moves) > 1 else _("Begin with: {move}.")
        deal = _("Right so far. Deal the next round.")
        table.seat.rewind(found.place, hinted=True)
        self._words = deal if found.move is Action.DEAL else words.format(move=action_name(found.move))
        self._move, self._game = found.move, table.seat.game
        self.shell.replace(table)  # it catches up as it is shown, and speaks once even if a dialog has just closed

    def moved(self, move: Move) -> None:
        self._words = ""

    def shown(self) -> None:
        if self._game is not self.table.game:
            self._words = ""

    def message(self) -> Message | None:
        return Message(self._words, important=True) if self._words else None

    def build(self, sheet: Sheet, felt: Felt) -> None:
        if self._words and (placed := sheet.find(self._move)):
            sheet.panel(placed.box.inset(-3), theme.CLEAR, theme.GOLD, theme.RADIUS + 3, 3)


class Conclusion(PuzzlePart):
    """What follows a round: the next one, another try, or the stars one by one and the way on."""

    lit = 0  # how many of the stars have appeared
    _wait = _BETWEEN_STARS

    def update(self, seconds: float) -> None:
        stars = self.table.seat.stars if self.table.over else 0
        self._wait = self._wait - seconds if self.lit < stars else _BETWEEN_STARS
        self.lit = min(self.lit, stars)
        if self._wait <= 0:
            self.lit, self._wait, self.table.stale = self.lit + 1, _BETWEEN_STARS, True
            self.shell.sounds.play("star")

    def between_rounds(self) -> list[Button]:
        table, billing = self.table, self.table.billing
        if table.busy:
            return []
        if not table.over:
            return [default_button("deal", _("Next round"), partial(table.play, Action.DEAL))]
        if not table.seat.stars:
            again = default_button("again", _("Try again"), table.restart.restart)
            if billing.compare:
                give_up = Control("onward", _("Compare"), partial(self._give_up, billing.compare))
                return [Button(give_up, Look.ON_FELT), again]
            return [Button(replace(table.hints.control, id="miss-hint", keys=()), Look.ON_FELT, "coach"), again]
        if billing.compare:
            return [default_button("onward", _("Compare"), billing.compare)]
        label, then = billing.onward or (_("Done"), lambda: None)
        return [*self._challenge(), default_button("onward", label, partial(self._go_on, then))]

    def _go_on(self, then: Callable[[], object]) -> None:
        self.table.leave()
        then()

    def _give_up(self, compare: Callable[[], object]) -> None:
        """A friend's moves are the solution, so seeing them counts as a hint."""
        seat = self.table.seat

        def go() -> None:
            seat.give_up()
            compare()

        text = _("This try becomes your answer, and you see your friend’s moves. The puzzle is then worth one star.")
        if seat.attempt.hinted:
            go()
        else:
            self.shell.push(Confirm(self.shell, _("Give up and compare?"), text, _("Compare"), go))

    def _answered(self) -> Match | None:
        """A friend's challenge to this puzzle, whose comparison has not been seen yet."""
        puzzle, news = self.table.puzzle, self.player.friends.value.news
        subject = Subject.of(puzzle.setup, puzzle.rounds) if puzzle.rounds else None
        return next((each for each in news if each.challenge.subject == subject), None)

    def _challenge(self) -> list[Button]:
        """A whole deal cannot be sent face up."""
        table, rounds = self.table, self.table.puzzle.rounds
        if rounds is None:
            return []
        if answered := self._answered():
            compare = Control("compare", _("Compare"), partial(self.shell.open, Route.MATCH, answered))
            return [Button(compare, Look.ON_FELT)]
        control = challenge_control(self.shell, table.game.record, rounds, helped=table.seat.stars < MOST_STARS)
        return [Button(control, Look.ON_FELT, "link", pgettext("button", "Challenge"))]

    def message(self) -> Message | None:
        table = self.table
        if not table.over:
            return None
        if stars := table.seat.stars:
            best = self.player.puzzles.progress.result(table.puzzle.deal, table.puzzle.rounds)
            aside = self._aside()
            if best and best.stars > stars:
                aside = _("Your best here is still {stars}.").format(stars=stars_text(best.stars))
            return Message(sentences(_(_PRAISE[stars]), aside))
        text = _("You scored {score}, and the target is {target}.")
        return Message(text.format(score=signed_text(table.view.net), target=signed_text(table.puzzle.target)))

    def _aside(self) -> str:
        """The streak after today's puzzle, a challenge answered, or what a word means in the first chapter."""
        billing, daily, result = self.table.billing, self.player.daily, self.table.game.results[-1]
        if billing.day == self.player.today() and daily.attendance.counted(billing.day):
            return streak_sentence(daily.streak)
        if answered := self._answered():
            return _("That answers a challenge from {name}.").format(name=name_of(answered.theirs))
        if billing.idea is not Idea.FIT:
            return ""
        if any(hand.outcome is Outcome.PUSH for hand in result.hands):
            return _("A push is a tie, and scores nothing.")
        return _("The dealer went over 21, which is a bust.") if total_of(result.dealer).points > 21 else ""

    def prompt(self) -> str:
        if not self.table.over:
            return ""
        if stars := self.table.seat.stars:
            return sentences(_(_PRAISE[stars]), f"{stars_text(stars)}.", self._aside())
        short = amount_text(self.table.puzzle.target - self.table.view.net)
        return _("That is {short} short of the target. Try again when ready.").format(short=short)
