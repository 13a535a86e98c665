"""A hand that someone asks the lab about, the decision that it poses, and the link that shares it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from operator import sub
from typing import NamedTuple

from burncard.counting.systems import OWN, SYSTEMS, CountingSystem, Rounding, read_tags
from burncard.engine.cards import DECK, Card, Counts, count_values, full_shoe, total_of
from burncard.engine.errors import BadInputError
from burncard.engine.money import ONE_CHIP, Tenths
from burncard.engine.moves import Decision, moves_on
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import DEFAULT_PRESET, GameKind, HoleCard, Rules
from burncard.locale import _, ngettext
from burncard.notation.cards import MAX_CARDS, VALUE_NAMES, BareTotal, card_named, read_question
from burncard.notation.links import link_to, parameter, rules_code, rules_from_code
from burncard.strategy.odds.prices import hole_card_is_possible, round_can_run_out

NO_CARDS: Counts = (0,) * 10
MAX_COUNT = 12
_MOST_LEFT = 0.8  # of a shoe that stands for a count


class Count(NamedTuple):
    """A rounded true count, which stands for a typical shoe in the middle of it: rounded down, +3 is about +3.5."""

    system: CountingSystem
    true: int
    rounding: Rounding = Rounding.FLOOR

    @property
    def middle(self) -> float:
        outward = math.copysign(0.5, self.true) if self.true else 0
        return self.true + {Rounding.FLOOR: 0.5, Rounding.TRUNCATE: outward, Rounding.ROUND: 0}[self.rounding]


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
        """The question for a decision met in a game, as if the player could afford any move."""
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
        """The cards not yet seen. A number below 0 means that more of that card are out than the shoe holds."""
        left = self.left()
        if isinstance(self.seen, Count):
            return _typical_shoe(self.seen, left, self.rules.decks)
        return tuple(map(sub, left, self.seen))

    def fault(self) -> str:
        """The message of the error that these cards raise, even before they are complete. Empty if there is none."""
        rules, points = self.rules, total_of(self.cards).points
        spares = self.left() if isinstance(self.seen, Count) else self.unseen()
        for name, held, spare in zip(VALUE_NAMES, full_shoe(rules.decks), spares, strict=True):
            if spare < 0:
                return ngettext(
                    "That is {copies} copy of {card}, but the shoe holds only {held}.",
                    "That is {copies} copies of {card}, but the shoe holds only {held}.",
                    held - spare,
                ).format(copies=held - spare, card=name, held=held)
        if points > 21:
            return _("The hand is bust with {total}, so there is nothing to decide.").format(total=points)
        if 0 < rules.charlie < len(self.cards):
            return _("A hand ends at {n} cards at this table.").format(n=rules.charlie)
        if self.split and self.split.hands > rules.max_split_hands:
            return ngettext(
                "This table does not allow a split into {n} hand.",
                "This table does not allow a split into {n} hands.",
                self.split.hands,
            ).format(n=self.split.hands)
        return ""

    def decision(self, bet: Tenths = ONE_CHIP) -> Decision:
        """The decision that the question poses. Raises BadInputError if there is none to make."""
        if self.up is None or len(self.cards) < 2:
            raise BadInputError(
                _("A hand needs at least two cards.") if self.up else _("The dealer’s card is missing.")
            )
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
            raise BadInputError(_("No cards are left unseen."))
        if not hole_card_is_possible(decision):
            raise BadInputError(
                _("Every unseen card gives the dealer a blackjack, so the peek would have ended the round.")
            )
        return decision


def _typical_shoe(count: Count, left: Counts, decks: int) -> Counts:
    """About half a shoe, of a size that puts a whole running count in the middle of this true count."""
    tags, deck, middle = count.system.tags, full_shoe(1), count.middle
    running = math.copysign(math.ceil(abs(middle) * decks / 2), middle)
    size = int(len(DECK) * min(running / middle if middle else decks / 2, _MOST_LEFT * decks))
    if count.true == 0 and running * len(DECK) >= size:  # in a single deck, one point is already a true count of +1
        running, size = 0, len(DECK) // 2
    tilt = running * len(DECK) / size / sum(copies * tag**2 for copies, tag in zip(deck, tags, strict=True))
    ideal = [size / len(DECK) * copies * (1 - tilt * tag) for copies, tag in zip(deck, tags, strict=True)]

    def misfit(unseen: Counts) -> float:
        """The count matters most, then the size, then each card's share."""
        miscount = count.system.running(unseen, decks) - running
        return 200 * miscount**2 + 5 * (sum(unseen) - sum(ideal)) ** 2 + math.dist(unseen, ideal) ** 2

    def neighbours(unseen: Counts) -> Iterator[Counts]:
        """The tens keep their share, because insurance turns on it."""
        for place, step in product(range(9), (-1, 1)):
            if 0 <= unseen[place] + step <= left[place]:
                yield (*unseen[:place], unseen[place] + step, *unseen[place + 1 :])

    shoe: Counts = tuple(map(min, map(round, ideal), left))
    while misfit(nearer := min(neighbours(shoe), key=misfit)) < misfit(shoe):
        shoe = nearer
    return shoe


def hand_link(base_url: str, question: LabQuestion) -> str:
    """A link such as ?hand=AS7H&rules=strip&up=9D. The up card goes last, so that a link cut short is refused."""
    parts: dict[str, object] = {"hand": "".join(map(str, question.cards)), "rules": rules_code(question.rules)}
    if isinstance(question.seen, Count):
        system, true, rounding = question.seen
        parts |= {"count": true, "system": system.key}
        if system.key == OWN:
            parts["tags"] = system.tags_key.replace(" ", "_")
        if rounding is not Rounding.FLOOR:
            parts["rounding"] = rounding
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
    """The question in a link, or None if it names no hand. An error never repeats the link's text."""
    hand = parameter(link, "hand")
    if hand is None:
        return None
    rules = rules_from_code(parameter(link, "rules") or DEFAULT_PRESET[GameKind.CASINO])
    given_up = parameter(link, "up")
    try:
        names, up = read_question(hand, given_up)
    except BadInputError:
        raise _broken(_("It needs a hand and the dealer’s card, and may have been cut short.")) from None
    if isinstance(names, BareTotal):
        names = names.likeliest_cards(LabQuestion(rules, (), card_named(up)).left())
    split, supply = _numbers(link, "split", 2), _numbers(link, "supply", 12)
    if split and (split[0] < 2 or split[1] >= split[0]):
        raise _broken(_("Its split is not one that can happen."))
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
        raise _broken(_("A count is a whole number from −{most} to +{most}.").format(most=MAX_COUNT))
    try:
        rounding = Rounding(parameter(link, "rounding") or Rounding.FLOOR)
        if tags := parameter(link, "tags"):
            system = CountingSystem.own(read_tags(dict(zip(VALUE_NAMES, tags.split("_"), strict=True))))
    except ValueError:
        raise _broken(_("Its tags or its rounding cannot be read.")) from None
    if system is None or not system.by_true_count:
        raise _broken(_("Its counting system is not one that has a true count."))
    return Count(system, int(true), rounding)


def _dotted(*numbers: int) -> str:
    return ".".join(map(str, numbers))


def _numbers(link: str, key: str, length: int) -> Counts:
    """The dotted numbers under a key, or none if the link does not have it."""
    text = parameter(link, key)
    if text is None:
        return ()
    numbers = tuple(map(int, text.split("."))) if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3})*", text) else ()
    if len(numbers) != length or max(numbers) > MAX_CARDS:
        raise _broken(_("Its “{key}” should be {n} numbers of cards or hands.").format(key=key, n=length))
    return numbers


def _broken(reason: str) -> BadInputError:
    return BadInputError(_("That link is broken. {reason}").format(reason=reason))
