"""The app and its window: starting, commands, the first screen, and which game is open."""
