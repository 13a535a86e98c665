"""The ways to a puzzle: the ladder and its chapters, the endless levels, a day's, a friend's, or a deal face up."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from burncard.engine.game import Record, replay
from burncard.jobs import Job
from burncard.locale import N_, NC_, DateStyle, _, date_text, ngettext, number_text
from burncard.presentation.chapters import CHAPTER_IDEAS, CHAPTER_TITLES
from burncard.presentation.results import stars_text
from burncard.presentation.words import sentences
from burncard.profile.daily import EARLIEST_DAYS
from burncard.profile.friends import Match
from burncard.profile.player import Player
from burncard.profile.puzzles import PuzzleTry
from burncard.scenes.friends.sending import name_of
from burncard.scenes.kit.base import WIDEST, Notice, Page, Shell, wait_for
from burncard.scenes.kit.illustrations import draw_fan, fan, picture
from burncard.scenes.puzzles.table import Billing, PuzzleScene
from burncard.scenes.routes import Route
from burncard.solver.finding import DAILY_DEALS, Level, daily_puzzle, endless_puzzle
from burncard.solver.ladder import Chapter, Idea, chapter_of, chapters, ladder, number_of
from burncard.solver.puzzle import Puzzle, puzzle_at, whole_deal
from burncard.solver.solving import best
from burncard.ui import theme, widgets
from burncard.ui.form import ROW, Form
from burncard.ui.geometry import GAP, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Look, default_button

LEVEL_NAMES = {
    Level.EASY: NC_("difficulty", "Easy"),
    Level.MEDIUM: NC_("difficulty", "Medium"),
    Level.HARD: NC_("difficulty", "Hard"),
}
_TILE = 54
_EXAMPLES = {
    Idea.FIT: ((N_("You: 20"), "TS 4H 6C"), (N_("Dealer: 18"), "8D KC")),
    Idea.LEAVE_THE_BUST: ((N_("Stand, and leave the 8"), "TS 3H"), (N_("Dealer: 24"), "6C 8D KS")),
    Idea.FEED: ((N_("It makes 21 here"), "TC 6D 5H"), (N_("Leave the 5"), "9S 7H")),
    Idea.DOUBLE: ((N_("Doubled: wins 20"), "6S 4H 3C"), (N_("Dealer: 24"), "6C 8D KS")),
    Idea.SPLIT_TO_WIN: ((N_("One 9 makes 19"), "9S KH"), (N_("The other makes 20"), "9D AC")),
    Idea.GIVE_UP_A_HAND: ((N_("Take the king away"), "TS 6H KC"), (N_("Dealer: only 17"), "TD 7C")),
    Idea.SOFT_ACE: ((N_("Soft 17"), "AS 6H"), (N_("Still 17, then 21"), "AS 6H KC 4D")),
    Idea.SPLIT_TO_USE_UP: ((N_("Split away two cards"), "4S KH"), (N_("Both are gone"), "4D QC")),
    Idea.STEER: ((N_("Take one card more"), "TS 2H 5C"), (N_("Next round: blackjack"), "AD KS")),
    Idea.GIVE_UP_A_ROUND: ((N_("Lose 10 now"), "TS 9H 5C"), (N_("Win 20 next round"), "6D 5S KH")),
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
    if number + 1 in chapter.numbers:
        onward = _("Next puzzle"), partial(open_numbered, shell, number + 1)
    elif number + 1 in ladder():
        onward = _("Next chapter"), partial(_open_chapter, shell, number + 1)
    else:
        onward = _("Endless puzzles"), partial(open_endless, shell, Level.HARD)
    shell.push(PuzzleScene(shell, ladder()[number], Billing(name, onward, idea=chapter.idea)))


def _open_chapter(shell: Shell, number: int) -> None:
    shell.back_to(Route.LADDER)
    shell.open(Route.CHAPTER, chapter_of(number))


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

    onward = _("Next puzzle"), partial(open_endless, shell, level)
    _open_found(shell, find(), Billing(_(LEVEL_NAMES[level]), onward, level=level))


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
        _open_found(shell, puzzle_at(deal, rounds), Billing(title, compare=compare, day=day))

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


def _stars_by_number(player: Player) -> dict[int, int]:
    earned = {(each.deal, each.rounds): each.stars for each in player.puzzles.progress.solved}
    return {number: earned.get((puzzle.deal, puzzle.rounds), 0) for number, puzzle in ladder().items()}


def _play_button(shell: Shell, number: int) -> Button:
    label = _("Play puzzle {number}").format(number=number)
    return default_button("play", label, partial(open_numbered, shell, number))


class LadderScene(Page):
    title = N_("Puzzles")
    column_width = WIDEST

    def fill(self, form: Form) -> None:
        form.sections(self._add_next, self._add_chapters, self._add_endless)

    def _add_next(self, form: Form) -> None:
        sheet, number, stars = form.sheet, next_number(self.shell), _stars_by_number(self.player).values()
        solved = _("{solved} of {all} solved").format(solved=sum(map(bool, stars)), all=len(stars))

        def draw(box: Box) -> None:
            sheet.panel(box, theme.PUZZLE_PLUM, theme.FELT_GOLD, 16)
            foot, upper = box.inset(14).cut_bottom(ROW, 10)
            art, words = upper.cut_right(upper.h * 1.25, 4)
            draw_fan(sheet, art, ["5H", "KS", "6D"])
            count, name = Box.around(words.centre, words.w, min(words.h, 96)).cut_bottom(20)
            sheet.paragraph(_(CHAPTER_TITLES[chapter_of(number).idea]), name, theme.TITLE.sized(21 / sheet.text_scale))
            sheet.text(f"{solved} · {stars_text(sum(stars))}", count, theme.NOTE.coloured(theme.IVORY), Align.LEFT)
            _play_button(self.shell, number).draw(sheet, foot)

        form.custom(230 if sheet.shape is Shape.WIDE else 164, draw)

    def _add_chapters(self, form: Form) -> None:
        stars = _stars_by_number(self.player)
        for place, chapter in enumerate(chapters(), 1):
            earned = [stars[number] for number in chapter.numbers]
            form.custom(52, partial(self._draw_chapter, form.sheet, place, chapter, earned))

    def _draw_chapter(self, sheet: Sheet, place: int, chapter: Chapter, stars: list[int], box: Box) -> None:
        title, solved = _(CHAPTER_TITLES[chapter.idea]), sum(map(bool, stars))
        label = _("Chapter {number}, {title}: {solved} of {all} solved, {stars}").format(
            number=place, title=title, solved=solved, all=len(stars), stars=stars_text(sum(stars))
        )
        widgets.plate(sheet, box, Control(f"chapter-{place}", label, self.opener(ChapterScene, chapter)))
        mark, rest = box.inset(8, 7).cut_left(30, GAP)
        sheet.text(number_text(place), mark, theme.TITLE.coloured(theme.GOLD), spoken=False)
        tally, rest = rest.cut_right(54, GAP)
        star, count = tally.cut_left(20, 4)
        sheet.icon("star" if solved else "star-hollow", star.centre, 18, theme.GOLD if solved else theme.FAINT)
        sheet.text(number_text(sum(stars)), count, theme.LABEL.sized(15), Align.LEFT, spoken=False)
        name, bar = rest.cut_top(24, 5)
        sheet.text(title, name, theme.BODY, Align.LEFT, spoken=False)
        for cell, earned in zip(bar._replace(h=5).columns(len(stars), 2), stars, strict=True):
            sheet.panel(cell, theme.GOLD if earned else theme.EDGE, None, 2)

    def _add_endless(self, form: Form) -> None:
        form.heading(_("Endless puzzles"))
        for level in Level:
            solved = sum(each.level == level for each in self.player.puzzles.progress.solved)
            rounds = _("Two rounds.") if level is Level.HARD else _("One round.")
            tally = ngettext("{n:,} solved.", "{n:,} solved.", solved).format(n=solved)
            note = sentences(rounds, tally if solved else "")
            name = _(LEVEL_NAMES[level])
            form.link(Control(f"endless-{level}", name, partial(open_endless, self.shell, level)), note, "cards")
        whole_deals = [each.record for each in self.player.puzzles.progress.tries if each.rounds is None]
        if whole_deals:
            form.heading(_("Solitaire deals"))
        for place, record in enumerate(whole_deals):
            name = _("Continue deal {number}, face up").format(number=record.deal)
            form.link(Control(f"face-up-{place}", name, partial(open_face_up, self.shell, record)), icon="eye")


class ChapterScene(Page):
    def __init__(self, shell: Shell, chapter: Chapter) -> None:
        super().__init__(shell)
        self.title, self._chapter = _(CHAPTER_TITLES[chapter.idea]), chapter

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {_(CHAPTER_IDEAS[self._chapter.idea])}")

    def fill(self, form: Form) -> None:
        idea, numbers, stars = self._chapter.idea, self._chapter.numbers, _stars_by_number(self.player)
        picture(form, [fan(_(caption), hand) for caption, hand in _EXAMPLES[idea]], theme.PUZZLE_PLUM)
        form.paragraph(_(CHAPTER_IDEAS[idea]), theme.BODY, Align.CENTRE)
        current = next_number(self.shell, numbers)
        across = 10 if form.sheet.shape is Shape.SHORT and form.width >= 560 else 5
        height = _TILE if form.width < 560 or across > 5 else 72

        def draw(row: range, box: Box) -> None:
            for number, cell in zip(row, box.columns(across, GAP), strict=False):
                self._draw_tile(form.sheet, cell, number, stars[number], number == current)

        for first in range(0, len(numbers), across):
            form.custom(height, partial(draw, numbers[first : first + across]), first + across < len(numbers))

    def _draw_tile(self, sheet: Sheet, box: Box, number: int, stars: int, current: bool) -> None:
        status = stars_text(stars) if stars else _("not solved")
        label = _("Puzzle {number}: {status}").format(number=number, status=status)
        control = Control(f"puzzle-{number}", label, partial(open_numbered, self.shell, number))
        ink = widgets.plate(sheet, box, control, Look.CHOSEN if current else Look.PLAIN if stars else Look.ON_FELT)
        figure, row = box.inset(4, 6).rows([5, 3])
        sheet.text(number_text(number), figure, theme.LABEL.coloured(ink), spoken=False)
        widgets.draw_stars(sheet, row, stars)

    def footer(self) -> Sequence[Button]:
        return [_play_button(self.shell, next_number(self.shell, self._chapter.numbers))]
