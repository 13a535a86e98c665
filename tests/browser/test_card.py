import re
from dataclasses import replace

import pytest

from burncard.counting.bets import Bets, Ramp
from burncard.counting.method import Method, MyCount
from burncard.engine.rules import PRESETS, HoleCard
from burncard.jobs import finish
from burncard.locale import LANGUAGES, use_language
from burncard.presentation.card import PrintedBets, PrintedCard
from burncard.profile.tables import LONGEST_NAME
from burncard.strategy.chart import chart_for
from tools.languages.catalogues import compiled_afresh

STRIP = PRESETS["strip"]
MANY_STEPS = Bets(Ramp.through({count: count + 2 for count in range(12)}, lambda count: 1 + (count > 1)), 0, -1)
OUTLOOK = "Chips an hour: +1,234 ± 25. Risk of ruin with 1,000,000: 3.9% to 4.8%."


@pytest.mark.parametrize("bets", [None, PrintedBets(Method(bets=MANY_STEPS), 100, OUTLOOK)])
@pytest.mark.parametrize("code", LANGUAGES)
def test_the_fullest_card_prints_on_one_sheet_and_fits_a_phone(browser, code, bets):
    use_language(None if code == "en" else compiled_afresh(code))
    chart, codes = finish(chart_for(STRIP)), ("H", "S4", "Dh", "Ds3", "Rh", "Rs")
    unmerged = replace(chart, hard={total: (codes[total % 6],) * 10 for total in chart.hard})
    wordy = replace(STRIP, hole_card=HoleCard.NONE, original_bets_only=True, charlie=5, resplit_aces=True)
    indices = finish(MyCount().method.indices(STRIP))
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.set_content(PrintedCard("W" * LONGEST_NAME, wordy, unmerged, indices, bets=bets).page())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, paper
    page.close()
