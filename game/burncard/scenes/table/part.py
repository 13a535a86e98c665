"""One concern of a table, such as its bets or its coach. A table is a list of these."""

from collections.abc import Sequence

from burncard.presentation.view import Step
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.ui.sheet import Sheet


class Part:
    """The table calls each part in turn. Of the messages and prompts, the first that is given is used."""

    def shown(self) -> None:
        """The table has come to the top, for the first time or again."""

    def landed(self, step: Step) -> None: ...

    def rested(self) -> None:
        """The view has caught up with the engine."""

    def update(self, seconds: float) -> None: ...

    def build(self, sheet: Sheet, felt: Felt) -> None: ...

    def header_buttons(self) -> Sequence[HeaderButton]:
        """The table's first goes at the left end, and the rest at the right."""
        return ()

    def message(self) -> Message | None:
        return None

    def prompt(self) -> str:
        """What the table is waiting for, to be spoken."""
        return ""

    def details(self) -> Sequence[str]:
        """Wordings of a figure for the header, the fullest first."""
        return ()

    def state(self) -> str:
        """What it adds when the player asks to hear the table again."""
        return ""
