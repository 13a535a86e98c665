"""Faces, hair and beards for the courts. A head is centred on the origin: hairline at -9, chin at 12.5."""

from assets.drawing.svg import INK, at, disc, fine, flat, line, oval, pair, shape, symmetric

_LIPS = "#c2283a"


def _blush(x: float) -> str:
    return disc(x, 3.8, 2.2, "#e2574c", opacity=0.33, stroke="none")


def _eye(x: float, gaze: float) -> str:
    return at(
        x, -1.6,
        flat(shape("M-2.4 .2Q0 -2.2 2.4 .2Q0 1.9 -2.4 .2Z", "#fff"), disc(gaze, -0.05, 1.15, INK)),
        line("M-2.5 .2Q0 -2.3 2.5 .2", INK, 0.7),
    )  # fmt: skip


def face(skin: str, turn: float, brow: float, lips: bool = False) -> str:
    """A face turned a little to one side. `brow` lifts the inner ends of the eyebrows: below 0 is stern."""
    width = 8.6 if lips else 9.2
    mouth = (
        shape(symmetric("M0 7Q1 6.1 2.7 7.3Q1.6 9.3 0 9.2"), _LIPS, stroke="none")
        + fine(line("M-2.6 7.3Q0 8.2 2.6 7.3", "#7c1522", 0.35))
        if lips
        else line("M-2.6 7.4Q0 8.8 2.6 7.2", "#8c2230", 0.8)
    )
    side = -1 if turn < 0 else 1
    return "".join((
        shape(symmetric(f"M0 -11L{width} -11L{width} 1C{width} 7.5 4.5 12.6 0 12.6"), skin),
        at(
            turn, 0,
            _blush(-5.2), _blush(5.2), _eye(-4, turn / 2), _eye(4, turn / 2),
            pair(line(f"M1.7 {-4.6 - brow:g}Q4.2 -6.2 6.6 -4.6", INK, 0.5 if lips else 0.85)),
            line(f"M{0.7 * side:g} -1.6L{1.7 * side:g} 3.4Q{0.6 * side:g} 4.6 {-0.9 * side:g} 4.1", INK, 0.5),
            mouth,
        ),
    ))  # fmt: skip


def profile(skin: str) -> str:
    """A face looking left."""
    outline = (
        "M8 -11H-7.6C-8.6 -7 -8.8 -5 -8.4 -3L-11.6 3.2Q-11.6 4.4 -9 4.8L-9.3 6.6L-8.5 7.5L-8.9 8.6"
        "C-7.8 9.6 -9.4 12.4 -5.5 12.6C0 12.6 8 8 8 2Z"
    )
    return "".join((
        shape(outline, skin), _blush(-3), _eye(-4.5, -0.8),
        line("M-7.4 -4.8Q-4.4 -6.2 -1.6 -4.6", INK, 0.85),
        line("M-8.4 7.5Q-6.4 7.9 -5.2 6.8", "#8c2230", 0.7),
    ))  # fmt: skip


def neck(skin: str) -> str:
    return shape(symmetric("M0 6L4.2 6L4.2 14L10 18L0 25"), skin) + shape(
        "M-4 10H4V13.2Q0 16 -4 13.2Z", "#7a3a20", opacity=0.22, stroke="none"
    )


def _strands(course: str) -> str:
    return fine(line(course, INK, 0.35, opacity=0.6))


def _curl(x: float, y: float, hair: str) -> str:
    return at(x, y, disc(0, 0, 3.1, hair), _strands("M1.8 .4C1.6 -2.2 -1.8 -2 -1.6 .2C-1.4 1.6 .5 1.5 .4 0"))


def scrolled_hair(hair: str) -> str:
    """Falls straight to the jaw and rolls outward. Like the next three, it goes behind the face."""
    return pair(
        shape("M0 -12H10C13.5 -6 13 2 14 9L6 12H0Z", hair), _strands("M10.6 -8Q11.8 -2 11.6 6"), _curl(12.4, 9.6, hair)
    )


def curly_hair(hair: str) -> str:
    return pair(*(_curl(x, y, hair) for x, y in ((9.4, 9), (11.4, 4.2), (11.6, -1), (10.8, -6.4))))


def flowing_hair(hair: str) -> str:
    return pair(
        shape("M0 -13H8C14 -10 13 -2 14.4 3C16 8 18 11 15.6 16C14 19 9 19 7 15H0Z", hair),
        _strands("M11 -6C11 3 15.5 8 13.6 15M9.6 5C11 9 12.6 11 11 15.6"),
    )


def bobbed_hair(hair: str) -> str:
    return pair(shape("M0 -12H9C13 -8 13.6 2 13 7Q11 10.4 5 9.6H0Z", hair), _strands("M10.6 -6Q11.8 1 10.8 7.6"))


def braids(hair: str) -> str:
    return pair(*(oval(9.6 + step * 0.55, 18.5 - 4.2 * (5 - step), 2.5, 3.1, hair) for step in range(6, -1, -1)))


def parting(hair: str) -> str:
    """Sweeps from the middle of the brow to the temples, over the face."""
    return pair(shape("M0 -12H9Q11.4 -6 9.2 1.6Q8.4 -6.4 0 -9Z", hair))


def fringe(hair: str) -> str:
    return shape("M-9.8 -11H9.8L9.6 -2Q7.6 -5 7 -8Q0 -5.6 -7 -7.6L-9.6 -2Z", hair)


def profile_hair(hair: str) -> str:
    return "".join((
        shape("M-7.6 -11H9C13.5 -6 13 3 13.4 9L4 10C1.6 6 2.6 -2 .4 -7Q-4 -7 -7.6 -8.4Z", hair),
        _strands("M4 -7Q6 0 5.4 7M7.6 -8Q9.8 0 9.2 7"),
        _curl(11.6, 9.8, hair), _curl(5.8, 10.2, hair),
    ))  # fmt: skip


def moustache(hair: str, turn: float) -> str:
    return at(turn, 0, pair(shape("M0 5C2.4 3.8 4 6.4 7.2 4.6C6.4 8.2 2 8.2 0 6.4Z", hair, stroke_width=0.45)))


_BEARDS = {
    "pointed": ("M0 10.2Q3.4 10.2 4.4 7Q8 6.4 9.4 1C10.6 11 5 18 0 24", "M2.4 12Q2.4 16 0 20.6M6.4 9Q6 13 3.8 16.6"),
    "round": (
        "M0 10.2Q3.4 10.2 4.4 7Q8 6.4 9.4 1C11.6 6 10.4 11 8.4 12.6Q8.4 17 4 17.2Q2.4 19.6 0 19.4",
        "M2 12Q3.2 14 2 16.4M6 9.6Q7 12 5.4 14.4",
    ),
    "forked": (
        "M0 10.2Q3.4 10.2 4.4 7Q8 6.4 9.4 1C11 9 9 16 5 22Q1.4 20 0 16",
        "M3 12Q3.4 16 4.8 19M6.8 9Q7.2 12 6.2 16",
    ),
}


def beard(cut: str, hair: str, turn: float) -> str:
    outline, strands = _BEARDS[cut]
    return shape(symmetric(outline), hair) + pair(_strands(strands)) + moustache(hair, turn)


def profile_beard(hair: str) -> str:
    return "".join((
        shape("M3 0C4.6 10 0 18 -10.6 20.4Q-8.4 15 -9 9.6Q-4 9.6 -3.6 6.4Q1 5.4 3 0Z", hair),
        _strands("M-5.6 11.4Q-5.4 15 -7.4 18M-2 9.6Q-1.6 13 -3.6 16M1.2 6.6Q1.4 9 .4 12"),
        shape("M-9.2 4.9C-6 4 -4.6 6.6 -1.6 5.6C-3 9 -7.4 7.6 -10 7.2Z", hair, stroke_width=0.45),
    ))  # fmt: skip
