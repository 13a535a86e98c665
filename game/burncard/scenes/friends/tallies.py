"""The Friends screen: challenges that wait, the tally against each nickname, and a place to paste a link."""

from collections.abc import Sequence
from functools import partial

from burncard.engine.errors import BadInputError
from burncard.engine.rules import signed_text
from burncard.host.inputs import MOST_TYPED
from burncard.locale import N_, _, pgettext
from burncard.presentation.friends import name_of, outcome_text, subject_name, tally_text
from burncard.profile.friends import Match
from burncard.scenes.friends.receiving import open_match
from burncard.scenes.kit.base import Confirm, Page, Shell
from burncard.scenes.kit.illustrations import empty_state
from burncard.scenes.kit.typing import TextDialog
from burncard.scenes.routes import Route
from burncard.ui.sheet import Box, Control, Sheet
from burncard.ui.widgets import Button, Form, Look


class FriendsScene(Page):
    title = N_("Friends")

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self.player.friends.value.matches:
            return super().build_body(sheet, body, bar)
        text = _("Finish a solitaire deal or a puzzle, and choose Challenge a friend. Their results are kept here.")
        empty_state(sheet, body, _("Same cards, who wins?"), text, self.footer())
        return bar

    def fill(self, form: Form) -> None:
        friends = self.player.friends.value
        if friends.waiting:
            form.heading(_("Waiting for you"))
        for place, match in enumerate(reversed(friends.waiting)):
            _add_match(form, self.shell, f"waiting-{place}", match)
        form.heading(_("Your results"))
        for place, friend in enumerate({match.key[0]: match.theirs for match in reversed(friends.matches)}.values()):
            name, tally = name_of(friend), tally_text(friends.tally(friend.name))
            show = self.opener(FriendScene, friend.name, name)
            form.link(Control(f"friend-{place}", name, show), tally, "player")

    def footer(self) -> Sequence[Button]:
        note = _("Paste a friend’s link here, or their whole message.")
        ask = self.opener(
            TextDialog, _("Open a link"), _("Link"), MOST_TYPED, self._follow, note=note, verb=pgettext("verb", "Open")
        )
        return [Button(Control("paste", _("Open a link"), ask, ("o",), types=True), Look.PRIMARY, "link")]

    def _follow(self, text: str) -> None:
        if not any(Route.LINK(self.shell, word) for word in text.split() if "=" in word or "%" in word):
            raise BadInputError(_("There is no Burn Card link in that text."))


class FriendScene(Page):
    """Every match against one nickname, the latest first."""

    def __init__(self, shell: Shell, nickname: str, title: str) -> None:
        super().__init__(shell)
        self._nickname, self.title = nickname, title

    def fill(self, form: Form) -> None:
        friends = self.player.friends.value
        form.heading(tally_text(friends.tally(self._nickname)))
        for place, match in enumerate(reversed(friends.against(self._nickname))):
            _add_match(form, self.shell, f"match-{place}", match)

    def footer(self) -> Sequence[Button]:
        text = _("Your results against {name} and their challenges are deleted.").format(name=self.title)
        forget = partial(self._forget, self.player.friends.value.against(self._nickname))
        ask = self.opener(Confirm, _("Forget this friend?"), text, _("Forget"), forget)
        return [Button(Control("forget", _("Forget this friend"), ask))]

    def _forget(self, matches: list[Match]) -> None:
        self.player.friends.update(lambda old: old.without(matches))
        self.leave()


def _add_match(form: Form, shell: Shell, name: str, match: Match) -> None:
    friend, note = name_of(match.theirs), subject_name(match.challenge.subject, shell.player.today())
    if match.mine:
        caption = outcome_text(match.mine.score - match.theirs.score, friend)
    else:
        caption = _("{name} scored {score}").format(name=friend, score=signed_text(match.theirs.score))
    form.link(Control(name, caption, partial(open_match, shell, match)), note, "cards" if match.mine else "play")
