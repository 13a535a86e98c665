"""The coach's figures in writing: a count, and an average gain or cost in chips or points."""

from burncard.engine.rules import GameKind
from burncard.locale import NC_, _, number_text

_WITH_UNIT = {
    GameKind.CASINO: NC_("after a decimal, such as 0.35", "{amount} chips"),
    GameKind.SOLITAIRE: NC_("after a decimal, such as 0.35", "{amount} points"),
}
SMALLEST_AMOUNT = 0.005  # anything less would print as nothing


def signed(number: float, places: int | None = None) -> str:
    """Such as +2, −0.5 or 0, which has no sign however it was rounded."""
    size = number_text(abs(number), "g" if places is None else f",.{places}f")
    return ("+" if number > 0 else "−") + size if size.strip("0.,") else size


def signed_percent(share: float) -> str:
    """Such as +1.5%, with the language's own percent sign."""
    size = number_text(abs(share), ".1%")
    return ("+" if share > 0 else "−") + size if round(share, 3) else size


def worth_text(amount: float) -> str:
    """A signed amount, to as many places as tell small amounts apart."""
    return signed(amount, 2 if abs(amount) < 10 else 1) if round(amount, 2) else "0"


def with_unit(figure: str, game: GameKind) -> str:
    """A written amount with the game's unit, such as "0.35 chips"."""
    return _(_WITH_UNIT[game]).format(amount=figure)


def cost_text(amount: float, game: GameKind) -> str:
    """Such as "0.35 chips", or "under 0.01 chips"."""
    if amount < SMALLEST_AMOUNT:
        return _("under {amount}").format(amount=with_unit(number_text(0.01), game))
    return with_unit(worth_text(amount).removeprefix("+"), game)
