"""Playing at the casino table."""
