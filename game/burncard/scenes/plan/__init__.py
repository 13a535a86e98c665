"""The bet plan, and the saved tables side by side."""
