from burncard.engine.cards import total_of
from burncard.engine.money import signed_text
from burncard.engine.results import Outcome
from burncard.engine.rules import GameKind
from burncard.profile.statistics import Statistics
from burncard.scenes.casino import CasinoScene
from burncard.scenes.statistics import StatisticsScene
from tests.profile.playing import play_games
from tests.scenes.reading import press, spoken
from tests.support.driver import Driver

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE


def after_playing():
    driver = Driver((360, 640))
    for kind in (SOLITAIRE, CASINO):  # it opens on the one played last
        play_games(driver.player, kind, 2)
    driver.open(StatisticsScene(driver.app))
    return driver


def test_each_game_speaks_its_own_figures_and_graph():
    driver = after_playing()
    casino, solitaire = map(driver.player.statistics.of, GameKind)
    text = spoken(driver)
    assert f"Net chips: {signed_text(casino.net)}" in text
    assert f"{casino.hands} hands" in text
    assert f"Bust: {casino.outcomes[Outcome.BUST]}," in text
    assert f"Graph, {casino.rounds} rounds: from 1,000 to {driver.player.casino.game.bankroll / 10:,g}," in text
    press(driver, "show-solitaire")
    assert driver.host.said[-1].startswith(f"Solitaire: 2 games, {solitaire.wins} won.")
    assert f"Graph, 2 games: from 0 to {signed_text(solitaire.net)}," in spoken(driver)


def test_resetting_asks_first_and_touches_one_game():
    driver = after_playing()
    casino, solitaire = map(driver.player.statistics.of, GameKind)
    press(driver, "reset")
    driver.key("enter")
    assert driver.player.statistics.of(CASINO) == casino
    press(driver, "reset", "confirm")
    assert driver.player.statistics.of(CASINO) == Statistics()
    assert driver.player.statistics.of(SOLITAIRE) == solitaire
    assert "No hands yet" in driver.text


def test_resetting_also_clears_the_share_of_the_shoe_in_play():
    driver = Driver()
    driver.sit(game="casino", cards="TS TH 9S 9D")
    driver.tap("deal", "stand")
    assert "100% right" in driver.text
    driver.open(StatisticsScene(driver.app))
    press(driver, "reset", "confirm")
    driver.key("escape")
    assert isinstance(driver.scene, CasinoScene)
    assert "% right" not in driver.text
    assert not driver.player.statistics.live(CASINO).asked


def test_the_empty_screen_leads_to_the_table():
    driver = Driver()
    driver.open(StatisticsScene(driver.app))
    assert "reset" not in driver.ids
    driver.tap("play")
    assert isinstance(driver.scene, CasinoScene)


def test_skill_comes_first_and_a_costly_hand_is_a_tap_from_its_flash_cards():
    driver = Driver((360, 640), speed="instant")
    driver.sit(game="casino", cards="T T 9 9 T", moves=["bet 10 0 0", "hit"])
    driver.app.open_menu()
    driver.tap("statistics")
    assert driver.text.index("0 of 1 decision") < driver.text.index("Net chips")
    assert driver.control("leak-0").label.startswith("Hard 19. 1 mistake cost ")
    driver.tap("leak-0")
    assert total_of(driver.scene.question.decision.cards) == (19, False)
