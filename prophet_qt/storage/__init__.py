"""Saved games, settings, history and CSV."""
