"""A card to keep: one table's chart as a web page that prints on one sheet, in black and white."""

import re
from html import escape
from typing import NamedTuple

from burncard.counting.indices import IndexSet
from burncard.counting.method import Method
from burncard.counting.systems import HI_LO, CountingSystem
from burncard.engine.rules import Rules
from burncard.locale import _, language_tag
from burncard.presentation import rule_words
from burncard.presentation.chart_rows import COLUMNS, PARTS, ChartRow, codes_in, legend_for, rows_of
from burncard.presentation.method_words import count_name, insurance_rule, method_line
from burncard.presentation.plan_words import bet_lines
from burncard.presentation.words import sentences
from burncard.strategy.chart import StrategyChart

# At this height of row, the longest chart fits A4 and Letter with its key, its rules and its bets, in every language.
# Each move has its own grey, but the letters say it all, so a printer that drops the shading loses nothing.
_STYLE = """
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 188mm; margin: 4mm auto; padding: 0 2mm; font: 10pt/1.3 Lato, Arial, sans-serif;
  color: #000; background: #fff }
h1 { font: bold 20pt/1.2 Georgia, serif; overflow-wrap: anywhere }
header { border-bottom: .6mm solid; padding-bottom: 2mm; font-size: 9pt }
main { display: flex; flex-wrap: wrap; gap: 0 6mm }
section { flex: 1 1 80mm }
table { width: 100%; margin-top: 3mm; border-collapse: collapse; table-layout: fixed; text-align: center }
caption { text-align: left; font: bold 12pt Georgia, serif }
caption span { float: right; font: 9pt/14pt Lato, Arial, sans-serif }
th:first-child { width: 11mm; white-space: nowrap }
td { height: 6.1mm; padding: 0; border: .2mm solid #000; font-weight: bold; font-size: 10pt }
sup { font-size: 7.5pt; line-height: 0 }
td.counted { font-size: 8pt; line-height: 1 }
ul { margin-top: 3mm; padding: 0; list-style: none; columns: 2; column-gap: 2mm; font-size: 8.5pt }
li { display: flex; align-items: center; gap: 1.5mm; padding-bottom: 1mm; break-inside: avoid; line-height: 1.1 }
li b { flex: 0 0 8mm; border: .2mm solid #000; text-align: center; line-height: 5mm }
section p { margin-top: 2mm; font-size: 8.5pt }
footer { margin-top: 3mm; border-top: .2mm solid; padding-top: 1.5mm; font-size: 8pt }
.R { outline: .7mm solid #000; outline-offset: -.8mm }
.S { background: #d0d0d0 }
.D { background: #1e1e1e; color: #fff }
.P { background: #707070; color: #fff }
aside b { font: bold 12pt Georgia, serif; display: block }
dl { display: grid; grid-template-columns: repeat(5, 1fr); text-align: center; font-size: 8pt; margin-top: 1mm }
dl div { border: .2mm solid #000; margin: 0 -.2mm -.2mm 0; white-space: nowrap }
dd { font-weight: bold; font-size: 9pt }
@media print { body { margin: 0 auto } }
"""


class PrintedBets(NamedTuple):
    method: Method
    unit: int
    outlook: str = ""  # what they win and risk, if that is known


class PrintedCard(NamedTuple):
    name: str  # of the table; it may be the player's own words
    rules: Rules
    chart: StrategyChart
    indices: IndexSet | None = None
    system: CountingSystem = HI_LO  # that the indices are for
    bets: PrintedBets | None = None
    own_cells: bool = False  # the chart's edge is then not known

    @property
    def file_name(self) -> str:
        return "-".join(["burncard", *re.findall(r"[^\W_]+", self.name.lower()), "chart.html"])

    @property
    def summary(self) -> str:
        rules = rule_words.rules_line(self.rules)
        if self.own_cells:
            return _("{rules}. Some cells are your own.").format(rules=rules)
        edge = rule_words.edge_words(self.chart.chart_house_edge_percent)
        said = _("{rules}. {edge} without counting.") if self.indices else _("{rules}. {edge} by this chart.")
        return said.format(rules=rules, edge=edge)

    def page(self) -> str:
        rows = {part: rows_of(self.chart, part, self.indices) for part in PARTS}
        hard, soft, pairs = (_table(_(PARTS[part]), rows[part]) for part in PARTS)
        legend = legend_for(codes_in(row for part in PARTS for row in rows[part]))
        key = "".join(f'<li><b class="{code[0]}">{_raised(code)}</b>{escape(words)}' for code, words in legend.items())
        title = _("{table}: strategy chart").format(table=self.name)
        return (
            f'<!DOCTYPE html>\n<html lang="{language_tag()}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(title)}</title><style>{_STYLE}</style>\n"
            f"<header><h1>{escape(self.name)}</h1><p>{escape(self.summary)}</p></header>\n"
            f"<main><section>{hard}<ul>{key}</ul><p>{escape(self._advice())}</p></section>\n"
            f"<section>{soft}{pairs}{self._bets()}</section></main>\n"
            f"<footer>{escape(self._small_print())}</footer></html>\n"
        )

    def _bets(self) -> str:
        if not self.bets:
            return ""
        method, unit, outlook = self.bets
        heading = _("Bets, by the {system} {count}").format(system=method.system.name, count=count_name(method.system))
        steps = "".join(f"<div><dt>{escape(at)}<dd>{escape(bet)}</div>" for at, bet in bet_lines(method.bets, unit))
        note = sentences(f"{method_line(method, self.rules.decks, with_tags=True)}.", outlook)
        return f"<aside><p><b>{escape(heading)}</b> {escape(note)}</p><dl>{steps}</dl></aside>\n"

    def _advice(self) -> str:
        insurance = _("Never take insurance.") if self.rules.insurance else ""
        if not self.indices:
            return insurance
        cells = _(
            "A cell of two lines goes by the {system} {count}. Sh over +4 means stand from +4 up, "
            "else hit. R0 over S+4 means surrender from 0 up if you may, else stand from +4 up, else hit."
        ).format(system=self.system.name, count=count_name(self.system))
        return sentences(cells, insurance_rule(self.indices) or insurance)

    def _small_print(self) -> str:
        return sentences(
            rule_words.dealer_words(self.rules),
            rule_words.double_words(self.rules),
            rule_words.split_words(self.rules),
            rule_words.surrender_words(self.rules),
            rule_words.house_rule_words(self.rules),
            _("Worked out by Burn Card."),
        )


def _table(title: str, rows: list[ChartRow]) -> str:
    heads = "".join(f'<th scope="col">{up}' for up in COLUMNS)
    body = "".join(f'\n<tr><th scope="row">{row.label}{_cells(row)}' for row in rows)
    over_heads = _("Dealer shows")
    return f"<table><caption>{title} <span>{over_heads}</span></caption><tr><th>{heads}{body}</table>"


def _raised(code: str) -> str:
    """A Charlie's number of cards is set small, to fit its cell."""
    return re.sub(r"\d", r"<sup>\g<0></sup>", code)


def _cells(row: ChartRow) -> str:
    return "".join(
        f'<td class="counted">{"<br>".join(cell.lines)}' if cell.lines else f'<td class="{code[0]}">{_raised(code)}'
        for code, cell in zip(row.codes, row.counted, strict=True)
    )
