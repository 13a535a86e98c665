"""All that differs between the desktop and a browser."""
