"""The curtain that hangs while the computer changes hands."""

import time
from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter, QPaintEvent

from prophet_qt.ui.common.widgets import Avatar, Button, Line, label, row
from prophet_qt.ui.style.theme import GOLD
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.text import narration
from prophet_qt.ui.text.language import tr


class Curtain(Overlay):
    # A click or key this soon after it fell is the last player's, however slow their double click.
    GRACE = 0.7

    def __init__(self, scene: Scene, seat: int, lift: Callable[[], object]) -> None:
        lineup, board = scene.lineup, scene.board
        title = tr("Pass to {name}", name=lineup.names[seat])
        news = narration.since_last_turn(lineup, board, seat)
        super().__init__(" ".join([title + ".", *news]), 420)
        self._fell, self._lift = time.monotonic(), lift

        self.column.addLayout(row(None, Avatar(seat, False, 3.4 if len(news) < 9 else 2), None))
        self.column.addWidget(Line(title, "title", centred=True))
        self.column.addWidget(label(narration.deal(lineup, scene.number, board), "muted", centred=True))
        if news:
            self.column.addWidget(label(tr("Since your last turn"), "heading", centred=True))
            self.column.addWidget(label(("\n" if len(news) < 9 else "  ").join(news), wrap=True, centred=True))
        self.add_buttons(Button(tr("I am ready"), self._ready, "primary"))

    def _ready(self) -> None:
        if time.monotonic() - self._fell >= self.GRACE:
            self._lift()

    def paintEvent(self, event: QPaintEvent) -> None:
        folds = QLinearGradient(0, 0, self.width() / 22, 0)
        folds.setSpread(QGradient.Spread.ReflectSpread)
        for at, colour in ((0, "#430b17"), (0.55, "#821a2c"), (1, "#a3283b")):
            folds.setColorAt(at, QColor(colour))
        shade = QLinearGradient(0, 0, 0, self.height())
        shade.setColorAt(0, QColor(0, 0, 0, 130))
        shade.setColorAt(0.6, QColor(0, 0, 0, 0))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), folds)
            painter.fillRect(self.rect(), shade)
            painter.fillRect(QRectF(0, self.height() * 0.955, self.width(), self.height() * 0.012), QColor(GOLD))
