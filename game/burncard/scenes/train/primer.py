"""Card counting, for someone who has never tried it."""

from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK
from burncard.scenes.counting import parts
from burncard.scenes.kit.illustrations import fan, picture
from burncard.scenes.kit.page import Page
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.sheet import Align

_EXAMPLE = ("5H", "3C", "KS", "8D", "6S")
_ROOM_FOR_CARDS = 600  # in a lower window they would push the last step out of sight


class PrimerScene(Page):
    title = "How to count"
    read_aloud = True

    def fill(self, form: Form) -> None:
        system = self.player.settings.system
        form.paragraph("Tens and aces help you, and small cards help the dealer. A count tells you which are left.")
        form.heading("1. Keep a running count")
        start = "0" if system.balanced else f"0 with one deck, and {system.deck_sum:g} lower for each further deck"
        form.paragraph(f"Start each shuffle from {start}. For every card you see, add its {system.name} tag:")
        form.keep_together()
        parts.add_tags(form, system)
        form.keep_together()
        self._example(form, system)
        if system.balanced:
            form.heading("2. Turn it into a true count")
            form.paragraph("Divide by the decks left. With half a deck to come, +2 becomes +4.")
        else:
            form.heading("2. Use it as it stands")
            form.paragraph(f"{system.name} is unbalanced: it drifts upward as cards are dealt, so you never divide.")
        form.heading("3. Bet more when it is high")
        form.paragraph("The edge is small, and there only if you play by the chart, so learn that first.")

    def _example(self, form: Form, system: CountingSystem) -> None:
        tags = [system.tags[card.value - 1] for name in _EXAMPLE for card in DECK if str(card) == name]
        groups = [fan(parts.tag_text(tag), name) for name, tag in zip(_EXAMPLE, tags, strict=True)]
        if form.sheet.box.h >= _ROOM_FOR_CARDS * form.sheet.text_scale:
            picture(form, groups)
            form.keep_together()
        form.paragraph(f"A 5, a 3, a king, an 8 and a 6 add up to {parts.signed(sum(tags))}.", theme.NOTE, Align.CENTRE)
