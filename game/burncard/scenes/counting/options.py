"""The counting options: the way to the player's method, and how the tables show the count."""

from burncard.locale import N_, _
from burncard.profile.settings import CountDisplay
from burncard.scenes.counting import parts
from burncard.scenes.kit.page import Page
from burncard.scenes.routes import Route
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.sheet import Control

_DISPLAYS = {
    CountDisplay.OFF: (N_("Off"), N_("The tables say nothing about the count.")),
    CountDisplay.SHOWN: (N_("Shown"), N_("The count is always in view.")),
    CountDisplay.ON_REQUEST: (N_("Hidden"), N_("Keep your own count, and ask to check it.")),
    CountDisplay.QUIZ: (N_("Quiz"), N_("You are asked for the count between rounds.")),
}


class CountingOptionsScene(Page):
    title = N_("Counting")

    def fill(self, form: Form) -> None:
        settings, name = self.player.settings, self.player.method.system.name
        form.heading(_("Your method"))
        method = Control("method", _("Your method: {system}").format(system=name), self.opener(Route.METHOD))
        form.link(method, name, icon="count")
        form.keep_together()
        parts.add_tags(form, settings.system)
        displays = {display: _(words[0]) for display, words in _DISPLAYS.items()}
        form.segments("display", _("The count at the tables"), displays, settings.count_display, self._display)
        form.paragraph(_(_DISPLAYS[settings.count_display][1]), theme.SMALL)

    def _display(self, display: CountDisplay) -> None:
        self.player.change(count_display=display)
        self.shell.host.announce(_(_DISPLAYS[display][1]))
