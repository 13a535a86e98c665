"""Asking the coach: its prices and the strategy chart."""
