from datetime import date, timedelta

import pytest

from burncard.planning.journal_file import log_text, read_log
from burncard.profile.planner import Planner
from burncard.scenes.journal import JournalScene
from burncard.scenes.kit.base import WaitDialog
from burncard.scenes.kit.typing import TextDialog
from burncard.scenes.routes import Route
from burncard.simulation.run import Totals
from tests.support.driver import Driver, FakeRun
from tools.gallery.journal import open_journal, sittings
from tools.gallery.planning import STRIP, open_plan

pytestmark = [pytest.mark.usefixtures("unpainted"), pytest.mark.slow]

LOG = b"date;place;hours;result\n01/03/2026;=SUM(A1);2,5;(50)\n01/03/2026;=SUM(A1);2,5;(50)\n"


def test_an_entry_is_made_changed_and_deleted_from_the_counting_menu():
    driver = Driver((360, 640), touch=True)
    driver.app.open(Route.COUNTING)
    driver.settle()
    driver.tap("journal", "add", "digit-7", "digit-5", "lost", "day-1", "hours-next", "place")
    driver.type("Café")
    driver.tap("save", "save")
    [entry], yesterday = driver.scene.entries, driver.player.today() - timedelta(1)
    assert (entry.day, entry.result, entry.minutes, entry.place, entry.deviation) == (yesterday, -7500, 150, "Café", 0)
    assert "luck" not in driver.text and not driver.player.plan.value.plans
    driver.tap("add", "digit-9", "won", "save")
    assert [(each.result, each.place, each.minutes) for each in driver.scene.entries][1:] == [(900, "Café", 150)]
    driver.tap("entry-0", "hours-next", "back", "confirm", "entry-1", "delete", "confirm")
    assert [(each.result, each.minutes) for each in driver.scene.entries] == [(900, 150)]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_result_can_end_in_a_half_however_the_phone_is_held(size):
    driver = open_journal(Driver(size, touch=True))
    driver.tap("add", "digit-7", "half", "won", "save")
    assert [entry.result for entry in driver.scene.entries] == [750]


def test_the_largest_result_and_the_earliest_day_that_can_be_typed_are_read_back_from_an_export():
    driver = open_journal(Driver())
    driver.tap("add", *["digit-9"] * 10, "half", "lost", "date")
    for day in ("1899-12-31", "1900-01-01"):
        driver.type(day)
        driver.tap("save")
        assert isinstance(driver.scene, TextDialog) == (day < "1900")
    driver.tap("save")
    [entry] = read_log(log_text(driver.scene.entries)).values()
    assert (entry.day, entry.result) == (date(1900, 1, 1), -99_999_999_950)


def test_an_entry_keeps_its_expectation_when_the_plan_changes():
    driver = open_plan(Driver(), STRIP)
    outlook = driver.scene.pricing.plan.outlook.after(200)
    open_journal(driver).tap("add", "digit-9", "won", "save")
    [entry] = driver.scene.entries
    assert (entry.expected, entry.deviation) == (round(100 * outlook.mean), round(100 * outlook.deviation))
    assert "within luck" in driver.text
    Planner(driver.player).choose_unit(40)
    driver.tap("entry-0", *["hours-next"] * 4, "save", "add", "digit-9", "won", "save")
    longer, later = driver.scene.entries
    assert (longer.expected, longer.deviation) == (2 * entry.expected, round(2**0.5 * entry.deviation))
    assert later.deviation > 1.5 * longer.deviation


def test_an_entry_outlives_a_cancelled_simulation_and_gets_its_expectation_only_when_asked(monkeypatch):
    driver = open_journal(Driver())
    Planner(driver.player).choose_spread(8)
    driver.tap("add", "digit-9", "won")
    with monkeypatch.context() as patch:
        patch.setattr(FakeRun, "totals", lambda run: Totals())
        driver.tap("save", settle=False, look=False)
        assert isinstance(driver.scene, WaitDialog)
        driver.scene.leave()
    driver.settle()
    assert [(entry.result, entry.deviation) for entry in driver.scene.entries] == [(900, 0)]
    assert all(run.stopped for run in driver.host.runs)
    driver.tap("plan-0", "answer-1")
    assert driver.scene.entries[0].deviation and "plan-0" not in driver.ids


def test_a_table_without_a_plan_leads_to_making_one():
    driver = open_journal(Driver())
    driver.give_file(b"date,rules,hands,result\n2026-03-01,3:2/S17/6D/DAS,240,-175\n")
    driver.tap("answer-0", "plan-0", "answer-1")
    outlook = driver.scene.pricing.plan.outlook
    driver.tap("back", "plan-0", "answer-1")
    assert driver.scene.entries[0].expected == round(100 * 240 * outlook.mean)


def test_a_log_is_imported_once_with_its_twins_and_so_is_its_export():
    driver = open_journal(Driver())
    for _ in range(2):
        driver.give_file(LOG)
        driver.tap("answer-0")
        driver.tap([name for name in driver.ids if name.startswith("answer")][-1])
    driver.tap("export")
    driver.give_file(driver.host.exported["burncard-journal.csv"].encode())
    driver.tap("answer-1")
    assert [(each.day, each.place) for each in driver.scene.entries] == [(date(2026, 3, 1), "=SUM(A1)")] * 2
    driver.give_file(b"date,hours,result\n2026-05-01,1,5\n2026-05-02,1,?\n")
    assert "row 3" in driver.text
    driver.tap("ok")
    assert isinstance(driver.scene, JournalScene) and len(driver.scene.entries) == 2


def test_the_oldest_of_many_entries_can_be_reached():
    driver = open_journal(Driver(), sittings(1001))
    driver.tap("from-previous", "entry-0")
    assert driver.scene.entry.day == next(sittings(1001)).day
