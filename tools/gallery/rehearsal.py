"""The counting stops' tests, and the rehearsal."""

from unittest.mock import patch

from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.profile.planner import Planner
from burncard.profile.settings import Speed
from burncard.scenes.menu.training import CountingScene
from burncard.scenes.tour.rehearsal import BriefingScene
from burncard.scenes.tour.results import ReportScene
from burncard.scenes.tour.stops import exam_scene
from burncard.scenes.train.aces import ace_drill
from burncard.training.rehearsal import CountingSkill
from burncard.training.tour import STOP_NAMED
from tests.training.rehearsal.players import (
    ROAMING,
    ChartOnly,
    LosesTheCount,
    NeverLeaves,
    NeverSitsOut,
    conditions_for,
    picked,
    roaming,
)
from tools.gallery.training import open_drill


def give(driver, number):
    """Type it, and press Check or Done."""
    driver.key(*f"{number:g}".removesuffix("5" if number % 1 else ""), settle=False)
    driver.tap("check")


def begin(driver, name):
    return open_drill(driver, lambda shell: exam_scene(shell, STOP_NAMED[name]), seed=2)


def _first_shuffle(conditions, generator):
    yield None
    return 1


def brief(driver, own_table=False):
    """Open the briefing without the long search for a good shuffle, which a picture does not need."""
    with patch("burncard.scenes.tour.rehearsal.pick_seed", _first_shuffle):
        driver.open(BriefingScene(driver.app, own_table=own_table))


def answer_due(driver, run, count):
    """Answer whatever is due: a play as at a count of 0, the last bet again, or that count."""
    if run.ask() is CountingSkill.PLAY:
        driver.tap(run.conditions.move(run.game.decision(), 0))
    elif run.ask() is CountingSkill.BET:
        driver.tap("deal")
    else:
        driver.tap(*["count"] * ("count" in driver.ids))
        give(driver, count)


def rehearse_until(driver, skill, rounds=0):
    driver.player.change(speed=Speed.INSTANT)
    brief(driver)
    driver.tap("start")
    run = driver.scene.rehearsal
    while run.ask() is not skill or run.rounds < rounds:
        answer_due(driver, run, count=7)
    return run


def show_rehearsal_briefing(driver):
    brief(driver)


def show_rehearsal_briefing_own(driver):
    driver.player.change(method=Method(SYSTEMS["ko"]))
    brief(driver, own_table=True)


def show_rehearsal_briefing_cut_short(driver):
    rehearse_until(driver, CountingSkill.PLAY)
    brief(driver)


def show_rehearsal_bet(driver):
    rehearse_until(driver, CountingSkill.BET, rounds=1)


def show_rehearsal_play(driver):
    rehearse_until(driver, CountingSkill.PLAY)


def show_rehearsal_count(driver):
    rehearse_until(driver, CountingSkill.COUNT)
    driver.tap("count")


def show_rehearsal_true_count(driver):
    rehearse_until(driver, CountingSkill.TRUE_COUNT, rounds=4)


def show_rehearsal_tray(driver):
    rehearse_until(driver, CountingSkill.BET, rounds=3)
    driver.tap("look")


def show_rehearsal_report(driver):
    class Faulty(ChartOnly, LosesTheCount):
        pass

    conditions = conditions_for()
    brief(driver)
    driver.open(ReportScene(driver.app, Faulty(conditions).sit(picked(conditions, 0)), own_table=False))


def plan_to_roam(driver):
    """A plan with an ace side count, which sits out, leaves and spreads to two boxes."""
    driver.player.change(speed=Speed.INSTANT, method=Method(SYSTEMS["hi-opt-2"], ace_side_count=True))
    Planner(driver.player).take_bets(ROAMING)


def show_rehearsal_briefing_roaming(driver):
    plan_to_roam(driver)
    brief(driver, own_table=True)


def show_rehearsal_sat_out(driver):
    show_rehearsal_briefing_roaming(driver)
    driver.tap("start", "sit-out")


def show_rehearsal_report_roaming(driver):
    class Faulty(NeverLeaves, NeverSitsOut):
        def late(self, run):
            return run.rounds == 1

    brief(driver)
    driver.open(ReportScene(driver.app, Faulty(roaming()).sit(picked(roaming(), 0)), own_table=True))


def show_casino_sat_out(driver):
    driver.player.change(speed=Speed.INSTANT)
    driver.sit(game="casino", others=5)
    driver.tap("sit-out")


def show_casino_menu_in_company(driver):
    show_casino_sat_out(driver)
    driver.tap("menu")


def show_counting_with_aces(driver):
    plan_to_roam(driver)
    driver.open(CountingScene(driver.app))


def show_drill_aces(driver):
    open_drill(driver, ace_drill, seed=2)


def show_tour_count_test(driver):
    begin(driver, "running-count")
    driver.tap("deal", "count")
    give(driver, -14)


def show_tour_bet_test_tray(driver):
    begin(driver, "true-count")
    give(driver, 0)


def show_tour_bet_test_bet(driver):
    show_tour_bet_test_tray(driver)
    driver.tap("next")


def show_tour_index_test(driver):
    begin(driver, "index-plays")
