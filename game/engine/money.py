"""Money is counted in whole tenths of a chip (or point), so every pay-out is exact."""

TENTHS = 10


def to_chips(tenths: int) -> int | float:
    return tenths // TENTHS if tenths % TENTHS == 0 else tenths / TENTHS


def amount_text(tenths: int) -> str:
    """Such as 1,000 or −2.5."""
    whole, tenth = divmod(abs(tenths), TENTHS)
    return f"{'−' if tenths < 0 else ''}{whole:,}{f'.{tenth}' if tenth else ''}"


def signed_text(tenths: int) -> str:
    return ("+" if tenths > 0 else "") + amount_text(tenths)
