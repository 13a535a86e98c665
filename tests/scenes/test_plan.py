from dataclasses import replace

import pytest

from burncard import api
from burncard.api.common import rules_of
from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.method import Method, Plays
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.cards import full_shoe
from burncard.engine.rules import PRESETS, GameKind, Payout
from burncard.presentation.plan_words import bet_hint, risk_range_text
from burncard.profile.planner import Planner
from burncard.profile.settings import CountDisplay
from burncard.scenes.plan.scene import PlanScene
from burncard.scenes.tour.rehearsal import BriefingScene
from tests.support.driver import Driver, FakeRun
from tools.gallery.counting import OWN_CELLS
from tools.gallery.planning import open_plan

pytestmark = [pytest.mark.usefixtures("unpainted"), pytest.mark.slow]

STRIP, CLASSIC = PRESETS["strip"], PRESETS["classic"]


def headline(driver):
    return [line for line in driver.app.sheet.spoken if line.startswith(("Chips an hour", "Risk of ruin"))]


def bets_of(driver):
    return driver.scene.pricing.plan.bets, driver.scene.pricing.plan.unit


def first_figures(driver, rules):
    Planner(driver.player).change(rules=rules)
    driver.app.push(PlanScene(driver.app))
    while not driver.scene.pricing.plan:
        driver.send()
    driver.look()
    return driver


def test_it_opens_at_a_spread_that_wins_and_a_unit_that_keeps_to_the_risk():
    driver = open_plan(Driver(), STRIP)
    assert (driver.scene.pricing.plan.bets.ramp.top, driver.scene.pricing.plan.risk_of_ruin(10_000) <= 0.05) == (
        12,
        True,
    )
    assert "These bets beat this game" in driver.host.said[-1]


def test_figures_come_early_and_sharpen_and_leaving_stops_the_work_which_goes_on_after_a_reload(monkeypatch):
    monkeypatch.setattr(FakeRun, "batches_a_look", 4)
    driver = first_figures(Driver(), STRIP)
    rough = driver.scene.pricing.plan
    assert "Too close to call so far" in driver.text
    assert "Sharpening" in driver.text
    driver.key("escape")
    assert [run.stopped for run in driver.host.runs] == [True]
    again = Driver(storage=driver.host.storage)
    again.app.push(PlanScene(again.app))
    again.look()
    assert again.scene.pricing.plan.figures.totals == rough.figures.totals
    again.settle()
    assert (
        again.scene.pricing.plan.figures.totals.rounds
        == rough.figures.totals.rounds + again.host.runs[0].totals().rounds
    )
    assert "Sharpening" not in again.text


def test_changed_units_and_sitting_out_show_in_the_next_frame_without_a_run_and_are_kept():
    driver = open_plan(Driver(), STRIP)
    seen = [headline(driver)]
    for name in ("bet-2-less", "sit-out-next", "unit-next"):
        driver.tap(name, settle=False)
        assert headline(driver) not in seen
        seen.append(headline(driver))
    again = Driver(storage=driver.host.storage)
    again.open(PlanScene(again.app))
    assert (bets_of(again), headline(again)) == (bets_of(driver), seen[-1])
    assert (len(driver.host.runs), again.host.runs) == (1, [])


def test_boxes_and_leaving_are_simulated_afresh():
    driver = open_plan(Driver(), STRIP)
    staying = driver.scene.pricing.plan.outlook.score
    driver.tap("leave-previous")
    assert driver.scene.pricing.plan.figures.totals.walked
    assert driver.scene.pricing.plan.outlook.score > staying
    driver.tap("boxes-2-next", "boxes-2-next", "boxes-2-next")
    bets = driver.scene.pricing.plan.bets
    assert (bets.leave_below, bets.ramp.boxes(1), bets.ramp.boxes(2), bets.ramp.top) == (-1, 1, 2, 12)
    assert driver.scene.pricing.plan.figures.totals.counts[2].boxes == 2
    assert all(run.stopped for run in driver.host.runs)


def test_own_bets_outlast_other_spreads_boxes_systems_and_any_number_of_tables():
    driver = open_plan(Driver(), STRIP)
    best = driver.scene.pricing.plan.bets
    driver.tap("bet-1-more")
    own = bets_of(driver)
    driver.tap("spread-previous", "bet-1-less", "spread-next", "boxes-2-next", "boxes-2-previous")
    assert bets_of(driver) == own
    driver.tap("best")
    assert driver.scene.pricing.plan.bets == best
    driver.tap("best")
    for rules in PRESETS.values():
        Planner(driver.player, replace(rules, max_bet=999)).choose_ramp(Ramp((BetStep(3, 2),)))
    for system in (SYSTEMS["zen"], CountingSystem.own((-1, 0, 1, 1, 1, 1, 1, 0, 0, -1))):
        driver.player.change_method(system=system)
        assert not Planner(driver.player).exists
        Planner(driver.player).choose_spread(4)
    driver.player.change_method(system=SYSTEMS["hi-lo"])
    again = Driver(storage=driver.host.storage)
    again.open(PlanScene(again.app))
    assert bets_of(again) == own


def test_a_choice_that_leaves_the_bets_as_they_were_leaves_them_in_force():
    driver = open_plan(Driver(), STRIP)
    planner = Planner(driver.player)
    planner.choose_spread(planner.saved.spread)
    assert not planner.settled
    driver.tap("pace-next")
    assert planner.settled


def test_a_change_in_another_window_is_taken_up():
    driver = open_plan(Driver(), STRIP)
    Planner(Driver(storage=driver.host.storage).player).change_bets(sit_out_below=1)
    driver.tap("risk-next")
    assert driver.scene.pricing.plan.units(0) == 0


def test_no_bet_passes_the_limits():
    driver = open_plan(Driver(), replace(STRIP, min_bet=25))
    assert (driver.scene.pricing.plan.chips(-5), driver.scene.pricing.plan.chips(9)) == (25, 200)
    assert "holds your spread to 1–8" in driver.text
    assert driver.control("bet-5-more").refusal == "That would pass the table’s limit."


def test_a_custom_tables_first_figures_do_not_wait_for_its_chart_and_are_not_kept():
    driver = first_figures(Driver(), replace(STRIP, blackjack_pays=Payout.EVEN, decks=1, charlie=7))
    assert driver.scene.pricing.plan.figures.rough
    assert not driver.player.kept_totals.get(driver.scene.pricing.trial).rounds
    driver.settle()
    assert (driver.scene.pricing.plan.figures.rough, driver.scene.pricing.plan.sharp) == (False, True)


def test_a_simulation_that_cannot_run_is_owned_up_to(monkeypatch):
    monkeypatch.setattr(FakeRun, "failed", True)
    driver = open_plan(Driver(), STRIP)
    assert "could not run" in driver.text
    assert "could not run" in driver.host.said[-1]
    driver.open(BriefingScene(driver.app, own_table=True))
    assert (driver.scene.own_table, driver.control("start").refusal) == (False, "")


def test_it_names_the_change_that_reaches_the_target_risk():
    driver = open_plan(Driver(), STRIP)
    suited = driver.scene.pricing.plan.unit
    driver.tap("unit-next", "unit-next")
    assert f"A unit of {suited} would keep the risk within 5%." in driver.text
    driver.tap("suit")
    assert (driver.scene.pricing.plan.unit, "would keep" in driver.text) == (suited, False)


def test_the_bankroll_is_the_plans_alone():
    driver = open_plan(Driver())
    before = headline(driver)
    driver.tap("bankroll")
    driver.key(*"5000", "enter")
    assert headline(driver) != before
    assert (Planner(driver.player).bankroll, driver.player.casino.game.bankroll) == (5000, 10_000)


def test_the_counts_sat_out_have_a_row():
    driver = open_plan(Driver(), replace(STRIP, min_bet=15), sit_out_below=-2)
    rows = [line.split(";")[0] for line in driver.app.sheet.spoken if line.endswith("of rounds")]
    assert rows[0] == "−3 or less: Sit out"
    assert rows[1].startswith("−2 to ")


def after_2_8_2_9(driver, rules=CLASSIC):
    """They leave a true count of +2."""
    driver.player.change(count_display=CountDisplay.SHOWN)
    driver.sit(game="casino", rules=rules.to_json(), cards="2 8 2 9", moves=["bet 0 25 0", "stand"])
    return driver


def test_the_tables_hint_is_its_plan_or_says_that_it_has_none():
    high = replace(CLASSIC, min_bet=25, max_bet=2000)
    driver = open_plan(Driver(), high)
    planned = driver.scene.pricing.plan.chips(2)
    assert "This table has no bet plan" in after_2_8_2_9(driver).text
    assert f"Your plan calls for {planned}." in after_2_8_2_9(driver, high).text
    assert len(driver.host.runs) == 1
    Planner(driver.player, high).change_bets(sit_out_below=3)
    driver.key("k")
    assert "Sit out" in driver.text
    driver.key("escape")
    assert "Your plan sits this round out." in driver.text


def test_a_plan_that_was_left_unfinished_is_finished_at_the_table():
    driver = Driver()
    Planner(driver.player, CLASSIC).choose_unit(10)
    assert "Your plan calls for 10." not in after_2_8_2_9(driver).text
    driver.key("k")
    assert "Bets of 10 to 60." in driver.text


@pytest.mark.parametrize(
    ("least", "unit", "boxes", "chips", "hint"),
    [
        (100, 150, 1, 5000, "150. Here, bet 100."),
        (1, 45, 2, 89, "90, more than you have."),
        (1, 45, 2, 90, "45 on each of 2 boxes."),
        (1, 45, 1, 45, "45."),
    ],
)
def test_the_hint_never_calls_for_a_bet_that_cannot_be_made_without_saying_so(least, unit, boxes, chips, hint):
    rules = replace(STRIP, min_bet=least, max_bet=10_000)
    method = Method(bets=Bets(Ramp((BetStep(0, 1, boxes),)), leave_below=1))  # nobody leaves a fresh shoe
    assert bet_hint(method, unit, full_shoe(6), rules, 10 * chips) == f"Your plan calls for {hint}"


def test_the_tours_rehearsal_needs_no_simulation_and_ones_own_has_the_plans_bets():
    driver = Driver()
    driver.open(BriefingScene(driver.app))
    assert (driver.host.runs, driver.control("start").refusal) == ([], "")
    planned = bets_of(open_plan(driver))
    driver.open(BriefingScene(driver.app, own_table=True))
    assert (driver.scene.conditions.plan.bets, driver.scene.conditions.plan.unit, len(driver.host.runs)) == (
        *planned,
        1,
    )


def test_the_card_has_the_plan():
    driver = open_plan(Driver(), STRIP, ramp=Ramp((BetStep(2, 1, 2),)), leave_below=-1)
    top = driver.scene.pricing.plan.chips(20)
    driver.tap("card", "card")
    (page,) = driver.host.exported.values()
    assert "<dt>−2 or less<dd>Leave" in page
    assert f"or more<dd>2 × {top}" in page
    assert "Risk of ruin with 10,000" in page


def test_the_card_has_the_tags_and_own_cells_of_a_player_who_keeps_to_the_chart():
    driver, tags = Driver(), (-1, 1, 1, 1, 1, 1, 1, 0, -1, -1)
    driver.player.change_method(system=CountingSystem.own(tags), play=Plays.CHART, cells=OWN_CELLS)
    open_plan(driver, STRIP).tap("card", "card")
    (page,) = driver.host.exported.values()
    assert "Some cells are your own" in page
    assert "7:1 8:0 9:-1" in page


def test_leaving_every_shoe_is_blamed_for_the_loss_and_not_the_game():
    assert "you leave at the count of a fresh shoe" in open_plan(Driver(), STRIP, leave_below=5, walk=0).text


def test_saved_tables_stand_side_by_side_and_are_those_of_the_casinos_list():
    driver = open_plan(Driver(), replace(STRIP, blackjack_pays=Payout.SIX_TO_FIVE))
    driver.tap("table", "save")
    driver.type("Short pay")
    driver.tap("save", "own-casino", "side-by-side")
    own, short = driver.scene.entries
    assert driver.app.sheet.find("table-1").control.label.startswith("Short pay: ")
    assert (short.plan.wins, own.plan.wins, short.plan.sharp) == (False, True, True)
    assert "SCORE" in driver.control("table-1").label
    assert risk_range_text(*own.plan.risk_range(own.planner.bankroll)) in driver.control("table-0").label
    driver.tap("table-1", "play")
    assert driver.player.seat(GameKind.CASINO).next_rules.blackjack_pays is Payout.SIX_TO_FIVE


def test_a_method_files_bets_come_into_force():
    planner, bets = Planner(Driver().player), Bets(Ramp((BetStep(1, 3), BetStep(2, 4, 2))), 0, -1, 10)
    planner.take_bets(bets)
    assert planner.method.bets == bets


def test_a_method_files_bets_are_held_to_the_limit_however_large_they_are():
    planner = Planner(Driver().player)
    planner.take_bets(Bets(Ramp((BetStep(1, 1000, 3),))))
    assert planner.method.bets.ramp == Ramp((BetStep(1, planner.rules.max_bet, 3),))


def counter_on_a_phone():
    """Own tags, truncation, the Illustrious 18, two boxes from +2 and leaving at −1; and `simulate`'s check of it."""
    driver, table = Driver((360, 640), touch=True), "6D H17 DAS LS 25-2000"
    Planner(driver.player).change(rules=rules_of(table), bankroll=30_000)
    driver.app.push(PlanScene(driver.app))
    driver.tap("method", "rounding-1", "system", "system-own", "rank-2", "tag-previous", "rank-5", "tag-next", "save")
    driver.tap("back", "indices", "list-1", "back")
    driver.tap("back", "boxes-2-next", "boxes-2-next", "boxes-2-next", "leave-previous", settle=False)
    driver.settle()
    plan = driver.scene.pricing.plan
    flags = {"tags": "A:-1 2:0.5 3:1 4:1 5:1.5 6:1 T:-1", "rounding": "truncate", "illustrious": True}
    bets = {"ramp": str(plan.bets.ramp), "leave_below": -1, "unit": plan.unit}
    return plan, api.simulate(plan.figures.totals.rounds, 5, table, **flags, **bets)


def test_a_counters_own_method_entered_on_a_phone_gives_a_plan_that_simulate_confirms():
    plan, run = counter_on_a_phone()
    assert (plan.wins, plan.bets.ramp.boxes(1), plan.bets.ramp.boxes(2)) == (True, 1, 2)
    assert 100 * plan.outlook.mean == pytest.approx(run.win_per_100, abs=3 * 2**0.5 * run.win_standard_error)
    assert 10 * plan.outlook.deviation == pytest.approx(run.deviation_per_100, rel=0.02)
