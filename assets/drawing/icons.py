"""One set of line icons: a grid of 24, strokes of 2, round ends."""

from assets.drawing.svg import at, box, disc, document, group, polar, polygon, shape, tag


def _path(course: str) -> str:
    return tag("path", d=course)


def _circle(x: float, y: float, radius: float) -> str:
    return disc(x, y, radius, "none")


def _frame(x: float, y: float, width: float, height: float, radius: float = 2) -> str:
    return box(x, y, width, height, radius, "none")


def _dots(*places: tuple[float, float], radius: float = 1.2) -> str:
    return "".join(disc(x, y, radius, "#000", stroke="none") for x, y in places)


def _gear() -> str:
    tooth = ((7.2, -17), (9.8, -10), (9.8, 10), (7.2, 17), (7.2, 30))
    corners = (polar(radius, angle + lean) for angle in range(0, 360, 60) for radius, lean in tooth)
    return _path(polygon(*((12 + x, 12 + y) for x, y in corners))) + _circle(12, 12, 2.8)


def _chip() -> str:
    corners = ((9.4, -13), (9.4, 13), (6.4, 13), (6.4, -13))
    spots = (polygon(*(polar(radius, angle + lean) for radius, lean in corners)) for angle in range(0, 360, 60))
    return _circle(12, 12, 9.6) + _circle(12, 12, 3.4) + at(12, 12, shape("".join(spots), "#000", stroke="none"))


def _star(fill: str) -> str:
    corners = (polar(5 if point % 2 else 10.4, 36 * point) for point in range(10))
    return tag("path", d=polygon(*((12 + x, 12.8 + y) for x, y in corners)), fill=fill, stroke_width="1.5")


_TRAY = "M4 15V18Q4 20 6 20H18Q20 20 20 18V15"
_ICONS = {
    "menu": _path("M4 6H20M4 12H20M4 18H20"),
    "back": _path("M20 12H4.5M11 5L4 12L11 19"),
    "left": _path("M15 5L8 12L15 19"),
    "right": _path("M9 5L16 12L9 19"),
    "up": _path("M5 15L12 8L19 15"),
    "down": _path("M5 9L12 16L19 9"),
    "close": _path("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5"),
    "check": _path("M4.5 12.8L9.5 17.8L19.5 6.5"),
    "cross": _path("M7 7L17 17M17 7L7 17"),
    "plus": _path("M12 5V19M5 12H19"),
    "minus": _path("M5 12H19"),
    "undo": _path("M8.5 4.5L4 9L8.5 13.5M4.5 9H14.5A5.5 5.5 0 0 1 14.5 20H9"),
    "restart": _path("M19.7 14.5A8 8 0 1 1 17.7 6.5L20 9M20 4V9H15"),
    "coach": _path("M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17ZM10 21H14"),
    "chart": _frame(3, 3, 18, 18) + _path("M9 3V21M15 3V21M3 9H21M3 15H21"),
    "count": _path("M5.1 5V19M9.7 5V19M14.3 5V19M18.9 5V19M2 16L22 8"),
    "cards": at(15, 12, _frame(-5.5, -8, 11, 16), turn=10) + _path("M7.2 5.2L3.8 6Q1.8 6.5 2.3 8.5L4.6 18.5"),
    "help": _circle(12, 12, 9.5) + _path("M9.2 9.5C9.2 6 14.8 6 14.8 9.5C14.8 11.5 12 11.5 12 13.5") + _dots((12, 17)),
    "rules": _path("M3 5H12.5M18 5H21M3 12H5.5M11 12H21M3 19H12.5M18 19H21")
    + _circle(15.2, 5, 2.3)
    + _circle(8.2, 12, 2.3)
    + _circle(15.2, 19, 2.3),
    "options": _gear(),
    "stats": _path("M3 4V18Q3 20 5 20H21M7 15L11 10L15 13L20 6"),
    "history": _path("M3.8 14.5A8.6 8.6 0 1 0 5.8 6.2L3.2 9M3 4.5V9H7.5M12 7.8V12.3L15 14.2"),
    "train": _circle(12, 12, 9.5) + _circle(12, 12, 5.2) + _dots((12, 12), radius=1.8),
    "calendar": _frame(4, 5, 16, 16)
    + _path("M4 10H20M8 3V6M16 3V6")
    + _dots((8.5, 14), (12, 14), (15.5, 14), (8.5, 17.3), (12, 17.3), radius=1),
    "keypad": _dots(*((x, y) for x in (6, 12, 18) for y in (4, 9.4, 14.8)), (12, 20.2), radius=1.8),
    "link": group(
        _path("M-3 -4H-6.5A4 4 0 0 0 -6.5 4H-3M3 -4H6.5A4 4 0 0 1 6.5 4H3M-4 0H4"),
        transform="translate(12 12) rotate(-45)",
    ),
    "copy": _frame(9, 9, 12, 12) + _path("M5 15Q3 15 3 13V5Q3 3 5 3H13Q15 3 15 5"),
    "export": _path(f"{_TRAY}M12 15V4M7.5 8L12 3.5L16.5 8"),
    "import": _path(f"{_TRAY}M12 3.5V14.5M7.5 10.5L12 15L16.5 10.5"),
    "play": _path("M7.5 4.5L19.5 12L7.5 19.5Z"),
    "pause": _frame(6, 5, 4, 14, 1) + _frame(14, 5, 4, 14, 1),
    "keyboard": _frame(2, 5, 20, 14) + _path("M8 15H16") + _dots(*((x, 10) for x in (6.3, 10.1, 13.9, 17.7))),
    "backspace": _path("M8.5 5H20Q22 5 22 7V17Q22 19 20 19H8.5L2 12ZM11.5 9.2L17 14.8M17 9.2L11.5 14.8"),
    "trophy": _path("M7 3H17V9.5A5 5 0 0 1 7 9.5ZM7 5H3Q3 11 7.3 11.3M17 5H21Q21 11 16.7 11.3M12 15V20M8 21H16"),
    "flame": _path(
        "M12.6 2.5C13 7.5 19 9 19 14.8A7 6.7 0 0 1 5 14.8Q5 11.5 7.3 9.3Q7.8 11.5 9.7 12.3Q8.3 6.3 12.6 2.5Z"
    ),
    "eye": _path("M2 12C6.5 3.3 17.5 3.3 22 12C17.5 20.7 6.5 20.7 2 12Z") + _circle(12, 12, 2.8),
    "door": _path("M13 3H6Q4 3 4 5V19Q4 21 6 21H13M10 12H21M17 8L21 12L17 16"),
    "globe": _circle(12, 12, 9.5) + _path("M2.5 12H21.5M12 2.5C6.7 7.5 6.7 16.5 12 21.5C17.3 16.5 17.3 7.5 12 2.5Z"),
    "chip": _chip(),
    "lab": _path("M8.5 3H15.5M10 3V9.5L4.6 18.6Q3.4 21 6 21H18Q20.6 21 19.4 18.6L14 9.5V3M7 15H17"),
    "hit": _frame(4.5, 2.5, 15, 19, 2.5) + _path("M12 8.5V15.5M8.5 12H15.5"),
    "stand": _path(
        "M8 13V5.5M11.7 11V3M15.4 11V4M19 7V15Q19 21.5 13 21.5Q9.5 21.5 7.5 18.5L3.5 12.5Q5.5 10.5 8 14.5V13"
    ),
    "double": _path("M2.5 9.5L9.5 16.5M9.5 9.5L2.5 16.5M13.5 8.5C13.5 3.5 21.5 3.5 21 9C20.7 12 13.5 15 13.5 19H21.5"),
    "split": _path("M12 21V14L4.5 5M12 14L19.5 5M4 10V4.5H9.5M20 10V4.5H14.5"),
    "surrender": _path("M5 21.5V3M5 4.5C10 1.5 14 7.5 20 4.5V14C14 17 10 11 5 14"),
    "insure": _path("M12 2.5Q16 5 20 5.3V12Q20 18.5 12 21.5Q4 18.5 4 12V5.3Q8 5 12 2.5Z"),
    "decline": _circle(12, 12, 9) + _path("M5.8 5.8L18.2 18.2"),
    "player": _circle(12, 8, 4) + _path("M4.5 21Q4.5 14.5 12 14.5T19.5 21"),
    "lock": _frame(4.5, 10.5, 15, 10.5) + _path("M8 10.5V7.5A4 4 0 0 1 16 7.5V10.5M12 14.8V16.8"),
    "glint": shape("M12 0Q13.5 10.5 24 12Q13.5 13.5 12 24Q10.5 13.5 0 12Q10.5 10.5 12 0Z", "#000", stroke="none"),
    "star": _star("#000"),
    "star-hollow": _star("none"),
}


def files() -> dict[str, str]:
    pen = {"fill": "none", "stroke": "#000", "stroke_width": "2", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return {f"icons/{name}": document("0 0 24 24", group(drawing, **pen)) for name, drawing in _ICONS.items()}
