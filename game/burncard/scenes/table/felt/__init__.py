"""Where the cards, chips and furniture of each game lie."""
