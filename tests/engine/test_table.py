"""A table's limits and other players, and the reading of rules by name."""

import json

import pytest

from burncard.cli.main import main
from burncard.engine.errors import BadInputError
from burncard.engine.game import nearest_bet, replay
from burncard.engine.moves import Action, Bet, Refusal
from burncard.notation.records import read_record
from burncard.notation.tables import read_rules


def played(**record):
    return replay(read_record({"game": "casino", **record}))


@pytest.mark.parametrize("bet", [Bet(24), Bet(1001), Bet(25, 5, 0), Bet(-25, 50, 0)])
def test_a_bet_outside_the_limits_is_refused(bet):
    assert played(rules={"min_bet": 25, "max_bet": 1000}).refusal(bet) is Refusal.BET_OUTSIDE_LIMITS


@pytest.mark.parametrize(
    ("last", "bankroll", "others", "fitted"),
    [
        (Bet(0, 10, 0), 1000, 0, Bet(0, 25, 0)),
        (Bet(5000, 0, 30), 9000, 0, Bet(1000, 0, 30)),
        (Bet(50, 50, 50), 90.5, 0, Bet(50, 40, 0)),
        (Bet(50, 50, 50), 70, 0, Bet(50, 0, 0)),
        (Bet(0, 50, 50), 900, 6, Bet(0, 50, 0)),
        (Bet(50), 24, 0, Bet()),
    ],
)
def test_the_last_bet_is_fitted_to_the_table(last, bankroll, others, fitted):
    game = played(rules={"min_bet": 25, "max_bet": 1000}, bankroll=bankroll, others=others)
    assert nearest_bet(last, game.bankroll, game.rules, others) == fitted


def test_no_bet_is_on_offer_to_someone_who_cannot_make_the_minimum():
    assert played(rules={"min_bet": 25}, bankroll=24.9).legal() == ()
    assert played(rules={"min_bet": 25}, bankroll=25).legal() == (Action.BET,)


def test_a_double_may_pass_the_highest_limit():
    moves = ["bet 100000 0 0", "double"]
    assert played(rules={"max_bet": 100_000}, bankroll=200_000, cards="6 9 5 8 T", moves=moves).net == 2_000_000


@pytest.mark.parametrize(
    ("others", "fits", "too_many"), [(6, Bet(0, 5, 0), Bet(5, 5, 0)), (5, Bet(5, 0, 5), Bet(5, 5, 5))]
)
def test_the_table_has_seven_boxes(others, fits, too_many):
    game = played(others=others)
    assert game.refusal(fits) is None
    assert game.refusal(too_many) in (Refusal.ONLY_ONE_BOX_FREE, Refusal.ONLY_TWO_BOXES_FREE)


def test_another_player_is_dealt_first_has_chips_without_end_and_makes_the_dealer_draw():
    moves = ["bet 10 0 0", "double", "hit"]
    game = played(others=1, bankroll=10, cards="6 T 5 5 6 7 9 K 8", moves=moves)
    (result,) = game.results
    assert [card.rank for card in result.dealer] == ["5", "7", "8"]
    assert [(hand.box, hand.outcome) for hand in result.others] == [(-1, "push")]
    assert ([hand.outcome for hand in result.hands], game.bankroll) == (["bust"], 0)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ({"others": 7}, "others must be a whole number from 0 to 6"),
        ({"game": "solitaire", "others": 1}, "only at the casino table"),
        ({"rules": {"min_bet": 500}}, r"min_bet \(500\) must not be more than max_bet \(200\)"),
        ({"rules": {"min_bet": 0}}, "from 1 to 100,000"),
        ({"rules": {"max_bet": 100_001}}, "from 1 to 100,000"),
        ({"rules": {"charlie": 4}}, "one of 0, 5, 6, 7, not 4"),
        ({"rules": {"charlie": True}}, "one of 0, 5, 6, 7, not true"),
    ],
)
def test_a_table_that_cannot_be(record, reason):
    with pytest.raises(BadInputError, match=reason):
        played(**record)


@pytest.mark.parametrize(
    "key",
    [
        *("double_split_aces", "max_split_aces", "split_aces", "resplit_tens", "no_resplit_aces", "hit_soft_18"),
        *("hit_hard_17", "double_after_hit", "surrender_after_split", "early_surrender", "side_bet", "redouble", ""),
    ],
)
def test_a_rule_that_does_not_exist_is_not_taken_for_another(key):
    with pytest.raises(BadInputError, match="no such rule"):
        read_rules({key: True}, "classic")


@pytest.mark.parametrize(
    ("key", "meant"),
    [("deck", "decks"), ("charly", None), ("hit_split_ace", "hit_split_aces"), ("surrneder", "surrender")],
)
def test_a_slip_of_one_letter_is_pointed_out(key, meant):
    with pytest.raises(BadInputError, match=f'did you mean "{meant}"' if meant else "no such rule"):
        read_rules({key: True}, "classic")


def test_replay_and_review_keep_other_players_apart(tmp_path, capsys):
    file = tmp_path / "record.json"
    moves = ["bet 10 0 0", "stand", "stand"]  # the other player stands on 11, which is not my mistake
    file.write_text(json.dumps({"game": "casino", "others": 1, "cards": "6S TS 9S 5S KS 8S", "moves": moves}))
    main(["replay", str(file), "--json"])
    (played,) = json.loads(capsys.readouterr().out)["rounds"]
    assert played["hands"] == [{"box": 1, "cards": ["TS", "KS"], "outcome": "win", "net": 10}]
    assert (played["others"], played["net"]) == ([{"box": -1, "cards": ["6S", "5S"], "outcome": "lose", "net": -1}], 10)
    main(["review", str(file), "--json"])
    review = json.loads(capsys.readouterr().out)
    assert (review["net"], review["mistakes"], len(review["decisions"])) == (10, 0, 1)
