import random
from dataclasses import replace

import pytest

from burncard.engine.cards import DECK
from burncard.engine.errors import BadInputError
from burncard.engine.game import Record, replay, start
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, DoubleOn, GameKind, Surrender
from burncard.jobs import finish
from burncard.solver.round_map import Budget, cards_dealt, ceiling, position_key
from burncard.solver.solving import best, par, solve
from burncard.strategy.advice import advise
from burncard.strategy.odds.deep_shoe import endings_for
from tests.support.exhaustive import every_line, keyed_search
from tests.support.playing import random_game, random_move, random_rules

HIGH_CARDS = [card for card in DECK if card.value >= 8 or card.value == 1] * 2
TOO_MANY_LINES = {0, 3, 5, 6, 8, 10, 19, 25, 27, 29, 30, 34, 38, 40, 41, 42, 44, 45, 47, 48, 50, 52, 53, 58}
"""Seeds of short decks that would each take the exhaustive search too long."""


def deal(number, preset="european", **changes):
    return Record(GameKind.SOLITAIRE, replace(PRESETS[preset], **changes), number)


def assert_reaches_its_score(record, line):
    game = replay(replace(record, moves=line.moves))
    assert game.finished
    assert game.net == line.score


def short_deal(seed, monkeypatch):
    """A deck short enough to play every line of, with so few cards beneath the burn that last deals run past them."""
    rng = random.Random(seed)
    above, beneath = rng.randint(6, 16), rng.choice((1, 2, 4))
    pool = rng.choice((DECK, HIGH_CARDS))
    monkeypatch.setattr("burncard.engine.game.DECK", tuple(rng.sample(pool, 1 + above + beneath)))
    monkeypatch.setattr("burncard.engine.game.BENEATH_BURN", beneath)
    monkeypatch.setattr("burncard.solver.search.BENEATH_BURN", beneath)
    return Record(GameKind.SOLITAIRE, random_rules(rng, decks=1), seed)


@pytest.mark.parametrize("seed", sorted(set(range(60)) - TOO_MANY_LINES))
def test_best_equals_playing_every_line(seed, monkeypatch):
    record = short_deal(seed, monkeypatch)
    line = finish(best(record))
    assert line.exact
    assert line.score == every_line(start(record))
    assert_reaches_its_score(record, line)


@pytest.mark.parametrize(("number", "by_place_alone", "true_best"), [(104, 1500, 1600), (108, 1500, 1700)])
def test_deals_that_defeat_a_key_of_the_place_alone(number, by_place_alone, true_best):
    assert keyed_search(start(deal(number)), returned_in_key=0) == by_place_alone
    line = finish(best(deal(number)))
    assert (line.score, line.exact) == (true_best, True)
    assert_reaches_its_score(deal(number), line)


def test_no_deal_beats_a_ceiling_given_during_it():
    rng = random.Random(1)
    for _ in range(300):
        game = random_game(rng, GameKind.SOLITAIRE, decks=1)
        ceilings = []
        while not game.finished:
            move = random_move(game, rng)
            ceilings.append(ceiling(game, move))
            game.apply(move)
            if not game.round:
                assert game.results[-1].net <= min(ceilings)
                ceilings = []


@pytest.mark.parametrize("positions", [1, 600])
def test_a_search_cut_short_says_so_and_gives_a_real_line(positions):
    record = deal(3, "downtown")
    line = finish(best(record, positions))
    assert not line.exact
    assert_reaches_its_score(record, line)
    assert line == finish(best(record, positions))


@pytest.mark.parametrize("positions", [1, 3_000])
def test_eight_decks_cost_only_the_budget_and_the_moves_that_reach_the_end(positions, monkeypatch):
    played, play = [], Budget.play
    monkeypatch.setattr(Budget, "play", lambda *arguments: played.append(None) or play(*arguments))
    record = deal(1, "strip", decks=8, resplit_aces=True)
    assert_reaches_its_score(record, finish(best(record, positions)))
    assert len(played) < positions + 5 * 8 * 52  # a deal and three stands from any depth


def test_par_past_its_allowance_says_so_and_gives_a_real_line(monkeypatch):
    monkeypatch.setattr("burncard.solver.solving.STEPS_FOR_PAR", 5)
    record = deal(5, "classic")
    line = finish(par(record))
    assert not line.exact
    assert_reaches_its_score(record, line)
    endings_for.results.clear()
    assert finish(par(record)) == line


def test_two_decks_are_solved_outright():
    line = finish(best(deal(0, "downtown")))
    assert line.exact
    assert line.score >= finish(best(deal(0, "downtown"), 500)).score
    assert_reaches_its_score(deal(0, "downtown"), line)


def test_a_deck_stacked_for_endless_splits_stays_within_the_budget():
    record = replace(deal(0, "strip", decks=2, resplit_aces=True), cards=("K", *"2" * 8, *"A" * 8, *"3" * 8, *"4" * 8))
    line = finish(best(record, 3_000))
    assert not line.exact
    assert_reaches_its_score(record, line)


def test_par_is_the_coach_at_every_move():
    record = deal(5, "classic")
    line = finish(par(record))
    game = start(record)
    for move in line.moves:
        decision = game.decision()
        assert move is (finish(advise(decision)).best if decision else Action.DEAL)
        game.apply(move)
    assert (game.finished, game.net, line.exact) == (True, line.score, True)


def test_best_is_never_below_par(monkeypatch):
    record = deal(1)
    poor = finish(par(record))._replace(score=-5000, exact=False)
    monkeypatch.setattr("burncard.solver.solving.best", lambda *_: (yield None) or poor)
    blind, sighted = finish(solve(record))
    assert sighted == blind._replace(exact=False)


def test_solving_ignores_the_moves_and_reports_rising_progress():
    record = replace(deal(2), moves=(Action.HIT,))
    progress, lines = [], []

    def solving():
        lines.extend((yield from solve(record)))

    progress += solving()
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1
    assert tuple(lines) == finish(solve(deal(2)))


def test_a_casino_shoe_is_refused():
    with pytest.raises(BadInputError, match="casino shoe"):
        finish(solve(Record(GameKind.CASINO, PRESETS["classic"])))


NO_SPLITS = {"max_split_hands": 1, "double": DoubleOn.TEN_OR_ELEVEN}


@pytest.mark.parametrize(
    ("cards", "changes"),
    [
        ("2 T T 7 2 2 9 2 2 3 2 3 T T T T", {"charlie": 5, **NO_SPLITS}),
        ("5 6 2 4 2 4 2 6 6 2 2 T T T T T T", {"charlie": 5, **NO_SPLITS}),
        ("T T T A 6 2 6 6 T T T T T T T", {"surrender": Surrender.LATE}),
        ("8 T T A 8 6 6 8 T T T T T T T T T", {"original_bets_only": True, "double": DoubleOn.ANY}),
        ("8 8 T A 8 8 A 7 7 T T T T T T T T", {"original_bets_only": True, "double": DoubleOn.ANY}),
    ],
)
def test_keys_and_ceilings_hold_at_every_position_of_a_deal(cards, changes):
    depths_ahead, ends_ahead = {}, {}

    def ends(game):
        """Each way for the deal to end, as its cards dealt and its net."""
        if not game.round:
            return {(cards_dealt(game.last_round), game.net)}
        found = set()
        for move in game.legal():
            further = ends(Budget(1).play(game, move))
            assert max(net for _, net in further) <= ceiling(game, move)
            found |= further
        key, depths = position_key(game.round), {dealt for dealt, _ in found}
        assert ends_ahead.setdefault(key, found) == found
        assert depths_ahead.setdefault(key[0], depths) == depths
        return found

    record = replace(deal(0, decks=8, **changes), cards=("K", *cards.split()), moves=(Action.DEAL,))
    assert len(ends(replay(record))) > 1
