"""Full screens with a title and a way back. Rows that do not fit scroll."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from burncard.locale import _
from burncard.scenes.kit.base import Scene
from burncard.ui import theme, widgets
from burncard.ui.art.table import ROOM
from burncard.ui.backdrop import lay_felt
from burncard.ui.form import COLUMN_GAP, ROW, Button, Form, Row, button_row, draw_columns, draw_scrolling, fit_in_two
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET

WIDEST = 1000

Section = Callable[[Form], None]


class Screen(Scene):
    """The frame alone, for a scene that lays out its own body."""

    cloth = ROOM

    def shown(self) -> None:
        super().shown()
        self.tasks.run(0)  # a stored answer takes one step, and a progress bar would only flash

    def build(self, sheet: Sheet) -> None:
        lay_felt(sheet, self.cloth)
        margin = 20 if sheet.shape is Shape.WIDE else 10
        bar, body = sheet.box.inset(margin + 2, margin).narrowed(WIDEST).cut_top(TARGET, margin)
        back, bar = bar.cut_left(TARGET, 12)
        widgets.icon_button(sheet, back, Control("back", _("Back"), self.leave, ("escape",)), "back")
        bar = self.build_body(sheet, body, bar)
        sheet.text(self.heading, bar, theme.TITLE, Align.LEFT, spoken=False)

    @abstractmethod
    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        """Fill the body. Buttons may be cut from the right of the title bar; return what is left for the title."""


class Page(Screen):
    """Rows in one column, or in two where that saves them from scrolling."""

    @abstractmethod
    def fill(self, form: Form) -> None:
        """Add the rows. It may be called more than once for a layout, so it must change nothing."""

    def footer(self) -> Sequence[Button]:
        """Buttons that stay at the foot while the rows scroll."""
        return ()

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        buttons = self.footer()
        foot, body = body.cut_bottom(ROW, GAP) if buttons else (body, body)
        column = body.narrowed(600)
        self.fill(form := Form(sheet, column.w))
        half = body.columns(2, COLUMN_GAP)[0]
        if form.height > body.h and body.w >= 680 and (halves := fit_in_two(sheet, self.fill, half)):
            draw_columns(halves, body)
        else:
            top, bottom = body.y - GAP + 2, body.bottom + GAP - 2
            if sheet.box.bottom - bottom < TARGET / 2:  # nothing lies beneath, so the rows run off the screen
                bottom = sheet.box.bottom
            draw_scrolling(sheet, self.scroll, form.rows, column, Box(0, top, sheet.box.w, bottom - top))
        if buttons:
            button_row(sheet, foot.narrowed(600), buttons)
        return bar


class SectionPage(Screen):
    """A long page. Its sections go in one column, or left and right in turn into two that scroll together."""

    @abstractmethod
    def sections(self) -> Sequence[Section]: ...

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        count, column = (2, body) if body.w >= 680 else (1, body.narrowed(600))
        forms = [Form(sheet, place.w) for place in column.columns(count, COLUMN_GAP)]
        for index, fill in enumerate(self.sections()):
            fill(forms[index % count])
        draw_both = partial(draw_columns, [form.rows for form in forms])
        rows = forms[0].rows if count == 1 else [Row(max(form.height for form in forms), draw_both)]
        top = body.y - GAP + 2
        draw_scrolling(sheet, self.scroll, rows, column, Box(0, top, sheet.box.w, sheet.box.bottom - top))
        return bar
