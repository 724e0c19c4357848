"""The console tool, prophet-cli."""
