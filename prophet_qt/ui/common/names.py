"""Names that fit a width in a font."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF

from prophet_qt.text.names import shortened


def short_names(names: Sequence[str], font: QFont, width: float) -> list[str]:
    return list(_short_names(tuple(names), QFont(font), int(width)))


@lru_cache(maxsize=32)  # each of a table's names asks for all of them
def _short_names(whole: tuple[str, ...], font: QFont, width: int) -> tuple[str, ...]:
    metrics = QFontMetricsF(font)
    return tuple(shortened(whole, lambda text: metrics.horizontalAdvance(text) <= width))
