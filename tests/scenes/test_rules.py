from dataclasses import replace

import pytest

from burncard.engine.moves import Action, Bet
from burncard.engine.rules import PRESETS, RULES, GameKind, HoleCard, Surrender, Topic
from burncard.jobs import finish
from burncard.notation.tables import shorthand
from burncard.presentation.rule_words import edge_words, rules_line, rules_name
from burncard.profile.planner import Planner
from burncard.profile.settings import NamedTable
from burncard.scenes.chart import ChartScene
from burncard.scenes.plan.scene import PlanScene
from burncard.scenes.setup.rules import EachRuleScene, RulesScene
from burncard.strategy.chart import chart_for
from tests.support.driver import Driver

pytestmark = pytest.mark.usefixtures("unpainted")

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE
PHONE = {"size": (360, 640), "touch": True}


def open_rules(kind, driver=None, scene=RulesScene):
    driver = driver or Driver()
    driver.open(scene(driver.app, kind))
    return driver


def presses(key, ids):
    """Those that go through all of a rule's values: a switch, a stepper or a row of choices."""
    name = key.replace("_", "-")
    if name in ids:
        return [name] * 2
    if f"{name}-next" in ids:
        return [f"{name}-{way}" for way in ("next", "previous") for _ in RULES[key].values]
    return [control for control in ids if control.rpartition("-")[0] == name]


@pytest.mark.parametrize("kind", GameKind)
def test_every_value_of_every_rule_can_be_chosen_and_changes_nothing_else(kind):
    driver = open_rules(kind, scene=EachRuleScene)
    for key, rule in RULES.items():
        driver.player.seat(kind).set_rules(before := PRESETS["european"])
        driver.scene.stale, reached = True, set()
        for name in presses(key, driver.ids):
            driver.tap(name, settle=False)
            reached.add(driver.player.seat(kind).next_rules)
        here = rule.topic is not Topic.LIMITS and (kind is CASINO or not rule.casino_only)
        assert reached == {replace(before, **{key: value}) for value in rule.values if here}, key


def test_every_preset_has_its_line_and_its_edge_at_once_and_keeps_the_limits():
    driver = Driver()
    driver.player.casino.set_rules(replace(PRESETS["classic"], min_bet=25))
    driver.app.push(RulesScene(driver.app, CASINO))
    for key, rules in PRESETS.items():
        edge = edge_words(finish(chart_for(rules)).house_edge_percent)
        assert driver.control(f"preset-{key}").label == f"{rules_name(rules)}: {rules_line(rules)}. {edge}"
    for key, rules in PRESETS.items():
        driver.tap(f"preset-{key}", settle=False)
        assert driver.player.casino.next_rules == replace(rules, min_bet=25)
        assert [name for name in driver.ids if driver.control(name).selected] == [f"preset-{key}"]
        assert edge_words(finish(chart_for(rules)).house_edge_percent) in driver.text


@pytest.mark.parametrize("preset", ["strip", "classic"])
def test_surrender_stays_late_when_the_peek_goes_unless_early_is_chosen(preset):
    driver = Driver()
    driver.player.casino.set_rules(PRESETS[preset])
    open_rules(CASINO, driver, EachRuleScene).tap("hole-card-2", settle=False)
    assert driver.player.casino.next_rules.surrender is Surrender.LATE
    driver.tap("surrender-3", "hole-card-1", settle=False)
    assert driver.player.casino.next_rules.surrender is Surrender.ANY
    assert (driver.control("surrender-3").label, driver.control("surrender-3").selected) == ("Surrender: Early", True)
    assert "early surrender" in rules_line(driver.player.casino.next_rules)


def test_a_table_is_named_by_what_a_player_could_tell():
    assert rules_name(replace(PRESETS["strip"], surrender=Surrender.LATE, max_bet=500)) == "Strip"
    assert rules_name(replace(PRESETS["strip"], hit_soft_17=True)) == "Six-deck surrender"
    assert rules_name(replace(PRESETS["strip"], hole_card=HoleCard.NONE)) == "6D S17 DAS ES"
    rules = replace(PRESETS["european"], penetration=0.9)
    assert (rules_name(rules), rules_name(rules, SOLITAIRE)) == (shorthand(rules), "European")


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_no_control_moves_and_an_estimate_stands_in_while_the_edge_is_worked_out(size, monkeypatch):
    def endless_chart(rules):
        while True:
            yield 0.5

    driver = open_rules(CASINO, Driver(size), EachRuleScene)
    monkeypatch.setattr("burncard.scenes.setup.rules.chart_for", endless_chart)
    places = [(placed.control.id, placed.box) for placed in driver.app.sheet.controls]
    driver.tap(*["decks-next"] * 7, settle=False)
    assert "With best play" not in driver.text
    while "estimate" in driver.scene.tasks:
        driver.send()
    assert "House edge about 0.6%" in driver.text
    assert [(placed.control.id, placed.box) for placed in driver.app.sheet.controls] == places


def test_the_edge_is_spoken_when_it_is_ready(monkeypatch):
    def slow_chart(rules):
        yield 0.5
        return replace(finish(chart_for(PRESETS["classic"])), house_edge_percent=-1.234)

    monkeypatch.setattr("burncard.scenes.setup.rules.chart_for", slow_chart)
    driver = open_rules(CASINO, scene=EachRuleScene)
    assert driver.host.said[-1] == "Your edge 1.23%."
    assert "Your edge 1.23%" in driver.text


def test_an_imported_penetration_shows_and_can_be_stepped_back_to():
    driver = Driver()
    driver.player.casino.set_rules(replace(PRESETS["classic"], penetration=0.333))
    open_rules(CASINO, driver, EachRuleScene)
    assert "33.3% dealt" in driver.text
    driver.tap("penetration-next")
    assert driver.player.casino.next_rules.penetration == 0.4
    driver.tap("penetration-previous")
    assert driver.player.casino.next_rules.penetration == 0.333


def test_a_game_in_play_keeps_its_rules_and_the_screen_says_so():
    driver = Driver()
    driver.player.solitaire.play(Action.DEAL)
    record = driver.player.solitaire.game.record
    open_rules(SOLITAIRE, driver).tap("preset-strip")
    assert "from your next game" in driver.text
    assert driver.player.solitaire.game.record == record
    assert "seating" not in driver.ids


def test_g_opens_the_chart():
    driver = open_rules(CASINO)
    driver.key("g")
    assert isinstance(driver.scene, ChartScene)


def test_a_real_table_is_set_up_named_and_deleted_by_touch():
    driver = open_rules(CASINO, Driver(**PHONE))
    driver.tap("preset-strip", "seating", "limits-2", *["others-next"] * 3)
    driver.tap("bankroll", "digit-9", "start")
    assert "minimum bet of 25" in driver.host.said[-1]
    driver.tap("digit-0", "digit-0", "start", "save")
    driver.type(" MGM  café mcCoy")
    driver.tap("save")
    driver.tap("back", "preset-classic")
    assert not driver.control("table-0").selected
    driver.tap("table-0")
    rules, setup = replace(PRESETS["strip"], min_bet=25, max_bet=1000), driver.player.casino.game.setup
    assert driver.player.tables.named == (NamedTable("MGM café mcCoy", rules, 3),)
    assert (setup.rules, setup.others, setup.bankroll, driver.control("table-0").selected) == (rules, 3, 9000, True)
    driver.tap("table-0-delete", "confirm")
    assert "table-0" not in driver.ids


def test_a_name_is_typed_on_a_keyboard_and_a_taken_one_says_that_it_replaces():
    driver = open_rules(CASINO)
    driver.key("tab", "s")
    driver.type("Café 7" * 5)
    driver.key("enter")
    assert "room for 24" in driver.host.said[-1]
    driver.type("Café 7")
    driver.key("enter", "s", "enter", "s", "enter", "s")
    driver.type("café 7")
    assert [table.name for table in driver.player.tables.named] == ["Café 7", "My table", "My table 2"]
    assert "Replace" in driver.control("save").label


def test_a_name_from_an_edited_save_is_shown_as_text():
    driver = Driver()
    table = NamedTable("<b>\0\n{0}\ud800" + "W" * 50, PRESETS["strip"])
    driver.player._keeper.update(lambda old: replace(old, table=replace(old.table, named=(table,))))
    label = open_rules(CASINO, driver).control("table-0").label
    assert label.startswith(r"<b>\x00\n{0}") and label.isprintable()


def test_the_limits_neither_wrap_nor_cross_and_the_bankroll_waits_for_the_round():
    driver = Driver()
    while not driver.player.casino.game.round:
        driver.player.casino.play(Bet(1))
    open_rules(CASINO, driver).tap(
        "seating",
    )
    for arrow, limits in (
        ("min-bet-previous", (1, 200)),
        ("min-bet-next", (200, 200)),
        ("max-bet-previous", (200, 200)),
        ("max-bet-next", (200, 100_000)),
    ):
        driver.tap(*[arrow] * 12)
        assert (driver.player.casino.next_rules.min_bet, driver.player.casino.next_rules.max_bet) == limits
    assert driver.control("bankroll").refusal == "Finish the round in play first."


@pytest.mark.parametrize(("changes", "others"), [({}, 3), ({"max_bet": 500}, 0), ({"penetration": 0.5}, 0)])
def test_saved_tables_that_play_alike_are_each_shown_printed_and_filed_under_their_own_name(changes, others):
    driver = Driver()
    tables = [NamedTable("Москва", PRESETS["strip"]), NamedTable("Сочи", replace(PRESETS["strip"], **changes), others)]
    for table in tables:
        driver.player.tables.sit_at(table.rules, table.others, CASINO)
        driver.player.tables.save_as(table.name, CASINO)
    for table in tables:
        driver.player.tables.sit_at(table.rules, table.others, CASINO)
        driver.app.open_menu()
        driver.tap("training", "chart", "card")
        assert f"<h1>{table.name}</h1>" in driver.host.exported[f"burncard-{table.name.lower()}-chart.html"]
    open_rules(CASINO, driver)
    for place, table in enumerate(tables):
        driver.tap(f"table-{place}")
        assert driver.control("change").label.endswith(table.name)
        assert not driver.control(f"table-{1 - place}").selected


@pytest.mark.slow
@pytest.mark.parametrize("stepper", ["spread", "unit"])
def test_no_stepper_of_bets_goes_round_from_its_least_to_its_most(stepper):
    driver = Driver()
    Planner(driver.player).choose_spread(1)
    Planner(driver.player).choose_unit(1)
    driver.open(PlanScene(driver.app))
    assert driver.control(f"{stepper}-previous").refusal
    assert not driver.control(f"{stepper}-next").refusal


def test_the_jargon_is_explained_where_it_first_appears():
    presets, each_rule = open_rules(CASINO).text, open_rules(CASINO, scene=EachRuleScene).text
    assert "The house edge is" in presets and "The hole card is" in presets
    assert "The hole card is" in each_rule and "To peek is" in each_rule
