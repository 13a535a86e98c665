from dataclasses import replace

import pygame
import pytest

from burncard.profile.settings import CoachMode, Speed
from burncard.scenes.counting.method import CountingOptionsScene
from burncard.scenes.help import KeysScene
from burncard.scenes.setup.options import DataScene, OptionsScene
from burncard.strategy.advice import Standard
from tests.scenes.reading import press
from tests.support.driver import Driver


def open_options(**settings):
    driver = Driver((360, 640), **settings)
    driver.open(OptionsScene(driver.app))
    return driver


@pytest.mark.parametrize(
    ("control", "change"),
    [
        ("large-text", {"large_text": True}),
        ("four-colour", {"four_colour": True}),
        ("speed-3", {"speed": Speed.INSTANT}),
        ("reduced-motion-1", {"reduced_motion": True}),
        ("reduced-motion-2", {"reduced_motion": False}),
        ("show-totals", {"show_totals": False}),
        ("show-score", {"show_score": False}),
        ("coach-2", {"coach": CoachMode.AFTER_MISTAKES}),
        ("standard-1", {"standard": Standard.EXACT}),
        ("tips", {"tips_seen": frozenset()}),
    ],
)
def test_a_control_changes_its_own_setting_and_stays_on_the_page(control, change):
    driver = open_options(tips_seen=frozenset({"burn"}))
    before = driver.player.settings
    press(driver, control)
    assert driver.player.settings == replace(before, **change)
    assert control in driver.ids


def test_volume_plays_a_sample_at_the_new_level_and_stops_at_each_end(monkeypatch):
    driver, heard = open_options(), []
    monkeypatch.setattr(driver.app.sounds, "play", lambda name: heard.append((name, driver.app.sounds.volume)))
    press(driver, "volume-down")
    assert driver.player.settings.volume == 0
    press(driver, "volume-up")
    assert heard[-1] == ("chips", 0.1)
    assert "Volume 10%" in driver.host.said[-1]
    driver.player.change(volume=95)
    driver.resize((360, 640))
    press(driver, "volume-up", "volume-up")
    assert driver.player.settings.volume == 100


def test_the_preview_follows_the_deck():
    driver = open_options()

    def blue_pixels():
        return pygame.mask.from_threshold(driver.host.surface, (16, 88, 196), (8, 8, 8)).count()

    before = blue_pixels()
    press(driver, "four-colour")
    assert blue_pixels() > before + 100


@pytest.mark.parametrize(
    ("control", "scene"), [("counting", CountingOptionsScene), ("keys", KeysScene), ("data", DataScene)]
)
def test_links_open_and_escape_comes_back(control, scene):
    driver = open_options()
    press(driver, control)
    assert isinstance(driver.scene, scene)
    driver.key("escape")
    assert control in driver.ids


def test_full_screen_is_offered_only_where_it_works():
    driver = open_options()
    press(driver, "full-screen")
    assert driver.host.full_screen
    driver.host.can_full_screen = False
    driver.resize((1280, 720))
    assert "full-screen" not in driver.ids
