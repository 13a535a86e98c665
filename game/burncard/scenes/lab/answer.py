"""The lab's answer about a hand: each move's worth, why, and the dealer's chances."""

from functools import partial
from typing import NamedTuple

from burncard.engine.decision import Decision
from burncard.engine.money import Chips, to_tenths
from burncard.jobs import Job
from burncard.locale import N_, _
from burncard.presentation.lab_words import chance_text, endings, spoken_endings
from burncard.presentation.words import move_name, sentences
from burncard.scenes.coaching.advice import advice_rows, move_worth, net_of, spoken_advice
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.strategy.advice import Advice, advise
from burncard.strategy.judge import EXACT_PLAY
from burncard.strategy.odds.prices import DealerChances, dealer_chances
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Sheet

BET = to_tenths(Chips(100))  # so that each worth is also a percentage
_NO_CHOICE = N_("There is nothing to decide: this hand can only stand.")


class HandAnswer(NamedTuple):
    decision: Decision
    advice: Advice
    dealer: DealerChances

    @property
    def spoken(self) -> str:
        decision = self.decision
        why = spoken_advice(decision, self.advice, EXACT_PLAY) if len(decision.legal) > 1 else _(_NO_CHOICE)
        return sentences(_("The bet is 100 chips."), why, spoken_endings(self.dealer))


def work_out(decision: Decision) -> Job[HandAnswer]:
    advice = yield from advise(decision)
    return HandAnswer(decision, advice, (yield from dealer_chances(decision)))


def answer_rows(form: Form, answer: HandAnswer) -> None:
    decision, advice, dealer = answer
    form.custom(60 if form.sheet.shape is Shape.WIDE else 50, partial(_draw_verdict, form.sheet, answer))
    if len(decision.legal) > 1:
        advice_rows(form, decision, advice, EXACT_PLAY)
    else:
        form.paragraph(_(_NO_CHOICE))
    form.heading(_("How the dealer ends, after the peek") if dealer.ruled_out else _("How the dealer ends"))
    form.custom(150 if form.sheet.shape is Shape.WIDE else 108, partial(_draw_endings, form.sheet, dealer))


def _draw_verdict(sheet: Sheet, answer: HandAnswer, box: Box) -> None:
    best, unit = answer.advice.best, _("chips per 100 bet")
    worth, caption = move_worth(answer.decision, answer.advice, best), move_name(answer.decision, best)
    colour = theme.sign_colour(net_of(answer.decision, answer.advice, best))
    sheet.panel(box, theme.RAISED, MOVE_COLOURS[best], line=1.5)
    mark, rest = box.inset(6).cut_left(box.h - 12, 12)
    sheet.panel(mark, MOVE_COLOURS[best], None, 8)
    sheet.icon(best, mark.centre, mark.h * 0.62)
    figure, name = rest.inset(0, -1).cut_right(sheet.measure(unit, theme.SMALL) + 8, 4)
    upper, lower = figure.inset(4, 0).rows([4, 3])
    sheet.text(caption, name, theme.TITLE.sized(box.h * 0.5), Align.LEFT, spoken=False)
    sheet.text(worth, upper, theme.LABEL.coloured(colour), Align.RIGHT, spoken=False)
    sheet.text(unit, lower, theme.SMALL, Align.RIGHT, spoken=False)
    sheet.spoken.append(_("Best move: {move}, worth {worth} chips per 100 bet.").format(move=caption, worth=worth))


def _draw_endings(sheet: Sheet, dealer: DealerChances, box: Box) -> None:
    chances = endings(dealer)
    tallest, small = max(chances.values()), theme.SMALL_BOLD.sized(14 / sheet.text_scale)
    sheet.panel(box, theme.RAISED)
    sheet.spoken.append(spoken_endings(dealer))
    weights = [max(34, sheet.measure(name, small) + 2) for name in chances]
    colours = [*[theme.COOL] * len(dealer.totals), theme.BAD, theme.GOOD]
    for cell, colour, (name, chance) in zip(box.inset(8).columns(weights, 2), colours, chances.items(), strict=True):
        foot, room = cell.cut_bottom(18, 3)
        bar, room = room.cut_bottom(max(2, (room.h - 18) * chance / tallest))
        sheet.panel(bar.narrowed(min(36, box.w / 13)), colour if chance else theme.EDGE, None, min(4, bar.h / 2))
        sheet.text(chance_text(chance), room.cut_bottom(20)[0], small, spoken=False)
        sheet.text(name, foot, small.coloured(theme.MUTED), spoken=False)
