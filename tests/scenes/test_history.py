from burncard.engine.money import signed_text
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import GameKind
from burncard.scenes.history import HistoryScene
from burncard.scenes.review import ReviewScene
from burncard.scenes.solitaire.dialogs import ResultDialog
from burncard.scenes.solitaire.scene import SolitaireScene
from tests.profile.heavy import with_history
from tests.profile.playing import CASINO, finish_round, play_games, step
from tests.support.driver import Driver
from tests.support.memory import MemoryStorage
from tests.support.players import export_of, history_of, import_into

SOLITAIRE = GameKind.SOLITAIRE


def deals_listed(driver):
    labels = [each.label for each in driver.host.controls if each.id.startswith("game-")]
    return [int(label.partition(":")[0].split()[-1]) for label in labels]


def test_every_game_can_be_reached_newest_first():
    with_history(storage := MemoryStorage(), 1020)
    driver = Driver((360, 640), storage=storage)
    driver.open(HistoryScene(driver.app))
    assert deals_listed(driver) == list(range(1019, 969, -1))
    driver.tap("older")
    assert deals_listed(driver) == list(range(969, 919, -1))
    driver.tap("jump-previous")
    assert deals_listed(driver) == list(range(19, -1, -1))
    assert driver.control("older").refusal
    driver.tap("newer")
    assert deals_listed(driver) == list(range(69, 19, -1))


def test_a_row_says_its_result_date_and_try_and_opens_its_result():
    driver = Driver()
    driver.player.solitaire.play(Action.DEAL)
    driver.player.solitaire.undo()
    play_games(driver.player, SOLITAIRE, 1)
    driver.open(HistoryScene(driver.app))
    assert (
        f"{signed_text(driver.player.solitaire.game.net)} points. 25 Dec 2026, not a first try"
        in driver.control("game-0").label
    )
    driver.tap("game-0", settle=False)
    assert isinstance(driver.scene, ResultDialog)


def test_a_first_shoe_can_be_reviewed_before_it_ends():
    driver = Driver()
    finish_round(driver.player, GameKind.CASINO)
    driver.open(HistoryScene(driver.app))
    assert "Nothing to review" not in driver.text
    driver.tap("live-casino", settle=False)
    assert isinstance(driver.scene, ReviewScene)


def test_the_empty_screen_leads_to_a_table():
    driver = Driver()
    driver.open(HistoryScene(driver.app))
    driver.tap("solitaire")
    assert isinstance(driver.scene, SolitaireScene)


def test_a_solitaires_review_counts_rounds_since_a_deal_is_the_whole_game():
    driver = Driver()
    driver.sit(game="solitaire", cards="2 T J Q 6 K T J 9", moves=["deal", "hit", "stand", "stand"])
    driver.open(ReviewScene(driver.app, driver.player.solitaire.game.record))
    assert "Round 1. You hit." in driver.text


def test_a_round_sat_out_counts_neither_here_nor_in_the_statistics():
    driver = Driver()
    player, casino = driver.player, driver.player.casino
    player.tables.set_others(1)
    for bet in (Bet(), Bet(0, 10, 0), Bet(), Bet(0, 10, 0), Bet()):
        casino.play(bet)
        while casino.game.round:
            step(player, CASINO)
    assert (len(casino.game.results), player.statistics.of(CASINO).rounds) == (5, 2)
    driver.open(HistoryScene(driver.app))
    assert "2 rounds" in driver.control("live-casino").label
    casino.next_shoe()
    assert [game.rounds for game in history_of(player)] == [2]
    import_into(player, export_of(player).replace('"volume":0', '"volume":1').encode())  # so its games are replayed
    assert [game.rounds for game in history_of(player)] == [2]
