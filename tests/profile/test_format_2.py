"""A save of format 2, from a player who has used all that it holds, means the same in every later release."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.indices import IndexChoices, IndexEdit
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.notation.tables import read_rules
from burncard.profile.codec import decode
from burncard.profile.migrations import migrated
from burncard.profile.planner import Planner
from burncard.profile.settings import NamedTable
from burncard.profile.statistics import Leak
from burncard.strategy.advice import Standard
from burncard.training.progress import RehearsalChoices, Tally
from burncard.training.tour import STOPS
from tests.profile.playing import CASINO, SOLITAIRE, holds, open_player, state
from tests.support.memory import MemoryStorage
from tests.support.players import history_of, import_into
from tests.support.sittings import sit

FORMAT_2 = Path(__file__).parent / "fixtures" / "format-2"
EXPORT = (FORMAT_2 / "export.json").read_bytes()
SAVED_ON = date(2026, 12, 28)
OWN_RULES = read_rules("2D S17 D9 DAS SP2 HSA LS OBO 6CC 25-1000", "classic")


@pytest.fixture(params=["stored", "exported"])
def player(request):
    storage = MemoryStorage()
    if request.param == "stored":
        storage.texts = {key: (FORMAT_2 / f"{key}.json").read_text() for key in ("profile", "history")}
    player = open_player(storage, SAVED_ON)
    if request.param == "exported":
        import_into(player, EXPORT)
    return player


def test_it_opens_whole(player):
    assert player.archive.take_notices() == []
    assert holds(state(player), json.loads(EXPORT))
    assert [game.net for game in history_of(player)] == [-160, 200, 400, -200, 300, 450]


def test_the_shoe_goes_on_at_a_named_table_with_other_players(player):
    casino, seating = player.casino.game, player.tables
    assert (casino.rules, casino.setup.others, casino.bankroll) == (OWN_RULES, 2, 40_000)
    assert " ".join(map(str, casino.decision().cards)) == "5S KH"
    assert (seating.named, seating.others, player.casino.refill_amount) == (
        (NamedTable("Café Royal", OWN_RULES, 2),),
        2,
        50_000,
    )
    assert [line.latest for line in player.statistics.of(CASINO).earlier_lines] == [9840]


def test_the_skill_figures_go_on_from_where_they_were(player):
    book = player.statistics
    assert (book.all_time(CASINO).decisions, book.live(CASINO)) == (Tally(9, 5, 2, 2), Tally(4, 3, 2, 2))
    assert book.all_time(CASINO).leaks[0] == Leak("soft", 14, 1, 96_486)
    assert book.all_time(SOLITAIRE).decisions == Tally(48, 34, 3, 9)
    finish(book.count_old_games(SOLITAIRE))
    finish(book.catch_up())
    assert book.all_time(SOLITAIRE).decisions.asked == 50  # the two that were waiting, and none again


def test_the_calendar_has_a_late_day_and_a_streak(player):
    assert [player.daily.stars_on(date(2026, 12, day)) for day in (26, 27, 28)] == [None, 0, 3]
    assert (player.daily.streak, history_of(player)[1].marks) == (1, {"late"})


def test_the_tour_keeps_its_stars_its_felt_and_the_test_under_way(player):
    tour = player.tour
    stars = {stop.name: tour.stars(stop) for stop in STOPS if tour.stars(stop)}
    assert (stars, tour.decor.name) == ({"hit-or-stand": 3, "rehearsal": 1}, "hit-or-stand")
    stop = tour.unfinished
    sitting = sit(stop.test, length=stop.length, save=tour, name=stop.name)
    assert (stop.name, [mark.right for mark in sitting.marks]) == ("doubling", [True, False, True])
    assert " ".join(map(str, sitting.question.decision.cards)) == "5S 4S"
    assert player.rehearsal.value == RehearsalChoices(seconds=5, own_table=True)


def test_a_counter_keeps_their_indices_drills_and_plan(player):
    settings, planner, mistake = player.settings, Planner(player), player.drills.value.mistakes[-1]
    edit = IndexEdit(SYSTEMS["zen"], 2, "hard", 16, 10, Action.STAND, index=1, used=True)
    assert (settings.standard, settings.method.known) == (Standard.COUNT, IndexChoices(10, (edit,), illustrious=True))
    assert player.drills.value.tally("indices") == Tally(3, 2, 1, 1)
    assert (mistake.values, mistake.up, mistake.rules.plays_like(OWN_RULES)) == ((1, 3), 1, True)
    assert (planner.rules, planner.others, planner.bankroll, planner.trip_money) == (PRESETS["strip"], 1, 20_000, 3000)
    assert (planner.settled, planner.unit, planner.wishes.spread) == (True, 25, 12)
    assert planner.method.bets == Bets(Ramp((BetStep(2, 3), BetStep(5, 8))), sit_out_below=-2)
    at_the_casino = Planner(player, player.casino.next_rules)
    assert (at_the_casino.exists, at_the_casino.unit, at_the_casino.wishes.spread) == (True, 25, 12)


def format_2_changed(settings, **plan):
    export = json.loads((FORMAT_2 / "export.json").read_text())
    export["settings"] |= settings
    export["plan"] |= plan
    player = open_player(MemoryStorage())
    import_into(player, json.dumps(export).encode())
    return player


def test_bets_that_were_changed_at_another_spread_come_back_with_it():
    planner = Planner(format_2_changed({"spread": 8}))
    assert (planner.wishes.spread, planner.wishes.own_ramp, planner.wishes.bets.sit_out_below) == (8, False, -2)
    planner.choose_spread(12)
    assert planner.method.bets.ramp == Ramp((BetStep(2, 3), BetStep(5, 8)))


def test_bets_that_were_changed_at_other_limits_hold_for_the_table_on_show():
    planner = Planner(format_2_changed({}, rules=replace(PRESETS["strip"], min_bet=25, max_bet=2000).to_json()))
    assert (planner.settled, planner.method.bets.ramp.top, planner.unit) == (True, 8, 25)


def test_a_player_who_never_planned_starts_at_the_usual_spread():
    planner = Planner(format_2_changed({"spread": 4, "bet_unit": 5}, own=[]))
    assert (planner.choices.plans, planner.wishes.spread) == ((), 12)


@pytest.mark.parametrize(("standard", "play"), [("chart", "chart"), ("count", "indices")])
def test_a_plan_by_the_chart_becomes_a_method_by_the_chart_unless_the_coach_used_indices(standard, play):
    old = json.loads(EXPORT)
    old["plan"]["indices"], old["settings"]["standard"] = False, standard
    method = decode(Method, migrated(old)["settings"]["method"])
    assert (method.system, method.play, len(method.known.edits)) == (SYSTEMS["zen"], play, 1)


def test_a_record_with_other_players_joins_the_history():
    player = open_player(MemoryStorage())
    import_into(player, (FORMAT_2 / "casino.json").read_bytes())
    (game,) = history_of(player)
    assert (game.record.rules, game.record.others, game.rounds, game.net) == (OWN_RULES, 2, 3, -7500)
