"""A counting system as people name it or write out its tags, and as it is saved."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from burncard.counting.systems import MAX_DECK_SUM, MAX_START, MAX_TAG, OWN, SYSTEMS, CountingSystem
from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.cards import VALUE_NAMES
from burncard.notation.values import as_key, read_choice, read_number, read_object, read_whole, shown, tidy

Tags = str | Sequence[float | str] | Mapping[str, float | str]

_RANKS = {name.lower(): place for place, name in enumerate(VALUE_NAMES)} | dict.fromkeys(("10", "j", "q", "k"), 9)
_RANK = r"(?:10|[2-9atjqk])"
_GROUP = re.compile(rf"((?:{_RANK}(?:-{_RANK})?[,/ ]*)+):([^\s,;]+)[\s,;]*")


def read_system(name: object) -> CountingSystem:
    """The system with this key or printed name, with or without the spaces and hyphens."""
    named = {_squeezed(word): system for system in SYSTEMS.values() for word in (system.key, system.name)}
    return named.get(_squeezed(str(name))) or read_choice(name, SYSTEMS, "counting system")


def _squeezed(name: str) -> str:
    return as_key(name).replace("_", "")


def read_tags(given: Tags) -> tuple[float, ...]:
    """Ten tags, ace first, from ranks and their tags or from a bare list.

    >>> read_tags("2-6:1 T:-1 A:-1") == read_tags("-1 1 1 1 1 1 0 0 0 -1") == read_tags("1,1,1,1,1,0,0,0,-1,-1")
    True
    """
    if isinstance(given, Mapping):
        given = " ".join(f"{ranks}:{tag}" for ranks, tag in given.items())
    if isinstance(given, str):
        given = re.sub(" ?[:=] ?", ":", tidy(given.replace("½", ".5"))).strip("[]() ")
        tags = _by_rank(given) if ":" in given else _listed(re.split(r"[\s,;]+", given.strip(",;")))
    else:
        tags = _listed(given)
    if fault := fault_in(tags):
        raise BadInputError(fault)
    return tags


def fault_in(tags: Sequence[float]) -> str:
    """Why these tags make no system, or nothing if they do."""
    if len(set(tags)) == 1:
        return _("These tags are all alike, so they count nothing.")
    if abs(total := CountingSystem.own(tuple(tags)).deck_sum) > MAX_DECK_SUM:
        message = _("With these tags a deck adds up to {total:g}, and it must be within {most} of 0.")
        return message.format(total=total, most=MAX_DECK_SUM)
    return ""


def _by_rank(text: str) -> tuple[float, ...]:
    tags: dict[int, float] = {}
    at = 0
    while at < len(text):
        if not (group := _GROUP.match(text, at)):
            message = _("cannot read the tags at {text}: write ranks and their tags, as in 2-6:1 T:-1 A:-1")
            raise BadInputError(message.format(text=shown(text[at:])))
        for first, last in re.findall(rf"({_RANK})(?:-({_RANK}))?", group[1]):
            low, high = _RANKS[first], _RANKS[last or first]
            for place in [*range(low, 10), 0] if low > high == 0 else range(min(low, high), max(low, high) + 1):
                if tags.setdefault(place, _tag(group[2])) != _tag(group[2]):
                    raise BadInputError(_("{rank} is given two tags").format(rank=VALUE_NAMES[place]))
        at = group.end()
    return tuple(tags.get(place, 0) for place in range(10))


def _listed(words: Sequence[object]) -> tuple[float, ...]:
    """Books list the ace first or last. A two never counts as a high card, and a nine never more than a ten."""
    if len(words) != len(VALUE_NAMES):
        raise BadInputError(_("a list of tags has ten, from the ace to the ten, not {n}").format(n=len(words)))
    tags = tuple(map(_tag, words))
    ace_last = tags[8] < 0 and (tags[0] > 0 or tags[8] < tags[9])
    return (tags[9], *tags[:9]) if ace_last else tags


def _tag(word: object) -> float:
    tag = read_number(word, _("a tag"), -MAX_TAG, MAX_TAG)
    if tag % 0.5:
        raise BadInputError(_("a tag must be a whole number or a half, not {value}").format(value=shown(word)))
    return tag if tag % 1 else int(tag)


def tags_text(tags: Sequence[float]) -> str:
    """The tags by rank, in a form that `read_tags` reads."""
    return " ".join(f"{rank}:{tag:g}" for rank, tag in zip(VALUE_NAMES, tags, strict=True))


def started_at(system: CountingSystem, start: object) -> CountingSystem:
    return system if start is None else replace(system, own_start=read_whole(start, "start", -MAX_START, MAX_START))


def system_to_json(system: CountingSystem) -> object:
    if system in SYSTEMS.values():
        return system.key
    what = {"tags": tags_text(system.tags)} if system.key == OWN else {"name": system.key}
    return what | {"start": system.own_start}


def system_from_json(data: object) -> CountingSystem:
    if not isinstance(data, Mapping):
        return read_system(data)
    entries = read_object(data, "system")
    tags = entries.get("tags")
    system = CountingSystem.own(read_tags(tags)) if isinstance(tags, str | list) else read_system(entries.get("name"))
    return started_at(system, entries.get("start"))
