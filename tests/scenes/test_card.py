import re
from dataclasses import replace

from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.presentation.card import PrintedCard
from burncard.scenes.chart import ChartScene
from burncard.strategy.chart import chart_for
from tests.support.driver import Driver

STRIP = PRESETS["strip"]


def rows_on(page):
    """Each table's rows, as their cells' text by their label."""
    tables = {}
    for title, table in re.findall(r"<caption>(\w+).*?</caption>(.*?)</table>", page, re.DOTALL):
        rows = [re.sub(r"<(?!td).*?>", "", line) for line in table.splitlines()[1:]]
        tables[title] = {label: " ".join(cells) for label, *cells in (re.split("<td.*?>", row) for row in rows)}
    return tables


def test_the_chart_screen_saves_the_card():
    driver = Driver((360, 640), touch=True)
    driver.player.casino.set_rules(STRIP)
    driver.tap("training", "chart", "card")
    page = driver.host.exported.pop("burncard-strip-chart.html")
    rows = rows_on(page)
    assert rows["Hard"]["16"] == "S S S S S H H Rh Rs Rh"
    assert rows["Soft"]["18"] == "S Ds Ds Ds Ds S S H H H"
    assert rows["Pairs"]["9,9"] == "P P P P P S P P S S"
    assert "Never take insurance." in page


def test_indices_are_printed_in_their_cells():
    driver = Driver()
    driver.open(ChartScene(driver.app, STRIP, counted=True))
    driver.tap("card")
    (page,) = driver.host.exported.values()
    assert rows_on(page)["Hard"]["12"].startswith("Sh+3 ")
    assert "Insure from +3 up." in page
    assert "Never take insurance" not in page


def test_a_table_s_name_stays_text_and_early_surrender_is_named():
    rules = replace(STRIP, hole_card=PRESETS["european"].hole_card)
    card = PrintedCard("../<b>Joe & Co</b>", rules, finish(chart_for(STRIP)))
    assert re.search("<h1>../&lt;b&gt;Joe &amp; Co&lt;/b&gt;</h1><p>6 decks, [^<]*early surrender", card.page())
    assert card.file_name == "burncard-b-joe-co-b-chart.html"
