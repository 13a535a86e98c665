"""The keys that cards are tapped in with."""

from burncard.notation.hands import VALUE_NAMES
from burncard.presentation.words import RANK_NAMES
from burncard.ui import theme
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look, plate

KEY_GAP = 6
_TYPED = {"A": ("a",), "T": ("t", "0", "j", "q", "k")}  # 1 is left free, so that typing 10 gives a ten


def typed_keys(rank: str) -> tuple[str, ...]:
    return _TYPED.get(rank, (rank,))


def spoken_rank(rank: str) -> str:
    return "10, jack, queen or king" if rank == "T" else RANK_NAMES[rank].capitalize()


def places(box: Box) -> dict[str, Box]:
    """Two rows of five, by rank."""
    cells = [cell for row in box.rows(2, KEY_GAP) for cell in row.columns(5, KEY_GAP)]
    return dict(zip(VALUE_NAMES, cells, strict=True))


def draw_key(sheet: Sheet, box: Box, control: Control, rank: str, under: str = "") -> None:
    """Like the corner of a card, with perhaps a small figure under its rank."""
    ink = plate(sheet, box, control, Look.PLAIN, 8)
    if not control.refusal:
        sheet.panel(box, theme.IVORY, None, 8)
        ink = theme.INK
    face = box
    if under:
        face, foot = box.inset(0, 4).rows([3, 2])
        sheet.text(under, foot, theme.SMALL_BOLD.coloured(ink), spoken=False)
    sheet.text(rank.replace("T", "10"), face, theme.TITLE.sized(24 / sheet.text_scale).coloured(ink), spoken=False)
