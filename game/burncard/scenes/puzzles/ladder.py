"""The ladder's chapters and the endless levels, and a chapter with its idea and its puzzles. Nothing is locked."""

from collections.abc import Sequence
from functools import partial

from burncard.locale import N_, _, ngettext, number_text
from burncard.presentation.chapters import chapter_idea, chapter_title
from burncard.presentation.results import stars_text
from burncard.presentation.words import sentences
from burncard.profile.player import Player
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.illustrations import draw_fan, fan, picture
from burncard.scenes.kit.page import Page, Section, SectionPage
from burncard.scenes.puzzles.opening import LEVEL_NAMES, next_number, open_endless, open_face_up, open_numbered
from burncard.solver.finding import Level
from burncard.solver.ladder import Chapter, Idea, chapter_of, chapters, ladder
from burncard.ui import theme, widgets
from burncard.ui.art.table import PUZZLE_PLUM
from burncard.ui.form import ROW, Button, Form, default_button
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Look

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


def _stars_by_number(player: Player) -> dict[int, int]:
    earned = {(each.deal, each.rounds): each.stars for each in player.puzzles.progress.solved}
    return {number: earned.get((puzzle.deal, puzzle.rounds), 0) for number, puzzle in ladder().items()}


def _play_button(shell: Shell, number: int) -> Button:
    label = _("Play puzzle {number}").format(number=number)
    return default_button("play", label, partial(open_numbered, shell, number))


class LadderScene(SectionPage):
    title = N_("Puzzles")

    def sections(self) -> Sequence[Section]:
        return self._add_next, self._add_chapters, self._add_endless

    def _add_next(self, form: Form) -> None:
        sheet, number, stars = form.sheet, next_number(self.shell), _stars_by_number(self.player).values()
        solved = _("{solved} of {all} solved").format(solved=sum(map(bool, stars)), all=len(stars))

        def draw(box: Box) -> None:
            sheet.panel(box, PUZZLE_PLUM, theme.FELT_GOLD, 16)
            foot, upper = box.inset(14).cut_bottom(ROW, 10)
            art, words = upper.cut_right(upper.h * 1.25, 4)
            draw_fan(sheet, art, ["5H", "KS", "6D"])
            name, count = Box.around(words.centre, words.w, min(words.h, 96)).cut_bottom(20)[::-1]
            sheet.paragraph(chapter_title(chapter_of(number).idea), name, theme.TITLE.sized(21 / sheet.text_scale))
            sheet.text(f"{solved} · {stars_text(sum(stars))}", count, theme.NOTE.coloured(theme.IVORY), Align.LEFT)
            widgets.button(sheet, foot, _play_button(self.shell, number).control, look=Look.PRIMARY)

        form.custom(230 if sheet.shape is Shape.WIDE else 164, draw)

    def _add_chapters(self, form: Form) -> None:
        stars = _stars_by_number(self.player)
        for place, chapter in enumerate(chapters(), 1):
            form.custom(
                52, partial(self._draw_chapter, form.sheet, place, chapter, [stars[n] for n in chapter.numbers])
            )

    def _draw_chapter(self, sheet: Sheet, place: int, chapter: Chapter, stars: list[int], box: Box) -> None:
        title, solved = chapter_title(chapter.idea), sum(map(bool, stars))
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
            control = Control(f"endless-{level}", f"{name}. {note}", partial(open_endless, self.shell, level))
            form.link(control, name, note, "cards")
        whole_deals = [each.record for each in self.player.puzzles.progress.tries if each.rounds is None]
        if whole_deals:
            form.heading(_("Solitaire deals"))
        for place, record in enumerate(whole_deals):
            name = _("Continue deal {number}, face up").format(number=record.deal)
            form.link(Control(f"face-up-{place}", name, partial(open_face_up, self.shell, record)), name, icon="eye")


class ChapterScene(Page):
    def __init__(self, shell: Shell, chapter: Chapter) -> None:
        super().__init__(shell)
        self.title, self._chapter = chapter_title(chapter.idea), chapter

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {chapter_idea(self._chapter.idea)}")

    def fill(self, form: Form) -> None:
        idea, numbers, stars = self._chapter.idea, self._chapter.numbers, _stars_by_number(self.player)
        picture(form, [fan(_(caption), hand) for caption, hand in _EXAMPLES[idea]], PUZZLE_PLUM)
        form.paragraph(chapter_idea(idea), theme.BODY, Align.CENTRE)
        current, across = (
            next_number(self.shell, numbers),
            10 if form.sheet.shape is Shape.SHORT and form.width >= 560 else 5,
        )

        def draw(row: range, box: Box) -> None:
            for number, cell in zip(row, box.columns(across, GAP), strict=False):
                self._draw_tile(form.sheet, cell, number, stars[number], number == current)

        for first in range(0, len(numbers), across):
            form.custom(
                _TILE if form.width < 560 or across > 5 else 72,
                partial(draw, numbers[first : first + across]),
                first + across < len(numbers),
            )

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
