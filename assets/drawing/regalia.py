"""What the courts wear on their heads (in a head's coordinates) and hold (with the hand at the origin)."""

from assets.drawing.marks import SUITS, flame
from assets.drawing.svg import (
    DEEP_GOLD,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    at,
    box,
    disc,
    fine,
    flat,
    line,
    oval,
    pair,
    polar,
    shape,
    star,
    symmetric,
)

_STEEL = "#dde4ec"
_STEEL_SHADE = "#a4b2c6"
_LEAF = "#3c8a5a"
_WOOD = "#8a5630"
_RUBY = "#c8243a"


def _pearl(x: float, y: float, radius: float = 1.2) -> str:
    return disc(x, y, radius, IVORY, stroke_width=0.45)


def _band(jewel: str, reach: float = 10.8) -> str:
    return "".join((
        shape(symmetric(f"M0 -12.8Q6 -12.8 {reach} -11.8L{reach - 0.4:g} -8Q6 -9 0 -9"), PALE_GOLD),
        flat(oval(0, -10.9, 1.8, 1.2, jewel), fine(pair(disc(4.4, -10.7, 0.8, INK), disc(8, -10.3, 0.95, jewel)))),
    ))  # fmt: skip


def spiked_crown(velvet: str) -> str:
    return "".join((
        shape("M-10 -11C-11 -22 11 -22 10 -11Z", velvet),
        shape(symmetric("M0 -22.4L3.2 -15L6.4 -21L8.4 -14.6L12.6 -19.6L10.6 -11L0 -11"), GOLD),
        _pearl(0, -22.4), pair(_pearl(6.4, -21), _pearl(12.4, -19.6)), _band(velvet),
    ))  # fmt: skip


def arched_crown(velvet: str) -> str:
    dome = symmetric("M0 -19C5 -23.4 15.6 -21 10.4 -11L0 -11")
    return "".join((
        shape(dome, GOLD),
        pair(shape("M2 -12V-17.4C6 -20.4 12 -18.6 8.4 -12Z", velvet, stroke_width=0.45)),
        disc(0, -21.6, 2.1, GOLD), flat(disc(0, -21.6, 0.9, velvet)), _band(velvet),
    ))  # fmt: skip


def turreted_crown(velvet: str) -> str:
    return "".join((
        shape(symmetric("M0 -22.4L2.6 -22.4L2.4 -18.6L6.4 -18.4L7 -22L12.4 -21L10.4 -11L0 -11"), GOLD),
        flat(*(at(x, -15.8, shape(SUITS["D"], velvet), scale=0.048) for x in (-7.4, 0, 7.4))),
        _band(velvet),
    ))  # fmt: skip


def trefoil_crown(velvet: str) -> str:
    def trefoil(x: float, y: float, turn: float) -> str:
        return at(x, y, shape(SUITS["C"], GOLD, stroke_width=7), scale=0.08, turn=turn)

    return "".join((
        shape("M-10 -11C-11 -21.6 11 -21.6 10 -11Z", velvet),
        shape(symmetric("M0 -17.4L1.4 -17.4Q4.4 -11.6 7.6 -16.4L10.4 -15.6L10.4 -11L0 -11"), GOLD),
        trefoil(0, -20, 0), pair(trefoil(9.4, -18.4, 14)), _band(_RUBY),
    ))  # fmt: skip


def rayed_tiara(jewel: str) -> str:
    rays = (
        at(0, -2, shape("M-2 -9L0 -20L2 -9Z", GOLD), _pearl(0, -20, 1), turn=turn) for turn in (-36, 36, -18, 18, 0)
    )
    return "".join(rays) + _band(jewel, 9.8)


def petal_tiara(jewel: str) -> str:
    petal = shape(symmetric("M0 -21C3 -18.6 4.6 -14 2.4 -9L0 -9"), GOLD) + flat(oval(0, -15, 1, 1.8, jewel))
    return "".join(at(0, -2.4 + abs(turn) / 22, petal, turn=turn) for turn in (-32, 32, 0)) + _band(jewel, 9.8)


def fan_tiara(jewel: str) -> str:
    return "".join((
        shape(symmetric("M0 -23.4C4 -19 12 -21 11.6 -13L9.6 -9L0 -10"), GOLD),
        shape(symmetric("M0 -20.4C3.6 -17.4 9.4 -18.6 9.2 -13L8 -10L0 -10"), jewel, stroke_width=0.4),
        _pearl(0, -16.2, 1.5), fine(pair(_pearl(3.8, -15.2, 0.95), _pearl(6.9, -14.2, 0.8))), _band(jewel, 9.8),
    ))  # fmt: skip


def pearl_tiara(jewel: str) -> str:
    return "".join((
        shape(symmetric("M0 -21Q2 -12.4 5.6 -19Q6.6 -12 11 -16.6L9.6 -10L0 -10"), GOLD),
        disc(0, -21.4, 1.8, jewel), pair(_pearl(5.6, -19.4, 1.4), _pearl(11, -17, 1.4)), _band(jewel, 9.8),
    ))  # fmt: skip


def _plume(colour: str) -> str:
    return shape(
        "M0 0C-2 -8 4 -13.6 12.6 -10.6C10 -9.6 10.6 -8.6 11 -7.6C7.6 -7.6 8 -6 8 -5C4 -5 3 -2 0 0Z", colour
    ) + fine(line("M.4 -1Q2.4 -9.4 10 -10.2", INK, 0.35))


def helmet(plume: str) -> str:
    return "".join((
        at(1, -13, _plume(plume)),
        shape("M-9.6 -9C-10 -22 11.6 -22 11.8 -8Z", _STEEL),
        flat(shape("M3 -18Q10.6 -16.6 11.3 -9H6Q6.4 -14.6 3 -18Z", _STEEL_SHADE)),
        shape("M-13.6 -8.6Q-8 -12 1 -11.4T14.6 -5.4Q8 -8 1 -8T-13.6 -8.6Z", GOLD),
    ))  # fmt: skip


def peaked_cap(cloth: str, trim: str) -> str:
    return "".join((
        shape("M-10 -10Q-4 -20 4 -21.4Q10 -18 11.6 -8Z", cloth),
        at(3, -11.6, _plume(IVORY)),
        shape("M-14 -8Q0 -11 11.4 -14L12.6 -6.4Q0 -8.4 -14 -8Z", trim),
        disc(4.6, -10.2, 1.4, GOLD),
    ))  # fmt: skip


def beret(cloth: str, trim: str) -> str:
    return "".join((
        at(2, -13, _plume(IVORY)),
        shape("M-10 -10C-18 -13 -10 -20 -1 -19.6C9 -19.4 16 -13 10 -10Z", cloth),
        fine(line("M-6 -12Q-8 -15 -6 -18M-1 -12.6V-19M4 -12Q6 -15 4.6 -18", GOLD, 0.6)),
        _band(trim, 10.4),
    ))  # fmt: skip


def tall_cap(cloth: str, trim: str) -> str:
    return "".join((
        shape(symmetric("M0 -21Q6 -21 11.4 -19L9.8 -10L0 -10"), cloth),
        line("M-9.6 -13.6L-6.6 -18.4L-3.2 -14.2L0 -19.2L3.2 -14.2L6.6 -18.4L9.6 -13.6", GOLD, 0.9),
        _band(trim, 10.4),
    ))  # fmt: skip


def _staff(top: float, colour: str = GOLD, foot: float = 9) -> str:
    return box(-1.1, top, 2.2, foot - top, 1, colour)


def _stem(top: float) -> str:
    leaf = shape("M0 0Q.6 -7 6.6 -8.6Q6.6 -1.6 0 0Z", _LEAF, stroke_width=0.5)
    return box(-0.7, top, 1.4, 7 - top, 0.6, _LEAF, stroke_width=0.5) + at(0, -17, leaf) + at(0, -9, leaf, turn=-72)


def sword() -> str:
    return "".join((
        shape(symmetric("M0 -50L2.9 -44L2.6 -7L0 -7"), _STEEL),
        flat(shape("M0 -49L2.5 -44L2.3 -7H0Z", _STEEL_SHADE)),
        _staff(-6, _WOOD, 6), disc(0, 6.6, 1.9, GOLD),
        shape(symmetric("M0 -9Q4 -6.6 7 -9Q8 -4.4 0 -4.8"), GOLD), flat(disc(0, -6.7, 1, _RUBY)),
    ))  # fmt: skip


def torch() -> str:
    return "".join((
        _staff(-24), flame(0, -39.6, 19, "#dd4526", "#fbd566"),
        shape(symmetric("M0 -31L5.4 -31Q5 -25.4 1.6 -23.4L0 -23.4"), GOLD),
        box(-6, -32, 12, 2.2, 1, PALE_GOLD), oval(0, -22, 2.6, 1.4, PALE_GOLD), oval(0, -12, 2.2, 1.2, PALE_GOLD),
    ))  # fmt: skip


def axe() -> str:
    return "".join((
        _staff(-44, _WOOD), shape("M0 -50L1.7 -44H-1.7Z", _STEEL),
        pair(shape("M1 -38.4Q4 -38.6 5.2 -43.4Q10.4 -36 5.2 -28.6Q4 -33.4 1 -33.6Z", _STEEL)),
        box(-1.8, -40, 3.6, 8, 1, GOLD), oval(0, -18, 2, 1.2, GOLD),
    ))  # fmt: skip


def orb_sceptre(jewel: str) -> str:
    return "".join((
        _staff(-32), at(0, -44.6, shape(star(4, 4.8, 1.7), GOLD)), disc(0, -35, 5.4, jewel),
        shape("M-5.4 -35.8H-1V-40.3H1V-35.8H5.4V-33.8H-5.4Z", GOLD, stroke_width=0.4),
        oval(0, -28.6, 3, 1.4, PALE_GOLD), oval(0, -16, 2.2, 1.2, PALE_GOLD),
    ))  # fmt: skip


def lily() -> str:
    return "".join((
        _stem(-30),
        pair(shape("M0 -29C0 -38 4 -42 7.6 -38.6C4.6 -37 6 -31 0 -29Z", "#8f9fdc")),
        shape(symmetric("M0 -47C4.4 -41 3.6 -35 0 -29"), IVORY), oval(0, -29, 2.6, 1.3, GOLD),
    ))  # fmt: skip


def rose() -> str:
    petals = (disc(*polar(3.7, angle), 3.3, _RUBY) for angle in range(0, 360, 72))
    heart = (disc(*polar(1.8, angle), 1.9, "#f2909a", stroke_width=0.4) for angle in range(36, 396, 72))
    return _stem(-32) + at(0, -37, *petals, *heart, disc(0, 0, 1.4, GOLD, stroke_width=0.4))


def looking_glass() -> str:
    return "".join((
        _staff(-26), oval(0, -35, 6.6, 9, GOLD), oval(0, -35, 4.6, 7, "#bfe0ee", stroke_width=0.45),
        line("M-2.2 -34.6L1.4 -39M-1 -31.6L2.4 -35.8", "#fff", 0.9),
        _pearl(0, -45.2, 1.5), oval(0, -24.6, 2.6, 1.5, PALE_GOLD),
    ))  # fmt: skip


def sunflower() -> str:
    return _stem(-32) + at(
        0,
        -37,
        shape(star(12, 7.8, 4.8), GOLD, stroke_width=0.5),
        disc(0, 0, 3.4, _WOOD),
        fine(flat(disc(0, 0, 1.5, DEEP_GOLD))),
    )


def spear(pennon: str) -> str:
    return "".join((
        shape("M1 -33H8L5.4 -28.6L8 -24H1Z", pennon), _staff(-36, _WOOD),
        shape(symmetric("M0 -50Q1.4 -44 3.8 -40.6L1 -36L0 -36"), _STEEL),
        flat(shape("M0 -48.6Q1.2 -43.6 3.3 -40.6L.8 -36.4H0Z", _STEEL_SHADE)), oval(0, -35.4, 2.4, 1.2, GOLD),
    ))  # fmt: skip


def lute() -> str:
    return "".join((
        box(-1.5, -42, 3, 22, 0.4, _WOOD), fine(pair(line("M2 -45.6H3.6M2 -43H3.6", INK, 0.9))),
        box(-2.1, -47.6, 4.2, 7, 1, GOLD),
        shape(symmetric("M0 -28C3 -26 7.4 -17 7.4 -11C7.4 -5.6 4 -2.6 0 -2.6"), GOLD),
        disc(0, -15.6, 2.5, _WOOD), line("M-2.6 -8.4H2.6", INK, 1), fine(line("M-.7 -41V-8.4M.7 -41V-8.4", IVORY, 0.3)),
    ))  # fmt: skip


def key() -> str:
    loops = (disc(x, y, 3.3, GOLD) for x, y in ((0, -43.4), (-3.5, -38), (3.5, -38)))
    holes = (disc(x, y, 1.4, _RUBY, stroke_width=0.4) for x, y in ((0, -43.6), (-3.7, -37.9), (3.7, -37.9)))
    return "".join((
        shape("M0 -21H6.6V-18.6H4.4V-16.6H6.6V-14.2H0Z", GOLD), _staff(-36), *loops, *holes,
        oval(0, -32.4, 2.6, 1.3, PALE_GOLD),
    ))  # fmt: skip


def arrow(fletching: str) -> str:
    return "".join((
        pair(shape("M0 -22L4.2 -17.6V-8.6L0 -13Z", fletching)), box(-0.8, -41, 1.6, 49, 0.6, _WOOD),
        shape(symmetric("M0 -49.6L4.4 -38L0 -40.4"), _STEEL), flat(shape("M0 -48.4L3.7 -38.8L0 -40.8Z", _STEEL_SHADE)),
    ))  # fmt: skip
