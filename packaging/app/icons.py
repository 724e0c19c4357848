"""The icon, in the format that this system wants."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_FORMATS = {"win32": ("ico", 256), "darwin": ("icns", 1024)}


def render(svg: Path, folder: Path, system: str = sys.platform) -> Path:
    _app = QGuiApplication.instance() or QGuiApplication(["icons", "-platform", "offscreen"])
    suffix, side = _FORMATS.get(system, ("png", 256))
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    target = folder / f"prophet-qt.{suffix}"
    if not image.save(str(target)):
        raise OSError(f"{target} could not be written")
    return target
