"""Someone who has never played, and does exactly what the lessons have said in words. It never sees the chart."""

from burncard.engine.cards import total_of
from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from burncard.training.flash_cards import HandQuestion
from tests.support.sittings import sit

WEAK = range(2, 7)
SPLIT_AGAINST = {2: range(3, 8), 3: range(4, 8), 6: WEAK, 7: range(2, 8), 9: (*WEAK, 8, 9)}


def pupil(decision, stops):
    """The move after reading the lessons of the first so many stops, up to six."""
    (points, soft), up, legal = total_of(decision.cards), decision.up.value, decision.legal
    pair = decision.cards[0].value if SPLIT in legal else None
    if stops >= 5 and decision.about_insurance:
        return Action.DECLINE
    if stops >= 6 and (changed := at_another_casino(decision)):
        return changed
    if stops >= 4 and (pair in (1, 8) or up in SPLIT_AGAINST.get(pair, ())):
        return SPLIT
    if stops >= 5 and (points, soft, up) == (16, False, 10):
        return SURRENDER if SURRENDER in legal else STAND
    if stops >= 5 and (pair, up) == (7, 10) and SURRENDER in legal:
        return SURRENDER
    if stops >= 5 and points == 8 and up in (5, 6) and DOUBLE in legal:
        return DOUBLE
    if stops >= 3 and soft:
        return HIT if points <= 17 or (points == 18 and up in (9, 10)) else STAND
    doubles = points == 11 or (points == 10 and up not in (10, 1)) or (points == 9 and up in WEAK)
    if stops >= 2 and doubles and DOUBLE in legal:
        return DOUBLE
    if points <= 11 or (points == 12 and up in (2, 3)):
        return HIT
    return STAND if points >= 17 or up in WEAK else HIT


def at_another_casino(decision):
    """What the sixth lesson says of a hand, if anything."""
    (points, soft), up, legal = total_of(decision.cards), decision.up.value, decision.legal
    pair = decision.cards[0].value if SPLIT in legal else None
    if (pair in (2, 3) and 2 <= up <= 7) or (pair == 4 and up in (5, 6)):
        return SPLIT
    if soft:
        doubles_from = {13: 5, 14: 5, 15: 4, 16: 4, 17: 3, 18: 2, 19: 6}.get(points, 7)
        return DOUBLE if DOUBLE in legal and doubles_from <= up <= 6 else HIT if (points, up) == (18, 1) else None
    gives_up = (1,) if pair == 8 else {15: (10, 1), 16: (9, 10, 1), 17: (1,)}.get(points, ())
    if SURRENDER in legal and up in gives_up:
        return SURRENDER
    return HIT if points == 8 or (points, up) == (9, 2) or (pair, up) == (7, 10) else None


def marks_of(stop, strategy, seed):
    """Sit a test, marked strictly by the chart: the real one also forgives a move that is as good."""
    sitting = sit(stop.test, seed, stop.length)
    while not sitting.finished:
        question = sitting.question
        if isinstance(question, HandQuestion) and strategy(question.decision) is not question.wanted:
            sitting.answer(strategy(question.decision))
        sitting.answer(question.wanted if isinstance(question, HandQuestion) else Action.DEAL)
        sitting.advance()
    return [mark.right for mark in sitting.marks]


def _or_else(wanted, otherwise):
    return lambda decision: (
        Action.DECLINE if decision.about_insurance else wanted if wanted in decision.legal else otherwise(decision)
    )


def _as_the_dealer(decision):
    return HIT if total_of(decision.cards).points < 17 else STAND


LAZY = {
    "always hits": _or_else(HIT, _as_the_dealer),
    "always stands": _or_else(STAND, _as_the_dealer),
    "never risks a bust": _or_else(None, lambda decision: HIT if total_of(decision.cards).points < 12 else STAND),
    "copies the dealer": _or_else(None, _as_the_dealer),
    "always doubles": _or_else(DOUBLE, _as_the_dealer),
    "always splits": _or_else(SPLIT, _as_the_dealer),
}
