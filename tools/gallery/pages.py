"""The screens around the tables: rules, options, help, keys, statistics, history and saved data."""

import json
from dataclasses import replace
from datetime import date, timedelta

from burncard.engine.game import Record
from burncard.engine.rules import PRESETS, GameKind, HoleCard, Payout
from burncard.profile.codec import encode
from burncard.profile.statistics import Outcomes
from burncard.scenes.help import HelpScene, KeysScene
from burncard.scenes.history import HistoryScene
from burncard.scenes.setup.options import DataScene, OptionsScene
from burncard.scenes.setup.rules import RulesScene
from burncard.scenes.statistics import StatisticsScene
from tests.profile.heavy import long_export
from tests.profile.playing import play_games
from tests.support.players import export_of, history_of, import_into, start_daily

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE
WORDIEST = replace(
    PRESETS["strip"], hole_card=HoleCard.NO_PEEK, blackjack_pays=Payout.SIX_TO_FIVE, resplit_aces=True, hit_soft_17=True
)


def rewrite_save(driver, change):
    """Export, let `change` alter the data, and import the result."""
    data = json.loads(export_of(driver.player))
    del data["checksum"]
    change(data)
    import_into(driver.player, json.dumps(data).encode())


def show_rules_casino(driver):
    driver.open(RulesScene(driver.app, CASINO))


def show_rules_solitaire(driver):
    start_daily(driver.player)
    driver.open(RulesScene(driver.app, SOLITAIRE))


def show_options(driver):
    driver.player.change(four_colour=True)
    driver.open(OptionsScene(driver.app))


def show_language(driver):
    driver.tap("options", "language")


def show_help_casino(driver):
    driver.open(HelpScene(driver.app, CASINO))


def show_help_solitaire(driver):
    driver.open(HelpScene(driver.app, SOLITAIRE))


def show_help_wordiest(driver):
    driver.player.solitaire.set_rules(WORDIEST)
    driver.open(HelpScene(driver.app, SOLITAIRE))


def show_keys(driver):
    driver.open(KeysScene(driver.app))


def show_statistics_empty(driver):
    driver.open(StatisticsScene(driver.app))


def show_statistics_casino(driver):
    play_games(driver.player, CASINO, 8, seed=3)
    driver.open(StatisticsScene(driver.app))


def show_statistics_solitaire(driver):
    play_games(driver.player, SOLITAIRE, 8)
    driver.open(StatisticsScene(driver.app))
    driver.tap("show-solitaire")


def show_statistics_millions(driver):
    play_games(driver.player, CASINO, 1)
    usual = driver.player.statistics.of(CASINO)
    huge = replace(
        usual,
        rounds=4_567_890,
        outcomes=Outcomes(345_678, 3_456_789, 678_901, 2_345_678, 1_234_567, 123_456),
        net=-98_765_435,
        streak=-12,
        best_streak=23,
        refills=1_234_567,
        series=usual.series.with_value(45_678_905).with_value(98_765_435),
    )
    shoe = encode(Record(CASINO, PRESETS["classic"], bankroll=98_765_435))
    rewrite_save(
        driver, lambda data: data.update(casino_statistics=encode(huge), casino=data["casino"] | {"record": shoe})
    )
    driver.open(StatisticsScene(driver.app))


def show_statistics_reset(driver):
    play_games(driver.player, CASINO, 1)
    driver.open(StatisticsScene(driver.app))
    driver.tap(driver.find("reset"))


def show_history_empty(driver):
    driver.open(HistoryScene(driver.app))


def show_history_games(driver):
    player = driver.player
    play_games(player, CASINO, 4)
    play_games(player, SOLITAIRE, 5)
    games = history_of(player)
    games[0] = replace(games[0], daily=games[0].day)
    games[1] = replace(
        games[1],
        record=replace(games[1].record, deal=987_654_321, rules=PRESETS["downtown"], moves=games[1].record.moves[:1]),
        marks=frozenset({"undo", "coach", "replayed"}),
        abandoned=True,
    )
    games[2] = replace(games[2], marks=frozenset({"coach"}))
    games[3] = replace(games[3], marks=frozenset({"imported"}))
    dated = [replace(game, day=date(2026, 9, 30) - timedelta(place // 3)) for place, game in enumerate(games)]
    rewrite_save(driver, lambda data: data.update(history=encode(tuple(dated[::-1]))))
    driver.open(HistoryScene(driver.app))


def show_history_long(driver):
    import_into(driver.player, long_export(1200))
    driver.open(HistoryScene(driver.app))
    driver.tap("older")


def show_data_importing(driver):
    driver.open(DataScene(driver.app))
    driver.give_file(long_export(1200))
    driver.control("confirm").press()
    driver.scene.tasks.run(0)


def show_data_desktop(driver):
    driver.open(DataScene(driver.app))


def show_data_browser(driver):
    driver.host.in_browser = True
    play_games(driver.player, CASINO, 1)
    rewrite_save(driver, lambda data: None)
    driver.open(DataScene(driver.app))


def show_data_offer(driver):
    driver.open(DataScene(driver.app))
    driver.give_file(export_of(driver.player).encode())


def show_data_refused(driver):
    driver.open(DataScene(driver.app))
    driver.give_file({"game": "casino", "rules": {"hit_soft_71": True}})
