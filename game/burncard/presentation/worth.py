"""The coach's figures in writing: a count, and an average gain or cost in chips or points."""

from burncard.engine.rules import GameKind

UNITS = {GameKind.CASINO: "chips", GameKind.SOLITAIRE: "points"}
SMALLEST_AMOUNT = 0.005  # anything less would print as nothing


def signed(number: float, places: int | None = None) -> str:
    """Such as +2, −0.5 or 0, which has no sign however it was rounded."""
    size = f"{abs(number):g}" if places is None else f"{abs(number):,.{places}f}"
    return ("+" if number > 0 else "−") + size if size.strip("0.") else size


def worth_text(amount: float) -> str:
    """Signed, to as many places as tell small amounts apart."""
    return signed(amount, 2 if abs(amount) < 10 else 1) if round(amount, 2) else "0"


def cost_text(amount: float, game: GameKind) -> str:
    """Such as "0.35 chips"."""
    return f"{worth_text(amount).removeprefix('+') if amount >= SMALLEST_AMOUNT else 'under 0.01'} {UNITS[game]}"
