"""The drills, and the primer on counting."""
