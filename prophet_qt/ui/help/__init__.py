"""How to play, and the keys."""
