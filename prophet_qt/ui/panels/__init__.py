"""Pages and panels of the main window, other than the table."""
