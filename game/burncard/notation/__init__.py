"""Typed or saved text, in and out: cards, hands, tables, records and links."""
