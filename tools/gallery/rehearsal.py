"""The counting stops' tests, and the rehearsal."""

from unittest.mock import patch

from burncard.presentation.tour.counting_stops import COUNT_STOP, INDEX_STOP, TRUE_COUNT_STOP
from burncard.profile.settings import Speed
from burncard.scenes.tour.rehearsal import briefing
from burncard.scenes.tour.rehearsal.briefing import BriefingScene
from burncard.scenes.tour.rehearsal.report import ReportScene
from burncard.scenes.tour.route import open_test
from burncard.training.rehearsal.run import Skill
from tests.training.rehearsal.players import ChartOnly, LosesTheCount, conditions_for, picked


def give(driver, number):
    """Type it and press Done."""
    driver.key(*f"{number:g}".removesuffix("5" if number % 1 else ""), settle=False)
    driver.tap("done")


def begin(driver, stop):
    open_test(driver.app, stop)
    driver.settle()


def _first_shuffle(conditions, generator):
    yield None
    return 1


def _brief(driver, own_table=False):
    """Without the long search for a telling shuffle, which a picture does not need."""
    with patch.object(briefing, "pick_seed", _first_shuffle):
        driver.open(BriefingScene(driver.app, own_table=own_table))


def answer_due(driver, run, count):
    """Whatever is due: a play as at a count of 0, the last bet again, or that count."""
    if run.due is Skill.PLAY:
        driver.tap(run.conditions.move(run.game.decision(), 0))
    elif run.due is Skill.BET:
        driver.tap("deal")
    else:
        driver.tap(*["count"] * ("count" in driver.ids))
        give(driver, count)


def _table(driver, until):
    driver.player.change(speed=Speed.INSTANT)
    _brief(driver)
    run = driver.scene.run
    driver.tap("start")
    while not until(run):
        answer_due(driver, run, count=7)


def show_rehearsal_briefing(driver):
    _brief(driver)


def show_rehearsal_briefing_own(driver):
    driver.player.change(count_system="ko", spread=12)
    _brief(driver, own_table=True)


def show_rehearsal_bet(driver):
    _table(driver, lambda run: run.rounds == 1 and run.due is Skill.BET)


def show_rehearsal_play(driver):
    _table(driver, lambda run: run.due is Skill.PLAY)


def show_rehearsal_count(driver):
    _table(driver, lambda run: run.due is Skill.COUNT)
    driver.tap("count")


def show_rehearsal_true_count(driver):
    _table(driver, lambda run: run.due is Skill.TRUE_COUNT and run.rounds == 4)


def show_rehearsal_tray(driver):
    _table(driver, lambda run: run.due is Skill.BET and run.rounds == 3)
    driver.tap("look")


def show_rehearsal_report(driver):
    class Faulty(ChartOnly, LosesTheCount):
        pass

    conditions = conditions_for()
    _brief(driver)
    driver.open(ReportScene(driver.app, Faulty(conditions).sit(picked(conditions, 0)), 0, own_table=False))


def show_tour_count_test(driver):
    begin(driver, COUNT_STOP)
    driver.tap("deal", "count")
    give(driver, -14)


def show_tour_bet_test_tray(driver):
    begin(driver, TRUE_COUNT_STOP)
    give(driver, 0)


def show_tour_bet_test_bet(driver):
    show_tour_bet_test_tray(driver)
    driver.tap("next")


def show_tour_index_test(driver):
    begin(driver, INDEX_STOP)
