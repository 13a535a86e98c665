"""The vector art, as functions that return SVG text. `python -m assets.make_art` writes the files."""
