"""The stops of the tour, declared as data."""
