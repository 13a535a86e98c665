"""The one loop and the scene stack."""

import asyncio
import gc
import time
import traceback
from functools import partial

import pygame

from burncard.engine.rules import GameKind, Rules
from burncard.host import inputs
from burncard.host.base import Host
from burncard.languages import Languages
from burncard.locale import _
from burncard.mirror import Mirror
from burncard.profile.kept_work import KeptCharts
from burncard.profile.player import Player
from burncard.scenes.kit.base import SIMULATION, Dialog, Notice, Scene
from burncard.scenes.menu.main import MenuScene, arrive
from burncard.scenes.routes import Route
from burncard.scenes.setup.backups import PauseWatcher, report_delivery
from burncard.strategy.chart import keep_columns_in
from burncard.ui import paint, widgets
from burncard.ui.geometry import Viewport
from burncard.ui.interaction import PressGuard
from burncard.ui.sheet import Control, Sheet
from burncard.ui.sound import Sounds

FRAME = 1 / 60
LONGEST_STEP = 0.1  # a stalled or hidden window must not jump an animation to its end
IDLE_WAIT = 0.5
WORK_WHILE_MOVING = 0.001
WORK_AT_REST = 0.010
TOAST_SECONDS = 4.0

_PRESSES = (inputs.PointerDown, inputs.Key, inputs.Activated)
_MOVES_FOCUS = {inputs.Key(name) for name in ("tab", "shift+tab", "left", "right", "up", "down")}


class App:
    def __init__(self, host: Host, player: Player | None = None, languages: Languages | None = None) -> None:
        self.host = host
        self.languages = languages or Languages(host)
        self.languages.update()
        self.player = player or Player(host.storage)
        keep_columns_in(KeptCharts(host.storage))
        self.sounds = Sounds()
        self.guard = PressGuard()
        self.running = True
        self.scenes: list[Scene] = []
        self._sheet: Sheet | None = None
        self._beneath: pygame.Surface | None = None  # the dimmed picture under a floating scene
        self._needs_drawing = True
        self._toast, self._toast_left = "", 0.0
        self._mirror = Mirror(host)
        self._pauses = PauseWatcher(self)
        self._to_introduce = False
        self._day = self.player.today()
        self.open_menu()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def reduced_motion(self) -> bool:
        chosen = self.player.settings.reduced_motion
        return self.host.prefers_reduced_motion if chosen is None else chosen

    def push(self, scene: Scene) -> None:
        self._change_scenes([*self.scenes, scene])

    def pop(self) -> None:
        self._change_scenes(self.scenes[:-1])

    def open(self, route: Route, *details: object, **named: object) -> None:
        if scene := route(self, *details, **named):
            self.push(scene)

    def replace(self, scene: Scene) -> None:
        self._change_scenes([*self.scenes[:-1], scene])

    def back_to(self, *routes: Route) -> None:
        wanted = tuple(route.load() for route in routes)
        last = max((depth for depth, scene in enumerate(self.scenes) if isinstance(scene, wanted)), default=0)
        self._change_scenes(self.scenes[: last + 1])

    def switch_to(self, route: Route, *details: object) -> None:
        self._start_afresh = partial(self.switch_to, route, *details)
        self._change_scenes([route(self, *details)])

    def open_menu(self) -> None:
        self.switch_to(Route.MENU)

    def open_table(self, kind: GameKind) -> None:
        self.switch_to(Route[kind.name])

    def tell(self, text: str) -> None:
        self._toast, self._toast_left = text, TOAST_SECONDS
        self.scene.stale = True
        self.host.announce(text)

    def _change_scenes(self, scenes: list[Scene]) -> None:
        by_keyboard = bool(self.scenes) and self.scene.interaction.focus is not None
        if self.scenes:
            self.scene.tasks.cancel(SIMULATION)
        self.scenes = scenes
        scene = self.scene
        scene.stale, self._beneath, self._toast = True, None, ""
        scene.interaction.release()
        scene.interaction.focus = (scene.interaction.focus or "first") if by_keyboard else None
        self._to_introduce = True
        self._report_depth()

    def _report_depth(self) -> None:
        self.host.set_depth(sum(not isinstance(scene, MenuScene) for scene in self.scenes))

    def _go_back(self) -> None:
        """Take the way out that Escape takes, except at a table, where Escape opens its menu."""
        if len(self.scenes) > 1:
            sheet = self.sheet
            if way_out := self.scene.interaction.read(inputs.Key("escape"), sheet):
                self._press(way_out, sheet)
        elif not isinstance(self.scene, MenuScene):
            self.open_menu()
        self._report_depth()  # the way out may lead to another part of the same scene

    def _introduce_scene(self) -> None:
        """Put off until now, so that a scene only passed through on the way to another says nothing."""
        while self._to_introduce:
            self._to_introduce = False
            self.scene.shown()

    @property
    def scrolling(self) -> bool:
        return bool(self._sheet and self._sheet.pane and self._sheet.pane.scroll.moving)

    @property
    def timeout(self) -> float:
        """How long the loop may sleep before the next step."""
        if self.scene.animating or self.scene.ticking or self.scene.stale or self.scrolling:
            return FRAME
        if self.scene.tasks:
            return FRAME if self.scene.tasks.waiting else 0
        return FRAME if self.guard.timing else IDLE_WAIT

    def step(self, seconds: float, events: list[inputs.Input]) -> None:
        """One turn of the loop. Time passes first, so that what a press starts begins at its beginning."""
        self._introduce_scene()
        self._needs_drawing |= self.scene.animating
        watched = min(seconds, LONGEST_STEP)  # a slow frame showed the player nothing
        self.scene.update(seconds if self.scene.ticking else watched)
        self.guard.update(watched)
        if self._sheet and self._sheet.pane:
            self._sheet.pane.scroll.update(seconds)
        self._toast_left -= seconds
        if self._toast and self._toast_left <= 0:
            self._toast, self.scene.stale = "", True
        if (today := self.player.today()) != self._day:  # a screen left open overnight still offers yesterday's deal
            self._day, self.scene.stale, self._beneath = today, True, None
            if self._withdraw_questions(_("A new day has begun since that was asked, so nothing was done.")):
                events = [event for event in events if not isinstance(event, _PRESSES)]
        for event in events:
            self._handle(event)
            self._introduce_scene()
        self._follow_language()
        scene = self.scene
        if scene.tasks and not scene.stale and not events:
            moving = scene.animating or self.scrolling
            if scene.tasks.run(WORK_WHILE_MOVING if moving else WORK_AT_REST, moving):
                scene.stale = True  # a job may have set it too
        self._pauses.update(watched, scene, any(isinstance(event, _PRESSES) for event in events))
        for notice in self.player.archive.take_notices():
            self.push(Notice(self, _("Your saved games"), _(notice.value)))
        self._present()

    def _present(self) -> None:
        sheet = self.sheet
        self._mirror.show(self.scene.heading, sheet, self.scene.interaction.focus)
        if self.scene.read_aloud and sheet.pane and not self.scrolling:
            self._mirror.read_out(sheet.spoken_in_view)
        if self._needs_drawing or (sheet.pane and sheet.pane.has_moved):
            self._needs_drawing = False
            sheet.draw(self.host.surface)
            self.scene.interaction.draw(self.host.surface, sheet)
            self.host.present()

    def _follow_language(self) -> None:
        if self.languages.update():
            self.scene.stale, self._beneath = True, None
            if len(self.scenes) > 2 and isinstance(self.scene, Route.LANGUAGE.load()):
                options = self.scenes[-2:]
                self._start_afresh()  # a table and its menu hold sentences in the old language
                self._change_scenes([self.scene, *options])
        if self.languages.failure:
            self.push(Notice(self, _("Language"), self.languages.failure))
            self.languages.failure = ""

    def _withdraw_questions(self, reason: str) -> bool:
        """Close any open question, since an answer would act on something that it did not ask about."""
        for place, scene in enumerate(self.scenes):
            if isinstance(scene, Dialog) and scene.asks:
                self._change_scenes(self.scenes[:place])
                self._introduce_scene()
                self.tell(reason)
                return True
        return False

    def _handle(self, event: inputs.Input) -> None:
        if isinstance(event, inputs.PointerDown):
            self.guard.note_tap(event.x / self.sheet.scale, event.y / self.sheet.scale)
        if (isinstance(event, _PRESSES) or event is inputs.Signal.RETURNED) and self.player.archive.refresh():
            self.scene.stale, self._beneath = True, None
            if self.scenes[0].outdated or self.scene.set_up_anew:
                self._start_afresh()
                self.tell(_("Updated from your other window."))
                return
            if self._withdraw_questions(_("Your other window has saved since that was asked, so nothing was done.")):
                return
            self._to_introduce |= self.scene.follows_saves
        match event:
            case inputs.Signal.QUIT:
                self.running = False
            case inputs.Signal.EXPOSED:
                self.scene.stale, self._beneath = True, None
            case inputs.FileGiven(content, problem):
                if problem or not self.scene.take_file(content):
                    Route.IMPORT(self, content, problem)
            case inputs.Copied(succeeded):
                self.tell(_("Copied.") if succeeded else _("Copying is not allowed here."))
            case inputs.Delivered():
                report_delivery(self, event)
            case inputs.Typed():
                self.scene.intercept(event)
            case inputs.Signal.BACK:
                self._go_back()
            case inputs.Signal.OFFLINE_READY:
                self.tell(_("Ready to play offline."))
            case _ if isinstance(event, _PRESSES) and event not in _MOVES_FOCUS and self.scene.intercept(event):
                self.scene.interaction.release()
            case _:
                self._interact(event)

    def _interact(self, event: inputs.Input) -> None:
        interaction, sheet = self.scene.interaction, self.sheet
        marks = interaction.marks
        control = interaction.read(event, sheet)
        self._needs_drawing |= interaction.marks != marks
        if control and self.guard.allows(control, event, sheet):
            self._press(control, sheet)

    def _press(self, control: Control, sheet: Sheet) -> None:
        scene = self.scene
        scene.stale, self._toast = True, ""
        if control.refusal:
            self.sounds.play("refuse")
            scene.refuse(control.refusal)
            return
        self._mirror.use(sheet, control)
        control.press()
        if scene is not self.scene:
            self.sounds.play("tap")
        elif scene.speaks_changes:
            self._mirror.speak_change(self.sheet, control)

    @property
    def sheet(self) -> Sheet:
        """The top scene as laid out now."""
        self._introduce_scene()
        scene = self.scene
        if scene.stale or self._sheet is None:
            scene.stale = False
            self.sounds.volume = self.player.settings.volume / 100
            self._sheet = sheet = self._new_sheet()
            if scene.floats:
                sheet.image(self._dimmed_scene_beneath(), sheet.box.centre)
            scene.build(sheet)
            self._mirror.read_out(sheet.spoken_in_view if scene.read_aloud else [])
            if self._toast:
                widgets.toast(sheet, self._toast)
            scene.interaction.keep_focus_on(sheet)
            self.guard.show(scene, sheet)
            self._needs_drawing = True
            self._mirror.show(self.scene.heading, sheet, self.scene.interaction.focus)
        return self._sheet

    def _new_sheet(self) -> Sheet:
        viewport = Viewport.of(self.host.surface.get_size(), self.host.pixel_ratio)
        settings = self.player.settings
        looks = settings.large_text, self.reduced_motion, settings.four_colour, settings.left_handed
        return Sheet(viewport, self.host.touch, *looks)

    def _dimmed_scene_beneath(self) -> pygame.Surface:
        if self._beneath is None:
            sheet = self._new_sheet()
            next(scene for scene in reversed(self.scenes) if not scene.floats).build(sheet)
            self._beneath = pygame.Surface(self.host.surface.get_size(), 0, self.host.surface)
            sheet.draw(self._beneath)
            paint.dim(self._beneath)
        return self._beneath


async def run(host: Host, table: GameKind | None = None, deal: int | None = None, rules: Rules | None = None) -> None:
    """Play until the window closes. In a browser, each `sleep(0)` is one animation frame."""
    try:
        languages = Languages(host)
        while languages.coming and not languages.update():
            await asyncio.sleep(0)
        app = App(host, languages=languages)
        arrive(app, table, deal, rules)
        gc.freeze()  # a full collection that walked every module would cost a frame
        last = time.perf_counter()
        while app.running:
            events = host.poll(max(0.0, app.timeout - (time.perf_counter() - last)))
            now = time.perf_counter()
            app.step(now - last, events)
            last = now
            await asyncio.sleep(0)
    except Exception:
        host.fail(traceback.format_exc())
