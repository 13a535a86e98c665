"""The training menu: the drills with their progress, the chart, the lab, and counting explained."""

from functools import partial

from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK
from burncard.engine.rules import GameKind
from burncard.locale import N_, _
from burncard.presentation.results import share_text
from burncard.presentation.words import sentences
from burncard.presentation.worth import signed
from burncard.scenes.counting.options import CountingOptionsScene
from burncard.scenes.counting.parts import add_tags, tag_text
from burncard.scenes.kit.illustrations import draw_fan, fan, picture
from burncard.scenes.kit.page import Page, Screen
from burncard.scenes.kit.tray import draw_tray
from burncard.scenes.lab.card import CardScene
from burncard.scenes.lab.hand import HandScene
from burncard.scenes.lab.two_tables import TwoTablesScene
from burncard.scenes.plan import PlanScene
from burncard.scenes.routes import Route
from burncard.scenes.train.drills import COUNTDOWN, FLASH_CARDS, INDEX_PLAYS, TRUE_COUNT, Tile
from burncard.ui import theme, widgets
from burncard.ui.art.table import CASINO_GREEN
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Look

DRILLS = (FLASH_CARDS, COUNTDOWN, TRUE_COUNT, INDEX_PLAYS)
_LAB_TOOLS = (
    Tile("hand", HandScene, N_("A hand"), N_("Tap in any hand and see what each move is worth."), "AS 7H"),
    Tile("compare", TwoTablesScene, N_("Two tables"), N_("See which is the better game, and why."), "rules"),
    Tile("card", CardScene, N_("A card to keep"), N_("Your table’s chart, to print on one sheet."), "chart"),
)
_EXAMPLE = ("5H", "3C", "KS", "8D", "6S")
_ROOM_FOR_CARDS = 600  # in a lower window they would push the primer's last step out of sight


class TrainingScene(Screen):
    title = N_("Training")

    def shown(self) -> None:
        self.tasks.start("grading", self.player.statistics.catch_up())  # it may find more mistakes to learn
        super().shown()

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        introduction = _("Tens and aces favour you. Counters keep track of them, and bet more when plenty are left.")
        tall, short = sheet.shape is Shape.TALL, sheet.shape is Shape.SHORT
        gap, style = (16, theme.BODY.sized(18)) if sheet.shape is Shape.WIDE else (GAP, theme.NOTE)
        body = Box.around(body.centre, min(body.w, 600) if tall else body.w, min(body.h, 740 if tall else 560))
        words, body = body.cut_top(sheet.paragraph_height(introduction, body.w, style) + 4, gap if short else gap + 4)
        sheet.paragraph(introduction, words, style.coloured(theme.IVORY), Align.LEFT if tall else Align.CENTRE)
        links, body = body.cut_bottom(68 if tall else 48 if short else 56, gap)
        boxes = (body.rows if tall else body.columns)(len(DRILLS), gap)
        for number, (box, drill) in enumerate(zip(boxes, DRILLS, strict=True), 1):
            self._draw_tile(sheet, box, drill, str(number))
        self._draw_links(sheet, links.columns([5, 5, 5, 4.6, 6] if tall else [5, 5.4, 4, 4, 6], gap))
        sheet.first_focus = DRILLS[0].name
        place, bar = bar.cut_right(190 if sheet.shape is Shape.WIDE else 148, GAP)
        label = _("The rehearsal. A whole shoe against the clock, graded")
        rehearse = Control("rehearsal", label, self.opener(Route.REHEARSAL, own_table=True), ("r",))
        widgets.button(sheet, place, rehearse, _("Rehearsal"), Look.PRIMARY, "play")
        return bar

    def _draw_tile(self, sheet: Sheet, box: Box, drill: Tile, key: str) -> None:
        title, purpose, tally = _(drill.title), _(drill.purpose), self.player.drills.value.tally(drill.name)
        share = _("{share} right").format(share=share_text(tally)) if tally.asked else ""
        notes = [each for each in (share, drill.note(self.player)) if each] or [_("Not tried yet")]
        label = f"{title}. {purpose} {', '.join(notes)}"
        widgets.plate(sheet, box, Control(drill.name, label, self.opener(drill.scene), (key,)), radius=16)
        wide, inner = sheet.shape is Shape.WIDE, box.inset(GAP)
        roomy = sheet.shape is Shape.TALL and box.h > 160
        name = theme.TITLE if wide else theme.LABEL
        note = theme.NOTE.sized(16) if wide else theme.NOTE if roomy else theme.SMALL
        heights = [sheet.line_height(name) + 2, 0.0, 28 if wide else 22]
        if sheet.shape is Shape.TALL:
            picture, words = inner.cut_left(min(inner.h, inner.w * (0.42 if roomy else 0.3)), 12)
            heights[1] = sheet.paragraph_height(purpose, words.w, note)
            align = Align.LEFT
        else:
            margin = 10 if wide else 0
            heights[1] = max(sheet.paragraph_height(_(each.purpose), inner.w - 2 * margin, note) for each in DRILLS)
            words, picture = inner.cut_bottom(sum(heights) + 2 * margin, 4)
            words, align = words.inset(margin, 0), Align.CENTRE
        _draw_picture(sheet, picture, drill.picture)
        upper, middle, lower = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        sheet.text(title, upper, name, align, spoken=False)
        sheet.paragraph(purpose, middle, note, align, spoken=False)
        sheet.text(" · ".join(notes), lower, theme.HEADING, align, spoken=False)

    def _draw_links(self, sheet: Sheet, places: list[Box]) -> None:
        rules = self.player.seat(self.player.settings.last_table or GameKind.CASINO).next_rules
        options = Control("counting-options", _("Counting options"), self.opener(CountingOptionsScene), ("o",))
        links = (
            (Control("primer", _("How to count"), self.opener(PrimerScene), ("h",)), "help", _("Learn")),
            (Control("chart", _("Strategy chart"), self.opener(Route.CHART, rules), ("g",)), "chart", _("Chart")),
            (Control("plan", _("Bet plan"), self.opener(PlanScene), ("b",)), "chip", _("Bets")),
            (Control("lab", _("The lab"), self.opener(LabScene), ("l",)), "lab", _("Lab")),
            (options, "options", _("Options")),
        )
        for box, (control, icon, brief) in zip(places, links, strict=True):
            if sheet.shape is Shape.TALL:
                widgets.plate(sheet, box, control)
                caption, mark = box.inset(4, 8).cut_bottom(20)
                sheet.icon(icon, mark.centre, 24, theme.GOLD)
                sheet.text(brief, caption, theme.SMALL_BOLD.sized(14), spoken=False)
            else:
                widgets.button(sheet, box, control, icon=icon)


class LabScene(Page):
    title = N_("The lab")

    def fill(self, form: Form) -> None:
        form.paragraph(
            _("Ask about any hand or table. Nothing here touches your chips or your statistics."), theme.NOTE
        )
        height = {Shape.WIDE: 150, Shape.TALL: 132, Shape.SHORT: 104}[form.sheet.shape]
        for number, tool in enumerate(_LAB_TOOLS, 1):
            form.custom(height, partial(self._draw_tile, form.sheet, tool, str(number)))

    def _draw_tile(self, sheet: Sheet, tool: Tile, key: str, box: Box) -> None:
        name, purpose = _(tool.title), _(tool.purpose)
        widgets.plate(sheet, box, Control(tool.name, f"{name}. {purpose}", self.opener(tool.scene), (key,)), radius=16)
        inner = box.inset(GAP)
        picture, words = inner.cut_left(min(inner.h, inner.w * 0.34), 14)
        _draw_picture(sheet, picture, tool.picture)
        heights = [sheet.line_height(theme.TITLE) + 2, sheet.paragraph_height(purpose, words.w, theme.NOTE)]
        upper, lower = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        sheet.text(name, upper, theme.TITLE, Align.LEFT, spoken=False)
        sheet.paragraph(purpose, lower, theme.NOTE, spoken=False)


def _draw_picture(sheet: Sheet, box: Box, subject: str) -> None:
    sheet.panel(box, CASINO_GREEN, None, 10)
    if subject.islower():
        sheet.icon(subject, box.centre, box.w * 0.5, theme.FELT_GOLD)
    elif subject:
        draw_fan(sheet, box.inset(5), subject.split())
    else:
        height = min(box.h * 0.82, box.w * 0.9)
        draw_tray(sheet, Box.around(box.centre, height * 0.72, height), 170, 6)


class PrimerScene(Page):
    """Card counting, for someone who has never tried it."""

    title = N_("How to count")
    read_aloud = True

    def fill(self, form: Form) -> None:
        system = self.player.settings.system
        form.paragraph(_("Tens and aces help you, and small cards help the dealer. A count tells you which are left."))
        form.heading(_("1. Keep a running count"))
        start = _("Start each shuffle from 0 with one deck, and {step:g} lower for each further deck.")
        start = _("Start each shuffle from 0.") if system.balanced else start.format(step=system.deck_sum)
        form.paragraph(sentences(start, _("For every card you see, add its {system} tag:").format(system=system.name)))
        form.keep_together()
        add_tags(form, system)
        form.keep_together()
        self._example(form, system)
        if system.balanced:
            form.heading(_("2. Turn it into a true count"))
            form.paragraph(_("Divide by the decks left. With half a deck to come, +2 becomes +4."))
        else:
            form.heading(_("2. Use it as it stands"))
            drifts = _("{system} is unbalanced: it drifts upward as cards are dealt, so you never divide.")
            form.paragraph(drifts.format(system=system.name))
        form.heading(_("3. Bet more when it is high"))
        form.paragraph(_("The edge is small, and there only if you play by the chart, so learn that first."))

    def _example(self, form: Form, system: CountingSystem) -> None:
        tags = [system.tags[card.value - 1] for name in _EXAMPLE for card in DECK if str(card) == name]
        groups = [fan(tag_text(tag), name) for name, tag in zip(_EXAMPLE, tags, strict=True)]
        if form.sheet.box.h >= _ROOM_FOR_CARDS * form.sheet.text_scale:
            picture(form, groups)
            form.keep_together()
        total = _("A 5, a 3, a king, an 8 and a 6 add up to {count}.").format(count=signed(sum(tags)))
        form.paragraph(total, theme.NOTE, Align.CENTRE)
