import pytest

from burncard.counting.bets import Bets, Ramp
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.presentation.words import signed
from burncard.profile.planner import Planner
from burncard.profile.settings import CountDisplay
from burncard.scenes.counting.method import CountingOptionsScene
from burncard.scenes.counting.panel import CountPanel
from burncard.scenes.counting.parts import count_figures, tag_text
from burncard.scenes.train.running_count import CountQuiz
from burncard.strategy.edge import estimated_edge
from tests.support.driver import Driver
from tools.gallery.training import RICH_DECK

pytestmark = pytest.mark.usefixtures("unpainted")

CLASSIC = PRESETS["classic"]
PLUS_TWO = (2, 2, 2, 2, 1, 1, 3, 3, 2, 8)  # 26 cards
SEEN_A_NINE = (4, 4, 4, 4, 4, 4, 4, 4, 3, 16)


def test_the_count_in_a_line():
    def written(system, unseen):
        return [figure.value for figure in count_figures(Method(SYSTEMS[system]), unseen, 1)]

    assert written("hi-lo", PLUS_TWO) == ["+2", "+4.0", "26"]
    assert written("ko", PLUS_TWO) == ["+3", "26"]
    assert written("wong-halves", SEEN_A_NINE) == ["−0.5", "−0.6", "51"]


def test_signs():
    assert [signed(-0.04, 1), signed(-0.0), signed(2.0)] == ["0.0", "0", "+2"]
    assert [tag_text(tag) for tag in (-0.5, 0, 1, 1.5)] == ["−½", "0", "+1", "+1½"]


def test_the_panel_speaks_the_count_and_every_rank():
    driver = Driver()
    driver.open(CountPanel(driver.app, CLASSIC, PLUS_TWO, betting=False))
    assert driver.host.said[-1] == "Hi-Lo count. Running count +2. True count +4.0. Cards left 26."
    assert "5s: 1 of 4 left, counting +1 each" in driver.host.texts
    assert "Tens and pictures: 8 of 16 left, counting −1 each" in driver.host.texts
    assert "edge" not in driver.text


@pytest.mark.parametrize(("unit", "bet"), [(5, 20), (100, 200)])
def test_before_a_bet_the_panel_estimates_the_edge_and_keeps_to_the_limit(unit, bet):
    driver = Driver()
    Planner(driver.player).take_bets(Bets(Ramp.through({1: 4})))
    Planner(driver.player).choose_unit(unit)
    driver.open(CountPanel(driver.app, CLASSIC, RICH_DECK, betting=True))
    edge = 100 * finish(estimated_edge(CLASSIC, RICH_DECK))
    assert driver.host.said[-1] == f"Your edge, estimated +{edge:.1f}%. Bet called for {bet}."


def test_the_panel_speaks_of_no_plan_until_it_knows_of_one(monkeypatch):
    monkeypatch.setattr(CountPanel, "_work_out_bet", lambda panel: (0.0 for _ in ()))
    driver = Driver()
    driver.open(CountPanel(driver.app, CLASSIC, RICH_DECK, betting=True))
    assert "Bet called for" in driver.text and "plan" not in driver.text


def test_the_panel_survives_an_empty_shoe():
    driver = Driver()
    driver.open(CountPanel(driver.app, CLASSIC, (0,) * 10, betting=True))
    assert "Cards left: 0" in driver.host.texts


def test_the_panel_follows_a_change_of_system():
    driver = Driver()
    driver.open(CountPanel(driver.app, CLASSIC, PLUS_TWO, betting=False))
    driver.tap("counting-options", "method", "system", "system-ko", "back", "back", "back")
    assert driver.host.said[-1] == "KO count. Running count +3. Cards left 26."


def quiz(unseen, **settings):
    driver = Driver(**settings)
    driver.open(CountQuiz(driver.app, CLASSIC, unseen, lambda: None))
    return driver


@pytest.mark.parametrize(
    ("typed", "verdict"), [("2", "Right: +2."), ("-+2", "Right: +2."), ("2-", "Not quite: you said −2.")]
)
def test_the_quiz_gives_nothing_away_until_it_is_answered(typed, verdict):
    driver = quiz(PLUS_TWO)
    assert "+2" not in " ".join([driver.text, *driver.host.texts, *driver.host.said])
    driver.key(*typed, "enter")
    assert driver.host.said[-1] == f"{verdict} Running count +2. True count +4.0. Cards left 26."
    assert isinstance(driver.scene, CountQuiz)
    driver.key("enter")
    assert len(driver.app.scenes) == 1


@pytest.mark.parametrize("typed", ["-0.5", "-.5", "-,", ".-"])
def test_halves_can_be_typed_in_any_usual_way(typed):
    driver = quiz(SEEN_A_NINE, method=Method(SYSTEMS["wong-halves"]))
    driver.key(*typed, "enter")
    assert driver.host.said[-1].startswith("Right")


@pytest.mark.parametrize("way_out", ["skip", "close"])
def test_a_skipped_quiz_lets_the_game_go_on(way_out):
    driver = quiz(PLUS_TWO)
    driver.tap(way_out)
    assert len(driver.app.scenes) == 1


def test_erasing_takes_back_the_half_then_the_digits_then_the_sign():
    driver = quiz(PLUS_TWO, method=Method(SYSTEMS["wong-halves"]))
    driver.key(*"-12.", *["backspace"] * 4)
    assert driver.host.said[-5:] == ["minus 12.5", "minus 12", "minus 1", "minus", "Empty"]
    assert driver.scene.entry.keypad.value is None


def test_the_system_and_the_display_are_saved():
    driver = Driver()
    driver.open(CountingOptionsScene(driver.app))
    driver.tap("display-3", "method", "system", "system-zen")
    saved = Driver(storage=driver.host.storage).player.settings
    assert (saved.system.key, saved.count_display) == ("zen", CountDisplay.QUIZ)
