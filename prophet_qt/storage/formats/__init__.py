"""Files that come and go. The saved game is one too, and keeps its released name `storage.gamefile`."""
