"""Index plays: the counts at which a counter leaves the chart."""
