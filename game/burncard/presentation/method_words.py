"""A counter's method in words."""

from burncard.counting.indices import MOST_PLAYS
from burncard.counting.method import Method, Plays
from burncard.counting.systems import OWN, CountingSystem, Resolution, Rounding, TrueCounting
from burncard.locale import N_, _, ngettext, number_text
from burncard.notation.cards import VALUE_NAMES
from burncard.presentation.words import sentences
from burncard.presentation.worth import signed

_ROUNDED = {
    Rounding.FLOOR: N_("rounded down"),
    Rounding.TRUNCATE: N_("truncated"),
    Rounding.ROUND: N_("rounded to the nearest"),
}
_JUDGED = {
    Resolution.QUARTER: N_("quarter decks"),
    Resolution.HALF: N_("half decks"),
    Resolution.WHOLE: N_("whole decks"),
}
_JUDGING = {
    Resolution.QUARTER: N_("Judge the decks left in quarter decks."),
    Resolution.HALF: N_("Judge the decks left in half decks."),
    Resolution.WHOLE: N_("Judge the decks left in whole decks."),
}
_DIVIDING = {
    Rounding.FLOOR: N_("Divide the count by the decks left, and round down."),
    Rounding.TRUNCATE: N_("Divide the count by the decks left, and drop the fraction."),
    Rounding.ROUND: N_("Divide the count by the decks left, and round to the nearest."),
}


def spelt_out(system: CountingSystem) -> str:
    """A system's name, with any tags or start of the player's own, to show how they were read."""
    tags = " ".join(f"{rank}:{number_text(tag, 'g')}" for rank, tag in zip(VALUE_NAMES, system.tags, strict=True))
    name = f"{system.name} ({tags})" if system.key == OWN else system.name
    if system.own_start is None:
        return name
    return _("{system} from {start}").format(system=name, start=signed(system.own_start))


def counting_sentence(counting: TrueCounting) -> str:
    """Such as "Hi-Lo, by the true count, rounded down"."""
    system, name = counting.system, spelt_out(counting.system)
    if not system.by_true_count:
        return _("{system}, by the running count.").format(system=name)
    rounded = _(_ROUNDED[counting.rounding])
    if counting.resolution is Resolution.EXACT:
        return _("{system}, by the true count, {rounded}.").format(system=name, rounded=rounded)
    said = _("{system}, by the true count, from {steps} and {rounded}.")
    return said.format(system=name, steps=_(_JUDGED[counting.resolution]), rounded=rounded)


def start_sentence(system: CountingSystem) -> str:
    first, step = system.start(1), system.start(2) - system.start(1)
    if not step:
        return _("Start each shuffle from {count}.").format(count=signed(first))
    lower = _("Start each shuffle from {count} with one deck, and {step:g} lower for each further deck.")
    higher = _("Start each shuffle from {count} with one deck, and {step:g} higher for each further deck.")
    return (lower if step < 0 else higher).format(count=signed(first), step=abs(step))


def division_rule(counting: TrueCounting) -> str:
    """How to get from a running count to a true count."""
    rule = _(_DIVIDING[counting.rounding])
    if counting.resolution is Resolution.EXACT:
        return rule
    return sentences(_(_JUDGING[counting.resolution]), rule)


def rounding_details(counting: TrueCounting) -> list[str]:
    """Each way in which the true count is not taken as a beginner takes it."""
    return [
        *([_(_ROUNDED[counting.rounding])] if counting.rounding is not Rounding.FLOOR else []),
        *([_(_JUDGED[counting.resolution])] if counting.resolution is not Resolution.EXACT else []),
    ]


def known_name(method: Method, decks: int) -> str:
    """The indices that are played with so many decks, as they are named inside a line."""
    known = method.known
    if method.play is Plays.CHART:
        return _("no indices")
    if known.sheet_for(method.system, decks):
        return _("imported indices")
    if known.illustrious:
        return _("the Illustrious 18")
    if known.number == MOST_PLAYS:
        return _("every index")
    return ngettext("up to {n} index", "up to {n} indices", known.number).format(n=known.number)


def method_line(method: Method, decks: int, with_tags: bool = False) -> str:
    """Such as "Hi-Lo, truncated, the Illustrious 18". It leaves out the bets."""
    parts = [spelt_out(method.system) if with_tags else method.system.name, *rounding_details(method.counting)]
    parts += [_("ace side count")] if method.counts_aces else []
    return ", ".join([*parts, known_name(method, decks), *([_("own chart")] if method.cells else [])])
