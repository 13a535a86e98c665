"""The rehearsal: a shoe with nothing shown, and how well it was counted, bet and played."""
