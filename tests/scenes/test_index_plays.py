import re

import pytest

from burncard.counting.indices import IndexChoices, IndexEdit
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.engine.cards import total_of
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.host import inputs
from burncard.profile.settings import CoachMode
from burncard.scenes.chart import ChartScene
from burncard.scenes.counting.plays import IndicesScene
from burncard.scenes.menu.training import CountingScene
from burncard.scenes.review import ReviewScene
from burncard.scenes.statistics import StatisticsScene
from burncard.scenes.tour.rehearsal import BriefingScene
from burncard.scenes.train.drills import IndexTraining, index_cards
from burncard.strategy.advice import Standard
from tests.counting.test_search import PUBLISHED
from tests.support.driver import Driver
from tests.support.sittings import questions
from tools.gallery.counting import RICH_SHOE
from tools.gallery.training import open_drill

pytestmark = pytest.mark.usefixtures("unpainted")

PHONE = {"size": (360, 640), "touch": True}
TWELVE_V_THREE = "index-hard-12-3-stand"


def test_an_edited_index_is_saved_and_the_coach_goes_by_it():
    driver = Driver(**PHONE)
    driver.open(CountingScene(driver.app))
    driver.tap("indices", "judge", TWELVE_V_THREE, *["index-next"] * 4, "done")
    assert "Stand from +7 up, and hit below. Changed from +3." in driver.control(TWELVE_V_THREE).label
    driver = Driver(**PHONE, storage=driver.host.storage)
    driver.sit(**RICH_SHOE)
    driver.tap("coach")
    assert "Hit: the true count is +6, below your index of +7 to stand." in driver.text
    assert driver.control("hit").label.endswith("advised")
    driver.open(IndicesScene(driver.app))
    driver.tap(TWELVE_V_THREE, "reset", "done", "back", "coach")
    assert "Stand: the true count is +6, which reaches your index of +3 to stand." in driver.text
    assert driver.control("stand").label.endswith("advised")


def test_the_player_chooses_which_to_learn():
    driver = Driver(**PHONE, method=Method(known=IndexChoices(5)))
    driver.open(scene := IndexTraining(driver.app))
    driver.tap(
        "number-previous", "others", TWELVE_V_THREE, "used", "done", "index-insurance-0-1-insure", "used", "done"
    )
    assert [index.kind for index in scene.learnt.every] == [("hard", 12, 3)]
    driver.tap(TWELVE_V_THREE, "used", "done", "drill")
    assert driver.host.said[-1] == "Choose some to learn first."


def test_a_missed_index_play_is_a_mistake_in_play_and_in_the_review():
    driver = Driver(**PHONE, standard=Standard.COUNT, coach=CoachMode.AFTER_MISTAKES)
    driver.sit(**RICH_SHOE)
    driver.tap("hit")
    assert "your index of +3 to stand" in driver.text
    driver.tap("ok")
    assert "0% right" in driver.text
    driver.open(ReviewScene(driver.app, driver.player.casino.game.record))
    assert "3 mistakes in 3 decisions, by my count" in driver.text
    driver.tap(next(name for name in driver.ids if name.startswith("mistake-")))
    assert re.search(r"At a true count of \+\d+, there was a better move", driver.text)


def test_a_counter_practises_a_costly_row_by_the_count():
    driver = Driver(**PHONE, standard=Standard.COUNT)
    driver.sit(**RICH_SHOE)
    driver.tap("hit")
    driver.open(StatisticsScene(driver.app))
    driver.tap(next(name for name in driver.ids if driver.control(name).label.startswith("Hard 12")))
    driver.scene.sitting.exercise.generator.seed(1)
    cards = questions(driver.scene.sitting, 200)
    asked = [(total_of(card.decision.cards), card.decision.up.value, card.wanted) for card in cards]
    assert {total for total, _, _ in asked} == {(12, False)}
    assert {move for _, up, move in asked if up == 3} == {Action.HIT, Action.STAND}
    assert {move for _, up, move in asked if up > 6} == {Action.HIT}


@pytest.mark.parametrize(("edit", "praised"), [(20, True), (-20, False)])
def test_only_the_standards_own_move_is_praised(edit, praised):
    """With these cards a hit is best, but it is right only where the index says to hit."""
    edits = (IndexEdit(SYSTEMS["hi-lo"], 1, "hard", 12, 3, Action.STAND, edit, True),)
    driver = Driver(**PHONE, standard=Standard.COUNT, method=Method(known=IndexChoices(edits=edits)))
    driver.sit(game="casino", cards="T 3 2 9 2", moves=["bet 10 0 0"])
    driver.tap("hit")
    assert ("100% right" in driver.text) is praised
    assert ("brave hit" in driver.text) is praised


def test_keeping_to_an_index_is_no_mistake_even_where_the_cards_favour_the_chart():
    driver = Driver(**PHONE, standard=Standard.COUNT, coach=CoachMode.AFTER_MISTAKES)
    driver.sit(game="casino", cards="T 2 3 9", moves=["bet 10 0 0"])
    driver.open(IndicesScene(driver.app))
    driver.tap("index-hard-13-2-stand", "index-next", "index-next", "done", "back", "hit")
    assert "ok" not in driver.ids
    assert not driver.player.drills.value.mistakes
    assert "100% right" in driver.text


def test_the_chart_shows_the_indices_only_to_a_counter():
    driver = Driver(**PHONE)
    driver.open(ChartScene(driver.app, PRESETS["strip"]))
    assert "from" not in driver.control("hard-15").label
    driver.player.change(standard=Standard.COUNT)
    driver.open(ChartScene(driver.app, PRESETS["strip"]))
    assert "Against 10: Surrender from 0 up, else stand from +4 up, else hit." in driver.control("hard-15").label
    assert "R0 S+4" in driver.text
    assert "Stand, else hit" in driver.text and "Surrender, else stand" not in driver.text  # the key has what is shown
    assert "Insure from +3 up." in driver.text


def test_index_cards_say_the_count_and_keep_the_score():
    driver = Driver(**PHONE, method=Method(SYSTEMS["ko"]))
    drill = open_drill(driver, lambda shell: index_cards(shell, driver.player.casino.next_rules), seed=1)
    for _ in range(12):
        assert driver.host.said[-1].startswith("Running count")
        driver.tap(drill.question.call.move)
        assert driver.host.said[-1].startswith("Right: the index is")
        driver.send(seconds=2)
    card, call = drill.question.decision, drill.question.call
    driver.tap(next(move for move in card.legal if move is not call.move))
    assert "your index of" in driver.text
    driver.tap("chart")
    assert f": {call.move}." in driver.text
    tally = Driver(storage=driver.host.storage).player.drills.value.tally("indices")
    assert (tally.asked, tally.right) == (13, 12)


def test_one_tap_takes_on_the_published_plays_and_another_goes_back():
    driver = Driver(**PHONE)
    driver.player.casino.set_rules(PRESETS["strip"])
    driver.open(scene := IndexTraining(driver.app))
    usual = scene.learnt
    driver.tap("list-1")
    learnt = {(each.part, each.move, each.row, each.up) for each in scene.learnt.plays}
    assert (scene.learnt.insurance, learnt) == (3, {(*kind, *cell) for kind in PUBLISHED for cell in PUBLISHED[kind]})
    driver.tap("index-hard-16-9-stand", "used", "done")
    assert len(scene.learnt.plays) == len(learnt) - 1
    driver.tap("list-0")
    assert scene.learnt == usual


def test_no_change_is_undone_to_make_room_for_another():
    edits = [IndexEdit(SYSTEMS["ko"], 2, "hard", 12 + each // 10, 1 + each % 10, Action.STAND, 5) for each in range(80)]
    driver = Driver(**PHONE, method=Method(known=IndexChoices(edits=tuple(edits))))
    driver.open(IndexTraining(driver.app))
    driver.tap(TWELVE_V_THREE)
    driver.tap("index-next")
    assert list(driver.player.settings.method.known.edits[:-1]) == edits


def test_a_change_is_to_the_system_on_show_though_another_window_has_left_it():
    driver = Driver(**PHONE)
    driver.open(IndexTraining(driver.app))
    driver.tap(TWELVE_V_THREE)
    Driver(storage=driver.host.storage, method=Method(SYSTEMS["ko"]))
    driver.send(inputs.Signal.RETURNED)
    driver.tap("index-next")
    assert [edit.system.key for edit in driver.player.settings.method.known.edits] == ["hi-lo"]


def test_the_list_follows_a_change_of_system_in_another_window():
    driver = Driver(**PHONE)
    driver.open(IndexTraining(driver.app))
    Driver(storage=driver.host.storage, method=Method(SYSTEMS["ko"]))
    driver.send(inputs.Signal.RETURNED)
    driver.settle()
    assert "For KO at your table" in driver.text and "from a running count of" in driver.text


def test_the_coach_says_that_it_rounds_where_the_count_on_show_looks_different():
    driver = Driver(**PHONE, standard=Standard.COUNT, count_display="shown")
    driver.sit(game="casino", rules="strip", cards="T T 5 7", moves=["bet 10 0 0"])
    driver.tap("coach")
    assert "True count −0.2." in driver.control("count").label
    assert "Hit: the true count rounds down to −1, below your index of 0 to surrender." in driver.text


def test_lists_of_indices_say_that_surrender_comes_first_where_there_is_any():
    for table, said in (("strip", True), ("six_deck", False)):
        driver = Driver(**PHONE)
        driver.player.casino.set_rules(PRESETS[table])
        for scene in (IndexTraining(driver.app), BriefingScene(driver.app, own_table=True)):
            driver.app.push(scene)
            while "Insurance" not in driver.text:
                driver.send(seconds=0.1)
            assert ("Surrender comes first" in driver.text) is said
            driver.app.open_menu()
            driver.send()
