"""What to bet at each count, and what that wins and risks."""
