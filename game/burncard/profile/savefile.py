"""The text of a profile, a page and an export: writing each, checking it, and bringing older formats up to date."""

import contextlib
import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import MISSING, dataclass, fields, replace
from datetime import date
from typing import Any

from burncard.engine.errors import BadInputError
from burncard.engine.game import Game, Record, replay
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _
from burncard.notation.files import MAX_SAVE_BYTES, parse_json
from burncard.notation.values import read_object
from burncard.profile.codec import decode, encode, located, read_list, to_text
from burncard.profile.daily import Attendance, Calendar
from burncard.profile.profile import REPLAYED, PastGame, Profile, Seat
from burncard.profile.statistics import EVERY_MOVE
from burncard.profile.storage import Cause, StorageError, checksum_holds, with_checksum
from burncard.training.progress import Count

FORMAT_KEY = "burncard_save"
FIRST_WITH_CHECKSUM = 3  # format
_DRILLS = {"countdown": "countdown", "true_count": "true-count", "flash_cards": "flash-cards", "index_cards": "indices"}

Entries = dict[str, Any]
"""A save's JSON object. Nothing in it has been checked yet, so a step leaves alone whatever it does not recognise."""


def _to_format_2(save: Entries) -> None:
    """Format 2 adds keys with defaults, and grades decisions. Format 1's games are marked, so that each counts once."""
    for key in ("history", "unfiled"):
        if isinstance(games := save.get(key), list):
            save[key] = [game | {"old": True} if isinstance(game, dict) else game for game in games]
    for kind in GameKind:
        with contextlib.suppress(BadInputError):  # reading the profile will say what is wrong
            seat = decode(Seat, save.get(kind))
            if REPLAYED in seat.marks or replay(seat.record).finished:  # the history has its decisions
                save[kind] = encode(replace(seat, counted=EVERY_MOVE))


def _list_each_game_once(save: Entries) -> None:
    """Earlier formats could have a game in both "history" and "unfiled", or the whole history in "unfiled"."""
    if decode(bool, save.pop("unfiled_is_all", False), "unfiled_is_all"):
        save["history"] = []
    if isinstance(save.get("history"), list) and isinstance(save.get("unfiled"), list):
        save["history"] = [game for game in save["history"] if game not in save["unfiled"]]


def _name_tallies_and_answers(save: Entries) -> None:
    """The drills' tallies now go by the drill's name, and a test's moves are its answers."""
    drills = save["drills"] = read_object(save.get("drills", {}), "drills")
    drills["tallies"] = [{"drill": name, "tally": drills.pop(key)} for key, name in _DRILLS.items() if key in drills]
    tour = save["tour"] = read_object(save.get("tour", {}), "tour")
    if isinstance(attempts := tour.get("attempts"), list):
        entries = (read_object(each, "tour.attempts") for each in attempts)
        tour["attempts"] = [{"answers": each.get("moves", [])} | each for each in entries]


def _gather_the_method(save: Entries) -> None:
    """The system, the choice of indices and the plan's way of playing are now parts of one method."""
    settings = save["settings"] = read_object(save.get("settings", {}), "settings")
    moved = {"count_system": "system", "indices": "known"}
    method = {new: settings.pop(old) for old, new in moved.items() if old in settings}
    # A player whom the coach held to their indices keeps them, even if their plan was priced without.
    if read_object(save.get("plan", {}), "plan").get("indices") is False and settings.get("standard") != "count":
        method["play"] = "chart"
    settings["method"] = method


def _give_tables_their_plans(save: Entries) -> None:
    """The spread and the unit were settings, and changed bets held at any limits. Now each table has its own plan."""
    settings, plan = save["settings"], read_object(save.get("plan", {}), "plan")
    spread, unit = settings.pop("spread", 4), settings.pop("bet_unit", 5)

    def table_plan(rules: object, system: object, bets: Entries) -> Entries:
        own = [{"spread": bets["spread"], "ramp": {"steps": bets.get("steps", [])}}] if bets.get("spread") else []
        chosen = {"spread": spread, "unit": unit, "unit_chosen": True, "own": own}
        table = {"rules": rules, "counting": {"system": system}, "counts_aces": False}
        return table | chosen | {"bets": {"sit_out_below": bets.get("sit_out_below")}}

    def game(rules: object) -> Rules:
        return decode(Rules, rules, "plan").with_plain_surrender().at_limits_of(Rules())

    changed = [read_object(bets, "plan.own") for bets in read_list(plan.pop("own", []), "plan.own")]
    plans = [table_plan(bets.get("rules"), bets.get("system"), bets) for bets in reversed(changed)]
    system, casino = settings["method"].get("system", "hi-lo"), read_object(save.get("casino", {}), "casino")
    for rules in filter(None, (casino.get("next_rules"), plan.get("rules"))):
        held = [bets for bets in changed if bets.get("system") == system and game(bets.get("rules")) == game(rules)]
        new = table_plan(rules, system, held[0] if held else {})
        if new not in plans and (held or (spread, unit) != (4, 5)):  # those two were the defaults
            plans.append(new)
    save["plan"] = {key: value for key, value in plan.items() if key != "indices"} | {"plans": plans}


def _to_format_3(save: Entries) -> None:
    """Format 3 has checksums, and keeps every game. The save's "history" is here too, as it is in an export."""
    _name_tallies_and_answers(save)
    _gather_the_method(save)
    _give_tables_their_plans(save)
    _list_each_game_once(save)
    games = [game for key in ("history", "unfiled") for game in decode(tuple[PastGame, ...], save.get(key, []), key)]
    _claim_stars(save, games)
    _list_streak_days(save, games)


def _claim_stars(save: Entries, games: list[PastGame]) -> None:
    """Each daily deal that was finished and has no stars in the calendar yet is put in line for them."""
    calendar, first = decode(Calendar, save.get("calendar", {}), "calendar"), dict[date, PastGame]()
    for game in games:
        with contextlib.suppress(BadInputError):
            if game.daily and calendar.stars_on(game.daily) is None and replay(game.record).finished:
                first.setdefault(game.daily, game)
    if first:
        save["unstarred"] = encode(tuple(first.values()))


@dataclass(frozen=True)
class _OldStreak:
    finished: date | None = None  # the latest daily deal that was finished in time, with or without help
    streak_day: date | None = None
    streak: Count = 0
    best_streak: Count = 0


def _list_streak_days(save: Entries, games: list[PastGame]) -> None:
    """The streak was a number and its last day. Days that were played with help now count too."""
    old = decode(_OldStreak, save.pop("daily", {}), "daily")
    attendance = Attendance(earlier_best=old.best_streak)
    if old.streak_day and old.streak:
        first = date.fromordinal(max(1, old.streak_day.toordinal() - old.streak + 1))
        attendance = attendance.with_days(first, old.streak_day)
    days = [old.finished, *(game.daily for game in games if game.daily == game.day and not game.abandoned)]
    for day in filter(None, days):
        attendance = attendance.with_days(day, day)
    save["attendance"] = encode(attendance)


_STEPS: list[Callable[[Entries], None]] = [_to_format_2, _to_format_3]
FORMAT = len(_STEPS) + 1
_OPENING = f'{{"{FORMAT_KEY}":{FORMAT}'


def migrated(data: object, up_to: int = FORMAT) -> Entries:
    """A profile, a history or an export, brought up to this release's format."""
    save = dict(read_object(data, "a save"))
    version = decode(int, save.get(FORMAT_KEY), FORMAT_KEY)
    if version > FORMAT:
        raise BadInputError(_("it is from a newer release of Burn Card, so update the game to open it"))
    if version < 1:
        raise BadInputError(_("{key} must be at least 1").format(key=FORMAT_KEY))
    for step in _STEPS[version - 1 : up_to - 1]:
        step(save)
    return save


def parse_stored(text: str) -> Entries:
    """A stored text's JSON, not yet migrated. Damage raises BadInputError, and a later release's save StorageError."""
    content = _content_of(text)
    intact = checksum_holds(text_of(content))
    save = read_object(parse_json(content, MAX_SAVE_BYTES), "a save")
    version = decode(int, save.get(FORMAT_KEY), FORMAT_KEY)
    if intact is False or (not intact and FIRST_WITH_CHECKSUM <= version <= FORMAT):
        raise _damaged()
    if version > FORMAT:
        raise StorageError(Cause.NEWER_SAVE)
    return save


def _content_of(text: str) -> bytes:
    """A stored file's own bytes, whatever its encoding."""
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeError:
        raise _damaged() from None


def text_of(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), errors="replace")


def _damaged() -> BadInputError:
    return BadInputError(_("The file is damaged."))


def read_old_history(text: str) -> list[object]:
    """Formats 1 and 2 kept their last games in one text, with a CRC-32 of the games' JSON under "check"."""
    save = read_object(parse_json(_content_of(text)), "a save")
    games, version = save.get("history"), save.get(FORMAT_KEY)
    if not isinstance(games, list) or version not in (1, 2):
        raise _damaged()
    checked = ",\n".join(map(to_text, games)) if version == 1 else to_text(games)
    if save.get("check") != zlib.crc32(checked.encode()):
        raise _damaged()
    return list(migrated(save, up_to=2)["history"])


def read_profile(save: Entries, trusted: bool) -> Profile:
    """A profile that reads can be played. Past games are replayed too, unless a checksum vouches for them."""
    profile = decode(Profile, save)
    for kind in GameKind:
        if _replayed(profile.seat(kind).record, kind).setup.game is not kind:
            raise BadInputError(_("{kind}.record must be a {kind} game").format(kind=kind))
    if trusted:
        return profile
    for place, left in enumerate(profile.ungraded):
        _replayed(left.record, f"ungraded[{place}]")
    for place, attempt in enumerate(profile.puzzles.tries):
        _replayed(attempt.record, f"puzzles.tries[{place}]")
    if left_open := profile.puzzles.left_open:
        _replayed(left_open.record, "puzzles.left_open")
    for place, game in enumerate(profile.unstarred):
        _replayed(game.record, f"unstarred[{place}]")
    games = (verified(game, f"unfiled[{place}]") for place, game in enumerate(profile.unfiled))
    return replace(profile, unfiled=tuple(games))


def verified(game: PastGame, where: str) -> PastGame:
    """The game with the result that replaying it gives."""
    found = PastGame.of(_replayed(game.record, where), game.day)
    return replace(game, net=found.net, rounds=found.rounds, abandoned=found.abandoned)


def _replayed(record: Record, where: str) -> Game:
    with located(f"{where}.record"):
        return replay(record)


def line_of(item: object) -> str:
    """Deals played are whole numbers, and an import may hold so many that the encoder would slow it."""
    return str(item) if type(item) is int else to_text(encode(item))


def page_text(name: str, lines: Sequence[str], opening: str = _OPENING) -> str:
    """A JSON object that ends in a list with one item on each line, so that the items can be moved without parsing."""
    items = ",\n".join(lines)
    return with_checksum(f'{opening},"{name}":[\n{items}\n]}}')


def export_text(profile: Profile, history: Sequence[str]) -> str:
    entries = {FORMAT_KEY: FORMAT} | encode(profile)
    del entries["shelf"]
    return page_text("history", history, to_text(entries).removesuffix("}"))


def split_page(text: str) -> tuple[str, list[str]] | None:
    """The object with its list emptied, and the list's lines. None unless it is just as this release writes it."""
    first, *lines = text.rstrip().splitlines() or [""]
    if not (lines and f",{_OPENING[1:]}," in first[:64] and checksum_holds(text)):
        return None
    return first + lines[-1], [line.removesuffix(",") for line in lines[:-1] if line]


def page_lines(name: str, text: str) -> list[str]:
    if parts := split_page(text):
        return parts[1]
    items = migrated(parse_stored(text)).get(name)  # an earlier release's page, unless this finds damage
    if not isinstance(items, list):
        raise _damaged()
    return list(map(to_text, items))


class ProfileWriter:
    """A move changes little, so each part's text is kept for as long as the part is the same object."""

    def __init__(self) -> None:
        self._parts: dict[str, object] = {}
        self._texts: dict[str, str] = {}

    def text(self, profile: Profile, **extra: object) -> str:
        parts = {field.name: getattr(profile, field.name) for field in fields(profile) if field.compare} | extra
        for name, part in parts.items():
            if part is not self._parts.get(name, MISSING):
                self._parts[name], self._texts[name] = part, f'"{name}":{line_of(part)}'
        return with_checksum(",".join([_OPENING, *(self._texts[name] for name in parts)]) + "}")
