"""Just enough SVG for SDL's rasteriser: shapes, transforms and gradients, with no text, clipping or filters."""

import math
import re
from collections.abc import Sequence

INK = "#1b1e2e"
IVORY = "#fdfaf1"
GOLD = "#e6b64c"
PALE_GOLD = "#f6df9e"
DEEP_GOLD = "#b5852d"
OXBLOOD = "#7c1522"

_FINE = re.compile("<fine>.*?</fine>")


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def tag(name: str, *children: str, **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(view_box: str, *children: str, small: bool = False) -> str:
    """A whole file. The small version leaves out whatever is marked `fine`."""
    body = "".join(children)
    body = _FINE.sub("", body) if small else body.replace("<fine>", "").replace("</fine>", "")
    _, _, width, height = view_box.split()
    return tag("svg", body, xmlns="http://www.w3.org/2000/svg", viewBox=view_box, width=width, height=height) + "\n"


def fine(*children: str) -> str:
    """Ornament that only a large card has room for. It does not nest."""
    return f"<fine>{''.join(children)}</fine>"


def shape(outline: str, fill: str, **attributes: str | float) -> str:
    return tag("path", d=outline, fill=fill, **attributes)


def line(course: str, colour: str, width: float, **attributes: str | float) -> str:
    return tag("path", d=course, fill="none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def ring(x: float, y: float, radius: float, colour: str, width: float, **attributes: str | float) -> str:
    return disc(x, y, radius, "none", stroke=colour, stroke_width=width, **attributes)


def oval(x: float, y: float, x_radius: float, y_radius: float, fill: str, **attributes: str | float) -> str:
    return tag("ellipse", cx=x, cy=y, rx=x_radius, ry=y_radius, fill=fill, **attributes)


def box(x: float, y: float, width: float, height: float, radius: float, fill: str, **attributes: str | float) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **attributes)


def group(*children: str, **attributes: str | float) -> str:
    return tag("g", *children, **attributes)


def at(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({number(x)} {number(y)})"
    transform += f" rotate({number(turn)})" if turn else ""
    transform += f" scale({scale:.4g})" if scale != 1 else ""
    return group(*children, transform=transform)


def flat(*children: str) -> str:
    """Shapes without the outline that they would inherit."""
    return group(*children, stroke="none")


def mirrored(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def pair(*children: str) -> str:
    """Shapes and their mirror image about x = 0."""
    return "".join(children) + mirrored(*children)


def symmetric(half: str) -> str:
    """Close half an outline (absolute M, L, Q and C, from the axis back to the axis) with its mirror image."""
    steps = [
        (kind, re.findall(r"(-?[\d.]+) (-?[\d.]+)", points)) for kind, points in re.findall(r"(\w)([^A-Z]+)", half)
    ]
    way_back = ""
    for (kind, points), (_, earlier) in zip(steps[:0:-1], steps[-2::-1], strict=True):
        way_back += kind + " ".join(f"{number(-float(x))} {y}" for x, y in [*points[-2::-1], earlier[-1]])
    return f"{half}{way_back}Z"


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """A point at an angle clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def polygon(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def star(points: int, outer: float, inner: float) -> str:
    return polygon(*(polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points)))


def gradient(kind: str, name: str, stops: Sequence[tuple[float, str, float]], **geometry: float) -> str:
    """A "linear" or "radial" gradient from stops of (offset, colour, opacity), used as `url(#name)`."""
    written = (tag("stop", offset=offset, stop_color=colour, stop_opacity=alpha) for offset, colour, alpha in stops)
    return tag("defs", tag(f"{kind}Gradient", *written, id=name, gradientUnits="userSpaceOnUse", **geometry))
