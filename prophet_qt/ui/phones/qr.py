"""The QR code."""

import segno
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from prophet_qt.text.language import tr


class QrCode(QLabel):
    """Black on white in every theme, since not all cameras read it the other way round."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("QR code of this table"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(170, 170)
        self._link, self._image = "", QImage()

    def sizeHint(self) -> QSize:
        return QSize(290, 290)

    def put(self, link: str) -> None:
        if link == self._link:
            return
        # Any mask is valid, and finding the best takes longer than a frame.
        rows = [list(row) for row in segno.make_qr(link, error="m", mask=2).matrix_iter()]
        shades = bytes(0 if dark else 255 for row in rows for dark in row)
        self._link = link
        self._image = QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        room, ratio, modules = min(self.width(), self.height()), self.devicePixelRatioF(), self._image.width()
        side = int(room * ratio / modules) * modules / ratio  # whole pixels for each module
        left, top = (self.width() - side) // 2, (self.height() - side) // 2
        with QPainter(self) as painter:
            painter.fillRect(QRectF(left, top, side, side), Qt.GlobalColor.white)
            painter.drawImage(QRectF(left, top, side, side), self._image)
