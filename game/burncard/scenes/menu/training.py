"""The two training menus, Practice and Counting."""

from abc import abstractmethod
from collections.abc import Sequence

from burncard.engine.rules import GameKind
from burncard.locale import N_, _
from burncard.presentation.results import share_text
from burncard.presentation.words import sentences
from burncard.scenes.chart import ChartScene
from burncard.scenes.help import PrimerScene
from burncard.scenes.kit.base import Scene, Screen, Shell
from burncard.scenes.kit.illustrations import draw_fan
from burncard.scenes.kit.tray import draw_tray
from burncard.scenes.lab.hand import HandScene
from burncard.scenes.lab.two_tables import TwoTablesScene
from burncard.scenes.plan.scene import PlanScene
from burncard.scenes.routes import Route
from burncard.scenes.train.aces import ACES
from burncard.scenes.train.drills import FLASH_CARDS, INDEX_PLAYS, TRUE_COUNT, Tile
from burncard.scenes.train.running_count import COUNTDOWN
from burncard.ui import theme, widgets
from burncard.ui.geometry import GAP, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Look


def _chart(shell: Shell) -> Scene:
    player, kind = shell.player, shell.player.settings.last_table or GameKind.CASINO
    return ChartScene(shell, player.seat(kind).next_rules, method=player.method_for(kind))


_TOOLS = (
    Tile("chart", _chart, N_("Strategy chart"), N_("The right move for every hand, to read or print."), "chart"),
    Tile("hand", HandScene, N_("A hand"), N_("Tap in any hand and see what each move is worth."), "AS 7H"),
    Tile("compare", TwoTablesScene, N_("Two tables"), N_("See which is the better game, and why."), "rules"),
)


class _TrainingMenu(Screen):
    """A line of introduction, a large tile for each drill or tool, and a row of buttons if there are any."""

    introduction: str

    @property
    @abstractmethod
    def tiles(self) -> Sequence[Tile]: ...

    def links(self) -> Sequence[Button]:
        return ()

    def build_body(self, sheet: Sheet, body: Box) -> None:
        introduction = _(self.introduction)
        tall, short = sheet.shape is Shape.TALL, sheet.shape is Shape.SHORT
        gap, style = (16, theme.BODY.sized(18)) if sheet.shape is Shape.WIDE else (GAP, theme.NOTE)
        body = Box.around(body.centre, min(body.w, 600) if tall else body.w, min(body.h, 740 if tall else 560))
        words, body = body.cut_top(sheet.paragraph_height(introduction, body.w, style) + 4, gap if short else gap + 4)
        sheet.paragraph(introduction, words, style.coloured(theme.IVORY), Align.LEFT if tall else Align.CENTRE)
        if links := self.links():
            row, body = body.cut_bottom(68 if tall else 48 if short else 56, gap)
            for box, link in zip(row.columns(len(links), gap), links, strict=True):
                if tall:
                    link.draw_as_tool(sheet, box)
                else:
                    link.draw(sheet, box)
        boxes = (body.rows if tall else body.columns)(len(self.tiles), gap)
        for number, (box, tile) in enumerate(zip(boxes, self.tiles, strict=True), 1):
            self._draw_tile(sheet, box, tile, str(number))
        sheet.first_focus = self.tiles[0].name

    def _progress(self, drill: Tile) -> list[str]:
        tally = self.player.drills.value.tally(drill.name)
        share = _("{share} right").format(share=share_text(tally)) if tally.asked else ""
        return [each for each in (share, drill.note(self.player)) if each] or [_("Not tried yet")]

    def _draw_tile(self, sheet: Sheet, box: Box, drill: Tile, key: str) -> None:
        title, purpose, notes = _(drill.title), _(drill.purpose), [] if drill in _TOOLS else self._progress(drill)
        label = sentences(f"{title}.", purpose, ", ".join(notes))
        widgets.plate(sheet, box, Control(drill.name, label, self.opener(drill.scene), (key,)), radius=16)
        wide, inner = sheet.shape is Shape.WIDE, box.inset(GAP)
        roomy = sheet.shape is Shape.TALL and box.h > 160
        name = theme.TITLE if wide else theme.LABEL
        note = theme.NOTE.sized(16) if wide else theme.NOTE if roomy else theme.SMALL
        heights = [sheet.line_height(name) + 2, 0.0, 28 if wide else 22]
        if sheet.shape is Shape.TALL:
            picture, words = inner.cut_left(min(inner.h, inner.w * (0.42 if roomy else 0.3)), 12)
            heights[1:] = sheet.paragraph_height(purpose, words.w, note), heights[2] if notes else 0
            align = Align.LEFT
        else:
            margin = 10 if wide else 0
            heights[1] = max(sheet.paragraph_height(_(each.purpose), inner.w - 2 * margin, note) for each in self.tiles)
            words, picture = inner.cut_bottom(sum(heights) + 2 * margin, 4)
            words, align = words.inset(margin, 0), Align.CENTRE
        _draw_picture(sheet, picture, drill.picture)
        upper, middle, lower = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        sheet.text(title, upper, name, align, spoken=False)
        sheet.paragraph(purpose, middle, note, align, spoken=False)
        sheet.text(" · ".join(notes), lower, theme.HEADING, align, spoken=False)


class PracticeScene(_TrainingMenu):
    title = N_("Practice")
    follows_saves = True
    introduction = N_("Every hand has a right move. You risk no chips here.")
    tiles = (FLASH_CARDS, *_TOOLS)

    def shown(self) -> None:
        self.tasks.start("grading", self.player.statistics.catch_up())  # it may find more mistakes to learn
        super().shown()


class CountingScene(_TrainingMenu):
    title = N_("Counting")
    introduction = N_("Tens and aces favour you. Counters keep track of them, and bet more when plenty are left.")

    @property
    def tiles(self) -> Sequence[Tile]:
        side_count = [ACES] if self.player.method.counts_aces else []
        return COUNTDOWN, TRUE_COUNT, *side_count, INDEX_PLAYS

    def links(self) -> Sequence[Button]:
        label = _("The rehearsal. A whole shoe against the clock, graded")
        rehearse = Control("rehearsal", label, self.opener(Route.REHEARSAL, own_table=True), ("r",))
        primer = Control("primer", _("How to count"), self.opener(PrimerScene), ("h",))
        return (
            Button(primer, icon="help", caption=_("Learn")),
            Button(Control("plan", _("Bet plan"), self.opener(PlanScene), ("b",)), icon="chip"),
            Button(Control("journal", _("Journal"), self.opener(Route.JOURNAL), ("j",)), icon="history"),
            Button(rehearse, Look.PRIMARY, "play", _("Rehearsal")),
        )

    def build_body(self, sheet: Sheet, body: Box) -> None:
        options = Control("counting-options", _("Counting options"), self.opener(Route.COUNTING_OPTIONS), ("o",))
        widgets.icon_button(sheet, self.beside_title(), options, "options")
        super().build_body(sheet, body)


def _draw_picture(sheet: Sheet, box: Box, subject: str) -> None:
    sheet.panel(box, theme.CASINO_GREEN, None, 10)
    if subject.islower():
        sheet.icon(subject, box.centre, box.w * 0.5, theme.FELT_GOLD)
    elif subject:
        draw_fan(sheet, box.inset(5), subject.split())
    else:
        height = min(box.h * 0.82, box.w * 0.9)
        draw_tray(sheet, Box.around(box.centre, height * 0.72, height), 170, 6)
