"""Choosing a counting system, and making one's own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.counting.correlations import INSURANCE_EFFECTS, correlation, removal_effects
from burncard.counting.systems import MAX_START, MAX_TAG, OWN, SYSTEMS, CountingSystem, fault_in
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.locale import N_, _, number_text, pgettext
from burncard.presentation.method_words import start_sentence
from burncard.presentation.words import sentences
from burncard.presentation.worth import signed
from burncard.scenes.counting import parts
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.kit.page import Page
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control
from burncard.ui.widgets import Figure

_RATED_AT = PRESETS["classic"]  # of the tables whose effects of removal are stored, the nearest to that of the books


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
        form.keep_together()
        form.paragraph(sentences(kind_sentence(system), start_sentence(system)), theme.SMALL)
        if system.key == OWN:
            form.buttons(Button(Control("edit", _("Change the tags"), self.opener(TagDialog))))
        form.heading(_("Correlations"))
        form.figures(*correlations(system.tags))
        form.keep_together()
        form.paragraph(_("How closely the tags follow what each card is really worth. 1 is perfect."), theme.SMALL)
        if not system.by_true_count or system.own_start is not None:
            starts = {start: signed(start) for start in range(-MAX_START, MAX_START + 1)}
            start = max(-MAX_START, min(MAX_START, int(system.start(self._decks))))
            form.stepper("start", _("Start at your table"), starts, start, self._start_at)

    def _choose(self, key: str) -> None:
        named = SYSTEMS | {each.key: each for each in self.player.settings.own_starts}
        system = self.player.settings.own_system if key == OWN else named[key]
        if system is None:
            self.shell.push(TagDialog(self.shell))
        elif key != self.player.method.system.key:
            use_system(self.shell, system)
            figures = parts.figures_sentence(correlations(system.tags))
            self.shell.host.announce(sentences(parts.tags_sentence(system), figures))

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
        steps = {half / 2: parts.tag_text(half / 2) for half in range(-2 * MAX_TAG, 2 * MAX_TAG + 1)}
        caption = _("Tag for {ranks}").format(ranks=parts.rank_plural(self._value))
        form.stepper("tag", caption, steps, self._tags[self._value - 1], self._set_tag)
        form.heading(_("Correlations"))
        form.figures(*correlations(self._tags))
        total = _("A deck adds up to {count}.").format(count=signed(self._system.deck_sum))
        form.paragraph(fault_in(self._tags) or sentences(total, kind_sentence(self._system)), theme.SMALL)

    def footer(self) -> Sequence[Button]:
        return [
            Button(Control("cancel", _("Cancel"), self.leave)),
            default_button("save", _("Save"), self._save, fault_in(self._tags)),
        ]

    def _set_tag(self, tag: float) -> None:
        self._tags[self._value - 1] = tag if tag % 1 else int(tag)

    def _save(self) -> None:
        use_system(self.shell, self._system)
        self.leave()
