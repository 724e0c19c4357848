"""Computer players: a View goes in, a move comes out."""

import os

# The matrices are small: further BLAS threads only spin, and take the core that the window needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
