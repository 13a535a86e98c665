import pytest
from fontTools.ttLib import TTFont

from burncard.ui import assets, theme
from burncard.ui.assets import Font, Typeface
from burncard.ui.geometry import Box, Viewport
from burncard.ui.sheet import Sheet


@pytest.mark.parametrize("face", Typeface)
@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("MGM café", "MGM café"),
        ("cafe\u0301", "café"),
        ("Женя Σοφία Nguyễn Işık", "Женя Σοφία Nguyễn Işık"),  # noqa: RUF001
        ("Li 李明", "Li ••"),
        ("Sam 🎉\ufe0f\u200d", "Sam •"),
        ("𝐒am", "Sam"),  # noqa: RUF001
    ],
)
def test_a_name_is_drawn_as_nearly_as_the_fonts_allow(face, typed, drawn):
    assert Font(face, 20).suited(typed)[1] == drawn


@pytest.mark.slow
@pytest.mark.parametrize("file", [file for face in Typeface for file in face.sources], ids=lambda file: file.stem)
def test_what_a_font_has_is_known_exactly(file):
    found = {code for code in range(0x21, 0x2700) if assets._has(file, chr(code))}
    assert found == {code for code in TTFont(file).getBestCmap() if 0x21 <= code < 0x2700}


@pytest.mark.parametrize(("height", "lines"), [(44, ["Noch einmal", "versuchen"]), (20, ["Noch einmal versuchen"])])
def test_a_long_line_is_set_in_two_where_there_is_room(height, lines):
    sheet = Sheet(Viewport.of((400, 700), 1))
    sheet.text("Noch einmal versuchen", Box(0, 0, 90, height), theme.LABEL)
    assert [(each.text, each.cut_short) for each in sheet.written] == [(line, len(lines) == 1) for line in lines]
    assert sheet.spoken == ["Noch einmal versuchen"]


def test_a_word_that_nearly_fits_is_condensed():
    sheet = Sheet(Viewport.of((400, 700), 1))
    room = 0.9 * sheet.measure("Einstellungen", theme.SMALL)
    sheet.text("Einstellungen", Box(0, 0, room, 20), theme.LABEL)
    ((picture, _corner),) = sheet._layers[0]
    assert not sheet.written[0].cut_short
    assert picture.width <= room + 1


@pytest.mark.parametrize("text", [" ", "\N{NO-BREAK SPACE}", "\N{ZERO WIDTH JOINER}"])
def test_text_with_no_width_is_drawn_as_nothing(text):
    picture = Font(Typeface.REGULAR, 1).render(text, (255, 255, 255))
    assert not picture.get_bounding_rect()
