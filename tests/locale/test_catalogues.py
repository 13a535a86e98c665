"""The .po files are sound, and the tools refuse a translation that would break the game."""

import io
from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog

from burncard.ui.assets import Font, Typeface
from tools.languages import catalogues, worksheet
from tools.languages.catalogues import TRANSLATED
from tools.languages.compiling import FOLDER, compiled, forms, read

ROUNDS = "One round at {table}", "{n:,} rounds at {table}"


def catalogue(code, english):
    catalog = Catalog(code)
    if code == "es":
        catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    catalog.add(english, ("",) * catalog.num_plurals if isinstance(english, tuple) else "", [("a.py", 0)])
    return catalog, *worksheet.numbered(catalog)


def test_every_catalogue_is_offered():
    assert {path.stem for path in FOLDER.glob("*.po")} == set(TRANSLATED)


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_compiles_and_the_fonts_have_its_letters(code):
    used = "".join(GNUTranslations(io.BytesIO(compiled(read(code))))._catalog.values())
    letters = "".join(sorted(each for each in set(used) if each.isprintable()))
    for face in Typeface:
        assert [each for each in letters if Font(face, 20).suited(each)[1] != each] == []


@pytest.mark.parametrize(
    ("code", "english", "translation", "reason"),
    [
        ("es", "Deal {n}", "Reparto", "lacks {n}"),
        ("es", "Deal {n:,}", "Reparto {n}", "lacks {n:,}"),
        ("es", "Deal {n}", "Reparto {n} {de}", "has no {de}"),
        ("es", "Deal {n}", "Reparto {n", "brace"),
        ("es", "Deal", "", "1 form"),
        ("es", ROUNDS, "{n:,} rondas en {table}", "2 forms"),
        ("ru", ROUNDS, "a {table} || {n:,} b {table} || {n:,} c {table}", "lacks {n:,}"),  # the first serves 21 too
    ],
)
def test_a_faulty_translation_is_not_loaded_and_would_not_compile(code, english, translation, reason):
    catalog, number = catalogue(code, english)
    (refusal,) = worksheet.load(catalog, f"{number} {translation}")
    assert reason in refusal
    message = catalog[forms(english)[0]]
    assert not any(forms(message.string))
    if translation:
        message.string = tuple(translation.split(" || "))
        with pytest.raises(ValueError, match=r"\.po"):
            compiled(catalog)


def test_a_sound_translation_is_loaded_and_a_missing_or_doubtful_one_stays_english():
    catalog, number = catalogue("es", ROUNDS)
    assert list(worksheet.load(catalog, f"# a.py\n{number} Una en {{table}} || {{n:,}}~en {{table}}\n")) == []
    catalog.add(("a yak", "yaks"), ("", ""))
    catalog.add("Hit", "Golpear", flags=["fuzzy"])
    spoken = GNUTranslations(io.BytesIO(compiled(catalog)))
    assert spoken.ngettext(*ROUNDS, 2) == "{n:,}\u00a0en {table}"
    assert (spoken.ngettext("a yak", "yaks", 2), spoken.gettext("Hit")) == ("yaks", "Hit")


def test_a_translation_whose_english_is_gone_is_dropped(tmp_path, monkeypatch):
    entries = 'msgid "Hit"\nmsgstr "Karte"\n\nmsgid "Gone"\nmsgstr "Fort"\n\n#~ msgid "Older"\n#~ msgstr "Alt"\n'
    (tmp_path / "de.po").write_text(entries)
    monkeypatch.setattr(catalogues, "template", lambda: catalogue("de", "Hit")[0])
    for module in ("catalogues", "compiling"):
        monkeypatch.setattr(f"tools.languages.{module}.FOLDER", tmp_path)
    catalogues.write(catalogues.updated("de"))
    assert [(each.id, each.string) for each in read("de") if each.id] == [("Hit", "Karte")]
    assert not read("de").obsolete
