"""Describes each sheet to the host, which shows it to a screen reader."""

from burncard.host.base import Host, MirroredControl
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Placed, Sheet


class Mirror:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._scrollable = False, False
        self._shown: object = None
        self._looked_at: object = None
        self._read_out: list[str] = []

    def show(self, title: str, sheet: Sheet, focus: str | None) -> None:
        """Cheap to call on every frame. A list that scrolls is described as it sets off and as it stops."""
        scroll = sheet.pane.scroll if sheet.pane else None
        state = sheet, focus, scroll.offset if scroll and not scroll.moving else None
        if state == self._looked_at:
            return
        self._looked_at = state
        ways = (False, False)
        if scroll:
            ways = scroll.moving or scroll.offset > 0, scroll.moving or scroll.offset < scroll.limit
        if ways != self._scrollable:
            self._scrollable = ways
            self._host.set_scrollable(*ways)
        screen = (title, sheet.spoken, [_described(sheet, placed) for placed in sheet.controls], focus)
        if screen != self._shown:
            self._shown = screen
            self._host.mirror(*screen)

    def use(self, sheet: Sheet, control: Control) -> None:
        """Copying, sharing and picking a file are the host's to do."""
        if control.copies or control.shares or control.picks_file:
            self._host.use(next(_described(sheet, placed) for placed in sheet.controls if placed.control is control))

    def read_out(self, texts: list[str]) -> None:
        """Speak those of these that were not among the last to be."""
        if new := [text for text in texts if text not in self._read_out]:
            self._host.announce(" ".join(new))
        self._read_out = list(texts)

    def speak_change(self, sheet: Sheet, pressed: Control) -> None:
        """A reader stays silent when the button it is on is merely relabelled."""
        for control, *_details in sheet.controls:
            if control.id == pressed.id and control.label != pressed.label:
                self._host.announce(control.label)


def _place(sheet: Sheet, placed: Placed) -> Box:
    """The part that shows. A button that is out of sight or on the move waits beyond the screen, clear of any tap."""
    box, pane = placed.showing, placed.pane
    if pane is None:
        return box
    top, bottom = max(box.y, pane.window.y), min(box.bottom, pane.window.bottom)
    if bottom - top < 1 or pane.scroll.moving:
        return placed.box._replace(y=placed.box.y + sheet.box.h)
    return box._replace(y=top, h=bottom - top)


def _described(sheet: Sheet, placed: Placed) -> MirroredControl:
    control, (x, y, w, h) = placed.control, sheet.rect(_place(sheet, placed))
    state = control.refusal, control.selected, control.copies, control.picks_file, control.shares, control.keys
    return MirroredControl(
        control.id, control.label, (x, y, w, h), *state, sheet.in_motion, control.types, control.typed
    )
