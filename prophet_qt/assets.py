"""Where the art, translations, sounds and weights are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel has them inside the package, a checkout beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
