"""Backing up, restoring and importing."""
