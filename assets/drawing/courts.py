"""The twelve courts. Each file is one figure down to its sash; the game prints it again upside down.

The card is 100 by 140. The frame steps in to clear the indices, and the sash slants from one step to the other.
"""

from dataclasses import dataclass

from assets.drawing import heads, regalia
from assets.drawing.marks import suit_mark
from assets.drawing.svg import (
    DEEP_GOLD,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    at,
    box,
    disc,
    document,
    fine,
    flat,
    group,
    line,
    pair,
    polar,
    polygon,
    shape,
    star,
    symmetric,
)


@dataclass(frozen=True)
class Livery:
    robe: str
    shade: str
    contrast: str
    wall: str
    halo: str


_LIVERIES = {
    "S": Livery("#2a4278", "#1c2c55", "#c22a3b", "#e3e8f0", "#cbd5e6"),
    "H": Livery("#c4243a", "#8f1628", "#2a4278", "#fae6dd", "#f4cfc3"),
    "D": Livery("#d9552b", "#a5361c", "#1f6488", "#fbefcf", "#f4dda4"),
    "C": Livery("#1f6b58", "#134a3d", "#b92c3c", "#e4eedd", "#c9dec4"),
}
_FAIR, _WARM, _TAN, _BROWN = "#fde3c8", "#f6d0a8", "#e5b286", "#c58d60"
_WHITE, _BLOND, _AUBURN, _CHESTNUT, _RAVEN = "#e9ebf0", "#f0c564", "#c2622c", "#7d4a2b", "#3b3650"
_GREY = "#a9adba"

_AXIS = 61  # of the figure
_SASH_SLOPE = 2 / 9


def _figure(rank: str, suit: str) -> tuple[str, str, str, str]:
    """Skin, what lies behind the neck, the head itself, and the thing held."""
    robe, contrast = _LIVERIES[suit].robe, _LIVERIES[suit].contrast
    h, r = heads, regalia
    return {
        "KS": (_FAIR, h.scrolled_hair(_WHITE),
               h.face(_FAIR, -0.7, -0.6) + h.beard("pointed", _WHITE, -0.7) + r.spiked_crown(contrast), r.sword()),
        "KH": (_WARM, h.curly_hair(_AUBURN),
               h.face(_WARM, 0.6, 0.5) + h.beard("round", _AUBURN, 0.6) + r.arched_crown(robe), r.torch()),
        "KD": (_TAN, "",
               h.profile(_TAN) + h.profile_beard(_GREY) + h.profile_hair(_GREY) + r.turreted_crown(contrast), r.axe()),
        "KC": (_BROWN, h.scrolled_hair(_RAVEN),
               h.face(_BROWN, -0.5, 0) + h.beard("forked", _RAVEN, -0.5) + r.trefoil_crown(robe),
               r.orb_sceptre(contrast)),
        "QS": (_FAIR, h.flowing_hair(_RAVEN),
               h.face(_FAIR, 0.7, -0.2, lips=True) + h.parting(_RAVEN) + r.rayed_tiara(robe), r.lily()),
        "QH": (_FAIR, h.flowing_hair(_BLOND),
               h.face(_FAIR, -0.7, 0.5, lips=True) + h.parting(_BLOND) + r.petal_tiara(robe), r.rose()),
        "QD": (_BROWN, h.curly_hair(_RAVEN),
               h.face(_BROWN, 0.8, 0.3, lips=True) + h.parting(_RAVEN) + r.fan_tiara(contrast), r.looking_glass()),
        "QC": (_WARM, h.braids(_AUBURN),
               h.face(_WARM, -0.6, 0.3, lips=True) + h.parting(_AUBURN) + r.pearl_tiara(robe), r.sunflower()),
        "JS": (_WARM, "", h.profile(_WARM) + h.profile_hair(_CHESTNUT) + r.helmet(contrast), r.spear(contrast)),
        "JH": (_FAIR, "", h.profile(_FAIR) + h.profile_hair(_BLOND) + r.peaked_cap(robe, contrast), r.lute()),
        "JD": (_WARM, h.bobbed_hair(_CHESTNUT),
               h.face(_WARM, 0.8, 0.4) + h.fringe(_CHESTNUT) + r.beret(contrast, robe), r.key()),
        "JC": (_TAN, h.bobbed_hair(_RAVEN),
               h.face(_TAN, -0.8, -0.3) + h.moustache(_RAVEN, -0.8) + h.fringe(_RAVEN) + r.tall_cap(contrast, robe),
               r.arrow(contrast)),
    }[rank + suit]  # fmt: skip


def _hem(x: float) -> tuple[float, float]:
    """The point on the sash's middle line, for an x measured from the figure's axis."""
    return x, 70 + (x + _AXIS - 50) * _SASH_SLOPE


def _panel(top: float, inner: float, outer: float, taper: float, fill: str) -> str:
    """Two strips of cloth, either side of the axis, from the shoulders down to the sash."""
    strips = (
        polygon((side * inner, top), (side * outer, top), _hem(side * outer * taper), _hem(side * inner * taper))
        for side in (-1, 1)
    )
    return shape("".join(strips), fill)


def _front(top: float, reach: float, taper: float, fill: str) -> str:
    return shape(polygon((-reach, top), (reach, top), _hem(reach * taper), _hem(-reach * taper)), fill)


def _kings_robe(suit: str, livery: Livery) -> str:
    tails = ((8.6, 53.4), (13, 50.4), (14, 55.4), (18.4, 52.4))
    return "".join((
        _front(50, 9, 1, livery.contrast), _panel(50, 8, 12.6, 1, GOLD),
        fine(flat(pair(*(disc(10.3, y, 0.9, livery.shade) for y in (61, 64.4, 67.8))))),
        shape(symmetric("M0 46L8 44.4Q17 46 22.4 51.4Q20 59 10 58.4Q3 57.4 0 52"), IVORY),
        flat(pair(*(at(x, y, shape("M0 -1.5Q1.5 1 0 1.5Q-1.5 1 0 -1.5Z", INK)) for x, y in tails))),
        disc(0, 62.4, 4.4, GOLD), suit_mark(suit, 0, 62.4, 5.4, livery.shade),
    ))  # fmt: skip


def _queens_gown(suit: str, livery: Livery, skin: str) -> str:
    pearls = (disc(*polar(6.6, angle), 0.95, IVORY, stroke_width=0.35) for angle in range(116, 250, 16))
    return "".join((
        _front(52, 12, 0.45, livery.contrast), _panel(50, 11, 15, 0.45, GOLD),
        fine(line("M-6 60L5 64L-4 68M6 60L-5 64L4 68", PALE_GOLD, 0.6)),
        shape(symmetric("M0 45L7 45L17 48.6Q13 60 0 60"), IVORY),
        shape(symmetric("M0 42L4.2 42Q4.4 46.6 12.6 48Q9.6 56.4 0 56.4"), skin),
        fine(at(0, 44.6, *pearls)),
        suit_mark(suit, 0, 53.6, 4.2, livery.robe),
    ))  # fmt: skip


def _jacks_doublet(suit: str, livery: Livery) -> str:
    return "".join((
        _front(47, 12, 0.9, livery.contrast), _panel(47.6, 11, 14.4, 0.9, GOLD),
        shape(polygon((0, 47), (11, 47), _hem(9.9), _hem(0)), IVORY),
        suit_mark(suit, -5.2, 61, 6.6, GOLD), suit_mark(suit, 5.2, 61, 6.6, livery.robe),
        pair(
            shape("M13 47.4Q24 46.4 27 55.4Q20 54 13.6 57.6Z", GOLD),
            line("M16.6 48.4L17 55M20.4 49.2L21.6 54", livery.shade, 1.5, stroke_linecap="butt"),
        ),
        shape(symmetric("M0 46.4Q3.6 46 5 43.4L10.6 47.4Q9 52 5 53.6L0 49"), IVORY), disc(0, 49.4, 1.3, GOLD),
    ))  # fmt: skip


def _mantle(suit: str, livery: Livery) -> str:
    sprinkled = ((33, 59.6), (40, 55), (42, 61.6), (78, 66), (91, 70), (77.6, 60))
    return "".join((
        shape("M5 55H30Q36 48 54 45.4H68Q90 48 95 60V80L5 60Z", livery.robe),
        fine(*(suit_mark(suit, x, y, 3.4, GOLD) for x, y in sprinkled)),
    ))  # fmt: skip


def _hand(skin: str, livery: Livery) -> str:
    return "".join((
        shape("M-3.6 5L4.4 5L8 19.6L-8 16Z", livery.shade),
        shape("M-4.2 3.4H4.8L5.6 7.2H-5Z", IVORY),
        box(-3.6, -3.6, 7.4, 7.4, 2.4, skin),
        fine(line("M-3.4 -1.2H.6M-3.4 .6H.6M-3.2 2.3H.6", INK, 0.35)),
    ))  # fmt: skip


def _sash(livery: Livery) -> str:
    lozenges = "".join(polygon((x - 2.4, 0), (x, -1.9), (x + 2.4, 0), (x, 1.9)) for x in range(-39, 40, 6))
    return group(
        box(-45, -3.6, 90, 7.2, 0, GOLD),
        flat(shape(lozenges, livery.shade), fine(*(disc(x, 0, 0.55, IVORY) for x in range(-39, 40, 6)))),
        transform=f"matrix(1 {_SASH_SLOPE:.4f} 0 1 50 70)",
    )


def _court(rank: str, suit: str, small: bool) -> str:
    livery = _LIVERIES[suit]
    skin, behind, head, held = _figure(rank, suit)
    clothes = {"K": _kings_robe(suit, livery), "Q": _queens_gown(suit, livery, skin), "J": _jacks_doublet(suit, livery)}
    frame = "M30 56V8Q30 5 33 5H92Q95 5 95 8V62"
    return document(
        "0 0 100 86",
        shape(frame, livery.wall),
        at(_AXIS, 31, shape(star(36, 23, 21.6), livery.halo)),
        line(frame, DEEP_GOLD, 1 if small else 0.6),
        group(
            _mantle(suit, livery),
            at(_AXIS, 32, behind, "" if rank == "Q" else heads.neck(skin)),
            at(_AXIS, 0, clothes[rank]),
            at(_AXIS, 32, head),
            at(85.4, 58, held, _hand(skin, livery)),
            _sash(livery),
            stroke=INK, stroke_width=0.75 if small else 0.6, stroke_linejoin="round", stroke_linecap="round",
        ),
        small=small,
    )  # fmt: skip


def files() -> dict[str, str]:
    return {
        f"courts/{rank}{suit}{'-small' if small else ''}": _court(rank, suit, small)
        for rank in "JQK"
        for suit in _LIVERIES
        for small in (False, True)
    }
