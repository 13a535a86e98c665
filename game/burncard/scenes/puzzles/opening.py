"""Opening a puzzle: one of the ladder, an endless one, a day's, a friend's, or a whole deal face up."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from burncard.engine.record import Record
from burncard.engine.replay import replay
from burncard.jobs import Job
from burncard.locale import NC_, DateStyle, _, date_text
from burncard.presentation.friends import name_of
from burncard.profile.daily import EARLIEST_DAYS
from burncard.profile.friends import Match
from burncard.profile.puzzles import PuzzleTry
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Notice, wait_for
from burncard.scenes.puzzles.table import Billing, PuzzleScene
from burncard.scenes.routes import Route
from burncard.solver.finding import DAILY_DEALS, Level, daily_puzzle, endless_puzzle
from burncard.solver.ladder import chapter_of, ladder, number_of
from burncard.solver.puzzle import Puzzle, puzzle_at, whole_deal
from burncard.solver.solving import best

LEVEL_NAMES = {
    Level.EASY: NC_("difficulty", "Easy"),
    Level.MEDIUM: NC_("difficulty", "Medium"),
    Level.HARD: NC_("difficulty", "Hard"),
}


def open_puzzles(shell: Shell) -> None:
    """Someone who has solved none goes straight to the first, and finds the ladder behind it."""
    shell.open(Route.LADDER)
    if not shell.player.puzzles.solved_count:
        open_numbered(shell, next_number(shell))


def reopen(shell: Shell, left: PuzzleTry) -> None:
    """The puzzle that was on the screen when the game was closed, over the screen that leads to it."""
    shell.open(Route.TODAY if left.daily else Route.LADDER)
    if left.rounds is None:
        open_face_up(shell, left.record)
    elif waiting := shell.player.friends.value.waiting_for(left.record, left.rounds):
        open_friends(shell, waiting[-1])
    elif left.daily:
        open_daily(shell, left.daily)
    elif number := number_of(left.record.deal, left.rounds):
        open_numbered(shell, number)
    elif left.level in LEVEL_NAMES:
        open_endless(shell, Level(left.level))
    else:  # a friend's, which has been answered
        _open_found(shell, puzzle_at(left.record.deal, left.rounds), Billing(_("A puzzle")))


def next_number(shell: Shell, among: range | None = None) -> int:
    """The ladder's puzzle to play now: the latest in mid-play, or else the first unsolved after the latest solved."""
    progress = shell.player.puzzles.progress
    numbers = {(each.deal, each.rounds): n for n, each in ladder().items() if among is None or n in among}
    solved = [numbers[key] for each in progress.solved if (key := (each.deal, each.rounds)) in numbers]
    begun = [numbers[key] for each in progress.tries if (key := (each.record.deal, each.rounds)) in numbers]
    latest = solved[-1] if solved else 0
    onward = sorted(numbers.values(), key=lambda number: number <= latest)
    return next((number for number in (*begun[::-1], *onward) if number not in solved), onward[0])


def open_numbered(shell: Shell, number: int) -> None:
    if number not in ladder():
        text = _("The puzzles are numbered from 1 to {last}.").format(last=len(ladder()))
        shell.push(Notice(shell, _("No such puzzle"), text))
        return
    name, chapter = _("Puzzle {number}").format(number=number), chapter_of(number)
    onward: Callable[[], object]
    if number + 1 in chapter.numbers:
        label, onward = _("Next puzzle"), partial(open_numbered, shell, number + 1)
    elif number + 1 in ladder():
        label, onward = _("Next chapter"), partial(_open_chapter, shell, number + 1)
    else:
        label, onward = _("Endless puzzles"), partial(open_endless, shell, Level.HARD)
    billing = Billing(name, label, _after_leaving(shell, onward), idea=chapter.idea)
    shell.push(PuzzleScene(shell, ladder()[number], billing))


def _open_chapter(shell: Shell, number: int) -> None:
    shell.back_to(Route.LADDER)
    shell.open(Route.CHAPTER, chapter_of(number))


def _after_leaving(shell: Shell, then: Callable[[], object]) -> Callable[[], None]:
    def go() -> None:
        shell.pop()
        then()

    return go


def open_endless(shell: Shell, level: Level) -> None:
    """The level's puzzle in mid-play, or else a new one."""
    progress = shell.player.puzzles.progress

    def find() -> Job[Puzzle]:
        for each in progress.tries:
            deal, rounds = each.record.deal, each.rounds
            unsolved = each.level == level and not progress.result(deal, rounds)
            if unsolved and rounds and (puzzle := (yield from puzzle_at(deal, rounds))):
                return puzzle
        return (yield from endless_puzzle(level, shell.player.today()))

    onward = _after_leaving(shell, partial(open_endless, shell, level))
    _open_found(shell, find(), Billing(_(LEVEL_NAMES[level]), _("Next puzzle"), onward, level=level))


def open_daily(shell: Shell, day: date) -> None:
    name = _("Puzzle of {day}").format(day=date_text(day, DateStyle.SHORT_DAY))
    _open_found(shell, daily_puzzle(day), Billing(name, day=day))


def open_friends(shell: Shell, match: Match) -> None:
    """The comparison is offered once a try has ended, solved or missed."""
    deal, rounds = match.challenge.subject.deal, match.challenge.subject.rounds
    title = _("{name} challenges you").format(name=name_of(match.theirs))

    def compare() -> None:
        if kept := shell.player.friends.value.find(match):
            shell.open(Route.MATCH, kept)
        else:  # another window has removed it
            shell.open(Route.CHALLENGE, match.challenge)

    def find_day() -> Job[date | None]:
        """A daily puzzle counts for its day, which may be the friend's today and not the player's."""
        for offset in range(-1, EARLIEST_DAYS + 1) if deal in DAILY_DEALS else ():
            daily = yield from daily_puzzle(day := shell.player.today() + timedelta(offset))
            if (daily.deal, daily.rounds) == (deal, rounds):
                return day
        return None

    def open_for(day: date | None) -> None:
        billing = Billing(title, _("Compare"), compare, onward_after_miss=True, day=day)
        _open_found(shell, puzzle_at(deal, rounds), billing)

    wait_for(shell, _("Setting up the puzzle…"), find_day(), open_for)


def open_face_up(shell: Shell, record: Record) -> None:
    """A finished solitaire again, whole, with its best as the target. A try that was left goes on."""

    def find() -> Job[Puzzle]:
        found, game = (yield from best(record)), replay(record)
        if game.finished and game.net > found.score:  # the search was cut short
            return whole_deal(record, game.net, record.moves)
        return whole_deal(record, found.score, found.moves)

    _open_found(shell, find(), Billing(_("Deal {number}").format(number=record.deal)))


def _open_found(shell: Shell, search: Job[Puzzle | None], billing: Billing) -> None:
    def found(puzzle: Puzzle | None) -> None:
        if puzzle:
            shell.push(PuzzleScene(shell, puzzle, billing))
        else:
            shell.push(Notice(shell, _("No such puzzle"), _("That deal does not make a puzzle.")))

    wait_for(shell, _("Setting up the puzzle…"), search, found)
