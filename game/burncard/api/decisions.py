"""The value of each move in one decision."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from operator import sub
from typing import TypeAlias

from burncard.api.answer import Answer
from burncard.api.inputs import Table, rules_of
from burncard.counting.lab import LabQuestion
from burncard.engine.cards import Counts, count_values, full_shoe
from burncard.engine.decision import Decision
from burncard.engine.errors import BadInputError
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.notation.cards import VALUE_NAMES, BareTotal, card_named, check_copies, read_question, read_run
from burncard.notation.values import read_whole
from burncard.strategy.advice import Advice, advise
from burncard.strategy.odds.prices import dealer_chances, price

Cards: TypeAlias = str | int | Sequence[str | int]
Unseen: TypeAlias = str | Sequence[int]


@dataclass(frozen=True)
class Odds(Answer):
    """Each move's expected net per initial bet, or None where it is illegal."""

    stand: float | None
    hit: float | None
    double: float | None
    split: float | None
    surrender: float | None
    best: str
    chart: str  # the chart's move
    insurance: float | None  # per chip insured, where it would have been offered
    bust_chance: float  # of taking one card
    estimate: bool  # the unseen cards could run out
    cards: list[str]  # the hand by value, aces and then the highest first: for a bare total, the cards chosen
    up: str
    dealer: dict[str, float]  # the chance of ending on each of 17 to 21, blackjack and bust, if the hand stands
    decision: Decision = field(repr=False, compare=False)
    advice: Advice = field(repr=False, compare=False)


def odds(
    hand: Cards, up: Cards | None = None, rules: Table = None, *, seen: Cards = (), unseen: Unseen | None = None
) -> Odds:
    """Value one decision. `seen` takes other cards out of the shoe; `unseen` instead counts those left, aces first.

    >>> sixteen = odds("16 vs 10")
    >>> sixteen.cards, sixteen.best, sixteen.surrender, sixteen.split
    (['T', '6'], 'surrender', -0.5, None)
    >>> odds("T2", up=6, seen="4 4 5 5 3").best
    'stand'
    """
    question = _question(rules_of(rules), *read_question(hand, up), read_run(seen), unseen)
    decision = question.decision()
    dealer = finish(dealer_chances(decision))
    advice = finish(advise(decision))
    values = {move: round(value, 14) for move, value in advice.values.items()}  # so that half a bet prints as -0.5
    return Odds(
        stand=values.get(Action.STAND),
        hit=values.get(Action.HIT),
        double=values.get(Action.DOUBLE),
        split=values.get(Action.SPLIT),
        surrender=values.get(Action.SURRENDER),
        best=advice.best.value,
        chart=advice.chart.value,
        insurance=_insurance(question),
        bust_chance=advice.bust_chance,
        estimate=advice.estimate,
        cards=sorted((VALUE_NAMES[card.value - 1] for card in decision.cards), key="AT98765432".index),
        up=VALUE_NAMES[decision.up.value - 1],
        dealer={
            **{str(total): chance for total, chance in dealer.totals.items()},
            "blackjack": dealer.blackjack,
            "bust": dealer.bust,
        },
        decision=decision,
        advice=advice,
    )


def _question(
    rules: Rules, hand: tuple[str, ...] | BareTotal, up: str, seen: tuple[str, ...], unseen: Unseen | None
) -> LabQuestion:
    if seen and unseen is not None:
        raise BadInputError("give the cards seen or the counts unseen, not both")
    counts = None if unseen is None else _read_unseen(unseen)
    question = LabQuestion(rules, (), card_named(up), count_values(map(card_named, seen)))
    if isinstance(hand, BareTotal):
        hand = hand.likeliest_cards(question.unseen() if counts is None else tuple(map(sub, question.left(), counts)))
    check_copies((*hand, up, *seen), rules.decks, any_ten=True)
    question = replace(question, cards=tuple(map(card_named, hand)))
    if counts is None:
        return question
    for name, count, most in zip(VALUE_NAMES, counts, question.left(), strict=True):
        if count > most:
            raise BadInputError(
                f"unseen has {count} copies of {name}, but with decks={rules.decks} only {most} can be left"
            )
    return replace(question, seen=tuple(map(sub, question.left(), counts)))


def _read_unseen(given: Unseen) -> Counts:
    words = given.replace(",", " ").split() if isinstance(given, str) else given
    if len(words) != len(VALUE_NAMES):
        raise BadInputError(f"unseen takes ten counts, for A, 2 to 9 and T, not {len(words)}")
    most = max(full_shoe(8))
    return tuple(
        read_whole(word, f"the unseen count of {name}", 0, most) for name, word in zip(VALUE_NAMES, words, strict=True)
    )


def _insurance(question: LabQuestion) -> float | None:
    if not question.may_insure:
        return None
    return 2 * finish(price(replace(question, insurance=True).decision())).values[Action.INSURE]
