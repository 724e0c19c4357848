"""The family's games and people, and what is counted from them."""
