"""The plan at the player's skill, on screen."""

import pytest

from burncard.counting.systems import SYSTEMS
from burncard.jobs import finish
from burncard.profile.player import Player
from burncard.profile.storage import Cause, StorageError
from burncard.scenes.plan.skill import SkillScene
from burncard.scenes.tour.rehearsal import BriefingScene
from burncard.scenes.tour.results import ReportScene
from tests.support.driver import Driver
from tests.training.rehearsal.erring import Faults, rehearse
from tests.training.rehearsal.players import conditions_for
from tools.gallery.planning import rehearse_plan
from tools.gallery.rehearsal import brief

pytestmark = [pytest.mark.usefixtures("unpainted"), pytest.mark.slow]


def test_a_rehearsal_at_ones_own_table_is_saved_as_evidence_and_another_is_asked_for():
    driver = Driver()
    brief(driver, own_table=True)
    report = rehearse(driver.scene.conditions, Faults(), seed=1)
    driver.open(ReportScene(driver.app, report, own_table=True))
    assert finish(Player(driver.app.host.storage).evidence.items()) == finish(driver.player.evidence.items()) != ()
    driver.tap("skill")
    assert isinstance(driver.scene, SkillScene)
    assert sum(shoe.rounds for shoe in driver.scene.reading.shoes) == report.rounds
    assert driver.scene.reading.expected is None
    driver.tap("rehearse")
    assert isinstance(driver.scene, BriefingScene)
    assert driver.scene.own_table


def test_the_tours_report_gains_nothing():
    driver = Driver()
    driver.open(ReportScene(driver.app, rehearse(conditions_for(), Faults(), seed=1), own_table=False))
    assert "skill" not in driver.ids


@pytest.mark.parametrize("rehearsals", [1, 8])
def test_the_page_leads_with_the_flawless_win_beside_the_players_own(rehearsals):
    driver = Driver()
    rehearse_plan(driver, rehearsals).tap("skill")
    reading = driver.scene.reading
    flawless, own = reading.hourly(reading.plan.outlook.mean), reading.win if rehearsals == 8 else "Not known yet"
    assert driver.app.sheet.spoken[:3] == ["Chips an hour", f"A flawless player: {flawless}", f"At your skill: {own}"]


def test_another_method_hides_the_evidence_and_going_back_finds_it():
    driver = Driver()
    rehearse_plan(driver, 8).tap("skill")
    assert driver.scene.reading.expected
    for system, shown in (("ko", False), ("hi-lo", True)):
        driver.player.change_method(system=SYSTEMS[system])
        driver.tap("back", "skill")
        reading = driver.scene.reading
        assert (bool(reading.expected), bool(reading.left_out)) == (shown, not shown)


def test_pages_that_cannot_be_read_give_the_cause_and_no_range_from_the_rest(monkeypatch):
    def refuse(*_page):
        raise StorageError(Cause.BLOCKED)

    driver = Driver()
    rehearse_plan(driver, 8)
    monkeypatch.setattr(driver.player.evidence._pages, "items", refuse)
    driver.tap("skill")
    assert (driver.scene.reading, driver.scene._trouble) == (None, "Storage is blocked.")
