"""The real application on a pretend host, driven as a player would drive it."""

import itertools
import json
from dataclasses import replace
from datetime import date

import pygame

from burncard.app import FRAME, App
from burncard.host import inputs
from burncard.host.base import Host
from burncard.notation.records import read_record
from burncard.profile.player import Player
from burncard.simulation.run import Totals, batches
from burncard.simulation.simulator import Simulator
from tests.support.memory import MemoryStorage
from tests.support.players import profile_of
from tools.languages.catalogues import TRANSLATED, compiled_afresh
from tools.languages.stretched import compiled_long

TODAY = date(2026, 12, 25)


class FakeRun:
    """The real loop, in this process and the same every time. Each look at the totals plays a further stint."""

    batches_a_look = 40
    failed = False

    def __init__(self, program):
        self.stopped = False
        self._simulator = Simulator(program, compiled=True)
        self._batches = batches(10**13)
        self._totals = Totals()

    def totals(self):
        if not self.stopped and not self.failed:
            self._totals += self._simulator.play(itertools.islice(self._batches, self.batches_a_look))
        return self._totals

    def stop(self):
        self.stopped = True


class FakeHost(Host):
    in_browser = False
    can_full_screen = True
    prefers_reduced_motion = False
    device_languages = ("en-GB",)
    public_url = "https://example.org/burncard/"

    def __init__(self, size, ratio, touch, storage, link):
        self.storage = storage
        self.touch = touch
        self.link = link
        self.said = []
        self.texts = []
        self.controls = []
        self.copied = None
        self.exported = {}
        self.runs = []
        self.frames = 0
        self.full_screen = False
        self.resize(size, ratio)

    def resize(self, size, ratio):
        self.pixel_ratio = ratio
        self.surface = pygame.Surface((round(size[0] * ratio), round(size[1] * ratio)), 0, 32)

    def present(self):
        self.frames += 1

    def announce(self, text):
        self.said.append(text)

    def mirror(self, title, texts, controls, focus):
        self.texts, self.controls = list(texts), list(controls)

    def use(self, control):
        self.copied = control.copies or control.shares

    def export(self, name, text):
        self.exported[name] = text

    def language_files(self, pack):
        if pack == "long":
            return {"long.mo": compiled_long()}
        if pack not in TRANSLATED:
            raise FileNotFoundError(pack)
        return {f"{pack}.mo": compiled_afresh(pack)}

    def simulate(self, program):
        self.runs.append(FakeRun(program))
        return self.runs[-1]

    def toggle_full_screen(self):
        self.full_screen = not self.full_screen


class Driver:
    """`settings` are applied before the first frame; the game is silent, and deals are numbered 1, 2, 3..."""

    def __init__(
        self, size=(1280, 720), ratio=1, touch=False, storage=None, link="", first_deal=1, language="en", **settings
    ):
        self.host = FakeHost(size, ratio, touch, storage or MemoryStorage(), link)
        self.player = Player(self.host.storage, lambda: TODAY, itertools.count(first_deal).__next__)
        self.player.change(volume=0, **settings)
        self.app = App(self.host, self.player)
        if language != "en":
            self.speak(language)
        self.send()
        self.look()

    @property
    def scene(self):
        return self.app.scene

    @property
    def ids(self):
        return [placed.control.id for placed in self.app.sheet.controls]

    @property
    def text(self):
        """Everything written on the screen, over its whole length."""
        return " ".join(each.text for each in self.app.sheet.written)

    def control(self, name):
        return self._placed(name).control

    def send(self, *events, seconds=FRAME):
        self.app.step(seconds, list(events))

    def settle(self):
        """Run until nothing moves and no background work is left."""
        for _ in range(100_000):
            if not (self.scene.animating or self.scene.tasks or self.scene.stale or self.app.scrolling):
                self.look()
                return
            self.send(seconds=0.1)
        raise AssertionError("the screen never came to rest")

    def look(self):
        """Take long enough over the screen for its controls to answer."""
        while self.app.sheet and self.app.guard.timing:
            self.app.guard.update(0.1)

    def tap(self, *names, settle=True, look=True):
        for name in names:
            if look:
                self.look()
            x, y = self.app.sheet.rect(self._placed(self.find(name)).showing).center
            self.send(inputs.PointerDown(x, y), inputs.PointerUp(x, y))
            if settle:
                self.settle()

    def key(self, *names, settle=True):
        for name in names:
            self.look()
            self.send(inputs.Key(name))
            if settle:
                self.settle()

    def type(self, text):
        """Make the screen's text field hold this."""
        assert self.control("text").typed is not None
        self.send(inputs.Typed(text))
        self.settle()

    def find(self, name):
        """Scroll until the control shows."""
        sheet, placed = self.app.sheet, self._placed(name)
        if placed.pane and (sheet.pane.hidden_by(placed.box) or self.app.scrolling):
            self.scroll_to(sheet.pane.scroll.destination + sheet.pane.hidden_by(placed.box))
        return name

    def scroll_to(self, offset):
        if pane := self.app.sheet.pane:
            pane.scroll.jump(offset)
            self.send(seconds=0)

    def sit(self, **record):
        """Open a table on this record, as if it had been saved."""
        record = read_record(record)
        profile = profile_of(self.player).with_record(record)
        profile = replace(profile, table=replace(profile.table, others=record.others))
        profile = replace(profile, settings=replace(profile.settings, last_table=record.game))
        seat = replace(profile.seat(record.game), next_rules=record.rules, verdicts="", counted=0)
        self.player._keeper.update(lambda _: profile.with_seat(seat))
        self.app.open_table(record.game)
        self.settle()

    def open(self, scene):
        self.app.push(scene)
        self.send()
        self.settle()

    def speak(self, code):
        """Change the language, as Options does."""
        self.app.languages.choose(code)
        self.send(seconds=0)

    def resize(self, size, ratio=1):
        self.host.resize(size, ratio)
        self.send(inputs.Signal.EXPOSED)

    def give_file(self, data):
        self.send(inputs.FileGiven(data if isinstance(data, bytes) else json.dumps(data).encode()))

    def screenshot(self, path):
        pygame.image.save(self.host.surface, str(path))

    def _placed(self, name):
        found = [placed for placed in self.app.sheet.controls if placed.control.id == name]
        assert len(found) == 1, f"{name} is not once among {self.ids}"
        return found[0]


def pieces_of(scene):
    """The cards and chips on a scene's stage, from the bottom up."""
    return [actor.piece for actor in scene.stage._actors.values()]
