"""A game in progress: the host that runs it, the hot seat, the score pad, and saving. No Qt."""
