"""A page covered in lit felt."""

from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import FELTS

_GRAIN = 96
_LIGHT = 192  # the glow is smooth, so it is drawn this small and stretched


class Felt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._cloth = QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._cloth.size() != self.size() * ratio:
            self._cloth = _weave(self.size().width(), self.size().height(), ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)

    def hideEvent(self, event: object) -> None:
        self._cloth = QPixmap()


def _weave(width: int, height: int, ratio: float) -> QPixmap:
    lit, shaded = FELTS[look.felt]
    glow = QRadialGradient(_LIGHT / 2, _LIGHT * 0.44, _LIGHT * 0.78)
    glow.setColorAt(0.12, QColor(lit))
    glow.setColorAt(1, QColor(shaded))
    light = QImage(_LIGHT, _LIGHT, QImage.Format.Format_RGB32)
    with QPainter(light) as painter:
        painter.fillRect(light.rect(), glow)
    specks = Random(0).randbytes(_GRAIN**2).translate(bytes(value // 17 for value in range(256)))
    grain = QImage(specks, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)

    cloth = QPixmap(int(width * ratio + 0.5), int(height * ratio + 0.5))
    with QPainter(cloth) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(cloth.rect()), light)
        painter.fillRect(cloth.rect(), QBrush(grain.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)))
    cloth.setDevicePixelRatio(ratio)
    return cloth
