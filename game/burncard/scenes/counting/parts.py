"""What the counting screens share: counts in words and tiles, a system's tags, and keys for choosing."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from burncard.counting.method import Method
from burncard.counting.systems import CountingSystem, Rounding
from burncard.engine.cards import DECK, RED_SEVENS, Counts
from burncard.locale import N_, NC_, _, number_text
from burncard.presentation.words import sentences, signed
from burncard.profile.player import Player
from burncard.strategy.advice import Standard
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import TARGET, Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Figure

VALUES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""In the order that counters list them, with the ace beside the tens."""
CAPTIONS = N_("Running count"), N_("True count"), N_("Cards left")
_KEY_GAP = 6
_RED = (196, 22, 42)
_NARROW_CAPTIONS = NC_("the running count", "Running"), NC_("the true count", "True"), N_("Cards left")


def tag_text(tag: float) -> str:
    half = number_text(0.5)
    return signed(tag).replace(half, "½").replace(half.removeprefix("0"), "½")


def rank_plural(value: int) -> str:
    return _("aces") if value == 1 else _("tens and pictures") if value == 10 else _("{rank}s").format(rank=value)


def count_figures(
    method: Method, unseen: Counts, decks: int, captions: tuple[str, str, str] = CAPTIONS
) -> list[Figure]:
    """The true count is cut short, so that +1.96 does not seem to reach an index of +2."""
    true, cut = method.true(unseen, decks), math.floor if method.rounding is Rounding.FLOOR else math.trunc
    return [
        Figure(_(captions[0]), signed(method.system.running(unseen, decks)), theme.GOLD),
        *([] if true is None else [Figure(_(captions[1]), signed(cut(round(10 * true, 9)) / 10, 1))]),
        Figure(_(captions[2]), str(sum(unseen))),
    ]


def side_count_figures(method: Method, unseen: Counts, decks: int) -> list[Figure]:
    aces, count = str(unseen[0]), signed(method.bet_count(unseen, decks))
    return [Figure(_("Aces left"), aces), Figure(_("Count for bets"), count)] if method.counts_aces else []


def add_count(form: Form, method: Method, unseen: Counts, decks: int) -> None:
    form.figures(*count_figures(method, unseen, decks, _NARROW_CAPTIONS if form.width < 300 else CAPTIONS))
    if figures := side_count_figures(method, unseen, decks):
        form.figures(*figures)


def figures_sentence(figures: list[Figure]) -> str:
    return " ".join(f"{figure.caption} {figure.value}." for figure in figures)


def shown_tag(system: CountingSystem, value: int) -> float:
    """In a system that counts only the red sevens, a seven's tag is that of a red one."""
    return system.tag(RED_SEVENS[0] if value == 7 else DECK[value - 1])


def colour_note(system: CountingSystem) -> str:
    return _("Only the sevens of hearts and diamonds count.") if system.red_sevens else ""


def tags_sentence(system: CountingSystem) -> str:
    tags, groups = {value: shown_tag(system, value) for value in VALUES}, []
    for tag in sorted(set(tags.values()), reverse=True):
        ranks = ", ".join(rank_plural(value) for value in VALUES if tags[value] == tag)
        groups.append(_("{tag} for {ranks}").format(tag=signed(tag), ranks=ranks))
    said = _("{system} counts {tags}.").format(system=system.name, tags="; ".join(groups))
    return sentences(said, colour_note(system))


def draw_tags(sheet: Sheet, box: Box, system: CountingSystem, spoken: bool = True) -> None:
    """Ten little cards, each over what it adds to the count."""
    if spoken:
        sheet.spoken.append(tags_sentence(system))
    for cell, value in zip(box.columns(len(VALUES), 3), VALUES, strict=True):
        (below, above), tag = cell.cut_bottom(20, 2), shown_tag(system, value)
        _draw_rank(sheet, above, value, red=value == 7 and system.red_sevens)
        style = theme.SMALL_BOLD.sized(14 / sheet.text_scale).coloured(theme.sign_colour(tag) if tag else theme.MUTED)
        sheet.text(tag_text(tag), below.inset(-1.5, 0), style, spoken=False)


def _draw_rank(sheet: Sheet, box: Box, value: int, red: bool = False) -> None:
    card = box.narrowed(box.h / 1.3)
    sheet.panel(card, theme.IVORY, None, 4)
    style = theme.LABEL.sized(max(15, card.w * 0.5) / sheet.text_scale).coloured(_RED if red else theme.INK)
    sheet.text("A" if value == 1 else str(value), card, style, spoken=False)


def add_tags(form: Form, system: CountingSystem) -> None:
    form.custom(22 + min(52, form.width / 10 * 1.2), lambda box: draw_tags(form.sheet, box, system))
    if note := colour_note(system):
        form.remark(note)


def add_choices(
    form: Form,
    name: str,
    caption: str,
    options: Mapping[str, str],
    chosen: str,
    change: Callable[[str], object],
    across: int,
) -> None:
    """One choice of many, as a grid of buttons."""
    sheet, lines = form.sheet, math.ceil(len(options) / across)

    def draw(box: Box) -> None:
        for cell, (key, words) in zip(box.grid(lines, across, _KEY_GAP), options.items(), strict=False):
            control = Control(f"{name}-{key}", f"{caption}: {words}", partial(change, key), selected=key == chosen)
            style = theme.LABEL.sized(14 / sheet.text_scale).coloured(widgets.plate(sheet, cell, control))
            form.fitted(words, cell.inset(5, 0), style, Align.CENTRE)

    form.custom(lines * (TARGET + _KEY_GAP) - _KEY_GAP, draw)


def add_rank_keys(
    form: Form, under: Mapping[int, str], chosen: int, choose: Callable[[int], object], say: Callable[[str], str] = str
) -> None:
    """A key for each value, to choose one by. `under` is written on each, and `say` puts that into words."""
    sheet = form.sheet

    def draw(box: Box) -> None:
        for cell, value in zip(box.grid(2, 5, _KEY_GAP), VALUES, strict=True):
            label = f"{rank_plural(value)}: {say(under[value])}"
            control = Control(f"rank-{value}", label, partial(choose, value), selected=value == chosen)
            style = theme.LABEL.sized(15 / sheet.text_scale).coloured(widgets.plate(sheet, cell, control))
            rank, words = cell.inset(2, 5).cut_top(30, 1)
            _draw_rank(sheet, rank, value)
            sheet.text(under[value], words, style, spoken=False)

    form.custom(126, draw)


def add_judging(form: Form, player: Player) -> None:
    def change(on: bool) -> None:
        player.change(standard=Standard.COUNT if on else Standard.CHART)

    form.toggle("judge", _("Judge my play by my count"), player.settings.standard is Standard.COUNT, change)
