"""Looking back: statistics and history."""
