"""The rehearsal: its briefing, its table and its report."""
