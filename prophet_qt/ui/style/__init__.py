"""Colours, sizes and strokes."""
