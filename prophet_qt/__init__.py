"""Prophet, the card game.

The public interfaces are the two commands and the file formats in docs/files.md. The modules are internal.
"""
