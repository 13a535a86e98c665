"""The rules of both games. Standard library only, and no input or output."""
