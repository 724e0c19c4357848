"""The felt and everything on it. It shows a Scene, and knows no more than the View inside."""
