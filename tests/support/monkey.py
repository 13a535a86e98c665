"""Random clicks, keys, resizes and restarts across every screen, with the books checked after each."""

import random
from collections import Counter

from burncard.engine.rules import GameKind
from burncard.host import inputs
from burncard.scenes.casino import CasinoScene
from burncard.scenes.menu.main import MenuScene, arrive
from burncard.scenes.solitaire.scene import SolitaireScene
from tests.support.driver import Driver
from tests.support.players import export_of

KEYS = [*"hsdprinagkutebwzxcvmy?0123456789-.é", "enter", "enter", "space", "escape", "tab", "shift+tab"]
KEYS += ["backspace", "delete", "left", "right", "up", "down", "pageup", "pagedown", "home", "end"]
SIZES = [(360, 640), (390, 844), (844, 390), (667, 375), (320, 480), (900, 600), (600, 600), (1280, 720), (90, 40)]
PLAYING_ON = ("continue", "deal", "stand", "decline")
WAYS_OUT = {"back", "close", "cancel", "menu", "main-menu"}


def staked(casino):
    """The player's own chips on the table: other players' boxes are below zero."""
    if not casino.round:
        return 0
    stakes = [*((hand.box, hand.stake) for hand in casino.round.hands), *casino.round.insurance.items()]
    return sum(stake for box, stake in stakes if box > 0)


class Monkey:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.driver = Driver(SIZES[0], first_deal=1000 * seed)
        self.visited = Counter()
        self._in_earnest = 0

    def run(self, actions):
        for _ in range(actions):
            self.visited[type(self.driver.scene).__name__] += 1
            self._act()
            self.driver.send(seconds=self.rng.choice([0.016, 0.1]))
            self._check()

    def _act(self):
        rng, driver, roll = self.rng, self.driver, self.rng.random()
        onward = [name for name in PLAYING_ON if name in driver.ids]
        if onward and self._in_earnest:
            self._in_earnest -= 1
            while driver.scene.animating:  # a player does not wait for the coach's background work
                driver.send(seconds=0.1)
            driver.look()
            driver.send(inputs.Activated(onward[0]))
        elif roll < 0.003:
            self._in_earnest = 40  # left to chance, undo wins and no solitaire is ever finished
        elif roll < 0.58:
            self._press_a_control()
        elif roll < 0.68:
            points = [[rng.uniform(-9, length + 9) for length in driver.host.surface.get_size()] for _ in range(2)]
            driver.send(
                inputs.PointerDown(*points[0]), inputs.PointerMoved(*points[1]), inputs.PointerUp(*rng.choice(points))
            )
        elif roll < 0.97:
            driver.key(rng.choice(KEYS), settle=False)
        elif roll < 0.98:
            driver.send(rng.choice([inputs.Wheel(1), inputs.Wheel(-1), inputs.PointerUp(50, 50), inputs.Focused(None)]))
        elif roll < 0.988:
            driver.host.touch = rng.random() < 0.5
            driver.resize(rng.choice([*SIZES, (rng.randint(1, 1000), rng.randint(1, 800))]))
        elif roll < 0.989:
            driver.give_file(
                rng.choice([b"{", export_of(driver.player).encode(), driver.player.casino.game.record.to_json()])
            )
        elif roll < 0.995:
            driver.app.open_menu()
            driver.tap(rng.choice([*GameKind, *driver.ids]), settle=False)
        else:
            self._restart()

    def _press_a_control(self):
        driver = self.driver
        for _ in range(self.rng.choice([0, 3, 3])):  # mostly wait out the guard, or few presses would count
            driver.send(seconds=0.1)
        name = self.rng.choice(driver.ids)
        if self.rng.random() < 0.8:
            driver.tap(name, settle=False)
        else:
            driver.send(inputs.Activated(name))

    def _restart(self):
        before = self.driver
        self.driver = Driver(
            before.host.surface.get_size(), storage=before.host.storage, first_deal=self.rng.randrange(10**8)
        )
        arrive(self.driver.app)
        for kind in GameKind:
            assert self.driver.player.seat(kind).game.record == before.player.seat(kind).game.record

    def _check(self):
        driver = self.driver
        scene, casino = driver.scene, driver.player.casino.game
        assert isinstance(scene, MenuScene) or WAYS_OUT & set(driver.ids), f"no way out of {scene}"
        assert casino.bankroll + staked(casino) == casino.setup.bankroll + sum(result.net for result in casino.results)
        assert casino.bankroll >= 0
        if isinstance(scene, CasinoScene | SolitaireScene) and not scene.director.busy and not scene.director.paused:
            assert scene.game is driver.player.seat(scene.view.kind).game
            assert any(not placed.control.refusal for placed in driver.app.sheet.controls)
            if scene.view.kind is GameKind.CASINO:
                assert scene.view.bankroll == casino.bankroll
            else:
                unscored = scene.view.result.net if scene.view.result else 0
                assert scene.view.score + unscored == scene.view.net == scene.game.net
        driver.host.said.clear()
