"""Burn Card: casino blackjack and Blackjack Solitaire."""

import sys

__version__ = "1.1.0"

if sys.platform != "emscripten":  # no other program imports the game in a browser
    from game.released.finder import AliasFinder

    sys.meta_path.insert(0, AliasFinder())
