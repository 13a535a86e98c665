"""The steps that bring a save of an older format up to this release's."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from burncard.engine.errors import BadInputError
from burncard.engine.game import replay
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _
from burncard.notation.files import SAVE_KEY
from burncard.notation.values import read_object
from burncard.profile.codec import decode, encode, read_list
from burncard.profile.daily import Attendance, Calendar
from burncard.profile.profile import REPLAYED, PastGame, Seat
from burncard.profile.statistics import EVERY_MOVE
from burncard.training.progress import Count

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


def _to_format_3(save: Entries) -> None:
    """Format 3 has checksums, and keeps every game. The save's "history" is here too, as it is in an export."""
    _name_tallies_and_answers(save)
    _gather_the_method(save)
    _give_tables_their_plans(save)
    _list_each_game_once(save)
    games = [game for key in ("history", "unfiled") for game in decode(tuple[PastGame, ...], save.get(key, []), key)]
    _claim_stars(save, games)
    _list_streak_days(save, games)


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


def _list_each_game_once(save: Entries) -> None:
    """Earlier formats could have a game in both "history" and "unfiled", or the whole history in "unfiled"."""
    if decode(bool, save.pop("unfiled_is_all", False), "unfiled_is_all"):
        save["history"] = []
    if isinstance(save.get("history"), list) and isinstance(save.get("unfiled"), list):
        save["history"] = [game for game in save["history"] if game not in save["unfiled"]]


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


def migrated(data: object, up_to: int = FORMAT) -> Entries:
    """A profile, a history or an export, brought up to this release's format."""
    save = dict(read_object(data, "a save"))
    version = decode(int, save.get(SAVE_KEY), SAVE_KEY)
    if version > FORMAT:
        raise BadInputError(_("it is from a newer release of Burn Card, so update the game to open it"))
    if version < 1:
        raise BadInputError(_("{key} must be at least 1").format(key=SAVE_KEY))
    for step in _STEPS[version - 1 : up_to - 1]:
        step(save)
    return save
