"""Playing Blackjack Solitaire: choosing a deal, the table and the result."""
