"""Named tuples compare by their items alone, so Shuffled(1) would equal TurnStarted(1).

Frozen dataclasses would need no such patch, but each takes over ten times as long to declare, which every start of
the game would wait for, and about ten times as long to hash.
"""

from typing import get_args


def tell_apart(union: object) -> None:
    """Make each kind in the union unequal to other named tuples. It still unpacks, and equals a plain tuple."""
    for kind in get_args(union):
        kind.__eq__, kind.__ne__ = _equal, object.__ne__


def _equal(self: tuple[object, ...], other: object) -> bool:
    return (isinstance(other, type(self)) or not hasattr(other, "_fields")) and tuple.__eq__(self, other)
