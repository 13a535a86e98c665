"""Keeps the translations in game/burncard/locale: see docs/languages.md."""
