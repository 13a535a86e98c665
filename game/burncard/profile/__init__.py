"""What is saved: settings, games in play, statistics and history."""
