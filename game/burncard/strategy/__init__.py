"""What the coach knows: odds, the chart, advice and the review."""
