"""Card counting, for someone who has never tried it."""

from game.coach.counting import SYSTEMS
from game.scenes.counting import parts
from game.scenes.page import Page
from game.ui.form import Form


class PrimerScene(Page):
    title = "How to count"

    def fill(self, form: Form) -> None:
        system = SYSTEMS[self.player.settings.count_system]
        form.heading("Why it works")
        form.paragraph(
            "Tens and aces favour you: they make blackjacks, win doubles and bust the dealer. "
            "Small cards favour the dealer. A count tells you which kind is left."
        )
        form.heading("1. Keep a running count")
        start = "0" if system.balanced else f"0 with one deck, and {system.deck_sum:g} lower for each further deck"
        form.paragraph(f"At the shuffle, start from {start}. For every card you see, add its {system.name} tag:")
        form.keep_together()
        parts.add_tags(form, system)
        if system.balanced:
            form.heading("2. Turn it into a true count")
            form.paragraph("Divide by the decks still to come. With half a deck left, +2 is a true count of +4.")
        else:
            form.heading("2. Use it as it stands")
            form.paragraph(f"{system.name} is unbalanced: it drifts upward as cards are dealt, so you never divide.")
        form.heading("3. Bet more when it is high")
        form.paragraph(
            "Bet one unit on a low count, and more as it climbs. The edge is small, and there only if you play "
            "every hand by the chart, so learn that first."
        )
