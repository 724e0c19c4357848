"""A game in progress: whose turn it is, who may look, undo and autosave. No Qt."""
