"""The journal of real play, and the writing of an entry."""
