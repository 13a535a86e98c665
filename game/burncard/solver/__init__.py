"""The search for a solitaire deal's best score. The engine plays every move; this package only chooses them."""
