"""People against people: evenings, seasons and the family table. All of it is derived from the games in the book."""
