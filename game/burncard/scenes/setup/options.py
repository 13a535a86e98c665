"""The Options screen and those under it: the language, the felt and cards, and saved data."""

from collections.abc import Callable
from functools import partial

from burncard.engine.money import amount_text
from burncard.engine.rules import GameKind
from burncard.locale import LANGUAGES, N_, _, number_text, pgettext
from burncard.presentation import saves
from burncard.presentation.lessons import lesson_of
from burncard.presentation.words import sentences
from burncard.profile.archive import WholeSave
from burncard.profile.settings import CoachMode, Speed
from burncard.profile.storage import StorageError
from burncard.scenes.kit.base import Confirm, Page, Shell
from burncard.scenes.kit.illustrations import add_decor_choice, fan, picture
from burncard.scenes.routes import Route
from burncard.scenes.setup.backups import ask_to_replace, export_everything, risk_to_saves
from burncard.strategy.advice import Standard
from burncard.training.tour import STOPS, Stop
from burncard.ui import theme, widgets
from burncard.ui.form import ROW, Form
from burncard.ui.geometry import TARGET, Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Figure

_VOLUME_STEP = 10


class OptionsScene(Page):
    title = N_("Options")

    def fill(self, form: Form) -> None:
        settings, sets = self.player.settings, self._setter
        speeds = {Speed.SLOW: _("Slow"), Speed.NORMAL: _("Normal"), Speed.FAST: _("Fast"), Speed.INSTANT: _("Instant")}
        motions = {None: _("Follow device"), True: _("On"), False: _("Off")}
        coach_modes = {
            CoachMode.OFF: _("Off"),
            CoachMode.ON_REQUEST: _("On request"),
            CoachMode.AFTER_MISTAKES: _("After mistakes"),
            CoachMode.ALWAYS: _("Always"),
        }
        standards = {Standard.CHART: _("The chart"), Standard.EXACT: _("Exact play"), Standard.COUNT: _("My count")}
        form.link(Control("language", _(LanguageScene.title), self.opener(LanguageScene)), icon="globe")
        form.heading(_("Look and sound"))
        form.toggle("large-text", _("Larger text"), settings.large_text, sets("large_text"))
        form.toggle("four-colour", _("Four-colour deck"), settings.four_colour, sets("four_colour"))
        form.keep_together()
        picture(form, [fan("", "AS KH 8D 5C", step=1.14)], widest=56)
        form.link(Control("decor", _(DecorScene.title), self.opener(DecorScene)), icon="cards")
        form.custom(ROW, partial(self._draw_volume, form.sheet))
        form.segments("speed", _("Speed"), speeds, settings.speed, sets("speed"))
        form.segments("reduced-motion", _("Reduced motion"), motions, settings.reduced_motion, sets("reduced_motion"))

        form.heading(_("At the table"))
        form.toggle("show-totals", _("Show hand totals"), settings.show_totals, sets("show_totals"))
        form.keep_together()
        form.toggle("show-score", _("Show solitaire’s running score"), settings.show_score, sets("show_score"))
        note = _("Mirrors the buttons under your thumb.")
        form.toggle("left-handed", _("Left-handed layout"), settings.left_handed, sets("left_handed"), note)
        form.segments("coach", _("Coach"), coach_modes, settings.coach, sets("coach"))
        form.segments("standard", _("Judge my play by"), standards, settings.standard, sets("standard"))
        form.keep_together()
        form.note(_("Exact play weighs every card seen. My count adds a card counter’s index plays to the chart."))
        form.link(Control("counting", _("Card counting"), self.opener(Route.COUNTING_OPTIONS)), icon="count")

        form.heading(_("More"))
        form.buttons(
            Button(Control("keys", pgettext("keyboard", "Keys"), self.opener(Route.KEYS)), icon="keyboard"),
            Button(Control("data", _("Saved data"), self.opener(DataScene)), icon="export"),
        )
        form.keep_together()
        buttons = [Button(Control("tips", _("Show tips again"), self._show_tips))]
        if self.shell.host.can_full_screen:
            buttons.append(Button(Control("full-screen", _("Full screen"), self.shell.host.toggle_full_screen)))
        form.buttons(*buttons)

    def _draw_volume(self, sheet: Sheet, box: Box) -> None:
        """Like a stepper, but with a bar between its two buttons."""
        volume = self.player.settings.volume
        level = _("Volume {share:.0%}").format(share=volume / 100) if volume else _("Volume off")
        sheet.panel(box, theme.RAISED)
        picker, caption = box.cut_right(2 * TARGET + box.w * 0.28)
        down, picker = picker.cut_left(TARGET)
        up, track = picker.cut_right(TARGET)
        sheet.text(level, caption.cut_left(14)[1], theme.BODY, Align.LEFT, spoken=False)
        widgets.progress_bar(sheet, Box.around(track.centre, track.w, 6), volume / 100)
        for cell, word, label, icon, wanted, limit in (
            (down, "down", _("Turn it down"), "minus", max(0, volume - _VOLUME_STEP), _("The sound is off.")),
            (up, "up", _("Turn it up"), "plus", min(100, volume + _VOLUME_STEP), _("That is full volume.")),
        ):
            refusal = limit if wanted == volume else ""
            press = partial(self._set_volume, wanted)
            sheet.add(Control(f"volume-{word}", f"{level}. {label}", press, refusal=refusal), cell)
            sheet.icon(icon, cell.centre, 20, theme.FAINT if refusal else theme.IVORY)

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.player.change(**{setting: value})

    def _set_volume(self, volume: int) -> None:
        self.player.change(volume=volume)
        self.shell.sounds.volume = volume / 100
        self.shell.sounds.play("chips")

    def _show_tips(self) -> None:
        self.player.change(tips_seen=frozenset())
        self.shell.tell(_("The tips will show again as you play."))


class LanguageScene(Page):
    title = N_("Language")

    def fill(self, form: Form) -> None:
        languages = self.shell.languages
        for code, name in {"": _("Follow device"), **LANGUAGES}.items():
            choose, chosen = partial(languages.choose, code), code == languages.chosen
            form.buttons(Button(Control(f"language-{code or 'device'}", name, choose, selected=chosen)))
        if languages.coming:
            form.paragraph(_("Loading"), theme.NOTE, Align.CENTRE)


class DecorScene(Page):
    title = N_("Cloth and cards")

    def fill(self, form: Form) -> None:
        form.note(_("For the casino table. A star at a stop of the tour gives you its cloth and cards."))
        for stop in (None, *STOPS):
            add_decor_choice(form, stop, self._choice(stop))
        backs = Control("backs", _("Card backs"), self.opener(Route.CARD_BACKS))
        form.link(backs, _("For the solitaire. Full months earn them."), "cards")

    def _choice(self, stop: Stop | None) -> Control:
        tour, name = self.player.tour, _(lesson_of(stop).place) if stop else _("House green")
        refusal = _("Earn a star at stop {number}.").format(number=stop.number) if stop and not tour.stars(stop) else ""
        choose, chosen = partial(tour.choose_decor, stop), tour.decor is stop
        return Control(f"decor-{stop.name if stop else 'house'}", name, choose, (), refusal, chosen)


class DataScene(Page):
    title = N_("Saved data")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._list_copies()

    def _list_copies(self) -> None:
        self._copies = [(copy, saves.save_holds(copy)) for copy in self.player.archive.kept_aside()]

    def fill(self, form: Form) -> None:
        if problem := self.player.archive.not_saving:
            warning = saves.with_cause(_("Your progress is not being saved."), problem)
            form.paragraph(warning, theme.BODY.coloured(theme.BAD))
        elif risk := risk_to_saves(self.shell.host):
            form.paragraph(risk)
        elif self.shell.host.in_browser:
            form.paragraph(_("Every move is saved in this browser and nowhere else. Clearing its site data erases it."))
        else:
            form.paragraph(_("Every move is saved on this computer and nowhere else."))
        form.figures(
            Figure(_("Chips"), amount_text(self.player.casino.game.bankroll)),
            Figure(_("Casino rounds"), number_text(self.player.statistics.of(GameKind.CASINO).rounds)),
            Figure(_("Solitaires"), number_text(self.player.statistics.of(GameKind.SOLITAIRE).games)),
        )

        form.heading(_("Back up, or move to another device"))
        caption, note = _("Export everything"), _("One file with your games, chips, statistics, history and options.")
        form.link(Control("export", caption, partial(export_everything, self.shell)), note, "export")
        note = _("An export, or the record of one game. You are asked before anything is replaced.")
        dropping = "" if self.shell.host.in_browser else _("You can also drop it on this window.")
        # The host does the picking, and answers with the file.
        form.link(Control("import", _("Import a file"), picks_file=True), sentences(note, dropping), "import")

        if self._copies:
            form.heading(_("Progress that was replaced, newest first"))
        for index, (copy, holds) in enumerate(self._copies):
            form.paragraph(holds)
            form.keep_together()
            restore = Control(f"restore-{index}", _("Bring back"), partial(ask_to_replace, self.shell, copy))
            text = sentences(holds, _("It cannot be brought back afterwards. The progress that you are using stays."))
            ask = self.opener(Confirm, _("Delete this copy?"), text, _("Delete"), partial(self._delete, copy))
            delete = [Button(Control(f"delete-{index}", _("Delete"), ask))] if copy.key else []
            form.buttons(Button(restore, icon="history"), *delete)

    def _delete(self, copy: WholeSave) -> None:
        try:
            self.player.archive.delete_copy(copy)
        except StorageError as problem:
            self.shell.tell(saves.with_cause(_("It could not be deleted."), problem))
        self._list_copies()
