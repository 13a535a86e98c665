"""The training drills. Each is pure: it is handed its random generator and the time."""
