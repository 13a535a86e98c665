"""Choosing a language, and what does and does not change with it."""

from datetime import date

import pytest

from burncard.app import App
from burncard.counting.bets import Bets
from burncard.counting.play_files import chart_csv
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.locale import (
    LANGUAGES,
    DateStyle,
    _,
    date_text,
    language_tag,
    ngettext,
    number_text,
    pgettext,
    use_language,
    weekdays,
)
from burncard.notation.tables import shorthand
from burncard.planning.choosing import Wishes
from burncard.planning.journal import Entry
from burncard.planning.journal_file import log_text
from burncard.presentation.card import PrintedCard
from burncard.presentation.method_words import spelt_out
from burncard.presentation.plan_words import remedy_text
from burncard.profile.archive import record_text
from burncard.profile.method_file import method_text
from burncard.profile.storage import Cause, StorageError
from burncard.scenes.counting.parts import tag_text
from burncard.scenes.kit.base import Notice
from burncard.strategy.chart import chart_for
from burncard.training.tour import TAUGHT_PLAN
from tests.support.driver import Driver, FakeHost
from tests.support.friends import challenge
from tests.support.memory import MemoryStorage
from tests.support.page import make_a_page
from tools.languages.catalogues import compiled_afresh


def host_in(*device_languages, storage=None):
    host = FakeHost((400, 700), 1, False, storage or MemoryStorage(), "")
    host.device_languages = device_languages
    return host


@pytest.mark.parametrize(
    ("device", "spoken"),
    [(["es-MX", "en"], "es"), (["nl", "pt"], "pt-BR"), (["en-US", "de"], "en"), (["ja"], "en"), ([], "en")],
)
def test_the_game_follows_the_device(device, spoken):
    App(host_in(*device))
    assert language_tag() == spoken


@pytest.mark.parametrize(("linked", "spoken"), [("", "fr"), ("RU", "ru"), ("xx", "fr")])
def test_a_choice_outlasts_the_visit_and_a_link_overrides_it_without_replacing_it(linked, spoken):
    App(first := host_in("de")).languages.choose("fr")
    host = make_a_page(host_in("de", storage=first.storage))
    host.linked_language = linked
    App(host)
    assert language_tag() == spoken
    App(host_in("de", storage=first.storage))
    assert language_tag() == "fr"


def test_choosing_at_a_table_changes_its_words_at_once_and_keeps_the_hand():
    driver = Driver(first_deal=2)
    driver.app.open_table(GameKind.CASINO)
    driver.settle()
    driver.tap("chip-5", "deal")
    record = driver.scene.game.record
    driver.tap("menu", "options", "language", "language-ru")
    assert driver.scene.heading == driver.host.said[-1] == _("Language") != "Language"
    driver.tap("back", "back")
    assert driver.scene.game.record == record
    assert driver.control("hit").keys[0] == "h"
    assert {pgettext("move", "Hit"), "H"} <= {each.text for each in driver.app.sheet.written}


def test_a_language_is_taken_when_it_arrives_even_if_the_choice_cannot_be_saved():
    def refuse(*_):
        raise StorageError(Cause.BLOCKED)

    driver = Driver()
    driver.host.language_files, driver.host.storage.write = lambda pack: None, refuse
    driver.speak("es")
    assert language_tag() == "en"
    del driver.host.language_files
    driver.send()
    assert language_tag() == "es"
    assert _("Options") in [placed.control.label for placed in driver.app.sheet.controls]


def test_a_language_that_cannot_be_had_gives_way_to_english_and_says_so():
    def fail(pack):
        raise OSError

    driver = Driver(language="es")
    driver.host.language_files = fail
    driver.speak("de")
    assert language_tag() == "en"
    assert isinstance(driver.scene, Notice)
    assert LANGUAGES["de"] in driver.text


@pytest.mark.parametrize(
    ("code", "written", "first_day"),
    [
        ("de", "1.234,5|25 %|25. Dezember|Dezember 2026", 0),
        ("es", "1.234,5|25 %|25 de diciembre|diciembre de 2026", 0),
        ("fr", "1 234,5|25 %|25 décembre|décembre 2026", 0),
        ("pt_BR", "1.234,5|25%|25 de dezembro|dezembro de 2026", 6),
        ("ru", "1 234,5|25 %|25 декабря|Декабрь 2026 г.", 0),  # noqa: RUF001
    ],
)
def test_numbers_dates_and_weeks(code, written, first_day):
    use_language(compiled_afresh(code))
    day = date(2026, 12, 25)
    texts = number_text(1234.5), number_text(0.25, ".0%"), date_text(day), date_text(day, DateStyle.MONTH)
    assert "|".join(texts).replace("\u00a0", " ") == written
    assert weekdays()[0][0] == first_day
    assert all(date_text(day, style) for style in DateStyle)


def test_a_risk_and_half_tags_are_written_as_the_language_writes_them():
    use_language(compiled_afresh("de"))
    wishes = Wishes(PRESETS["strip"], Bets(), 8, 1000, TAUGHT_PLAN.unit, risk=0.0025)
    assert "0,25\u00a0%" in remedy_text(TAUGHT_PLAN, wishes, wishes)
    assert [tag_text(tag) for tag in (-0.5, 1.5)] == ["−½", "+1½"]
    assert "2:0,5 " in spelt_out(CountingSystem.own(SYSTEMS["wong-halves"].tags))


@pytest.mark.parametrize(
    ("code", "said"), [("pt_BR", ["0 rodadas", "1 rodada", "2 rodadas"]), ("fr", ["0 manche", "1 manche", "2 manches"])]
)
def test_zero_is_plural_in_brazil_and_singular_in_french(code, said):
    use_language(compiled_afresh(code))
    assert [ngettext("{n:,} round", "{n:,} rounds", n).format(n=n) for n in range(3)] == said


@pytest.mark.parametrize(
    "sentence",
    [
        "You made no error in {n} round{s}.",
        "More shoes follow, if need be, to reach {n} round{s} and to test each skill.",
        "It takes at least {n} shoe{s}.",
        "In all, you need at least {n} round{s}.",
    ],
)
def test_the_rehearsals_counted_sentences_agree_with_their_number(sentence):
    use_language(compiled_afresh("ru"))
    forms = sentence.replace("{s}", ""), sentence.replace("{s}", "s")
    assert len({ngettext(*forms, 21), ngettext(*forms, 26), *forms}) == 4


def test_russian_has_three_plurals_and_an_unknown_sentence_stays_english():
    use_language(compiled_afresh("ru"))
    one, few, many, twenty_one = (ngettext("{n:,} round", "{n:,} rounds", n) for n in (1, 3, 5, 21))
    assert one == twenty_one != few != many
    assert ngettext("{n} yak", "{n} yaks", 21) == "{n} yaks"


@pytest.mark.slow
def test_files_for_programs_stay_english_but_the_printed_card_does_not():
    entry = Entry(date(2026, 12, 25), 123_450, 90, 0, "", "6D H17", 0)

    def files_in(language):
        rules = PRESETS["strip"]
        driver = Driver(language=language)
        driver.sit(game="casino", deal=2, rules="strip", moves=[])
        chart, method = finish(chart_for(rules)), driver.player.method
        texts = chart_csv(chart), method_text(method), record_text(driver.scene.game.record), shorthand(rules)
        texts += (challenge("Σοφία").link("https://example.com/"), log_text([entry]))
        return texts, PrintedCard("Mine", rules, chart).page()

    (english, _card), (longer, _card), (russian, card) = map(files_in, ("en", "long", "ru"))
    assert longer == russian == english
    assert '<html lang="ru">' in card
    assert _("{table}: strategy chart").format(table="Mine") in card
