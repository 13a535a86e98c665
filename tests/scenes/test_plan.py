from dataclasses import replace

import pytest

from burncard.counting.bets import Ramp
from burncard.counting.fitted import Figures
from burncard.counting.method import Method
from burncard.counting.plan import BetPlan
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS, Payout
from burncard.jobs import finish
from burncard.presentation.plan_words import bet_hint
from burncard.profile.planner import Planner
from burncard.profile.settings import CountDisplay
from burncard.scenes.menu.training import CountingScene
from burncard.scenes.plan import PlanScene
from burncard.scenes.tour.briefing import BriefingScene
from tests.support.driver import Driver
from tests.support.players import profile_of
from tools.gallery.planning import open_plan

pytestmark = pytest.mark.usefixtures("unpainted")

STRIP = PRESETS["strip"]


def headline(driver):
    return [line for line in driver.app.sheet.spoken if line.startswith(("Chips an hour", "Risk of ruin"))]


def test_it_opens_from_training_with_the_spread_and_unit_of_the_settings_and_writes_nothing():
    driver = Driver(spread=7, bet_unit=3)
    before = profile_of(driver.player)
    driver.open(CountingScene(driver.app))
    driver.tap("plan")
    plan = driver.scene.plan
    assert (plan.chips(-5), plan.chips(20)) == (3, 21)
    assert "These bets beat this game" in driver.host.said[-1]
    assert profile_of(driver.player) == before


def test_a_changed_bet_and_sitting_out_show_in_the_next_frame_and_are_kept():
    driver = open_plan(Driver(), STRIP, spread=12)
    best, seen = driver.scene.plan, [headline(driver)]
    for name in ("bet-2-less", "sit-out-next"):
        driver.tap(name, settle=False)
        assert headline(driver) not in seen
        assert "Chips an hour" in " ".join(driver.host.said[-2:])
        seen.append(headline(driver))
    again = Driver(storage=driver.host.storage)
    again.open(PlanScene(again.app))
    assert again.scene.plan == driver.scene.plan
    assert (again.scene.plan.units(2), again.scene.plan.units(-9)) == (best.units(2) - 1, 0)
    again.tap("best", "sit-out-previous")
    assert again.scene.plan == best


def test_own_bets_hold_only_for_their_table_system_and_spread():
    driver = open_plan(Driver(), STRIP, spread=12)
    driver.tap("bet-1-more")
    own, planner = driver.scene.plan, Planner(driver.player)
    planner.choose_table(replace(STRIP, max_bet=500))
    assert driver.scene.plan == own
    for change in ({"method": Method(SYSTEMS["zen"])}, {"spread": 16}):
        driver.player.change(**{"method": Method(), "spread": 12} | change)
        driver.resize((1280, 700 + len(change.popitem()[0])))
        assert driver.control("best").refusal


def test_no_bet_passes_the_limits():
    driver = open_plan(Driver(), replace(STRIP, min_bet=25), spread=12, bet_unit=5)
    assert (driver.scene.plan.chips(0), driver.scene.plan.chips(9)) == (25, 200)
    assert "holds your spread to 1–8" in driver.text
    assert driver.control("bet-3-more").refusal == "That would pass the table’s limit."


@pytest.mark.slow
def test_another_table_is_priced_in_the_background_and_an_unbeatable_one_is_called_so():
    driver = open_plan(Driver(), STRIP)
    Planner(driver.player).choose_table(replace(STRIP, blackjack_pays=Payout.EVEN, decks=7))
    assert driver.scene.plan is None
    driver.settle()
    assert "cannot be beaten" in driver.text
    assert "These are estimates" in driver.text


def test_the_bankroll_is_the_plans_alone():
    driver = open_plan(Driver())
    before = headline(driver)
    driver.tap("bankroll")
    driver.key(*"5000", "enter")
    assert headline(driver) != before
    assert (Planner(driver.player).bankroll, driver.player.casino.game.bankroll) == (5000, 10_000)


def after_2_8_2_9(rules):
    """They leave a true count of +2."""
    driver = Driver(count_display=CountDisplay.SHOWN)
    driver.player.casino.set_rules(rules)
    driver.sit(game="casino", rules=rules.to_json(), cards="2 8 2 9", moves=["bet 0 10 0", "stand"])
    return driver


@pytest.mark.slow
def test_the_tables_hint_follows_the_plan_and_its_rules():
    classic = PRESETS["classic"]
    assert "Your plan calls for 5." in after_2_8_2_9(replace(classic, blackjack_pays=Payout.SIX_TO_FIVE)).text
    driver = after_2_8_2_9(classic)
    assert "Your plan calls for 5." not in driver.text
    Planner(driver.player).sit_out_below(3)
    driver.key("k")
    assert "Sit out" in driver.text
    driver.key("escape")
    assert "Your plan would sit out. Here, bet the minimum." in driver.text


def test_the_count_panel_gives_the_least_and_top_bets_that_the_plan_makes():
    driver = after_2_8_2_9(PRESETS["classic"])
    planner = Planner(driver.player)
    planner.choose_ramp(Ramp.through({3: 2, 5: 3}))
    planner.sit_out_below(3)
    driver.key("k")
    assert "By your plan, from 10 to 15." in driver.text


def test_bets_chosen_for_one_game_outlast_changes_at_another():
    driver = open_plan(Driver(), STRIP, spread=12)
    driver.tap("bet-1-more", "sit-out-next")
    own, planner = driver.scene.plan, Planner(driver.player)
    for name in ("downtown", "classic"):
        planner.choose_table(PRESETS[name])
        planner.sit_out_below(0)
    planner.choose_table(STRIP)
    assert driver.scene.plan == own
    planner.sit_out_below(None)
    planner.choose_ramp(None)
    assert [bets.rules for bets in planner.choices.own] == [PRESETS["classic"], PRESETS["downtown"]]


def test_the_counts_sat_out_have_a_row():
    driver = open_plan(Driver(), STRIP)
    Planner(driver.player).sit_out_below(-2)
    driver.resize((360, 640))
    rows = [line.split(";")[0] for line in driver.app.sheet.spoken if line.endswith("of rounds")]
    assert rows[:2] == ["−3 or less: Sit out", "−2 to 0: 5"]


def test_it_says_when_winning_bets_are_too_large_for_the_bankroll():
    driver = open_plan(Driver(), STRIP, spread=12)
    assert "These bets beat this game." in driver.text
    driver.tap("bankroll")
    driver.key(*"1000", "enter")
    assert "too large for your bankroll" in driver.text
    driver.tap("suit")
    assert "These bets beat this game." in driver.text


def test_the_warning_of_ruin_is_given_at_a_game_that_is_barely_beaten_too():
    driver = open_plan(Driver(), PRESETS["eight_deck"], spread=12, bet_unit=15)
    assert "barely beat this game, and they are too large for your bankroll" in driver.text


@pytest.mark.parametrize(
    ("least", "unit", "chips", "hint"),
    [(100, 150, 5000, "150. Here, bet 100."), (1, 45, 2, "45, more than you have."), (1, 45, 45, "45.")],
)
def test_the_hint_never_calls_for_a_bet_that_cannot_be_made_without_saying_so(least, unit, chips, hint):
    rules = replace(STRIP, min_bet=least, max_bet=10_000)
    plan = BetPlan(Figures((), False), Ramp(), unit)
    assert bet_hint(plan, 0, rules, 10 * chips) == f"Your plan calls for {hint}"


@pytest.mark.slow
def test_the_casino_goes_by_the_plan_on_show_and_says_when_that_is_for_another_table():
    driver, classic = Driver(spread=12), PRESETS["classic"]
    Planner(driver.player).change(others=5)
    driver.open(PlanScene(driver.app))
    assert finish(Planner(driver.player, classic).plan()) == driver.scene.plan
    assert "use this spread and unit too" not in driver.text
    Planner(driver.player).choose_table(STRIP)
    assert Planner(driver.player, classic).others == 0
    driver.open(PlanScene(driver.app))
    assert "use this spread and unit too" in driver.text
    driver.open(BriefingScene(driver.app, own_table=True))
    assert "is set to another table" in driver.text
    Planner(driver.player).choose_table(replace(classic, min_bet=25, max_bet=2000))
    driver.open(BriefingScene(driver.app, own_table=True))
    assert "is set to other limits" in driver.text
