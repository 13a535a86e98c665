"""What the two tables share: layout, pieces, the coach and the moves."""
