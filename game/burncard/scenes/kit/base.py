"""What a scene is, and what it may ask of the application."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol

from burncard.engine.rules import GameKind
from burncard.host.base import Host
from burncard.host.inputs import Input
from burncard.jobs import Tasks
from burncard.languages import Languages
from burncard.locale import _
from burncard.profile.player import Player
from burncard.scenes.routes import Route
from burncard.ui.interaction import Interaction
from burncard.ui.scroll import Scroll
from burncard.ui.sheet import Sheet
from burncard.ui.sound import Sounds

Details = ParamSpec("Details")

SIMULATION = "simulation"
"""The task that runs a simulation. It is ended when its scene leaves the top, so `shown` must start it again."""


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
        self.shell.host.announce(self.heading)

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
