"""Changing the table in mid-game."""
