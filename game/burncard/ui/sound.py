"""Sound effects. Without an audio device or a mixer, the game is simply silent."""

from __future__ import annotations

from functools import cached_property

import pygame

from burncard.ui.assets import ASSETS

NAMES = (
    "tap", "chip", "deal", "flip", "slide", "chips", "shuffle", "win", "lose", "push", "blackjack", "refuse", "fanfare",
    "double", "bust", "star",
)  # fmt: skip

_SAMPLE_RATE = 44100
_BUFFER_SAMPLES = 2048  # an open device wakes once a buffer even in silence, and a short one crackles in a browser

# pygame stands in for a missing mixer module with one that raises NotImplementedError.
_AUDIO_FAULTS = (pygame.error, NotImplementedError, AttributeError, OSError)


class Sounds:
    """Opens the audio device when it is first needed, and never while `volume` (0 to 1) is 0."""

    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"there is no sound called {name!r}")
        if not (self.volume and self._has_device) or (sound := self._load(name)) is None:
            return
        try:
            sound.set_volume(self.volume**2)  # squared, so that equal steps sound about equal
            sound.play()
        except _AUDIO_FAULTS:
            self._has_device = False

    def warm(self) -> bool:
        """Load one sound ahead of its first use, and say whether any remain."""
        waiting = [name for name in NAMES if name not in self._loaded] if self.volume and self._has_device else []
        if waiting:
            self._load(waiting[0])
        return len(waiting) > 1

    @cached_property
    def _has_device(self) -> bool:
        try:
            pygame.mixer.init(_SAMPLE_RATE, -16, 2, _BUFFER_SAMPLES)
        except _AUDIO_FAULTS:
            return False
        return True

    def _load(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._loaded:
            try:
                self._loaded[name] = pygame.mixer.Sound(str(ASSETS / "sounds" / f"{name}.ogg"))
            except _AUDIO_FAULTS:
                self._loaded[name] = None
        return self._loaded[name]
