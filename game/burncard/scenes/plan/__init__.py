"""The bet plan."""
