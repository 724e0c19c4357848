"""The base of the table's fixed displays."""

from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from prophet_qt.ui.common.pixmaps import Picture
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, rounded, tint
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.piece import set_name
from prophet_qt.ui.table.scene import Scene


class Plaque(QWidget):
    """Painted anew when its description changes."""

    scene: Scene
    unit: float
    text: float

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture = Picture()
        self._shown: object = None

    def present(self, scene: Scene, geometry: Geometry, delay: int = 0) -> None:
        """The old picture stays for `delay` milliseconds."""
        self.scene, self.unit, self.text = scene, geometry.unit, geometry.text
        set_name(self, self.describe())
        if delay:
            QTimer.singleShot(delay, self, self._renew)
        else:
            self._renew()

    def _renew(self) -> None:
        shown = self.accessibleName(), self.details(), self.size(), self.unit, self.text, look.deck
        if shown != self._shown:
            self._shown = shown
            if self.isVisible():  # now, and not in the first frame of a card's flight
                self._picture.bake(self, shown, self.paint)
            self.update()

    def describe(self) -> str:
        raise NotImplementedError

    @property
    def has_news(self) -> bool:
        """Otherwise it stays off the table."""
        return bool(self.accessibleName())

    def details(self) -> object:
        """Whatever else the picture depends on."""
        return None

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_ground(self, painter: QPainter) -> QRectF:
        """Darker and plainer than a seat's plate, so that nobody takes it for one. Returns the room on it."""
        ground = inset(QRectF(self.rect()), 1)
        rounded(painter, ground, 9 * self.unit, tint("black", 70))
        return inset(ground, 3 * self.unit)

    def event(self, event: QEvent) -> bool:
        """The description as a tooltip. Set as one, its HTML would be read out by a screen reader."""
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self.accessibleName()), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is not None:
            self._picture.draw(self, self._shown, self.paint)
