"""The skill figures: the share and run of right decisions, their trend, and the hands that cost most."""

from functools import partial

from burncard.engine.money import TENTHS
from burncard.engine.rules import GameKind
from burncard.presentation import skill as wording
from burncard.presentation.words import counted, row_name
from burncard.profile.skill import COST_SCALE, Leak, Skill
from burncard.scenes.kit.base import Shell
from burncard.scenes.train.flash_cards import FlashCardDrill
from burncard.scenes.train.index_cards import IndexDrill
from burncard.strategy.chart import HandKind
from burncard.strategy.judge import Standard
from burncard.training.drills.progress import Tally
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.graph import Series, line_graph, ring
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Figure

_LIVE = {GameKind.CASINO: "This shoe", GameKind.SOLITAIRE: "This game"}
_TREND_WINDOWS = (100, 50, 20, 10)
_TREND_POINTS = 60
_COSTLIEST = 3


def add_decisions(form: Form, shell: Shell, kind: GameKind) -> None:
    book = shell.player.statistics
    skill, live = book.all_time(kind), book.live(kind)
    form.heading("Your decisions, all time")
    if not skill.decisions.asked:
        form.paragraph("Hit, stand, double or split, and the share that you get right will show here.", theme.NOTE)
        return
    form.custom(128, partial(_draw_share, form.sheet, skill.decisions))
    if live.asked:
        form.heading(_LIVE[kind])
        share = Figure(f"Right, of {counted(live.asked, 'decision')}", wording.share_text(live))
        form.figures(share, Figure("Right in a row", f"{live.streak:,}"))
    _add_trend(form, skill)
    if skill.leaks:
        form.heading("The hands that cost you most")
    for place, leak in enumerate(skill.leaks[:_COSTLIEST]):
        name, cost = row_name(leak.part, leak.row), leak.cost / COST_SCALE / TENTHS
        note = wording.leak_text(leak.mistakes, cost, kind)
        practise = Control(f"leak-{place}", f"{name}. {note} Open its flash cards", partial(_drill, shell, kind, leak))
        form.link(practise, name, f"{note} Practise it.", "train")


def _drill(shell: Shell, kind: GameKind, leak: Leak) -> None:
    """The chart's cards would teach a counter to miss the row's indices."""
    player, row = shell.player, HandKind(leak.part, leak.row)
    if player.settings.standard is Standard.COUNT:
        shell.push(IndexDrill(shell, player.seat(kind).next_rules, only=row))
    else:
        shell.push(FlashCardDrill(shell, only=row, kind=kind))


def _draw_share(sheet: Sheet, tally: Tally, box: Box) -> None:
    sheet.panel(box, theme.RAISED)
    dial, words = box.inset(14).cut_left(100, 16)
    ring(sheet, dial, tally.right / tally.asked)
    figure, caption = Box.around(dial.centre, 70, 44).rows([2, 1])
    sheet.text(wording.share_text(tally), figure, theme.FIGURE.sized(26), spoken=False)
    sheet.text("right", caption, theme.SMALL, spoken=False)
    sheet.spoken.append(f"{wording.right_of(tally)}, {wording.share_text(tally)}")
    top, *runs = words.rows(3)
    sheet.text(f"{tally.right:,} of {counted(tally.asked, 'decision')}", top, theme.LABEL, Align.LEFT, spoken=False)
    lines = (("flame", f"{tally.streak:,} right in a row"), ("trophy", f"Best run {tally.best_streak:,} right"))
    for line, (icon, text) in zip(runs, lines, strict=True):
        mark, rest = line.cut_left(22, 8)
        sheet.icon(icon, mark.centre, 20, theme.GOLD)
        sheet.text(text, rest, theme.BODY, Align.LEFT)


def _add_trend(form: Form, skill: Skill) -> None:
    window = next((size for size in _TREND_WINDOWS if len(skill.recent) >= 4 * size), _TREND_WINDOWS[-1])
    shares = skill.trend(window)
    if len(shares) < 2:
        return
    points = tuple(shares[:: -(len(shares) // _TREND_POINTS + 1)][::-1])
    floor = min(80, min(points) // 10 * 10)
    form.heading("Share right, over time")
    form.custom(120, lambda box: line_graph(form.sheet, box, [Series("", points, theme.GOOD)], "{:.0f}%".format, floor))
    before = shares[-1 - window] if len(shares) > window else None
    form.paragraph(wording.trend_text(shares[-1], before, window), theme.NOTE)
