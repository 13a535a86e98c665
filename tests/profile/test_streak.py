"""Which days count, which are forgiven, and what old saves bring with them."""

import json
import random
from datetime import date, timedelta

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.errors import BadInputError
from burncard.jobs import finish
from burncard.profile.daily import DAILY_RULES, Attendance
from tests.profile.playing import DAY, SOLITAIRE, finish_game, open_player, step
from tests.profile.test_transfer import FORMAT_1
from tests.support.memory import MemoryStorage
from tests.support.players import history_of, import_into, start_daily


def day(number):
    return DAY + timedelta(number)


def attended(days, first=DAY):
    """From a text with an x for each day that counted."""
    attendance = Attendance()
    for number, mark in enumerate(days):
        if mark == "x":
            attendance = attendance.with_days(first + timedelta(number), first + timedelta(number))
    return attendance


def on(player, number):
    player.today = lambda: day(number)
    return player


@pytest.fixture
def player():
    return open_player(MemoryStorage())


def play_daily(player, number):
    start_daily(on(player, number))
    finish_game(player, SOLITAIRE)


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("-", 0),
        ("xxx-", 3),
        ("xxx--", 3),
        ("xxx---", 0),
        ("xx-xx", 4),
        ("x-xxxxx-x", 1),
        ("x-xxxxxx-x", 8),
        ("x-x--", 0),
    ],
)
def test_one_missed_day_in_seven_is_forgiven(days, streak):
    assert attended(days).streak_on(day(len(days) - 1)) == streak


def test_the_streak_agrees_with_a_count_made_day_by_day():
    generator = random.Random(1)
    for _ in range(200):
        days = "".join(generator.choices("x-", (5, 1), k=40)) + "x"
        streak, best, forgiven = 0, 0, None
        for number, mark in enumerate(days):
            if mark == "x":
                streak += 1
            elif streak and (forgiven is None or number - forgiven >= 7):
                forgiven = number
            else:
                streak, forgiven = 0, None
            best = max(best, streak)
        assert (attended(days).streak_on(day(40)), attended(days).best_streak) == (streak, best), days


@pytest.mark.parametrize(
    ("days", "months"),
    [
        ("x" * 31, {12}),
        ("x" * 30, set()),
        ("-" + "x" * 40, set()),
        ("x" * 10 + "-" + "x" * 20, {12}),
        ("x" * 10 + "--" + "x" * 50, {1}),
        ("x" * 30 + "-" + "x" * 59, {12, 1, 2}),
    ],
)
def test_a_month_is_full_if_the_streak_lasts_through_it(days, months):
    assert attended(days, date(2026, 12, 1)).full_months == months


def test_a_day_counts_however_it_was_played(player):
    start_daily(player)
    step(player, SOLITAIRE)
    player.solitaire.note_coach_used()
    player.solitaire.undo()
    player.solitaire.restart()
    finish_game(player, SOLITAIRE)
    assert player.daily.streak == 1


@pytest.mark.parametrize(
    ("begun", "finished", "counts"), [(0, 1, True), (0, 7, False), (1, 1, False), (7, 7, False), (0, -3, True)]
)
def test_a_deal_opened_on_its_day_counts_only_if_played_in_time(player, begun, finished, counts):
    start_daily(player)
    step(on(player, begun), SOLITAIRE)
    finish_game(on(player, finished), SOLITAIRE)
    assert player.daily.attendance == attended("x" if counts else "")
    assert history_of(player)[0].marks == (set() if counts else {"late"})


def test_a_link_from_a_later_time_zone_counts_for_its_own_day(player):
    play_daily(player, -1)
    on(player, 0).solitaire.start(daily_deal(day(1)), DAILY_RULES)
    finish_game(player, SOLITAIRE)
    assert (player.daily.streak, player.daily.attendance.counted(DAY)) == (2, False)
    assert player.solitaire.saved.marks == set()
    play_daily(player, 0)
    assert on(player, 2).daily.streak == 3
    assert player.daily.has_finished(day(1))


@pytest.mark.parametrize("wrong", [-1, -400, 30_000])
def test_a_wrong_clock_loses_no_day(player, wrong):
    for number in (0, 1, wrong, 2):
        play_daily(player, number)
    assert player.daily.streak == (4 if wrong == -1 else 3)


def old_export(fixture, **daily):
    save = json.loads((FORMAT_1.parent / fixture / "export.json").read_text())
    return json.dumps(save | {"daily": save["daily"] | daily}).encode()


@pytest.mark.parametrize(("fixture", "last"), [("format-1", 0), ("format-2", 3)])
def test_an_old_streak_goes_on(player, fixture, last):
    archive = on(player, last).archive
    finish(archive.importing(finish(archive.reading(old_export(fixture, streak=70, best_streak=90)))))
    assert (player.daily.streak, player.daily.attendance.best_streak, player.daily.attendance.full_months) == (
        70,
        90,
        {11},
    )
    play_daily(player, last + 2)
    assert player.daily.streak == 71


def test_a_damaged_old_streak_is_refused_and_an_absurd_one_does_no_harm(player):
    with pytest.raises(BadInputError, match=r"daily\.streak_day"):
        finish(player.archive.reading(old_export("format-2", streak_day="soon")))
    import_into(player, old_export("format-2", streak=10**9))
    assert len(player.daily.attendance.full_months) == 12
