"""Looking back at a game: its review, a solitaire's scores, and watching par and best."""
