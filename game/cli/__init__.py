"""The burncard command."""
