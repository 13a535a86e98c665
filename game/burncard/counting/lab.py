"""A hand that someone asks the lab about, the decision that it poses, and the link that shares it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from operator import sub
from typing import NamedTuple

from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.cards import Card, Counts, count_values, full_shoe, total_of
from burncard.engine.decision import Decision
from burncard.engine.errors import BadInputError
from burncard.engine.legality import moves_on
from burncard.engine.money import ONE_CHIP, Tenths
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import DEFAULT_PRESET, GameKind, HoleCard, Rules
from burncard.notation.cards import MAX_CARDS, VALUE_NAMES, BareTotal, card_named, read_question
from burncard.notation.links import link_to, parameter, rules_code, rules_from_code
from burncard.strategy.odds.supply import hole_card_is_possible, round_can_run_out

NO_CARDS: Counts = (0,) * 10
MAX_COUNT = 12
_MOST_LEFT = 0.8  # of a shoe that stands for a count


class Count(NamedTuple):
    """A true count, which stands for a typical shoe that has it."""

    system: CountingSystem
    true: int


class Split(NamedTuple):
    hands: int = 2  # in the box
    waiting: int = 0  # those of them that still hold one card


class Supply(NamedTuple):
    """How a real game's cards were about to run out; as in a Decision."""

    drawable: int
    waiting: int
    following: Counts


@dataclass(frozen=True, slots=True)
class LabQuestion:
    rules: Rules
    cards: tuple[Card, ...] = ()
    up: Card | None = None
    seen: Counts | Count = NO_CARDS  # besides the hand and the up card
    split: Split | None = None
    insurance: bool = False  # it is about insurance, and not the play
    supply: Supply | None = None

    @classmethod
    def of(cls, decision: Decision) -> "LabQuestion":
        """As the game posed it, but with chips no object."""
        asked = cls(decision.rules, decision.cards, decision.up, insurance=decision.about_insurance)
        asked = replace(asked, seen=tuple(max(0, gone) for gone in map(sub, asked.left(), decision.unseen)))
        if decision.from_split:
            asked = replace(asked, split=Split(decision.hands_in_box, decision.waiting_in_box))
        if round_can_run_out(decision):
            asked = replace(asked, supply=Supply(decision.drawable, decision.waiting, decision.following))
        return asked

    @property
    def complete(self) -> bool:
        return len(self.cards) >= 2 and self.up is not None

    @property
    def may_insure(self) -> bool:
        ace_up = self.up is not None and self.up.value == 1
        return self.rules.insurance and ace_up and len(self.cards) == 2 and not self.split

    def left(self) -> Counts:
        """The whole shoe but for the hand and the up card."""
        showing = (*self.cards, self.up) if self.up else self.cards
        return tuple(map(sub, full_shoe(self.rules.decks), count_values(showing)))

    def unseen(self) -> Counts:
        """A number below 0 means that more of that card are out than the shoe holds."""
        left = self.left()
        if isinstance(self.seen, Count):
            return _typical_shoe(self.seen, left, self.rules.decks)
        return tuple(map(sub, left, self.seen))

    def fault(self) -> str:
        """Why no table could show these cards, however few have been given yet."""
        rules, points = self.rules, total_of(self.cards).points
        spares = self.left() if isinstance(self.seen, Count) else self.unseen()
        for name, held, spare in zip(VALUE_NAMES, full_shoe(rules.decks), spares, strict=True):
            if spare < 0:
                return f"{held - spare} copies of {name}, but the shoe holds only {held}"
        if points > 21:
            return f"the hand is bust with {points}, so there is nothing to decide"
        if 0 < rules.charlie < len(self.cards):
            return f"a hand ends at {rules.charlie} cards at this table"
        if self.split and self.split.hands > rules.max_split_hands:
            return f"this table does not allow a split into {self.split.hands} hands"
        return ""

    def decision(self, bet: Tenths = ONE_CHIP) -> Decision:
        """Raises BadInputError if there is none to make."""
        if self.up is None or len(self.cards) < 2:
            raise BadInputError("a hand needs at least two cards" if self.up else "the dealer’s card is missing")
        if fault := self.fault():
            raise BadInputError(fault)
        rules, unseen, split = self.rules, self.unseen(), self.split or Split(1, 0)
        legal = moves_on(rules, tuple(card.value for card in self.cards), self.up.value, bool(self.split), split.hands)
        drawable = max(0, sum(unseen) - (rules.hole_card is not HoleCard.NONE))
        # As at the table, what has gone from the shoe would be shuffled to follow it.
        supply = self.supply or Supply(drawable, split.waiting, tuple(map(sub, self.left(), unseen)))
        decision = Decision(
            rules,
            self.cards,
            self.up,
            INSURANCE_ANSWERS if self.insurance and self.may_insure else legal,
            unseen,
            min(supply.drawable, sum(unseen)),
            supply.following,
            bet,
            from_split=bool(self.split),
            hands_in_box=split.hands,
            waiting_in_box=split.waiting,
            waiting=supply.waiting,
        )
        if not any(unseen) and not self.supply:
            raise BadInputError("no cards are left unseen")
        if not hole_card_is_possible(decision):
            raise BadInputError(
                "every unseen card gives the dealer a blackjack, so the peek would have ended the round"
            )
        return decision


def _typical_shoe(count: Count, left: Counts, decks: int) -> Counts:
    """About half a shoe, of a size that gives the count a whole running count, with each card thinned by its tag."""
    tags, deck = count.system.tags, full_shoe(1)
    running = math.copysign(math.ceil(abs(count.true) * decks / 2), count.true)
    decks_left = min(running / count.true, _MOST_LEFT * decks) if count.true else decks / 2
    tilt = count.true / sum(copies * tag**2 for copies, tag in zip(deck, tags, strict=True))
    ideal = [decks_left * copies * (1 - tilt * tag) for copies, tag in zip(deck, tags, strict=True)]

    def misfit(unseen: Counts) -> float:
        """The count matters most, then the size, then each card's share."""
        miscount = count.system.running(unseen, decks) - running
        return 200 * miscount**2 + 5 * (sum(unseen) - sum(ideal)) ** 2 + math.dist(unseen, ideal) ** 2

    def neighbours(unseen: Counts) -> Iterator[Counts]:
        for place, step in product(range(10), (-1, 1)):
            if 0 <= unseen[place] + step <= left[place]:
                yield (*unseen[:place], unseen[place] + step, *unseen[place + 1 :])

    shoe: Counts = tuple(map(min, map(round, ideal), left))
    while misfit(nearer := min(neighbours(shoe), key=misfit)) < misfit(shoe):
        shoe = nearer
    return shoe


def hand_link(base_url: str, question: LabQuestion) -> str:
    """The up card goes last, so that a link which is cut short is seen to be broken."""
    parts: dict[str, object] = {"hand": "".join(map(str, question.cards)), "rules": rules_code(question.rules)}
    if isinstance(question.seen, Count):
        parts |= {"count": question.seen.true, "system": question.seen.system.key}
    elif any(question.seen):
        parts["seen"] = _dotted(*question.seen)
    if question.split:
        parts["split"] = _dotted(*question.split)
    if question.insurance and question.may_insure:
        parts["ask"] = "insurance"
    if supply := question.supply:
        parts["supply"] = _dotted(supply.drawable, supply.waiting, *supply.following)
    return link_to(base_url, parts | {"up": question.up})


def read_hand_link(link: str) -> LabQuestion | None:
    """None if it names no hand. No message repeats its text."""
    hand = parameter(link, "hand")
    if hand is None:
        return None
    rules = rules_from_code(parameter(link, "rules") or DEFAULT_PRESET[GameKind.CASINO])
    given_up = parameter(link, "up")
    try:
        names, up = read_question(hand, given_up)
    except BadInputError:
        raise _broken("it needs a hand and the dealer’s card, and may have been cut short") from None
    if isinstance(names, BareTotal):
        names = names.likeliest_cards(LabQuestion(rules, (), card_named(up)).left())
    split, supply = _numbers(link, "split", 2), _numbers(link, "supply", 12)
    if split and (split[0] < 2 or split[1] >= split[0]):
        raise _broken("its split is not one that can happen")
    question = LabQuestion(
        rules,
        tuple(map(card_named, names)),
        card_named(up),
        _count(link) or _numbers(link, "seen", 10) or NO_CARDS,
        Split(*split) if split else None,
        parameter(link, "ask") == "insurance",
        Supply(supply[0], supply[1], supply[2:]) if supply else None,
    )
    try:
        question.decision()
    except BadInputError as fault:
        raise _broken(str(fault)) from None
    return question


def _count(link: str) -> Count | None:
    true, system = parameter(link, "count"), SYSTEMS.get(parameter(link, "system") or "hi-lo")
    if true is None:
        return None
    if not re.fullmatch(r"[-+]?[0-9]{1,2}", true) or abs(int(true)) > MAX_COUNT:
        raise _broken(f"a count is a whole number from −{MAX_COUNT} to +{MAX_COUNT}")
    if system is None or not system.balanced:
        raise _broken("its counting system is not one that has a true count")
    return Count(system, int(true))


def _dotted(*numbers: int) -> str:
    return ".".join(map(str, numbers))


def _numbers(link: str, key: str, length: int) -> Counts:
    """Empty if the link does not have the key."""
    text = parameter(link, key)
    if text is None:
        return ()
    numbers = tuple(map(int, text.split("."))) if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3})*", text) else ()
    if len(numbers) != length or max(numbers) > MAX_CARDS:
        raise _broken(f"its “{key}” should be {length} numbers of cards or hands")
    return numbers


def _broken(reason: str) -> BadInputError:
    return BadInputError(f"That link is broken: {reason}.")
