from datetime import date, timedelta

import pytest

from burncard.engine.rules import PRESETS
from burncard.profile.daily import DailyRun, daily_deal
from tests.profile.playing import CASINO, DAY, SOLITAIRE, finish_game, finish_round, open_player, state, step
from tests.support.memory import MemoryStorage
from tests.support.players import start_daily

WINNING_DEAL = 8  # for a player who always stands


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def player(storage):
    return open_player(storage, first_deal=1000)


def play_daily(storage, days_later):
    player = open_player(storage, DAY + timedelta(days_later))
    start_daily(player)
    finish_game(player, SOLITAIRE)
    return player


def test_the_daily_deal_is_fixed_for_ever():
    assert [daily_deal(day) for day in (DAY, date(2030, 1, 1))] == [595_645_622, 754_962_410]


def test_the_daily_deal_ignores_the_players_rules(player):
    player.solitaire.set_rules(PRESETS["strip"])
    start_daily(player)
    player.solitaire.set_rules(PRESETS["downtown"])
    assert (player.solitaire.game.setup.deal, player.solitaire.game.rules) == (daily_deal(DAY), PRESETS["european"])
    assert player.solitaire.day == DAY
    player.solitaire.start()
    assert (player.solitaire.game.rules, player.solitaire.day) == (PRESETS["downtown"], None)


def test_the_live_daily_deal_is_resumed_from_the_menu_or_a_link(player):
    start_daily(player)
    step(player, SOLITAIRE)
    before = state(player)
    start_daily(player)
    player.solitaire.start(daily_deal(DAY), PRESETS["european"])
    assert state(player) == before


def test_a_link_to_todays_deal_is_the_daily_deal(player):
    player.solitaire.start(daily_deal(DAY), PRESETS["european"])
    game = finish_game(player, SOLITAIRE)
    assert (player.daily.streak, player.daily.score) == (1, game.net)


def test_the_daily_streak_grows_waits_a_day_and_breaks(storage):
    assert [play_daily(storage, day).daily.streak for day in (0, 1, 2)] == [1, 2, 3]
    tomorrow, later = (open_player(storage, DAY + timedelta(days)) for days in (3, 4))
    assert (tomorrow.daily.streak, tomorrow.daily.score, later.daily.streak) == (3, None, 0)
    player = play_daily(storage, 4)
    assert (player.daily.streak, player.daily.best_streak) == (1, 3)


def test_a_daily_deal_finished_after_midnight_counts_for_its_own_day(storage):
    player = open_player(storage)
    start_daily(player)
    step(player, SOLITAIRE)
    finish_game(open_player(storage, DAY + timedelta(1)), SOLITAIRE)
    assert play_daily(storage, 1).daily.streak == 2


def test_a_clock_once_set_far_ahead_does_not_freeze_the_streak():
    run = DailyRun().after(date(2099, 1, 1), 0, False).after(DAY, 0, False).after(DAY + timedelta(1), 0, False)
    assert run.streak_on(DAY + timedelta(1)) == 2


def test_a_second_try_at_the_daily_deal_changes_neither_score_nor_streak(storage):
    player = play_daily(storage, 0)
    first = player.solitaire.game.net
    player.solitaire.restart()
    while not player.solitaire.game.finished:
        player.solitaire.play(player.solitaire.game.legal()[0])
    assert player.solitaire.game.net != first
    assert (player.daily.score, player.daily.streak, player.solitaire.marks) == (first, 1, {"replayed"})


def test_unrelated_games_do_not_spoil_the_daily_deal(player):
    player.solitaire.start(daily_deal(DAY), PRESETS["strip"])
    for kind in (CASINO, SOLITAIRE):
        step(player, kind)
        player.seat(kind).note_coach_used()
    player.solitaire.undo()
    start_daily(player)
    player.casino.note_coach_used()
    finish_game(player, SOLITAIRE)
    assert (player.solitaire.marks, player.daily.streak) == (set(), 1)


@pytest.mark.parametrize("mark", [None, "undo", "coach", "replayed"])
def test_only_unmarked_games_reach_streaks_and_best_scores(player, mark):
    player.solitaire.start(WINNING_DEAL)
    step(player, SOLITAIRE)
    {
        "undo": player.solitaire.undo,
        "coach": lambda: player.solitaire.note_coach_used(),
        "replayed": player.solitaire.restart,
    }.get(mark, player.archive.refresh)()
    game = finish_game(player, SOLITAIRE)
    statistics = player.statistics.of(SOLITAIRE)
    assert (statistics.streak, statistics.best_score) == ((0, None) if mark else (1, game.net))
    assert statistics.wins == 1
    assert player.archive.history()[0].marks == player.solitaire.marks == ({mark} if mark else set())


def test_help_keeps_a_daily_deal_out_of_the_streak(player):
    start_daily(player)
    player.solitaire.note_coach_used()
    game = finish_game(player, SOLITAIRE)
    assert (player.daily.streak, player.daily.score) == (0, game.net)


def test_nothing_is_undone_or_marked_once_the_game_is_over(player):
    finish_game(player, SOLITAIRE)
    before = state(player)
    assert not player.solitaire.can_undo
    player.solitaire.undo()
    player.solitaire.note_coach_used()
    assert state(player) == before


@pytest.mark.parametrize("take_back", ["undo", "restart"])
def test_rounds_taken_back_are_counted_once(player, take_back):
    finish_round(player, SOLITAIRE)
    moves = list(player.solitaire.game.moves)
    getattr(player.solitaire, take_back)()
    assert player.solitaire.game.moves == (moves[:-1] if take_back == "undo" else [])
    game = finish_game(player, SOLITAIRE)
    statistics = player.statistics.of(SOLITAIRE)
    assert (statistics.rounds, statistics.net) == (len(game.results), game.net)
    assert statistics.abandoned == (take_back == "restart")


def test_walking_away_is_counted_and_ends_the_streak(player):
    player.solitaire.start(WINNING_DEAL)
    won = finish_game(player, SOLITAIRE).net
    player.solitaire.start()
    finish_round(player, SOLITAIRE)
    left = player.solitaire.game
    player.solitaire.start()
    player.solitaire.start()  # an untouched game is not abandoned
    statistics = player.statistics.of(SOLITAIRE)
    assert (statistics.abandoned, statistics.streak, statistics.net) == (1, 0, won + left.net)
    assert [game.abandoned for game in player.archive.history()] == [True, False]


def test_undoing_every_move_does_not_make_a_game_untouched(player):
    step(player, SOLITAIRE)
    player.solitaire.undo()
    player.solitaire.set_rules(PRESETS["strip"])
    assert player.solitaire.in_progress
    player.solitaire.start()
    assert player.statistics.of(SOLITAIRE).abandoned == 1
