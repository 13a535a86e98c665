"""Burn Card: casino blackjack and Blackjack Solitaire."""

__version__ = "1.0.0"
