from array import array

import pygame
import pytest

from burncard.ui import sound
from burncard.ui.assets import ASSETS
from burncard.ui.sound import NAMES, Sounds


@pytest.fixture(autouse=True)
def closed_device():
    mixer = pygame.mixer
    mixer.quit()
    yield
    mixer.quit()


def test_the_device_opens_at_the_first_sound_and_plays_it_at_the_volume():
    sounds = Sounds(0.5)
    assert pygame.mixer.get_init() is None
    sounds.play("fanfare")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25


def test_at_volume_zero_the_device_stays_shut_until_it_is_raised():
    sounds = Sounds(0)
    sounds.play("win")
    assert sounds.warm() is False
    assert pygame.mixer.get_init() is None
    sounds.volume = 1
    sounds.play("fanfare")
    assert pygame.mixer.get_busy()


def test_warming_loads_one_sound_a_call():
    sounds = Sounds()
    sounds.play("deal")
    assert [sounds.warm() for _ in range(16)] == [True] * 14 + [False] * 2


def test_with_no_device_it_is_silent_and_asks_only_once(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds = Sounds()
    sounds.play("deal")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.play("deal")
    assert sounds.warm() is False
    assert pygame.mixer.get_init() is None


def test_with_no_mixer_module_it_is_silent(monkeypatch):
    class Missing:
        def __getattr__(self, name):
            raise NotImplementedError("mixer module not available")

    monkeypatch.setattr(pygame, "mixer", Missing())
    sounds = Sounds()
    sounds.play("deal")
    assert sounds.warm() is False


def test_a_missing_or_damaged_file_is_silent(monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "win.ogg").write_bytes(b"not a sound")
    monkeypatch.setattr(sound, "ASSETS", tmp_path)
    sounds = Sounds()
    sounds.play("win")
    sounds.play("lose")
    assert not pygame.mixer.get_busy()


def test_a_device_that_goes_away_is_given_up():
    sounds = Sounds()
    sounds.play("deal")
    pygame.mixer.quit()
    sounds.play("deal")
    assert sounds.warm() is False


def test_a_misspelt_name_is_refused_even_when_muted():
    with pytest.raises(ValueError, match="no sound called 'wim'"):
        Sounds(0).play("wim")


@pytest.mark.parametrize("name", NAMES)
def test_each_sound_is_short_soft_and_free_of_clicks(name):
    pygame.mixer.init(44100, -16, 2)
    clip = pygame.mixer.Sound(str(ASSETS / "sounds" / f"{name}.ogg"))
    levels = [abs(sample) / 32768 for sample in array("h", clip.get_raw())]
    assert 0.03 < clip.get_length() < 2
    assert 0.1 < max(levels) < 0.5
    assert max(levels[:32] + levels[-32:]) < 0.002


@pytest.mark.slow
def test_the_committed_sounds_are_what_the_script_makes(tmp_path):
    soundfile = pytest.importorskip("soundfile", reason="needs the assets extra")
    from assets import make_sounds

    make_sounds.write_sounds(tmp_path / "made")
    for folder in (make_sounds.FOLDER, tmp_path / "made"):
        assert {path.stem for path in folder.iterdir()} == set(NAMES)
    for path in (tmp_path / "made").iterdir():
        made, stored = soundfile.read(path)[0], soundfile.read(make_sounds.FOLDER / path.name)[0]
        # Ogg stamps each file with a random number, so the waves are compared, not the bytes.
        assert ((stored - made) ** 2).sum() < 0.01 * (made**2).sum(), path.name
