from dataclasses import replace

import pytest

from burncard.engine.errors import BadInputError
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.profile.tables import MOST_TABLES
from burncard.strategy.chart import chart_move
from tests.profile.playing import CASINO, SOLITAIRE, finish_round, open_player, state
from tests.support.memory import MemoryStorage
from tests.support.players import history_of

HIGH_LIMITS = replace(PRESETS["strip"], min_bet=25, max_bet=1000)


def seated(storage=None):
    player = open_player(storage or MemoryStorage())
    return player, player.tables


def test_a_shoe_with_other_players_resumes_after_a_reload_at_every_move_and_counts_only_my_hands():
    storage = MemoryStorage()
    player, seating = seated(storage)
    player.casino.set_rules(replace(HIGH_LIMITS, penetration=0.25))
    seating.set_others(3)
    theirs = 0
    while not (game := player.casino.game).finished:
        if game.others_turn:
            move, theirs = finish(chart_move(game.next_decision())), theirs + 1
        else:
            move = Bet(25) if not game.round else Action.DECLINE if game.round.insuring else Action.STAND
        player.casino.play(move)
        player = open_player(storage)
    figures = player.statistics.of(CASINO)
    assert theirs > figures.rounds == figures.hands == len(game.results)
    assert figures.net == game.bankroll - 10_000 == history_of(player)[0].net
    assert history_of(player)[0].record.others == 3


def test_other_players_join_with_the_next_shoe():
    player, seating = seated()
    finish_round(player, CASINO)
    seating.set_others(2)
    assert (player.casino.game.setup.others, player.casino.shoe_due) == (0, True)
    player.casino.next_shoe()
    assert (player.casino.game.setup.others, player.casino.shoe_due) == (2, False)


@pytest.mark.parametrize(("min_bet", "chosen", "refill"), [(50, 24, 1000), (2000, 1000, 40_000), (5, 4, 100)])
def test_broke_means_below_the_next_minimum_and_the_refill_lasts(min_bet, chosen, refill):
    player, seating = seated()
    seating.choose_bankroll(chosen)
    if chosen > 10:  # so that the new limits have to wait for a shoe
        finish_round(player, CASINO)
    assert not player.casino.broke
    player.casino.set_rules(replace(HIGH_LIMITS, min_bet=min_bet, max_bet=5000))
    assert (player.casino.broke, player.casino.refill_amount) == (True, 10 * refill)
    player.casino.refill()
    assert (player.casino.broke, player.casino.game.bankroll, player.statistics.of(CASINO).refills) == (
        False,
        10 * refill,
        1,
    )


def test_a_chosen_bankroll_starts_a_new_line_and_is_no_winnings():
    player, seating = seated()
    finish_round(player, CASINO)
    before = player.statistics.of(CASINO)
    seating.choose_bankroll(70)
    seating.choose_bankroll(50_000)
    assert (player.casino.game.bankroll, len(history_of(player))) == (500_000, 1)
    finish_round(player, CASINO)
    after = player.statistics.of(CASINO)
    assert after.series.points() == [(0, 500_000), (1, player.casino.game.bankroll)]
    assert (after.earlier_lines, after.net, after.refills) == ((before.series,), before.net + player.casino.game.net, 0)


def test_a_bankroll_is_refused_below_the_minimum_or_while_another_window_is_in_a_round():
    storage = MemoryStorage()
    player, seating = seated(storage)
    player.casino.set_rules(HIGH_LIMITS)
    with pytest.raises(BadInputError, match="minimum bet of 25"):
        seating.choose_bankroll(24)
    other = open_player(storage)
    while not other.casino.game.round:
        other.casino.play(Bet(25))
    with pytest.raises(BadInputError, match="Finish the round"):
        seating.choose_bankroll(500)
    assert state(player) == state(other)


def test_a_named_table_comes_back_whole_and_a_name_is_used_once():
    storage = MemoryStorage()
    player, seating = seated(storage)
    seating.save_as("my local", CASINO)
    player.casino.set_rules(HIGH_LIMITS)
    seating.set_others(3)
    seating.save_as("  My   Local ", CASINO)
    player.casino.set_rules(PRESETS["classic"])
    seating.set_others(0)
    player, seating = seated(storage)
    (table,) = seating.named
    seating.sit_at(table.rules, table.others, SOLITAIRE)
    assert (table.name, player.solitaire.next_rules, seating.others) == ("My Local", HIGH_LIMITS, 0)
    seating.sit_at(table.rules, table.others, CASINO)
    assert (player.casino.game.rules, player.casino.game.setup.others) == (HIGH_LIMITS, 3)
    seating.forget(table)
    assert (seating.named, player.casino.game.rules) == ((), HIGH_LIMITS)


@pytest.mark.parametrize("name", [" ", "x" * 25, "One too many"])
def test_a_table_that_cannot_be_kept(name):
    _, seating = seated()
    for number in range(MOST_TABLES):
        seating.save_as(str(number), CASINO)
    with pytest.raises(BadInputError, match="Delete one" if "many" in name else "1 to 24"):
        seating.save_as(name, CASINO)
    assert len(seating.named) == MOST_TABLES


def test_choosing_a_bankroll_keeps_the_arranged_bets_until_they_are_dealt():
    player, seating = seated()
    player.casino.note(arranged=(bet := Bet(5, 0, 25)))
    seating.choose_bankroll(5000)
    assert player.casino.saved.arranged == bet
    player.casino.play(bet)
    assert player.casino.saved.arranged is None


def test_the_graph_of_every_earlier_bankroll_is_kept():
    storage = MemoryStorage()
    player, seating = seated(storage)
    for chips in range(100, 106):
        seating.choose_bankroll(chips)
        finish_round(player, CASINO)
    lines = open_player(storage).statistics.of(CASINO).earlier_lines
    assert [line.points()[0][1] for line in lines] == [1040, 1030, 1020, 1010, 1000]
