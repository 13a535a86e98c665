"""The gallery in a pseudo-language, which shows up unmarked text and numbers that skip the language's formats."""

import re
from gettext import NullTranslations

import pytest

from burncard.locale import LANGUAGES, _, use_catalogue
from burncard.scenes.kit.base import Notice
from burncard.ui.geometry import Viewport
from burncard.ui.interaction import PressGuard
from burncard.ui.sheet import Sheet
from tests.support.driver import Driver
from tests.support.marking import PSEUDO_FORMATS, PseudoCatalogue, accented, extracted_messages
from tools.gallery import cases

# What reads the same in every language.
UNTRANSLATED = (
    r"Burn Card",
    *map(re.escape, LANGUAGES.values()),
    r"Hi-Lo|KO|Hi-Opt II?|Omega II|Zen|Wong Halves|Red 7|Ace-Five|Uston APC",  # the counting systems
    r"Revere Point( Count)?|^Count$",  # one that takes two lines
    r"https?://\S+",
    r"(?<!\d)(?:10|[2-9]),(?:10|[2-9])(?!\d)",  # two cards
    r"[A-Z]",  # a rank, a key or a move's letter
    r"[DRPS][hsprd]",  # the chart's codes
    r"\d+D|[HS]17|N?DAS|N?RSA|[LE]S|ES10|ENHC|OBO|HSA|SP\d|DA2|D9|D10|CSM|NSP|NI|\dCC",  # table shorthand
    r"\d+%(?= \d+-\d+)",  # its depth, before the limits
)
# What the gallery's player types.
TYPED = (
    "The Hippodrome On Friday",
    "My Local",
    "Downtown, evenings",
    "hit_soft_71",  # in a file that is refused
)
_EXEMPT = re.compile(rf"(?<![^\W\d])(?:{'|'.join([*map(re.escape, TYPED), *UNTRANSLATED])})(?![^\W\d])")
_ENGLISH = re.compile(r"[A-Za-z%]|\d[.,]\d")

pytestmark = pytest.mark.usefixtures("unseen")


@pytest.fixture
def catalogue():
    use_catalogue(pseudo := PseudoCatalogue(), PSEUDO_FORMATS)
    yield pseudo
    use_catalogue(NullTranslations())


@pytest.fixture
def unmarked_in(catalogue, monkeypatch):
    """Runs a gallery case, and lists the unmarked text on every screen that it passes through."""
    texts, show_sheet = set(), PressGuard.show

    def read_sheet(guard, scene, sheet):
        texts.update([scene.heading], sheet.spoken, (each.text for each in sheet.written))
        texts.update(text for each in sheet.controls for text in (each.control.label, each.control.refusal))
        show_sheet(guard, scene, sheet)

    def run(show):
        driver = Driver()
        use_catalogue(catalogue, PSEUDO_FORMATS)
        driver.resize((1280, 720))
        texts.clear()
        driver.host.said.clear()
        show(driver)
        driver.resize((360, 640))  # a phone has shorter wordings of its own
        return sorted(text for text in texts.union(driver.host.said) if _ENGLISH.search(_EXEMPT.sub("", text)))

    monkeypatch.setattr(PressGuard, "show", read_sheet)
    return run


@pytest.mark.slow
@pytest.mark.parametrize("case", cases())
def test_all_text_is_marked_and_can_be_extracted(case, unmarked_in, catalogue):
    faults = [f"unmarked: {text}" for text in unmarked_in(cases()[case])]
    faults += [f"looked up but not extracted: {each}" for each in catalogue.looked_up - extracted_messages()]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_an_unmarked_word_is_found_even_in_the_slot_of_a_marked_sentence(unmarked_in):
    spliced = _("You {verb} on A,7 at 6D H17.").format(verb="stand")
    found = unmarked_in(lambda driver: driver.open(Notice(driver.app, "Plain", spliced)))
    assert {"Plain", spliced} <= set(found)


@pytest.mark.parametrize("number", ["5%", "0.5", "1,000"])
def test_a_number_that_skips_the_formats_is_found(unmarked_in, number):
    assert number in unmarked_in(lambda driver: driver.open(Notice(driver.app, _("Details"), number)))


def test_a_stamped_picture_is_not_kept_from_another_language(catalogue):
    def draw(sheet):
        sheet.text(_("Back"), sheet.box)

    sheet = Sheet(Viewport.of((400, 400), 1))
    sheet.stamp(draw)
    use_catalogue(NullTranslations())
    sheet.stamp(draw)
    assert [each.text for each in sheet.written] == [accented("Back"), "Back"]
