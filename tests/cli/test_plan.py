import math

import pytest

from tests.cli.running import answer, complaint, output

pytestmark = pytest.mark.slow

STRIP = "plan", "--rules", "strip", "--spread", "1-12", "--bankroll", 10_000


def test_the_figures_follow_from_one_another(capsys):
    plan = answer(capsys, *STRIP, "--rounds-per-hour", 60)
    mean, deviation = plan["win_per_100"] / 100, plan["deviation_per_100"] / 10
    assert mean == pytest.approx(
        sum(row["share"] * row["bet"] * row["player_edge_percent"] / 100 for row in plan["by_count"]),
    )
    assert (plan["score"], plan["n0"]) == pytest.approx((10**6 * (mean / deviation) ** 2, (deviation / mean) ** 2))
    assert plan["win_per_hour"] == pytest.approx(60 * mean)
    assert plan["risk_of_ruin_percent"] == pytest.approx(100 * math.exp(-2 * mean * 10_000 / deviation**2))
    assert (plan["ramp"][-1]["units"], plan["estimated"], plan["remedy"]) == (12, False, None)
    assert plan["win_standard_error"] == pytest.approx(100 * deviation / math.sqrt(plan["rounds"]))
    least, most = plan["risk_of_ruin_range_percent"]
    assert least < plan["risk_of_ruin_percent"] < min(most, 5)


def test_its_own_ramp_is_priced_alike_and_another_scores_less(capsys):
    best = answer(capsys, *STRIP)
    assert answer(capsys, *STRIP, "--ramp", ",".join("{count}:{units}".format(**step) for step in best["ramp"])) == best
    assert answer(capsys, *STRIP, "--ramp", "1:12")["score"] < best["score"]
    assert answer(capsys, *STRIP, "--play", "chart")["score"] < best["score"]
    assert answer(capsys, *STRIP, "--sit-out-below", 0)["score"] > best["score"]


def test_a_step_or_a_sit_out_at_a_rare_count_is_priced_as_it_is_simulated(capsys):
    for words in ("--ramp 2:4,10:100", "--ramp 2:4 --sit-out-below 10"):
        bets = ["--rules", "strip", "--unit", 2, "--play", "indices", *words.split()]
        plan, run = answer(capsys, "plan", *bets), answer(capsys, "simulate", *bets, "--rounds", "5M", "--seed", 1)
        assert plan["deviation_per_100"] == pytest.approx(run["deviation_per_100"], rel=0.1)
        assert plan["win_per_100"] == pytest.approx(run["win_per_100"], abs=3 * run["win_standard_error"])


def test_the_limit_holds_the_spread_and_it_says_so(capsys):
    assert max(row["bet"] for row in answer(capsys, *STRIP, "--unit", 25)["by_count"]) == 200
    assert "holds the spread to 1–8" in output(capsys, *STRIP, "--unit", 25)


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("--rule blackjack_pays=6:5 --spread 4", "cannot be beaten with a spread of 1–4"),
        ("--rule penetration=0", "no count gives you the edge"),
        ("--ramp -3:12,1:1", "These bets lose. The best bets would keep"),
        ("--sit-out-below 99", "sit out every round"),
    ],
)
def test_it_says_plainly_when_there_is_no_win(words, verdict, capsys):
    assert verdict in output(capsys, *STRIP, *words.split())
    plan = answer(capsys, *STRIP, *words.split())
    assert (plan["wins"], plan["score"], plan["n0"]) == (False, 0, None)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--spread 0", "--spread must"),
        ("--unit 500", "--unit must be a whole number from 1 to 200"),
        ("--ramp 1:12 --unit 25", "limit of 200"),
        ("--rounds-per-hour 0", "--rounds-per-hour must"),
        ("--target-risk 0", "--target-risk"),
        ("--ramp 2:2x4 --others 6", "7 boxes"),
        ("--ramp 2:2x4 --boxes 2", "not both"),
        ("--others 7", "--others must"),
    ],
)
def test_bad_options_are_named(words, cause, capsys):
    assert cause in complaint(capsys, "plan", *words.split())


def test_it_warns_of_a_small_bankroll_and_counts_one_hour_as_one(capsys):
    printed = output(capsys, *STRIP, "--bankroll", 50, "--hours", 1, "--trip-hours", 1)
    assert "would keep the risk within 5%" in printed
    assert (printed.count("1 hour"), printed.count("1 hours")) == (2, 0)


def test_simulate_bets_the_ramp_that_plan_gives_for_a_spread_and_groups_counts_alike(capsys):
    flags = "--rules", "strip", "--spread", 12, "--play", "indices", "--rounding", "truncate"
    plan, run = answer(capsys, "plan", *flags), answer(capsys, "simulate", *flags, "--rounds", "1M", "--seed", 1)
    assert run["ramp"] == plan["ramp"]
    rounds = {row["count"]: row["rounds"] / run["rounds"] for row in run["by_count"]}
    for row in (row for row in plan["by_count"] if row["share"] > 0.05):
        assert rounds[row["count"]] == pytest.approx(row["share"], rel=0.05)


def test_a_game_shuffled_every_round_with_a_slight_house_edge_is_not_said_to_be_beaten(capsys):
    """A model fitted to other tables once gave it a risk of 0.3%."""
    plan = answer(capsys, "plan", "--rules", "1D S17 DAS 6:5 5CC CSM")
    assert (plan["wins"], plan["ramp"], len(plan["by_count"])) == (False, [], 1)
    assert plan["risk_of_ruin_range_percent"][1] == 100


def test_a_game_that_is_barely_beaten_has_the_high_risk_that_simulation_gives(capsys):
    """The same model chose this unit and gave it 4%, and a long simulation 43%."""
    plan = answer(capsys, "plan", "--rules", "1D H17 6:5 5CC 50%", "--spread", 2, "--unit", 2, "--rounds", "20M")
    known_win = -math.log(0.43) * plan["deviation_per_100"] ** 2 / (2 * plan["bankroll"])
    assert plan["win_per_100"] == pytest.approx(known_win, abs=3 * plan["win_standard_error"])
    assert plan["risk_of_ruin_range_percent"][0] > 10
