"""Money is counted in whole tenths of a chip (or point), so every pay-out is exact."""

from typing import TYPE_CHECKING, Literal, Self

from burncard.locale import number_text

if TYPE_CHECKING:  # unlike a NewType, these survive arithmetic; a sum of the two kinds is a bare int, which is neither

    class _Amount(int):
        def __add__(self, other: Self | Literal[0], /) -> Self: ...  # type: ignore[override]
        def __sub__(self, other: Self | Literal[0], /) -> Self: ...  # type: ignore[override]
        def __mul__(self, times: int, /) -> Self: ...
        def __rmul__(self, times: int, /) -> Self: ...
        def __floordiv__(self, parts: int, /) -> Self: ...
        def __neg__(self) -> Self: ...
        def __abs__(self) -> Self: ...

    class Tenths(_Amount): ...

    class Chips(_Amount): ...  # whole ones, as bets and limits are

else:
    Tenths = Chips = int

TENTHS = 10
NOTHING, ONE_CHIP, NO_CHIPS = Tenths(0), Tenths(TENTHS), Chips(0)


def to_tenths(chips: Chips) -> Tenths:
    return Tenths(chips * TENTHS)


def whole_chips(tenths: Tenths) -> Chips:
    return Chips(tenths // TENTHS)


def to_chips(tenths: Tenths) -> int | float:
    return tenths // TENTHS if tenths % TENTHS == 0 else tenths / TENTHS


def amount_text(tenths: Tenths) -> str:
    """An amount in chips, such as 1,000 or −2.5."""
    return f"{'−' if tenths < 0 else ''}{number_text(abs(tenths) / TENTHS, ',.1f' if tenths % TENTHS else ',.0f')}"


def plural_number(tenths: Tenths) -> int:
    """The number that chooses a noun's form in `ngettext`. A fraction takes the form of 2, in Russian as in English."""
    return 2 if tenths % TENTHS else abs(tenths) // TENTHS


def signed_text(tenths: Tenths) -> str:
    return ("+" if tenths > 0 else "") + amount_text(tenths)
