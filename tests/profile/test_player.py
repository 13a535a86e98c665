import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import burncard
from burncard.engine.errors import BadInputError, IllegalMoveError
from burncard.engine.game import replay
from burncard.engine.moves import Action, Bet
from burncard.engine.results import Outcome
from burncard.engine.rules import PRESETS
from burncard.profile.settings import Settings, Speed
from burncard.profile.statistics import Statistics
from tests.profile.playing import (
    CASINO,
    DAY,
    SOLITAIRE,
    finish_game,
    finish_round,
    open_player,
    play_games,
    state,
    step,
)
from tests.support.memory import MemoryStorage
from tests.support.players import history_of, start_daily


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def player(storage):
    return open_player(storage)


def test_a_new_player_has_the_defaults_and_looking_saves_nothing(storage, player):
    assert player.settings == Settings()
    assert (player.casino.game.rules, player.solitaire.game.rules) == (PRESETS["classic"], PRESETS["european"])
    assert player.casino.game.bankroll == 10_000
    assert (history_of(player), player.archive.take_notices(), player.archive.refresh()) == ([], [], False)
    assert storage.texts == {}


@pytest.mark.slow
def test_reopening_after_any_change_gives_the_same_state(storage, player):
    generator = random.Random(1)
    for _ in range(250):
        step(player, generator.choice([CASINO, SOLITAIRE]), generator)
        if generator.random() < 0.1:
            generator.choice(
                [player.solitaire.undo, player.solitaire.undo, player.solitaire.restart, lambda: start_daily(player)]
            )()
        again = open_player(storage, first_deal=10**6)
        assert state(again) == state(player)
        assert again.casino.game.bankroll == player.casino.game.bankroll
        assert again.solitaire.game.decision() == player.solitaire.game.decision()
        assert again.archive.take_notices() == []
    assert all(text.isascii() for text in storage.texts.values())


def test_settings_are_saved_and_bad_ones_refused(storage, player):
    changes = {"speed": Speed.FAST, "reduced_motion": True, "tips_seen": frozenset({"Burn é"}), "last_table": CASINO}
    player.change(**changes)
    with pytest.raises(BadInputError, match="volume must be a whole number from 0 to 100"):
        player.change(volume=101)
    with pytest.raises(TypeError, match="colour"):
        player.change(colour=True)
    assert open_player(storage).settings == Settings(**changes)


def test_a_bet_is_remembered_and_an_illegal_move_changes_nothing(storage, player):
    player.casino.play(Bet(5, 0, 7))
    before = dict(storage.texts)
    with pytest.raises(IllegalMoveError):
        player.casino.play(Action.DEAL)
    assert player.settings.last_bet == Bet(5, 0, 7)
    assert storage.texts == before


@pytest.mark.slow
def test_casino_statistics_agree_with_the_history_and_the_bankroll(player):
    play_games(player, CASINO, 60)
    if player.casino.broke:
        player.casino.refill()
    results = [result for game in reversed(history_of(player)) for result in replay(game.record).results]
    statistics = player.statistics.of(CASINO)
    assert statistics.rounds == len(results)
    assert statistics.net == sum(result.net for result in results) == sum(game.net for game in history_of(player))
    outcomes = Counter(hand.outcome for result in results for hand in result.hands)
    assert Counter({outcome: statistics.outcomes[outcome] for outcome in Outcome}) == outcomes
    assert statistics.hands == outcomes.total()
    signs = "".join("W" if result.net > 0 else "L" for result in results if result.net)
    assert statistics.best_streak == max(map(len, signs.split("L")))
    assert statistics.streak == (len(signs) - len(signs.rstrip(signs[-1]))) * (1 if signs[-1] == "W" else -1)

    games, refills = history_of(player)[::-1], 0
    for earlier, later in zip(games, [*(game.record for game in games[1:]), player.casino.game.setup], strict=True):
        left = earlier.record.bankroll + earlier.net
        refills += left < 10
        assert later is player.casino.game.setup or later.bankroll == (10_000 if left < 10 else left)
    assert statistics.refills == refills > 0


def test_the_graph_follows_the_bankroll(player):
    seen = [player.casino.game.bankroll]
    for _ in range(3):
        finish_round(player, CASINO)
        seen.append(player.casino.game.bankroll)
    assert player.statistics.of(CASINO).series.points() == list(enumerate(seen))


def test_refill_and_next_shoe_cannot_drop_a_hand(player):
    while not player.casino.game.round:
        step(player, CASINO)
    before = state(player)
    player.casino.refill()
    player.casino.next_shoe()
    assert state(player) == before


def test_a_rule_change_waits_for_the_round_and_files_the_shoe(player):
    while not player.casino.game.round:
        step(player, CASINO)
    game = player.casino.game
    player.casino.set_rules(PRESETS["strip"])
    assert player.casino.game is game
    assert not player.casino.shoe_due
    finish_round(player, CASINO)
    assert player.casino.shoe_due
    player.casino.next_shoe()
    assert (player.casino.game.rules, player.casino.game.bankroll) == (PRESETS["strip"], game.bankroll)
    assert [(past.record, past.day, past.abandoned) for past in history_of(player)] == [(game.record, DAY, False)]


@pytest.mark.parametrize("kind", [CASINO, SOLITAIRE])
def test_a_rule_change_replaces_an_untouched_game(player, kind):
    player.seat(kind).set_rules(PRESETS["downtown"])
    assert player.seat(kind).game.rules == player.seat(kind).next_rules == PRESETS["downtown"]
    assert (history_of(player), player.statistics.of(kind)) == ([], Statistics())


def test_solitaire_statistics_agree_with_the_games(player):
    play_games(player, SOLITAIRE, 30)
    scores = [game.net for game in reversed(history_of(player))]
    statistics = player.statistics.of(SOLITAIRE)
    assert statistics.games == len(scores) == 30
    assert statistics.wins == sum(score > 0 for score in scores)
    assert statistics.losses == sum(score < 0 for score in scores)
    assert statistics.draws == scores.count(0)
    assert statistics.best_score == max(scores)
    assert statistics.series.points() == [(games, sum(scores[:games])) for games in range(31)]


def test_resetting_one_table_leaves_the_rest(player):
    finish_game(player, CASINO)
    finish_game(player, SOLITAIRE)
    before = state(player)
    player.statistics.reset(CASINO)
    assert player.statistics.of(CASINO) == Statistics()
    assert {key for key, part in state(player).items() if part != before[key]} == {
        "casino",
        "casino_statistics",
        "casino_skill",
        "ungraded",
    }
    assert state(player)["casino"] | {"counted": 0, "verdicts": ""} == before["casino"]


@pytest.mark.slow
def test_the_history_keeps_every_game(storage, player):
    player.casino.set_rules(replace(PRESETS["classic"], penetration=0))
    play_games(player, CASINO, 104)
    deals = [game.record.deal for game in history_of(open_player(storage))]
    assert deals == [*range(105, 2, -1), 1]  # the solitaire has deal 2


def test_mistakes_reach_the_drills(storage, player):
    step(player, SOLITAIRE)
    decision = player.solitaire.game.decision()
    player.drills.update(lambda old: old.with_real_mistake(decision))
    (mistake,) = open_player(storage).drills.value.mistakes
    assert (sum(mistake.values), mistake.up) == (sum(card.value for card in decision.cards), decision.up.value)


def test_the_final_tally_is_remembered_for_that_game_only(storage, player):
    finish_game(player, SOLITAIRE)
    assert not player.solitaire.saved.tallied
    player.solitaire.note(tallied=True)
    assert open_player(storage).solitaire.saved.tallied
    player.solitaire.restart()
    assert not player.solitaire.saved.tallied


def test_nothing_outside_the_profile_package_reaches_the_profile():
    package = Path(burncard.__file__).parent
    outside = [path for path in package.rglob("*.py") if path.parent != package / "profile"]
    assert len(outside) > 100
    assert [path.name for path in outside if re.search(r"\bKeeper\b|\._keeper\b", path.read_text("utf-8"))] == []
