"""What is showing on a table now, and the words for it."""
