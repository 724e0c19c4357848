"""The book, the files that come and go, and the settings."""
