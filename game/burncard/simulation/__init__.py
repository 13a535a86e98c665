"""Playing many rounds. None of it goes to the browser."""
