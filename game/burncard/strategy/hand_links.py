"""Sharing a hand from the lab, as a link such as ?hand=AS7H&rules=strip&up=9D."""

import re

from burncard.counting.systems import SYSTEMS
from burncard.engine.cards import Counts
from burncard.engine.errors import BadInputError
from burncard.engine.rules import DEFAULT_PRESET, GameKind
from burncard.notation.cards import MAX_CARDS, card_named
from burncard.notation.hands import BareTotal, read_question
from burncard.notation.links import link_to, parameter, rules_code, rules_from_code
from burncard.strategy.question import MAX_COUNT, NO_CARDS, Count, Question, Split, Supply


def hand_link(base_url: str, question: Question) -> str:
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


def read_hand_link(link: str) -> Question | None:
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
        names = names.likeliest_cards(Question(rules, (), card_named(up)).left())
    split, supply = _numbers(link, "split", 2), _numbers(link, "supply", 12)
    if split and (split[0] < 2 or split[1] >= split[0]):
        raise _broken("its split is not one that can happen")
    question = Question(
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
