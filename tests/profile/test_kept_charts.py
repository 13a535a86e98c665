from dataclasses import replace

import pytest

from burncard.counting.method import Method
from burncard.engine.rules import PRESETS
from burncard.host.folder import FolderStorage
from burncard.jobs import finish
from burncard.profile import kept_work
from burncard.profile.kept_work import KeptCharts, KeptTotals
from burncard.simulation.run import CountSums, Totals, Trial
from burncard.strategy import chart as charts
from burncard.strategy.chart import chart_move, keep_columns_in, playing_rules, stored_figures
from burncard.strategy.odds.column import column_and_returns
from tests.support.decisions import decision_of

RULES = playing_rules(replace(PRESETS["classic"], charlie=5, max_split_hands=1))
DAMAGES = [
    lambda text: text[:-9],
    lambda text: text.replace("S", "H").replace("-35", "-36"),
    lambda _: "7",
    lambda _: "[" * 9999,
    lambda _: "",
]


@pytest.fixture(scope="module")
def worked():
    return finish(column_and_returns(RULES, 10))


@pytest.fixture
def storage(tmp_path):
    return FolderStorage(tmp_path)


def test_a_column_is_worked_out_only_once_across_restarts(storage, worked):
    for restarted in (False, True):
        charts._column.results.clear()
        keep_columns_in(KeptCharts(storage))
        assert (list(chart_move(decision_of((10, 6), 10, RULES))) == []) is restarted
        assert finish(charts._column(RULES, 10)) == worked
    assert KeptCharts(storage).get(RULES, 9) is KeptCharts(storage).get(replace(RULES, charlie=6), 10) is None


def test_the_oldest_columns_make_room(storage, worked, monkeypatch):
    monkeypatch.setattr(kept_work, "MAX_COLUMNS", 3)
    for up in range(1, 6):
        KeptCharts(storage).put(RULES, up, worked)
    assert [up for up in range(1, 6) if KeptCharts(storage).get(RULES, up)] == [3, 4, 5]


@pytest.mark.parametrize("damage", DAMAGES)
def test_damage_costs_only_the_wait(storage, worked, damage):
    kept = KeptCharts(storage)
    kept.put(RULES, 10, worked)
    storage.write(kept.key, damage(storage.read(kept.key)))
    assert kept.get(RULES, 10) is None
    kept.put(RULES, 10, worked)
    assert kept.get(RULES, 10) == worked


@pytest.mark.parametrize("damage", DAMAGES)
def test_totals_are_kept_whole_and_damaged_ones_are_not_used(storage, damage):
    kept, trial = KeptTotals(storage), Trial.of(RULES, 0, Method())
    totals = Totals({-1: CountSums(1, 200, -35, 26_000), 2: CountSums(2, 90, 40, 31_000)}, walked=10, shoes=7)
    kept.put(trial, totals)
    assert (KeptTotals(storage).get(trial), kept.get(trial._replace(others=1))) == (totals, Totals())
    storage.write(kept.key, damage(storage.read(kept.key)))
    assert kept.get(trial) == Totals()


def test_another_releases_columns_are_not_used(storage, worked, monkeypatch):
    KeptCharts(storage).put(RULES, 10, worked)
    newer = {rules: figures._replace(seal="newer") for rules, figures in stored_figures().items()}
    monkeypatch.setattr(kept_work, "stored_figures", lambda: newer)
    assert KeptCharts(storage).get(RULES, 10) is None


def test_storage_that_fails_keeps_nothing_and_says_nothing(tmp_path, worked):
    (tmp_path / "file").touch()
    kept = KeptCharts(FolderStorage(tmp_path / "file"))
    kept.put(RULES, 10, worked)
    assert kept.get(RULES, 10) is None
