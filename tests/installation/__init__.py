"""Checks of installed copies. They need only the standard library, and the scripts that set up and build Prophet."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
