import sys
from pathlib import Path

# These scripts are not a package: one called `packaging` would shadow the one that pip and pytest need.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging" / "app"))
