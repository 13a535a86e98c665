"""Today: the daily deal, the daily puzzle, the streak and the calendar."""
