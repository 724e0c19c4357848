"""The game in the user's language."""
