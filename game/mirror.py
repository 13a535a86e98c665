"""Describes each sheet to the host, which shows it to a screen reader."""

from game.host.base import Control as MirroredControl
from game.host.base import Host
from game.ui.sheet import Control, Placed, Sheet


class Mirror:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._shown: object = None
        self._read_out: list[str] = []

    def show(self, title: str, sheet: Sheet, focus: str | None) -> None:
        screen = (title, sheet.spoken, [_described(sheet, placed) for placed in sheet.controls], focus)
        if screen != self._shown:
            self._shown = screen
            self._host.mirror(*screen)

    def use(self, sheet: Sheet, control: Control) -> None:
        """Copying and picking a file are the host's to do."""
        if control.copies or control.picks_file:
            self._host.use(next(_described(sheet, placed) for placed in sheet.controls if placed.control is control))

    def read_out(self, texts: list[str]) -> None:
        """Speak these, unless they were the last to be."""
        if texts and texts != self._read_out:
            self._host.announce(" ".join(texts))
        self._read_out = list(texts)

    def speak_change(self, sheet: Sheet, pressed: Control) -> None:
        """A reader stays silent when the button it is on is merely relabelled."""
        for control, _, _ in sheet.controls:
            if control.id == pressed.id and control.label != pressed.label:
                self._host.announce(control.label)


def _described(sheet: Sheet, placed: Placed) -> MirroredControl:
    control, (x, y, w, h) = placed.control, sheet.rect(placed.box)
    state = control.refusal, control.selected, control.copies, control.picks_file
    return MirroredControl(control.id, control.label, (x, y, w, h), *state, brief=sheet.in_motion)
