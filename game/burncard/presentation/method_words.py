"""A counter's method and its indices in words."""

from burncard.counting.indices import MOST_PLAYS, Call, Index, IndexEdit, IndexSet
from burncard.counting.method import Method, Plays
from burncard.counting.systems import OWN, CountingSystem, Resolution, Rounding, TrueCounting
from burncard.engine.moves import SURRENDER, Action, table_moves
from burncard.engine.rules import Rules
from burncard.locale import N_, NC_, _, ngettext, number_text
from burncard.notation.cards import VALUE_NAMES
from burncard.presentation.words import action_name, against, row_name, sentences, signed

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
_VERBS = {
    Action.HIT: NC_("move, inside a sentence", "hit"),
    Action.STAND: NC_("move, inside a sentence", "stand"),
    Action.DOUBLE: NC_("move, inside a sentence", "double"),
    Action.SPLIT: NC_("move, inside a sentence", "split"),
    Action.SURRENDER: NC_("move, inside a sentence", "surrender"),
    Action.INSURE: NC_("move, inside a sentence", "insure"),
    Action.DECLINE: NC_("move, inside a sentence", "decline"),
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
    return sentences(_(_JUDGING.get(counting.resolution, "")), _(_DIVIDING[counting.rounding]))


def rounding_details(counting: TrueCounting) -> list[str]:
    """Each way in which the true count is not taken as a beginner takes it."""
    rounded = [] if counting.rounding is Rounding.FLOOR else [_(_ROUNDED[counting.rounding])]
    return rounded if counting.resolution is Resolution.EXACT else [*rounded, _(_JUDGED[counting.resolution])]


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


def move_verb(move: Action) -> str:
    """A move's name as it is written inside a sentence, such as "hit"."""
    return _(_VERBS[move])


def count_name(system: CountingSystem) -> str:
    """The count that the system goes by, as it is named inside a sentence."""
    # Translators: these fill {name} or {count} in several sentences. Word those so that one form serves all.
    return _("true count") if system.by_true_count else _("running count")


def count_label(system: CountingSystem) -> str:
    """The count that the system goes by, as a label."""
    return _("True count") if system.by_true_count else _("Running count")


def index_name(index: Index | IndexEdit) -> str:
    """Such as "Hard 16 against a 10"."""
    return _("Insurance") if index.question is Action.INSURE else against(row_name(index.part, index.row), index.up)


def index_rule(index: Index) -> str:
    moves = {"move": action_name(index.move), "other": move_verb(index.otherwise)}
    return _("{move} from {count} up, and {other} below.").format(count=signed(index.index), **moves)


def index_line(index: Index) -> str:
    """Such as "Hard 16 against a 10: stand from 0"."""
    line = _("{hand}: {move} from {count}")
    return line.format(hand=index_name(index), move=move_verb(index.move), count=signed(index.index))


def call_sentence(call: Call, system: CountingSystem, move: str) -> str:
    """Why an index calls for a move. `move` is what its button says."""
    assert call.by
    reached = call.count >= call.by.index
    if call.rounded and call.count > 0 and reached:
        said = _("{move}: the {name} rounds up to {count}, which reaches your index of {index} to {play}.")
    elif call.rounded and call.count > 0:
        said = _("{move}: the {name} rounds up to {count}, below your index of {index} to {play}.")
    elif call.rounded and reached:
        said = _("{move}: the {name} rounds down to {count}, which reaches your index of {index} to {play}.")
    elif call.rounded:
        said = _("{move}: the {name} rounds down to {count}, below your index of {index} to {play}.")
    elif reached:
        said = _("{move}: the {name} is {count}, which reaches your index of {index} to {play}.")
    else:
        said = _("{move}: the {name} is {count}, below your index of {index} to {play}.")
    counts = {"count": signed(call.count), "index": signed(call.by.index)}
    return said.format(move=move, name=count_name(system), play=move_verb(call.by.move), **counts)


def surrender_first(rules: Rules) -> str:
    """A note without which a list of indices seems to say that 10,6 stands against a ten. Empty with no surrender."""
    note = _("Surrender comes first: an index to stand is for a hand that you do not surrender.")
    return note if SURRENDER in table_moves(rules) else ""


def key_count_sentence(count: int | None, system: CountingSystem) -> str:
    if count is None:
        return _("At this table the edge stays with the house at every count that comes up.")
    if system.by_true_count:
        return _("Key count: the edge is yours from a true count of {count}.").format(count=signed(count))
    return _("Key count: the edge is yours from a running count of {count}.").format(count=signed(count))


def insurance_rule(indices: IndexSet) -> str:
    return "" if indices.insurance is None else _("Insure from {count} up.").format(count=signed(indices.insurance))
