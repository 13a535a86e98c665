"""The counting options and the player's method: their system, their true count, their plays and its files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.counting.correlations import INSURANCE_EFFECTS, correlation, removal_effects
from burncard.counting.indices import own_cell_count
from burncard.counting.method import Plays
from burncard.counting.systems import MAX_START, MAX_TAG, OWN, SYSTEMS, CountingSystem, Resolution, Rounding, fault_in
from burncard.engine.rules import PRESETS, Rules
from burncard.jobs import finish
from burncard.locale import N_, _, ngettext, number_text, pgettext
from burncard.presentation.method_words import known_name, start_sentence
from burncard.presentation.words import sentences, signed
from burncard.profile.settings import CountDisplay
from burncard.scenes.counting import files, parts
from burncard.scenes.counting.plays import IndicesScene, OwnChartScene
from burncard.scenes.kit.base import Dialog, Page, Shell
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Figure, default_button

_DISPLAYS = {
    CountDisplay.OFF: (N_("Off"), N_("The tables say nothing about the count.")),
    CountDisplay.SHOWN: (N_("Shown"), N_("The count is always in view.")),
    CountDisplay.ON_REQUEST: (N_("Hidden"), N_("Keep your own count, and ask to check it.")),
    CountDisplay.QUIZ: (N_("Quiz"), N_("You are asked for the count between rounds.")),
}
_EXAMPLES = {
    Rounding.FLOOR: N_("+1.7 counts as +1, and −0.3 as −1."),
    Rounding.TRUNCATE: N_("+1.7 counts as +1, and −0.3 as 0."),
    Rounding.ROUND: N_("+1.7 counts as +2, and −0.3 as 0."),
}
_STARTS = range(-MAX_START, MAX_START + 1)
_RATED_AT = PRESETS["classic"]  # of the tables whose effects of removal are stored, the nearest to that of the books


class CountingOptionsScene(Page):
    title = N_("Counting")

    def fill(self, form: Form) -> None:
        settings, name = self.player.settings, self.player.method.system.name
        form.heading(_("Your method"))
        method = Control("method", _("Your method: {system}").format(system=name), self.opener(MethodScene))
        form.link(method, icon="count", caption=name)
        form.keep_together()
        parts.add_tags(form, settings.system)
        displays = {display: _(words[0]) for display, words in _DISPLAYS.items()}
        form.segments("display", _("The count at the tables"), displays, settings.count_display, self._display)
        form.paragraph(_(_DISPLAYS[settings.count_display][1]), theme.SMALL)

    def _display(self, display: CountDisplay) -> None:
        self.player.change(count_display=display)
        self.announce(_(_DISPLAYS[display][1]))


class MethodScene(Page):
    title = N_("Your method")

    def __init__(self, shell: Shell, rules: Rules | None = None) -> None:
        """`rules` are those whose indices, chart and bets are meant: by default, the player's casino table's."""
        super().__init__(shell)
        self._given_rules = rules

    @property
    def rules(self) -> Rules:
        return self._given_rules or self.player.casino.next_rules

    def take_file(self, content: bytes) -> bool:
        return files.offer_file(self.shell, self.rules, content)

    def fill(self, form: Form) -> None:
        self._add_count(form)
        self._add_plays(form)
        form.heading(_("Files"))
        note = _("A method, your indices or your chart.")
        form.link(Control("import", _("Import a file"), picks_file=True), note, "import")
        form.heading(pgettext("heading", "Export"))
        form.buttons(
            self._export_button("method", _("Export the whole method"), _("Method")),
            self._export_button("indices", _("Export the indices as CSV"), _("Indices")),
            self._export_button("chart", _("Export the chart as CSV"), _("Chart")),
        )
        form.remark(_("Your bets belong to a table, and are set in its bet plan."))

    def _export_button(self, part: str, label: str, caption: str) -> Button:
        press = partial(files.export, self.shell, self.rules, part)
        return Button(Control(f"export-{part}", label, press), caption=caption)

    def _add_count(self, form: Form) -> None:
        method, change = self.player.method, self.player.change_method
        system = method.system
        form.heading(_("System"))
        label = _("System: {name}").format(name=system.name)
        choose = Control("system", label, self.opener(SystemScene, self.rules.decks))
        form.link(choose, icon="count", caption=system.name)
        form.keep_together()
        parts.add_tags(form, system)
        if system.by_true_count:
            ways = {Rounding.FLOOR: _("Round down"), Rounding.TRUNCATE: _("Truncate"), Rounding.ROUND: _("Nearest")}
            form.segments("rounding", _("True count"), ways, method.rounding, lambda way: change(rounding=way))
            form.remark(_(_EXAMPLES[method.rounding]))
        if system.by_true_count or method.counts_aces:
            sizes = pgettext("to the nearest", "Card"), _("¼ deck"), _("½ deck"), pgettext("to the nearest", "Deck")
            steps = dict(zip(Resolution, sizes, strict=True))
            caption = _("Judge the decks left to the nearest")
            form.segments("resolution", caption, steps, method.resolution, lambda step: change(resolution=step))
        if system.tags[0] == 0:
            note = _("Bet more when more aces are left than usual.")
            form.toggle("aces", _("Ace side count"), method.ace_side_count, lambda on: change(ace_side_count=on), note)

    def _add_plays(self, form: Form) -> None:
        method, caption = self.player.method, pgettext("how hands are played", "Play")
        ways = {Plays.CHART: _("By the chart"), Plays.INDICES: _("With indices")}
        form.segments("play", caption, ways, method.play, lambda play: self.player.change_method(play=play))
        form.keep_together()
        if method.play is Plays.INDICES:
            note = _("You play {indices}.").format(indices=known_name(method, self.rules.decks))
            form.link(Control("indices", _("Index plays"), self.opener(IndicesScene, self._given_rules)), note, "count")
        cells, caption = own_cell_count(method.cells), _("Your own chart")
        note = ngettext("{n} cell is your own.", "{n} cells are your own.", cells).format(n=cells)
        note = note if cells else _("Change any cell that you play differently.")
        form.link(Control("own-chart", caption, self.opener(OwnChartScene, self.rules)), note, "chart")
        parts.add_judging(form, self.player)


def correlations(tags: Sequence[float]) -> list[Figure]:
    effects = {_("For betting"): finish(removal_effects(_RATED_AT)), _("For insurance"): INSURANCE_EFFECTS}
    return [Figure(name, number_text(correlation(tags, each), "z.2f"), theme.GOLD) for name, each in effects.items()]


def kind_sentence(system: CountingSystem) -> str:
    if system.by_true_count:
        return _("Balanced: divide it by the decks left.")
    return _("No true count is needed.") if system.balanced else _("Unbalanced: no true count is needed.")


def use_system(shell: Shell, system: CountingSystem) -> None:
    if system.key == OWN:
        shell.player.change(own_system=system)
    if (left := shell.player.method.system).key not in (system.key, OWN):
        others = tuple(each for each in shell.player.settings.own_starts if each.key != left.key)
        shell.player.change(own_starts=others if left.own_start is None else (*others, left))
    shell.player.change_method(system=system)


class SystemScene(Page):
    title = N_("Counting system")

    def __init__(self, shell: Shell, decks: int) -> None:
        super().__init__(shell)
        self._decks = decks

    def fill(self, form: Form) -> None:
        system = self.player.method.system
        names = {key: each.name for key, each in SYSTEMS.items()} | {OWN: pgettext("counting system", "Custom")}
        parts.add_choices(form, "system", _("System"), names, system.key, self._choose, across=3)
        parts.add_tags(form, system)
        form.remark(sentences(kind_sentence(system), start_sentence(system)))
        if system.key == OWN:
            form.buttons(Button(Control("edit", _("Change the tags"), self.opener(TagDialog))))
        form.heading(_("Correlations"))
        form.figures(*correlations(system.tags))
        form.remark(_("How closely the tags follow what each card is really worth. 1 is perfect."))
        if not system.by_true_count or system.own_start is not None:
            start = max(-MAX_START, min(MAX_START, int(system.start(self._decks))))
            form.numbers("start", _("Start at your table"), _STARTS, start, self._start_at, signed)

    def _choose(self, key: str) -> None:
        named = SYSTEMS | {each.key: each for each in self.player.settings.own_starts}
        system = self.player.settings.own_system if key == OWN else named[key]
        if system is None:
            self.shell.push(TagDialog(self.shell))
        elif key != self.player.method.system.key:
            use_system(self.shell, system)
            self.announce(parts.tags_sentence(system), parts.figures_sentence(correlations(system.tags)))

    def _start_at(self, start: int) -> None:
        usual = replace(self.player.method.system, own_start=None)
        use_system(self.shell, usual if start == usual.start(self._decks) else replace(usual, own_start=start))


class TagDialog(Dialog):
    """It starts from the player's own tags, or else from those of the system that they use."""

    title = N_("Your own tags")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tags = list((self.player.settings.own_system or self.player.method.system).tags)
        self._value = parts.VALUES[0]

    @property
    def _system(self) -> CountingSystem:
        """A start that was chosen holds only while the tags stay as they were."""
        saved, tags = self.player.settings.own_system, tuple(self._tags)
        return saved if saved and saved.tags == tags else CountingSystem.own(tags)

    def fill(self, form: Form) -> None:
        tags = {value: parts.tag_text(self._tags[value - 1]) for value in parts.VALUES}
        parts.add_rank_keys(form, tags, self._value, partial(setattr, self, "_value"))
        steps = [half / 2 for half in range(-2 * MAX_TAG, 2 * MAX_TAG + 1)]
        caption = _("Tag for {ranks}").format(ranks=parts.rank_plural(self._value))
        form.numbers("tag", caption, steps, self._tags[self._value - 1], self._set_tag, parts.tag_text)
        form.heading(_("Correlations"))
        form.figures(*correlations(self._tags))
        total = _("A deck adds up to {count}.").format(count=signed(self._system.deck_sum))
        form.paragraph(fault_in(self._tags) or sentences(total, kind_sentence(self._system)), theme.SMALL)

    def footer(self) -> Sequence[Button]:
        save = default_button("save", _("Save"), lambda: use_system(self.shell, self._system), fault_in(self._tags))
        return [Button(Control("cancel", _("Cancel"), self.leave)), self.closing(save)]

    def _set_tag(self, tag: float) -> None:
        self._tags[self._value - 1] = tag if tag % 1 else int(tag)
