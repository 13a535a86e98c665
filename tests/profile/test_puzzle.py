import json
from datetime import date, timedelta

import pytest

from burncard.engine.rules import PRESETS
from burncard.profile.daily import DailyRun, daily_deal
from burncard.profile.profile import DEALS_REMEMBERED
from tests.profile.playing import CASINO, DAY, SOLITAIRE, finish_game, finish_round, open_player, state, step
from tests.support.memory import MemoryStorage

WINNING_DEAL = 8  # for a player who always stands


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def player(storage):
    return open_player(storage, first_deal=1000)


def play_daily(storage, days_later):
    player = open_player(storage, DAY + timedelta(days_later))
    player.start_daily()
    finish_game(player, SOLITAIRE)
    return player


def test_the_daily_deal_is_fixed_for_ever():
    assert [daily_deal(day) for day in (DAY, date(2030, 1, 1))] == [595_645_622, 754_962_410]


def test_the_daily_deal_ignores_the_players_rules(player):
    player.set_rules(SOLITAIRE, PRESETS["strip"])
    player.start_daily()
    player.set_rules(SOLITAIRE, PRESETS["downtown"])
    assert (player.solitaire.setup.deal, player.solitaire.rules) == (daily_deal(DAY), PRESETS["european"])
    assert player.solitaire_daily == DAY
    player.new_solitaire()
    assert (player.solitaire.rules, player.solitaire_daily) == (PRESETS["downtown"], None)


def test_the_live_daily_deal_is_resumed_from_the_menu_or_a_link(player):
    player.start_daily()
    step(player, SOLITAIRE)
    before = state(player)
    player.start_daily()
    player.new_solitaire(daily_deal(DAY), PRESETS["european"])
    assert state(player) == before


def test_a_link_to_todays_deal_is_the_daily_deal(player):
    player.new_solitaire(daily_deal(DAY), PRESETS["european"])
    game = finish_game(player, SOLITAIRE)
    assert (player.daily_streak, player.daily_score) == (1, game.net)


def test_the_daily_streak_grows_waits_a_day_and_breaks(storage):
    assert [play_daily(storage, day).daily_streak for day in (0, 1, 2)] == [1, 2, 3]
    tomorrow, later = (open_player(storage, DAY + timedelta(days)) for days in (3, 4))
    assert (tomorrow.daily_streak, tomorrow.daily_score, later.daily_streak) == (3, None, 0)
    player = play_daily(storage, 4)
    assert (player.daily_streak, player.best_daily_streak) == (1, 3)


def test_a_daily_deal_finished_after_midnight_counts_for_its_own_day(storage):
    player = open_player(storage)
    player.start_daily()
    step(player, SOLITAIRE)
    finish_game(open_player(storage, DAY + timedelta(1)), SOLITAIRE)
    assert play_daily(storage, 1).daily_streak == 2


def test_a_clock_once_set_far_ahead_does_not_freeze_the_streak():
    run = DailyRun().after(date(2099, 1, 1), 0, False).after(DAY, 0, False).after(DAY + timedelta(1), 0, False)
    assert run.streak_on(DAY + timedelta(1)) == 2


def test_a_second_try_at_the_daily_deal_changes_neither_score_nor_streak(storage):
    player = play_daily(storage, 0)
    first = player.solitaire.net
    player.restart()
    while not player.solitaire.finished:
        player.play(SOLITAIRE, player.solitaire.legal()[0])
    assert player.solitaire.net != first
    assert (player.daily_score, player.daily_streak, player.solitaire_marks) == (first, 1, {"replayed"})


def test_unrelated_games_do_not_spoil_the_daily_deal(player):
    player.new_solitaire(daily_deal(DAY), PRESETS["strip"])
    for kind in (CASINO, SOLITAIRE):
        step(player, kind)
        player.note_coach_used(kind)
    player.undo()
    player.start_daily()
    player.note_coach_used(CASINO)
    finish_game(player, SOLITAIRE)
    assert (player.solitaire_marks, player.daily_streak) == (set(), 1)


@pytest.mark.parametrize("mark", [None, "undo", "coach", "replayed"])
def test_only_unmarked_games_reach_streaks_and_best_scores(player, mark):
    player.new_solitaire(WINNING_DEAL)
    step(player, SOLITAIRE)
    {"undo": player.undo, "coach": lambda: player.note_coach_used(SOLITAIRE), "replayed": player.restart}.get(
        mark, player.refresh
    )()
    game = finish_game(player, SOLITAIRE)
    statistics = player.statistics(SOLITAIRE)
    assert (statistics.streak, statistics.best_score) == ((0, None) if mark else (1, game.net))
    assert statistics.wins == 1
    assert player.history()[0].marks == player.solitaire_marks == ({mark} if mark else set())


def test_help_keeps_a_daily_deal_out_of_the_streak(player):
    player.start_daily()
    player.note_coach_used(SOLITAIRE)
    game = finish_game(player, SOLITAIRE)
    assert (player.daily_streak, player.daily_score) == (0, game.net)


def test_nothing_is_undone_or_marked_once_the_game_is_over(player):
    finish_game(player, SOLITAIRE)
    before = state(player)
    assert not player.can_undo
    player.undo()
    player.note_coach_used(SOLITAIRE)
    assert state(player) == before


@pytest.mark.parametrize("take_back", ["undo", "restart"])
def test_rounds_taken_back_are_counted_once(player, take_back):
    finish_round(player, SOLITAIRE)
    moves = list(player.solitaire.moves)
    getattr(player, take_back)()
    assert player.solitaire.moves == (moves[:-1] if take_back == "undo" else [])
    game = finish_game(player, SOLITAIRE)
    statistics = player.statistics(SOLITAIRE)
    assert (statistics.rounds, statistics.net) == (len(game.results), game.net)
    assert statistics.abandoned == (take_back == "restart")


def test_walking_away_is_counted_and_ends_the_streak(player):
    player.new_solitaire(WINNING_DEAL)
    won = finish_game(player, SOLITAIRE).net
    player.new_solitaire()
    finish_round(player, SOLITAIRE)
    left = player.solitaire
    player.new_solitaire()
    player.new_solitaire()  # an untouched game is not abandoned
    statistics = player.statistics(SOLITAIRE)
    assert (statistics.abandoned, statistics.streak, statistics.net) == (1, 0, won + left.net)
    assert [game.abandoned for game in player.history()] == [True, False]


def test_undoing_every_move_does_not_make_a_game_untouched(player):
    step(player, SOLITAIRE)
    player.undo()
    player.set_rules(SOLITAIRE, PRESETS["strip"])
    assert player.solitaire_in_progress
    player.new_solitaire()
    assert player.statistics(SOLITAIRE).abandoned == 1


def test_played_deals_are_remembered_in_bounded_space(storage, player):
    for deal in range(DEALS_REMEMBERED + 5):
        player.new_solitaire(deal)
        step(player, SOLITAIRE)
    assert len(json.loads(storage.texts["profile"])["played"]) == DEALS_REMEMBERED
    for deal, marks in ((4, set()), (5, {"replayed"})):
        player.new_solitaire(deal)
        assert player.solitaire_marks == marks
