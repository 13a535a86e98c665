"""Plain searches of a solitaire, through the engine alone, to check the solver against."""


def every_line(game):
    """The highest score, by playing every line to its end."""
    if game.finished:
        return game.net
    return max(every_line(_after(game, move)) for move in game.legal())


def keyed_search(game, returned_in_key):
    """The highest score, supposing that only so many returned cards matter between deals (None for all of them)."""
    gains = {}

    def gain(game):
        if game.finished:
            return 0
        returned = tuple(card.value for card in game.returned[:returned_in_key])
        key = None if game.round else (game.above_burn, len(game.stock), returned)
        if key is None or key not in gains:
            children = (_after(game, move) for move in game.legal())
            gains[key] = max(child.net - game.net + gain(child) for child in children)
        return gains[key]

    return gain(game)


def _after(game, move):
    child = game.fork()
    child.apply(move)
    return child
