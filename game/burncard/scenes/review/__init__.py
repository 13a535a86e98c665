"""Going over a shoe or a game."""
