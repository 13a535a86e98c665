import random
import re
from dataclasses import replace

import pytest

from burncard.engine.game import Record, start
from burncard.engine.moves import Action
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import PRESETS, GameKind, HoleCard, Surrender
from burncard.jobs import finish
from burncard.presentation.explanation import explain
from burncard.presentation.words import move_name
from burncard.strategy.advice import BY_CHART, EXACT_PLAY, advise
from tests.support.decisions import decision_of, play_out
from tests.support.playing import random_move


def sentence(decision, standard=BY_CHART):
    return explain(finish(advise(decision)), standard)


@pytest.mark.parametrize(
    ("values", "up", "words"),
    [
        ((3, 4), 9, "Hit: no card can bust 7,"),
        ((6, 4), 10, "against a ten it isn’t strong enough to double"),
        ((1, 5), 8, "one card can’t bust a soft hand"),
        ((1, 7), 9, "against a 9, soft 18 is worth trying to improve"),
        ((10, 5), 8, "15 wins only if the dealer busts: with an 8 showing"),
        ((8, 4), 2, "a card busts you 33% of the time, but drawing to 12 beats waiting"),  # 16 cards of 49
        ((10, 4), 6, "Stand and let the dealer take the risk: a dealer with a 6 busts 42% of the time."),
        ((10, 9), 7, "19 is a strong hand, and another card would bust it 84% of the time"),  # 41 cards of 49
        ((10, 7), 10, "17 is in trouble against a ten"),
        ((10, 10), 6, "don’t break up 20"),
        ((6, 5), 6, "Double: 11 plus one card wins more than it loses against a 6"),
        ((1, 1), 5, "Split: together your aces make only 12"),
        ((8, 8), 10, "two hands that start with an 8 lose less"),
        ((10, 6), 10, "16 against a ten, hitting loses 5.07 chips on average, and giving up only 5."),
        (
            (10, 2),
            4,
            "Stand: against a 4, 12 usually busts too often to draw."
            " (A finer point: with a ten and a 2, hitting is worth 0.2 chips more.)",
        ),
    ],
)
def test_the_reason_fits_the_hand(values, up, words):
    assert words in sentence(decision_of(values, up))


def test_late_surrender_without_a_peek_is_not_said_to_cost_just_half():
    late = replace(PRESETS["classic"], hole_card=HoleCard.NONE, surrender=Surrender.LATE)
    assert sentence(decision_of((10, 6), 10, late)).endswith(f"giving up only {5 + 5 * 4 / 49:.2f}.")  # 4 aces
    decision = decision_of((10, 4), 10, late)
    assert "or all to a blackjack" in explain(finish(advise(decision)), BY_CHART, Action.SURRENDER)


def test_standing_one_card_short_of_a_charlie_is_faulted_for_that():
    decision = decision_of((2, 3, 4, 4), 6, replace(PRESETS["classic"], charlie=5), legal=(Action.HIT, Action.STAND))
    assert "misses a 5-card Charlie" in explain(finish(advise(decision)), BY_CHART, Action.STAND)


def test_an_overturn_names_its_cause_and_its_worth_on_this_bet():
    decision = decision_of((7, 5), 3, seen=(1, 2, 3, 4, 5, 6, 7, 8, 9) * 2)
    values = finish(advise(decision)).values
    for bet in (10, 200):
        gain = bet * (values["stand"] - values["hit"])
        expected = f"Stand: with this many tens left, it is worth {gain:.1f} chips more than hitting, the chart’s move."
        assert sentence(decision._replace(bet=10 * bet), EXACT_PLAY) == expected


def test_a_tiny_gain_is_never_printed_as_nothing():
    decision = decision_of((10, 2), 4)
    assert sentence(decision._replace(bet=10)).endswith("is worth 0.02 chips more.)")
    assert sentence(decision._replace(bet=10, game=GameKind.SOLITAIRE)).endswith("is worth 0.02 points more.)")
    assert sentence(decision._replace(bet=1), EXACT_PLAY).endswith("slightly better than standing, the chart’s move.")
    assert sentence(decision._replace(bet=1), BY_CHART).endswith("hitting is just as good.)")


@pytest.mark.parametrize(
    ("seen", "words"),
    [
        ((), "there are only 16 in the 49 unseen cards"),
        ((4,), "only breaks even"),
        ((4, 5, 6, 7), "Insure: with 16 tens in the 45 unseen cards, it is worth 0.3 chips more than declining."),
        ((10,) * 16, "there are none in the 33 unseen cards"),
    ],
)
def test_insurance_is_explained_by_the_tens(seen, words):
    assert words in sentence(decision_of((2, 3), 1, seen=seen, legal=INSURANCE_ANSWERS), EXACT_PLAY)


@pytest.mark.slow
def test_real_decisions_get_one_short_true_sentence():
    rng, overturned = random.Random(1), 0
    for deal in range(14):
        game = start(Record(GameKind.CASINO, replace(PRESETS["classic"], penetration=0.9), deal))
        for decision in play_out(game, lambda _, game=game: random_move(game, rng), bet=(1, 10, 25)):
            advice = finish(advise(decision))
            said = explain(advice, EXACT_PLAY)
            assert len(said) <= 115
            assert said.endswith(".")
            assert not re.search(r"\. |\b0\.0+ chips", said), said
            overturned += advice.best is not advice.chart
            for standard in (BY_CHART, EXACT_PLAY):
                for made in (None, *decision.legal):
                    words = explain(advice, standard, made).lower()
                    assert words.startswith(move_name(decision, advice.choice(standard)).lower()), words
                    if "finer point" in words:
                        assert re.match(r"\w+: .+ usually .+\. \(a finer point: ", words), words
                    if made and advice.cost(made, standard) and not decision.about_insurance:
                        assert made.removesuffix("e") in words, words
            for name, places, usual in (("tens", slice(9, 10), 4 / 13), ("small cards", slice(1, 6), 5 / 13)):
                if claim := re.search(f"(this many|so few|no) {name} left", said):
                    share = sum(decision.unseen[places]) / sum(decision.unseen)
                    assert claim[1] == ("this many" if share > usual else "so few" if share else "no")
    assert overturned > 30


@pytest.mark.parametrize(
    ("values", "up", "made", "words"),
    [
        ((6, 5), 10, "stand", "Double: standing on 11 wins only if the dealer busts, which happens"),
        ((6, 5), 10, "hit", "Double: hitting keeps your bet small"),
        ((6, 4), 10, "double", "Hit: doubling bets twice as much on just one card"),
        (
            (10, 10),
            6,
            "hit",
            "Stand: against a 6, hitting is too risky, as 20 busts 92% of the time",
        ),  # 45 cards of 49
        ((5, 5), 6, "split", "Double: splitting puts a second bet on two hands that start with a 5"),
        ((8, 8), 6, "stand", "Split: against a 6, two hands that start with an 8 do better than standing with 16."),
        ((10, 9), 7, "surrender", "surrendering gives up half your bet, and 19 against a 7 gains on average"),
        ((10, 6), 10, "stand", "Surrender: with 16 against a ten, standing loses 5.4 chips on average"),
    ],
)
def test_a_mistake_is_explained_by_the_move_made(values, up, made, words):
    decision = decision_of(values, up)
    assert words in explain(finish(advise(decision)), BY_CHART, Action(made))
