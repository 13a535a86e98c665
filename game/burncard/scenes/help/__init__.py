"""Reading how to play."""
