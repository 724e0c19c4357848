"""Setting up a game: who plays, and by which rules."""
