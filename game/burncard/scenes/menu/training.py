"""The training menu: the drills with their progress, the chart, and counting explained."""

from collections.abc import Callable
from typing import NamedTuple

from burncard.engine.rules import GameKind
from burncard.presentation.results import share_text
from burncard.scenes.coaching.chart import ChartScene
from burncard.scenes.counting.options import CountingOptionsScene
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.kit.page import Screen
from burncard.scenes.kit.tray import draw_tray
from burncard.scenes.lab.menu import LabScene
from burncard.scenes.plan import PlanScene
from burncard.scenes.train.countdown import CountdownDrill, time_text
from burncard.scenes.train.flash_cards import FlashCardDrill
from burncard.scenes.train.index_cards import IndexTraining
from burncard.scenes.train.primer import PrimerScene
from burncard.scenes.train.true_count import TrueCountDrill
from burncard.training.drills.progress import Tally
from burncard.ui import theme, widgets
from burncard.ui.art.table import CASINO_GREEN
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Look

_INTRODUCTION = "Tens and aces favour you. Counters keep track of them, and bet more when plenty are left."


class _Tile(NamedTuple):
    id: str
    scene: Callable[[Shell], Scene]
    name: str
    purpose: str
    cards: tuple[str, ...]  # without any, the picture is the tray


_TILES = (
    _Tile("flash-cards", FlashCardDrill, "Flash cards", "Learn the chart, hand by hand.", ("8C", "8D")),
    _Tile("countdown", CountdownDrill, "Count down a deck", "Keep the count against the clock.", (BACK, BACK, "KS")),
    _Tile("true-count", TrueCountDrill, "True count", "Judge the discards, then divide.", ()),
    _Tile("indices", IndexTraining, "Index plays", "Know when to leave the chart.", ("TH", "6S")),
)


class TrainingScene(Screen):
    title = "Training"

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        tall, short = sheet.shape is Shape.TALL, sheet.shape is Shape.SHORT
        gap, style = (16, theme.BODY.sized(18)) if sheet.shape is Shape.WIDE else (GAP, theme.NOTE)
        body = Box.around(body.centre, min(body.w, 600) if tall else body.w, min(body.h, 740 if tall else 560))
        words, body = body.cut_top(sheet.paragraph_height(_INTRODUCTION, body.w, style) + 4, gap if short else gap + 4)
        sheet.paragraph(_INTRODUCTION, words, style.coloured(theme.IVORY), Align.LEFT if tall else Align.CENTRE)
        links, body = body.cut_bottom(68 if tall else 48 if short else 56, gap)
        boxes = (body.rows if tall else body.columns)(len(_TILES), gap)
        for number, (box, tile, notes) in enumerate(zip(boxes, _TILES, self._progress(), strict=True), 1):
            self._draw_tile(sheet, box, tile, notes, str(number))
        self._draw_links(sheet, links.columns([5, 5, 5, 4.6, 6] if tall else [5, 5.4, 4, 4, 6], gap))
        sheet.first_focus = _TILES[0].id
        place, bar = bar.cut_right(190 if sheet.shape is Shape.WIDE else 148, GAP)
        rehearse = Control("rehearsal", "The rehearsal. A whole shoe against the clock, graded", self._rehearse, ("r",))
        widgets.button(sheet, place, rehearse, "Rehearsal", Look.PRIMARY, "play")
        return bar

    def _rehearse(self) -> None:
        from burncard.scenes.tour.rehearsal.briefing import BriefingScene

        self.shell.push(BriefingScene(self.shell, own_table=True))

    def _progress(self) -> list[list[str]]:
        """For each tile."""
        drills, system = self.player.drills.value, self.player.settings.system
        times = [best.milliseconds / 1000 for best in drills.best_times if best.system == system.key]
        best = f"best {time_text(min(times))}" if times else ""
        to_learn = f"{len(drills.mistakes)} to learn" if drills.mistakes else ""
        streak = f"best streak {drills.true_count.best_streak}" if drills.true_count.best_streak else ""
        return [
            _notes(drills.flash_cards, to_learn),
            _notes(drills.countdown, best),
            _notes(drills.true_count, streak),
            _notes(drills.index_cards, ""),
        ]

    def _draw_tile(self, sheet: Sheet, box: Box, tile: _Tile, notes: list[str], key: str) -> None:
        label = f"{tile.name}. {tile.purpose} {', '.join(notes)}"
        widgets.plate(sheet, box, Control(tile.id, label, self.opener(tile.scene), (key,)), radius=16)
        wide, inner = sheet.shape is Shape.WIDE, box.inset(GAP)
        roomy = sheet.shape is Shape.TALL and box.h > 160
        name = theme.TITLE if wide else theme.LABEL
        note = theme.NOTE.sized(16) if wide else theme.NOTE if roomy else theme.SMALL
        heights = [sheet.line_height(name) + 2, 0.0, 28 if wide else 22]
        if sheet.shape is Shape.TALL:
            picture, words = inner.cut_left(min(inner.h, inner.w * (0.42 if roomy else 0.3)), 12)
            heights[1] = sheet.paragraph_height(tile.purpose, words.w, note)
            align = Align.LEFT
        else:
            margin = 10 if wide else 0
            heights[1] = max(sheet.paragraph_height(each.purpose, inner.w - 2 * margin, note) for each in _TILES)
            words, picture = inner.cut_bottom(sum(heights) + 2 * margin, 4)
            words, align = words.inset(margin, 0), Align.CENTRE
        self._draw_picture(sheet, picture, tile)
        upper, middle, lower = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        sheet.text(tile.name, upper, name, align, spoken=False)
        sheet.paragraph(tile.purpose, middle, note, align, spoken=False)
        sheet.text(" · ".join(notes), lower, theme.HEADING, align, spoken=False)

    def _draw_picture(self, sheet: Sheet, box: Box, tile: _Tile) -> None:
        sheet.panel(box, CASINO_GREEN, None, 10)
        if tile.cards:
            draw_fan(sheet, box.inset(5), tile.cards)
        else:
            height = min(box.h * 0.82, box.w * 0.9)
            draw_tray(sheet, Box.around(box.centre, height * 0.72, height), 170, 6)

    def _draw_links(self, sheet: Sheet, places: list[Box]) -> None:
        rules = self.player.seat(self.player.settings.last_table or GameKind.CASINO).next_rules
        links = (
            (Control("primer", "How to count", self.opener(PrimerScene), ("h",)), "help", "Learn"),
            (Control("chart", "Strategy chart", self.opener(ChartScene, rules), ("g",)), "chart", "Chart"),
            (Control("plan", "Bet plan", self.opener(PlanScene), ("b",)), "chip", "Bets"),
            (Control("lab", "The lab", self.opener(LabScene), ("l",)), "lab", "Lab"),
            (
                Control("counting-options", "Counting options", self.opener(CountingOptionsScene), ("o",)),
                "options",
                "Options",
            ),
        )
        for box, (control, icon, brief) in zip(places, links, strict=True):
            if sheet.shape is Shape.TALL:
                widgets.plate(sheet, box, control)
                caption, mark = box.inset(4, 8).cut_bottom(20)
                sheet.icon(icon, mark.centre, 24, theme.GOLD)
                sheet.text(brief, caption, theme.SMALL_BOLD.sized(14), spoken=False)
            else:
                widgets.button(sheet, box, control, icon=icon)


def _notes(tally: Tally, more: str) -> list[str]:
    share = f"{share_text(tally)} right" if tally.asked else ""
    return [note for note in (share, more) if note] or ["Not tried yet"]
