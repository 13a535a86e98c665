import random
from dataclasses import replace

import pytest

from burncard.counting.method import MyCount
from burncard.engine.errors import IllegalMoveError
from burncard.engine.game import Record, replay, start
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.notation.records import read_record
from burncard.strategy.advice import BY_CHART, EXACT_PLAY, advise
from burncard.strategy.chart import chart_for
from burncard.strategy.review import review
from tests.support.decisions import decision_of, play_out
from tests.support.playing import random_play

JUDGES = [BY_CHART, EXACT_PLAY, MyCount()]


def casino(cards, *moves):
    return read_record({"game": "casino", "cards": cards, "moves": list(moves)})


def test_one_bad_move_is_priced_on_its_own_bet():
    graded = finish(review(casino("6 6 5 T T", "bet 0 20 0", "stand"), EXACT_PLAY))
    values = finish(advise(decision_of((6, 5), 6))).values
    (mistake,) = graded.decisions
    assert (mistake.move_index, mistake.round_index, mistake.move, mistake.best) == (1, 0, "stand", "double")
    assert graded.mistakes == mistake.cost == pytest.approx(20 * (values[Action.DOUBLE] - values[Action.STAND]))
    assert graded.net == 20
    assert graded.expected == pytest.approx(-0.2 * finish(chart_for(PRESETS["classic"])).house_edge_percent)


def test_the_chart_and_exact_play_judge_one_move_differently():
    record = casino("T 4 2 T T", "bet 10 0 0", "stand")
    by_chart, exactly = (finish(review(record, standard)) for standard in (BY_CHART, EXACT_PLAY))
    assert (by_chart.mistakes, by_chart.decisions[0].best, exactly.decisions[0].best) == (0, "stand", "hit")
    assert exactly.mistakes == by_chart.exact_extra == exactly.exact_extra > 0


def test_beating_the_chart_is_not_called_luck():
    stood, hit = (finish(review(casino("T 4 2 T T", "bet 10 0 0", move), BY_CHART)) for move in ("stand", "hit"))
    assert hit.mistakes == 0
    assert hit.expected - stood.expected == pytest.approx(stood.exact_extra)


def test_a_big_bet_on_a_rich_shoe_is_expected_to_win():
    small_cards = "5 4 6 5 2 3 6"
    graded = finish(review(casino(small_cards, "bet 1 0 0", "double", "bet 200 0 0"), BY_CHART))
    assert graded.rounds[0].expected < 0 < 5 < graded.rounds[1].expected


@pytest.mark.parametrize("standard", JUDGES, ids=lambda judge: judge.standard)
@pytest.mark.parametrize("kind", GameKind)
def test_a_record_that_stops_anywhere_adds_up(kind, standard):
    rng = random.Random(kind)
    whole = random_play(start(Record(kind, PRESETS["classic"], deal=3)), rng).record
    for length in (0, 1, 2, 5, len(whole.moves)):
        record = replace(whole, moves=whole.moves[:length])
        graded, game = finish(review(record, standard)), replay(record)
        assert graded.net == game.net / 10
        assert len(graded.rounds) == len(game.results) + (game.round is not None)
        assert len(graded.decisions) == length - len(graded.rounds)
        assert graded.mistakes == pytest.approx(sum(each.cost for each in graded.decisions))
        for part in (graded, *graded.rounds):
            assert part.net == pytest.approx(part.expected + part.luck - part.mistakes)
        for name in ("net", "expected", "luck", "mistakes"):
            assert getattr(graded, name) == pytest.approx(sum(getattr(each, name) for each in graded.rounds))
        for each in graded.decisions:
            assert replay(replace(record, moves=record.moves[: each.move_index])).decision() == each.decision
    assert graded.mistakes > 0


@pytest.mark.parametrize("standard", JUDGES, ids=lambda judge: judge.standard)
def test_a_player_who_meets_the_standard_makes_no_mistakes(standard):
    game = start(Record(GameKind.SOLITAIRE, PRESETS["european"], deal=1))
    play_out(game, lambda decision: finish(advise(decision)).choice(standard))
    assert finish(review(game.record, standard)).mistakes == 0


def test_progress_rises_to_one():
    game = start(Record(GameKind.CASINO, PRESETS["classic"], deal=1))
    play_out(game)
    progress = list(review(game.record, BY_CHART))
    assert (progress, progress[-1]) == (sorted(progress), 1)


def test_an_illegal_move_is_named():
    with pytest.raises(IllegalMoveError, match=r"move 2 \(split\)"):
        finish(review(casino("6 6 5 T", "bet 10 0 0", "split"), BY_CHART))
