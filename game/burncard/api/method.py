"""The keywords that describe a counter's method, which every function that counts takes in the same way."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias, TypedDict

from burncard.api.common import File, Number, file_content
from burncard.counting.bets import MAX_COUNT, MAX_UNITS, MAX_WALK, Bets, BetStep, Ramp
from burncard.counting.indices import MOST_PLAYS, IndexChoices
from burncard.counting.method import EVERY_INDEX, Method, Plays
from burncard.counting.play_files import read_chart, read_indices
from burncard.counting.systems import CountingSystem, Resolution, Rounding, Tags, read_system, read_tags, started_at
from burncard.engine.errors import BadInputError
from burncard.engine.moves import BOXES
from burncard.notation.values import read_choice, read_flag, read_whole, shown, tidy
from burncard.profile.codec import located
from burncard.profile.method_file import read_method

RampSource: TypeAlias = str | Mapping[int, int | str]
"""The bet from each count up: "1:2,2:2x4", or {1: 2, 2: "2x4"}."""


class CountOptions(TypedDict, total=False):
    """Each is the flag of its name, and None is the same as leaving it out."""

    method: File | Method | None
    tags: Tags | None
    start: Number | None
    rounding: str | None
    resolution: str | None
    top: Number | None
    illustrious: bool | None
    indices: File | None


class MoveOptions(CountOptions, total=False):
    """All that decides a move."""

    system: str | None
    chart: File | None
    play: str | None


class PlayOptions(MoveOptions, total=False):
    """All of a method but its bets."""

    ace_side_count: bool | None


class MethodOptions(PlayOptions, total=False):
    ramp: RampSource | None
    sit_out_below: Number | None
    leave_below: Number | None
    walk: Number | None


def method_of(options: Mapping[str, Any], play: Plays = Plays.INDICES, allowed: type = MethodOptions) -> Method:
    """The method of the file, or else Hi-Lo with this `play`, changed by each of the other options."""
    if unknown := options.keys() - {"system", *allowed.__annotations__}:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    given = {name: value for name, value in options.items() if value is not None}
    method = given.get("method", replace(EVERY_INDEX, play=play))
    if not isinstance(method, Method):
        with located("--method"):
            method = read_method(file_content(method))
    method = replace(method, system=_system(given, method.system), bets=_bets(given, method.bets))
    if known := _known(given, method):
        method = replace(method, known=known, play=Plays.INDICES)
    if "chart" in given:
        with located("--chart"):
            method = replace(method, cells=read_chart(file_content(given["chart"])))
    method = replace(
        method,
        rounding=read_choice(given.get("rounding", method.rounding), Rounding, "rounding"),
        resolution=read_choice(given.get("resolution", method.resolution), Resolution, "resolution"),
        play=read_choice(given.get("play", method.play), Plays, "way to play"),
        ace_side_count=read_flag(given.get("ace_side_count", method.ace_side_count), "ace_side_count"),
    )
    if "ace_side_count" in given and method.ace_side_count and not method.counts_aces:
        raise BadInputError(f"--ace-side-count is for a system whose ace is 0, which {method.system.name} is not")
    return method


def _system(given: Mapping[str, Any], system: CountingSystem) -> CountingSystem:
    if "system" in given and "tags" in given:
        raise BadInputError("give --system or --tags, not both")
    if "tags" in given:
        with located("--tags"):
            system = CountingSystem.own(read_tags(given["tags"]))
    return started_at(read_system(given["system"]) if "system" in given else system, given.get("start"))


def _known(given: Mapping[str, Any], method: Method) -> IndexChoices | None:
    """The plays known, if the options name any."""
    illustrious = read_flag(given.get("illustrious", False), "illustrious")
    if ("top" in given) + illustrious + ("indices" in given) > 1:
        raise BadInputError("give only one of --top, --illustrious and --indices")
    if "indices" in given:
        with located("--indices"):
            return IndexChoices(sheets=(read_indices(file_content(given["indices"]), method.system, None),))
    if "top" in given:
        return IndexChoices(read_whole(given["top"], "--top", 0, MOST_PLAYS), method.known.edits)
    return IndexChoices(edits=method.known.edits, illustrious=True) if illustrious else None


def _bets(given: Mapping[str, Any], bets: Bets) -> Bets:
    if "sit_out_below" in given:
        bets = replace(bets, sit_out_below=read_whole(given["sit_out_below"], "--sit-out-below", -MAX_COUNT, MAX_COUNT))
    if "leave_below" in given:
        bets = replace(bets, leave_below=read_whole(given["leave_below"], "--leave-below", -MAX_COUNT, MAX_COUNT))
    if "walk" in given and bets.leave_below is None:
        raise BadInputError("--walk goes with --leave-below")
    walk = read_whole(given.get("walk", bets.walk), "--walk", 0, MAX_WALK)
    return replace(bets, walk=walk, ramp=ramp_of(given["ramp"]) if "ramp" in given else bets.ramp)


def ramp_of(source: RampSource) -> Ramp:
    """Read a ramp. An empty mapping is flat bets.

    >>> print(ramp_of("+2: 2 × 4, 1:2"))
    1:2,2:2x4
    """
    text = ",".join(f"{count}:{bet}" for count, bet in source.items()) if isinstance(source, Mapping) else str(source)
    text = re.sub(" ?[x×*] ?", "x", re.sub(" ?: ?", ":", tidy(text))).strip(",; ")
    steps: dict[int, BetStep] = {}
    for step in re.split("[,; ]+", text) if text or isinstance(source, str) else ():
        if not (parts := re.fullmatch("([^:]*):(?:([^:x]*)x)?([^:]*)", step)):
            raise BadInputError(f"--ramp must be counts and their units, as in 1:2,2:4,3:2x4, not {shown(source)}")
        if (start := read_whole(parts[1], "a count in --ramp", -MAX_COUNT, MAX_COUNT)) in steps:
            raise BadInputError(f"--ramp has the count {start} twice")
        boxes = read_whole(1 if parts[2] is None else parts[2], "the boxes in --ramp", 1, len(BOXES))
        steps[start] = BetStep(start, read_whole(parts[3], "the units in --ramp", 1, MAX_UNITS), boxes)
    return Ramp(tuple(steps.values()))
