"""The suits, the flame and the lettering of the ranks."""

from assets.drawing.svg import at, box, disc, document, line, oval, shape, symmetric

# Each outline is 100 across, centred on the origin.
SUITS = {
    "S": symmetric(
        "M0 -50C7 -37 19 -27 29 -17C38 -8 44 -1 44 10C44 23 35 31 24 31C15 31 8 26 3.5 19C4 33 9 43 18 47L18 49L0 49"
    ),
    "H": symmetric("M0 -26C3 -38 12 -46 24 -46C37 -46 46 -36 46 -22C46 -9 38 1 28 13C18 25 6 37 0 49"),
    "D": symmetric("M0 -50Q17 -22 40 0Q17 22 0 50"),
    "C": symmetric(
        "M0 -49C13 -49 22 -39 22 -28C22 -20 18 -14 11 -7C16 -10 21 -12 26 -12C39 -12 47 -2 47 10C47 22 38 32 26 32"
        "C16 32 8 26 3.5 17C4 33 9 43 18 47L18 49L0 49"
    ),
}
FLAME = (
    "M3 -50C4 -34 14 -27 23 -16C30 -7 35 3 35 15C35 36 19 50 0 50C-20 50 -35 36 -35 16C-35 4 -30 -6 -22 -14"
    "C-21 -6 -18 -1 -13 2C-18 -18 -12 -38 3 -50Z"
)
FLAME_CORE = "M3 5C4 17 17 22 17 34C17 44 9 50 0 50C-9 50 -17 44 -17 34C-17 22 -4 18 3 5Z"


def suit_mark(suit: str, x: float, y: float, size: float, fill: str, turn: float = 0) -> str:
    return at(x, y, shape(SUITS[suit], fill, stroke="none"), scale=size / 100, turn=turn)


def flame(x: float, y: float, size: float, fill: str, core: str) -> str:
    return at(x, y, shape(FLAME, fill, stroke="none"), shape(FLAME_CORE, core, stroke="none"), scale=size / 100)


def _stroke(course: str) -> str:
    return line(course, "#000", 4.5)


def _bowl(y: float, x_radius: float, y_radius: float) -> str:
    return oval(0, y, x_radius, y_radius, "none", stroke="#000", stroke_width=4.4)


def _solid(outline: str) -> str:
    return shape(outline, "#000", fill_rule="evenodd")


# Our own condensed capitals, 25 tall and centred on x = 0, so that "10" is as tall and bold as the rest.
_SIX = _bowl(16.5, 6.6, 6.5) + _stroke("M-6.6 16.5V13C-6.6 6 -4.2 2 .6 2C3.4 2 5.4 3.3 6.4 5.8")
_RANKS = {
    "A": _solid("M-2.8 0H2.8L11 25H6L4.4 19.8H-4.4L-6 25H-11ZM0 5.6L-3.2 15.7H3.2Z"),
    "2": _stroke("M-6.3 8.4C-6.5 4.4 -3.8 2 0 2C4 2 6.3 4.4 6.3 7.6C6.3 14 -5.8 15.4 -6.3 22.75H8.7"),
    "3": _stroke("M-6.3 7.2C-5.9 3.8 -3.4 2 0 2C3.7 2 6 4 6 7C6 10.3 3.2 12 -2 12")
    + _stroke("M-2 12C3.8 12 6.7 13.8 6.7 17.4C6.7 21 3.8 23 0 23C-3.8 23 -6.4 21 -6.8 17.4"),
    "4": _solid("M1.2 0H6.7V15.7H9.8V20H6.7V25H2.1V20H-9.8V15.7ZM2.1 6.2L-4.8 15.7H2.1Z"),
    "5": _stroke("M7.4 2.25H-4.5L-5.8 13.6")
    + _stroke(
        "M-5.6 12.6C-4.2 10.8 -2.2 9.9 .3 9.9C4.2 9.9 6.7 12.5 6.7 16.3C6.7 20.4 4 23 0 23C-3.6 23 -6.2 21.2 -6.8 18"
    ),
    "6": _SIX,
    "7": _solid("M-8.7 0H8.7V4C3.8 10 1.6 17 1.3 25H-3.9C-3.4 17 -1 10.6 3.5 4.5H-8.7Z"),
    "8": _bowl(6.9, 5.8, 4.9) + _bowl(17.4, 6.7, 5.6),
    "9": at(0, 25, _SIX, turn=180),
    "T": _solid("M-11.6 3.4Q-9.2 2.4 -8.4 0H-4.9V25H-9.2V6.8L-11.6 7.6Z")
    + box(-0.3, 1.9, 9, 21.2, 4.5, "none", stroke="#000", stroke_width=4.2),
    "J": _stroke("M-1.6 2.25H5V16.8C5 21 2.8 23 -.8 23C-4.4 23 -6.4 20.8 -6.4 16.4"),
    "Q": _bowl(12.5, 7.7, 10.5) + line("M.8 16.2L9.6 25", "#000", 4),
    "K": _solid("M-9.2 0H-4.5V10.6L3.8 0H9.6L1 10.6L10.2 25H4.6L-2.1 14.2L-4.5 17.1V25H-9.2Z"),
}


def files() -> dict[str, str]:
    """Black stencils, which the game inks in the colour it needs."""
    return {
        "disc": document("-1 -1 2 2", disc(0, 0, 1, "#000")),
        **{f"suits/{suit}": document("-50 -50 100 100", shape(outline, "#000")) for suit, outline in SUITS.items()},
        **{f"ranks/{rank}": document("-14 -1.3 28 28", letter) for rank, letter in _RANKS.items()},
    }
