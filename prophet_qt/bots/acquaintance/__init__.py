"""Getting to know the rivals: a finished round shows every hand, and so how each of them bids and plays."""
