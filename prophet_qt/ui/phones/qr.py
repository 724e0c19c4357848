"""The QR code."""

from collections.abc import Callable

import segno
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.style.painting import inset, write

_CAPTION = 18  # pixels in height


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
        if link != self._link:
            self._link, self._image = link, _drawn(link, "m", border=4)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._image.isNull():
            _paint(self, self._image, self.height())


class TableCode(QAbstractButton):
    """The same code in small, on the table, where a late guest finds it. A click shows it large."""

    def __init__(self, link: str, enlarge: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Phones…"))
        self.setToolTip(tr("Scan to join or watch"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: enlarge())
        self._image = _drawn(link, "l", border=2)

    def sizeHint(self) -> QSize:
        return self._image.size() * 3 + QSize(0, _CAPTION)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The caption is left out where it would make the code hard to scan."""
        modules, room = self._image.width(), min(self.width(), self.height())
        if self.height() - _CAPTION < min(3, room // modules) * modules:
            _paint(self, self._image, self.height())
            return
        code = _paint(self, self._image, self.height() - _CAPTION)
        strip = QRectF(code.left(), code.bottom(), code.width(), _CAPTION)
        with QPainter(self) as painter:
            painter.fillRect(strip, Qt.GlobalColor.white)
            write(painter, inset(strip, 2).translated(0, -2), tr("Scan to join"), 13, "black", bold=True)


def _drawn(link: str, correction: str, border: int) -> QImage:
    # Any mask is valid, and finding the best takes longer than a frame.
    rows = [list(row) for row in segno.make_qr(link, error=correction, mask=2).matrix_iter(border=border)]
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    return QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()


def _paint(widget: QWidget, image: QImage, height: int) -> QRectF:
    room, ratio, modules = min(widget.width(), height), widget.devicePixelRatioF(), image.width()
    side = int(room * ratio / modules) * modules / ratio  # whole pixels for each module
    place = QRectF((widget.width() - side) // 2, (height - side) // 2, side, side)
    with QPainter(widget) as painter:
        painter.drawImage(place, image)
    return place
