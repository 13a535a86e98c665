"""What a scene is, what it may ask of the application, and the frames that most take: pages and dialogs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from burncard.engine.rules import GameKind
from burncard.host.base import Host
from burncard.host.inputs import Input
from burncard.jobs import Job, Tasks
from burncard.languages import Languages
from burncard.locale import _
from burncard.presentation.words import sentences
from burncard.profile.player import Player
from burncard.scenes.routes import Route
from burncard.ui import theme, widgets
from burncard.ui.backdrop import lay_felt
from burncard.ui.form import ROW, Form, fit_in_two
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.interaction import Interaction
from burncard.ui.scroll import Scroll
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.sound import Sounds
from burncard.ui.widgets import Button, Look, button_row, default_button

Details = ParamSpec("Details")
T = TypeVar("T")

SIMULATION = "simulation"
"""The task that runs a simulation. It is ended when its scene leaves the top, so `shown` must start it again."""
WIDEST = 1000
_STEPS_UNSEEN = 20  # most jobs end within these, and then show no dialog


class Shell(Protocol):
    host: Host
    languages: Languages
    player: Player
    sounds: Sounds

    @property
    def reduced_motion(self) -> bool: ...

    def push(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def open(self, route: Route, *details: object, **named: object) -> None:
        """Show the route's screen over this one. The details follow the shell as its arguments."""

    def replace(self, scene: "Scene") -> None:
        """Show this scene in place of the top one."""

    def back_to(self, *routes: Route) -> None:
        """Close scenes until one of these routes is on top, or only the first scene is left."""

    def switch_to(self, route: Route, *details: object) -> None:
        """Close every scene and show this one, as a table is shown."""

    def open_menu(self) -> None:
        """Close every scene and show the main menu."""

    def open_table(self, kind: GameKind) -> None:
        """Close every scene and show that game as it stands."""

    def tell(self, text: str) -> None:
        """Show a passing message, and speak it."""


class Scene(ABC):
    """One screen. It is laid out afresh after every press, finished task and resize, or when it sets `stale`."""

    title = ""  # marked with N_ in a class, but already translated when an instance or a property gives it
    floats = False  # over the scene beneath, which shows through dimmed
    read_aloud = False  # it is all text, so each part is spoken as it comes into view
    speaks_changes = True  # a pressed control whose label changes is read out again
    follows_saves = False  # `shown` works its figures out, so it is called again when another window has saved

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.player = shell.player
        self.interaction = Interaction()
        self.scroll = Scroll()  # of any rows that do not fit
        self.tasks = Tasks()  # run while this scene is on top
        self.stale = True

    @property
    def heading(self) -> str:
        """The title in the language in use."""
        return _(self.title) if self.title is type(self).title else self.title

    @abstractmethod
    def build(self, sheet: Sheet) -> None: ...

    @property
    def animating(self) -> bool:
        """While true, every frame is drawn."""
        return False

    @property
    def ticking(self) -> bool:
        """While true, update() is called at the frame rate even though nothing is drawn."""
        return False

    @property
    def at_pause(self) -> bool:
        """Nothing is under way, so the player may be asked something."""
        return False

    @property
    def outdated(self) -> bool:
        """Another window has played on in the game that it shows."""
        return False

    @property
    def set_up_anew(self) -> bool:
        """What it offers has been changed from elsewhere since it was last shown."""
        return False

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed."""

    def shown(self) -> None:
        """The scene has come to the top, for the first time or again."""
        self.announce(self.heading)

    def announce(self, *said: str) -> None:
        """Have a screen reader say these sentences, leaving out any that are empty."""
        self.shell.host.announce(sentences(*said))

    def opener(
        self, scene: Callable[Concatenate[Shell, Details], "Scene"], *details: Details.args, **named: Details.kwargs
    ) -> Callable[[], None]:
        """A press that opens this scene, which is not made until then."""
        return lambda: self.shell.push(scene(self.shell, *details, **named))

    def leave(self) -> None:
        self.shell.pop()

    def take_file(self, content: bytes) -> bool:
        """A file has been picked or dropped. Return True to deal with it, in place of importing it as a save."""
        return False

    def intercept(self, press: Input) -> bool:
        """A tap, a key or typed text is about to be handled. Return True to swallow it."""
        return False

    def refuse(self, reason: str) -> None:
        """A disabled control was pressed."""
        self.shell.tell(reason)


class Screen(Scene):
    """The frame alone, for a scene that lays out its own body."""

    cloth = theme.ROOM
    title_room: Box  # the part of the title bar that is still free

    def shown(self) -> None:
        super().shown()
        self.tasks.run(0)  # a stored answer takes one step, and a progress bar would only flash

    def build(self, sheet: Sheet) -> None:
        lay_felt(sheet, self.cloth)
        margin = 20 if sheet.shape is Shape.WIDE else 10
        bar, body = sheet.box.inset(margin + 2, margin).narrowed(WIDEST).cut_top(TARGET, margin)
        back, self.title_room = bar.cut_left(TARGET, 12)
        widgets.icon_button(sheet, back, Control("back", _("Back"), self.leave, ("escape",)), "back")
        self.build_body(sheet, body)
        sheet.text(self.heading, self.title_room, theme.TITLE, Align.LEFT, spoken=False)

    @abstractmethod
    def build_body(self, sheet: Sheet, body: Box) -> None: ...

    def beside_title(self, width: float = TARGET, gap: float = GAP) -> Box:
        """Cut a place from the right of the title bar, for `build_body` to fill. The title takes what is left."""
        place, self.title_room = self.title_room.cut_right(width, gap)
        return place

    def draw_rows(self, form: Form, column: Box, left: float = 0) -> None:
        """If they do not fit the column, they scroll through a window from `left` to the screen's right edge."""
        screen, top, bottom = form.sheet.box, column.y - GAP + 2, column.bottom + GAP - 2
        if screen.bottom - bottom < TARGET / 2:  # nothing lies beneath, so the rows run off the screen
            bottom = screen.bottom
        form.draw_scrolling(self.scroll, column, Box(left, top, screen.w - left, bottom - top))


class Page(Screen):
    """Rows in one column, or in two where that saves them from scrolling."""

    column_width = 600  # WIDEST on a page that divides its own width

    @abstractmethod
    def fill(self, form: Form) -> None:
        """Add the rows. It may be called more than once for a layout, so it must change nothing."""

    def footer(self) -> Sequence[Button]:
        """Buttons that stay at the foot while the rows scroll."""
        return ()

    def build_body(self, sheet: Sheet, body: Box) -> None:
        buttons = self.footer()
        foot, body = body.cut_bottom(ROW, GAP) if buttons else (body, body)
        column = body.narrowed(self.column_width)
        self.fill(form := Form(sheet, column.w))
        is_broad = body.w >= column.w + 80
        if form.height > body.h and is_broad and (halves := fit_in_two(sheet, self.fill, body.w, body.h)):
            form, column = halves, body
        self.draw_rows(form, column)
        button_row(sheet, foot.narrowed(600), buttons)


class Dialog(Scene):
    """As tall as its rows. In a short window they go side by side, or else scroll."""

    floats = True
    closes_on_outside_tap = False
    at_top = False  # clear of a phone's keyboard
    asks = False  # about things as they stood when it opened, so it closes unanswered if they change

    @abstractmethod
    def fill(self, form: Form) -> None:
        """Add the rows. It may be called more than once for a layout, so it must change nothing."""

    def footer(self) -> Sequence[Button]:
        return ()

    def closing(self, answer: Button) -> Button:
        """The same button, which first closes the dialog."""

        def press() -> None:
            self.leave()
            answer.control.press()

        return answer._replace(control=replace(answer.control, press=press))

    def build(self, sheet: Sheet) -> None:
        buttons, pad = self.footer(), {Shape.WIDE: 22, Shape.TALL: 14, Shape.SHORT: 12}[sheet.shape]
        frame = 2 * pad + TARGET + GAP + (ROW + 12 if buttons else 0)
        room = sheet.box.inset(GAP)
        self.fill(form := Form(sheet, min(room.w, 480) - 2 * pad))
        if form.height + frame > room.h and room.w >= 620:
            form = fit_in_two(sheet, self.fill, min(room.w, 860) - 2 * pad, room.h - frame) or form
        panel = Box.around(room.centre, form.width + 2 * pad, min(room.h, form.height + frame + 0.5))
        if self.at_top and sheet.touch:
            panel = panel._replace(y=room.y)
        sheet.panel(panel, theme.PANEL, theme.EDGE, 18)
        sheet.dismiss_outside = panel if self.closes_on_outside_tap else None
        bar, body = panel.inset(pad).cut_top(TARGET, GAP)
        close, bar = bar.cut_right(TARGET, GAP)
        foot, body = body.cut_bottom(ROW, 12) if buttons else (body, body)
        form.draw_scrolling(self.scroll, body, body.inset(1 - pad, 2 - GAP))
        sheet.text(self.heading, bar, theme.TITLE, Align.LEFT, spoken=False)
        button_row(sheet, foot, buttons)
        widgets.icon_button(sheet, close, Control("close", _("Close"), self.leave, ("escape",)), "close")


class Notice(Dialog):
    """Something the player must not miss. Each of the answers closes it and then acts. The usual one is OK."""

    def __init__(self, shell: Shell, title: str, text: str, *answers: Button) -> None:
        super().__init__(shell)
        self.title, self.text, self._answers = title, text, answers

    def shown(self) -> None:
        stop = "" if self.title.endswith("?") else "."
        self.announce(self.title + stop, self.text)

    def fill(self, form: Form) -> None:
        form.paragraph(self.text)

    def footer(self) -> Sequence[Button]:
        return [self.closing(answer) for answer in self._answers] or [default_button("ok", _("OK"), self.leave)]


class Question(Notice):
    """A notice whose answers hold only for things as they stood when it opened."""

    asks = True


class Confirm(Question):
    """Its title asks before something that cannot be taken back. Enter alone does not agree to it."""

    def __init__(self, shell: Shell, title: str, text: str, verb: str, agreed: Callable[[], object]) -> None:
        cancel = Button(Control("cancel", _("Cancel"), keys=("enter",)))
        super().__init__(shell, title, text, cancel, Button(Control("confirm", verb, agreed, ("y",)), Look.DANGER))


def wait_for(shell: Shell, title: str, job: Job[T], done: Callable[[T], object]) -> None:
    """Pass the job's result to `done`, now or later. The player can cancel it by closing the dialog."""
    try:
        for _step in range(_STEPS_UNSEEN):
            next(job)
    except StopIteration as end:
        result = end.value
    else:
        shell.push(WaitDialog(shell, title, job, done))
        return
    done(result)


class WaitDialog(Dialog):
    def __init__(self, shell: Shell, title: str, job: Job[T], done: Callable[[T], object]) -> None:
        super().__init__(shell)
        self.title, self._job = title, job

        def finished(result: T) -> None:
            self.leave()
            done(result)

        self.tasks.start("job", job, finished)

    def fill(self, form: Form) -> None:
        form.custom(24, lambda box: widgets.progress_bar(form.sheet, box.inset(0, 8), self.tasks.progress("job")))

    def leave(self) -> None:
        self._job.close()
        super().leave()
