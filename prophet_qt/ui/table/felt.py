"""A page covered in lit felt."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, pen, pill, rounded, smooth, square, tint
from prophet_qt.ui.style.theme import CREAM, FELTS, GOLD

_SKY = ((0, "#141538"), (0.55, "#39306e"), (0.85, "#7d4a86"), (1, "#c9777a"))
_GRAIN = 96
_LIGHT = 192  # the glow is smooth, so it is drawn this small and stretched


class Felt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._cloth = QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def decorate(self, painter: QPainter) -> None:
        """What is painted here is baked into the cloth, until the size changes or `redecorate` is called."""

    def redecorate(self) -> None:
        self._cloth = QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._cloth.size() != self.size() * ratio:
            self._cloth = QPixmap.fromImage(_plain_cloth(self.width(), self.height(), ratio, look.felt))
            with smooth(self._cloth) as painter:
                self.decorate(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)

    def hideEvent(self, event: object) -> None:
        self._cloth = QPixmap()


@lru_cache(maxsize=1)  # a round's summary and the standings decorate the table's cloth anew
def _plain_cloth(width: int, height: int, ratio: float, felt: str) -> QImage:
    lit, shaded = FELTS[felt]
    glow = QRadialGradient(_LIGHT / 2, _LIGHT * 0.44, _LIGHT * 0.78)
    glow.setColorAt(0.12, QColor(lit))
    glow.setColorAt(1, QColor(shaded))
    light = QImage(_LIGHT, _LIGHT, QImage.Format.Format_RGB32)
    with QPainter(light) as painter:
        painter.fillRect(light.rect(), glow)
    specks = Random(0).randbytes(_GRAIN**2).translate(bytes(value // 17 for value in range(256)))
    grain = QImage(specks, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)

    cloth = QImage(int(width * ratio + 0.5), int(height * ratio + 0.5), QImage.Format.Format_RGB32)
    with QPainter(cloth) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(cloth.rect()), light)
        painter.fillRect(cloth.rect(), QBrush(grain.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)))
    cloth.setDevicePixelRatio(ratio)
    return cloth


def paint_rim(painter: QPainter, cloth: QRectF, rim: QRectF) -> None:
    """An oval table top, with the felt beyond it in shade."""
    width, radius = min(rim.width(), rim.height()) / 60, min(rim.width(), rim.height()) / 2
    beyond = QPainterPath()
    beyond.addRect(cloth)
    beyond.addRoundedRect(rim, radius, radius)
    painter.fillPath(beyond, tint("black", 62))
    for inward, line in (
        (-width / 2, pen(tint("black", 50), width)),
        (0, pen(tint(GOLD, 120), width / 4)),
        (1.6 * width, pen(tint(GOLD, 45), width / 6)),
    ):
        rounded(painter, inset(rim, inward), radius - inward, None, line)


def paint_night(painter: QPainter, cloth: QRectF, rim: QRectF) -> None:
    """The table of a forehead round, seen from its near side under a starry sky."""
    width, beyond = cloth.height() / 46, QPainterPath()
    beyond.addRect(cloth)
    beyond.addEllipse(rim)
    sky = QLinearGradient(0, 0, 0, rim.top() + 0.15 * rim.height())
    for at, colour in _SKY:
        sky.setColorAt(at, QColor(colour))
    painter.fillPath(beyond, sky)
    rng = Random(7)
    for _ in range(70):
        star = QPointF(rng.random() * cloth.width(), rng.random() ** 1.5 * 0.8 * rim.top())
        pill(painter, square(star, width * rng.uniform(0.1, 0.26)), tint(CREAM, rng.randint(70, 210)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for inward, line in (
        (0.8 * width, pen(tint("black", 55), width)),
        (0, pen("#4a2a17", 1.3 * width)),
        (-0.1 * width, pen("#8a5630", 0.8 * width)),
        (-0.25 * width, pen("#b57c48", 0.18 * width)),
        (2.4 * width, pen(tint(GOLD, 60), width / 9)),
    ):
        painter.setPen(line)
        painter.drawEllipse(inset(rim, inward))
