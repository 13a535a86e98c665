from datetime import date

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.rules import PRESETS
from tests.profile.playing import CASINO, DAY, SOLITAIRE, finish_game, finish_round, open_player, state, step
from tests.support.memory import MemoryStorage
from tests.support.players import history_of, start_daily

WINNING_DEAL = 8  # for a player who always stands


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def player(storage):
    return open_player(storage, first_deal=1000)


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
    finish_game(player, SOLITAIRE)
    assert player.daily.streak == 1


def test_unrelated_games_do_not_spoil_the_daily_deal(player):
    player.solitaire.start(daily_deal(DAY), PRESETS["strip"])
    for kind in (CASINO, SOLITAIRE):
        step(player, kind)
        player.seat(kind).note_coach_used()
    player.solitaire.undo()
    start_daily(player)
    player.casino.note_coach_used()
    finish_game(player, SOLITAIRE)
    assert (player.solitaire.saved.marks, player.daily.streak) == (set(), 1)


@pytest.mark.parametrize("mark", [None, "undo", "coach", "replayed"])
def test_only_the_first_try_reaches_best_scores_and_runs_of_wins(player, mark):
    player.solitaire.start(WINNING_DEAL)
    step(player, SOLITAIRE)
    {
        "undo": player.solitaire.undo,
        "coach": lambda: player.solitaire.note_coach_used(),
        "replayed": player.solitaire.restart,
    }.get(mark, player.archive.refresh)()
    game = finish_game(player, SOLITAIRE)
    statistics = player.statistics.of(SOLITAIRE)
    assert (statistics.streak, statistics.best_score) == ((0, None) if mark in ("undo", "replayed") else (1, game.net))
    assert statistics.wins == 1
    assert history_of(player)[0].marks == player.solitaire.saved.marks == ({mark} if mark else set())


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
    assert [game.abandoned for game in history_of(player)] == [True, False]


def test_undoing_every_move_does_not_make_a_game_untouched(player):
    step(player, SOLITAIRE)
    player.solitaire.undo()
    player.solitaire.set_rules(PRESETS["strip"])
    assert player.solitaire.in_progress
    player.solitaire.start()
    assert player.statistics.of(SOLITAIRE).abandoned == 1
