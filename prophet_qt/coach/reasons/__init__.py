"""One plain reason for a move. Each is said only where the simulated deals, or the rules alone, bear it out."""
