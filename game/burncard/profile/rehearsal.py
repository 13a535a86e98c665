"""What a player has chosen for the rehearsal."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True, slots=True)
class RehearsalChoices:
    seconds: Annotated[int, range(61)] = 10  # for a move; 0 is no clock
    own_table: bool = False  # rather than the tour's, in the last one begun
