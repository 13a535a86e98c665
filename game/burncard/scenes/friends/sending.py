"""Sending a challenge, or the answer to one."""

from collections.abc import Sequence
from dataclasses import replace

from burncard.engine.game import Record
from burncard.engine.money import signed_text
from burncard.locale import _
from burncard.notation.challenges import LONGEST_NICKNAME, Challenge, SignedGame, Subject
from burncard.presentation.words import sentences
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.typing import TextDialog
from burncard.ui.form import Form
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Look


def challenge_control(shell: Shell, record: Record, rounds: int = 0, helped: bool = False) -> Control:
    """For a finished solitaire, or for a finished puzzle of so many rounds."""

    def ask() -> None:
        shell.push(SendDialog(shell, Challenge(Subject.of(record, rounds), SignedGame.of("", record, helped))))

    refusal = _("A game with arranged cards cannot be sent.") if record.cards else ""
    return Control("challenge", _("Challenge a friend"), ask, (), refusal, types=needs_nickname(shell))


def name_of(entry: SignedGame) -> str:
    return entry.name or _("A friend")


def needs_nickname(shell: Shell) -> bool:
    return not shell.player.friends.value.nickname


class SendDialog(TextDialog):
    """Signs the challenge, or its answer if it has one, with a nickname, and sends the link."""

    def __init__(self, shell: Shell, challenge: Challenge) -> None:
        self._unsigned, host = challenge, shell.host
        if challenge.answer:
            title, note = _("Send your answer"), _("The link shows your friend both games, and your nickname.")
        else:
            title = _("Challenge a friend")
            note = _("Your friend sees your nickname and score, but no card or move until they have finished.")
        how = "" if host.in_browser else _("The link is copied, for you to paste into a message.")
        verb = _("Send link") if host.in_browser else _("Copy link")
        nickname = shell.player.friends.value.nickname
        super().__init__(
            shell, title, _("Nickname"), LONGEST_NICKNAME, self._sent, nickname, sentences(note, how), verb
        )

    @property
    def _signed(self) -> Challenge:
        challenge = self._unsigned
        if challenge.answer:
            return replace(challenge, answer=replace(challenge.answer, name=self.text))
        return replace(challenge, first=replace(challenge.first, name=self.text))

    def fill(self, form: Form) -> None:
        form.heading(_("Your nickname"))
        super().fill(form)

    def footer(self) -> Sequence[Button]:
        refusal = self.refusal if self.text else _("Type a nickname first, so that your friend knows who you are.")
        send = Control("send", self.verb, self.submit, ("enter",), refusal, shares="" if refusal else self._message())
        return [Button(send, Look.PRIMARY, "link")]

    def _message(self) -> str:
        challenge, address = self._signed, self.shell.host.public_url
        if challenge.answer:
            text = _("I have answered your Burn Card challenge. See who won:")
        elif challenge.subject.rounds:
            text = _("I made {score} on this Burn Card puzzle. Can you?")
        else:
            text = _("I scored {score} at Burn Card. Can you beat that with the same cards?")
        how = "" if address else _("In the game, choose Today, Friends and Open a link, and paste this:")
        return sentences(text.format(score=signed_text(challenge.first.score)), how, challenge.link(address))

    def _sent(self, nickname: str) -> None:
        own = set() if self._signed.answer else {self._signed.fingerprint}
        self.player.friends.update(lambda old: replace(old, nickname=nickname, sent=old.sent | own))
