"""A page too long for two columns without scrolling, which still uses a wide window's width."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from burncard.scenes.kit.page import COLUMN_GAP, Screen
from burncard.ui.form import Form, Row, draw_column, draw_scrolling
from burncard.ui.geometry import Box
from burncard.ui.sheet import Sheet
from burncard.ui.theme import GAP

Section = Callable[[Form], None]


class SectionPage(Screen):
    """Sections in one column, or dealt left and right in turn into two that scroll together."""

    @abstractmethod
    def sections(self) -> Sequence[Section]: ...

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        count, column = (2, body) if body.w >= 680 else (1, body.narrowed(600))
        forms = [Form(sheet, place.w) for place in column.columns(count, COLUMN_GAP)]
        for index, fill in enumerate(self.sections()):
            fill(forms[index % count])

        def draw_both(box: Box) -> None:
            for form, place in zip(forms, box.columns(count, COLUMN_GAP), strict=True):
                draw_column(form.rows, place)

        rows = forms[0].rows if count == 1 else [Row(max(form.height for form in forms), draw_both)]
        top = body.y - GAP + 2
        draw_scrolling(sheet, self.scroll, rows, column, Box(0, top, sheet.box.w, sheet.box.bottom - top))
        return bar
