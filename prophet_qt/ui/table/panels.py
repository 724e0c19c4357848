"""Panels that interrupt play for a moment: the last trick, and the tutor."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLabel

from prophet_qt.engine.board import Trick
from prophet_qt.engine.lineup import Lineup
from prophet_qt.text import narration
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO, CORNER
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.widgets import Button, ElidedLabel, label
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import font, pen, rounded, smooth, write
from prophet_qt.ui.style.theme import GOLD
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.overlay import Overlay

Action = Callable[[], object]


class _Passing(Overlay):
    """Escape, or a click beside it, presses the first button."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.buttons[0].click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.panel.geometry().contains(event.position().toPoint()):
            self.buttons[0].click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class _TrickRow(QLabel):
    def __init__(self, trick: Trick, lineup: Lineup) -> None:
        super().__init__()
        self._trick, self._names = trick, [lineup.names[seat] for seat, _ in trick.plays]

    def sizeHint(self) -> QSize:
        em = self.fontInfo().pixelSize()
        return QSize(7 * em * len(self._names), 11 * em)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        em, step = self.fontInfo().pixelSize(), self.width() / len(self._names)
        width = min(6 * em, 0.88 * step)
        names = short_names(self._names, font(0.85 * em, True), step - 4)
        with smooth(self) as painter:
            for index, (seat, card) in enumerate(self._trick.plays):
                rect = QRectF(0, 0, width, width * CARD_RATIO)
                rect.moveCenter(QPointF((index + 0.5) * step, 4.8 * em))
                pixmaps.draw_card(painter, rect, card)
                if won := seat == self._trick.winner:
                    rounded(painter, rect, CORNER * width, None, pen(GOLD, 0.05 * width))
                    marks.winner(painter, rect)
                name = QRectF(index * step + 2, rect.bottom() + 0.3 * em, step - 4, 1.5 * em)
                write(painter, name, names[index], em, look.theme.ink, bold=won)


def last_trick(trick: Trick, lineup: Lineup, close: Action) -> Overlay:
    verdict = narration.trick(lineup, trick.winner)
    panel = _Passing(" ".join([*(narration.move(lineup, *play) for play in trick.plays), verdict]), 300)
    panel.column.addWidget(label(tr("Last trick"), "title", centred=True))
    panel.column.addWidget(_TrickRow(trick, lineup))
    panel.column.addWidget(ElidedLabel(verdict, centred=True))
    panel.add_buttons(Button(tr("Close"), close, "primary"))
    return panel


def tutor(warning: str, rethink: Action, hint: Action, play_on: Action) -> Overlay:
    panel = _Passing(warning, 440)
    panel.column.addWidget(label(tr("Are you sure?"), "title", centred=True))
    panel.column.addWidget(label(warning, wrap=True, centred=True))
    panel.add_buttons(
        Button(tr("Think again"), rethink, "primary"),
        Button(tr("Show the hint"), hint),
        Button(tr("Keep my move"), play_on),
    )
    return panel


def undo_question(keep: Action, undo: Action) -> Overlay:
    text = tr("Cards have been shown since that move, and everybody has seen them. Does the whole table agree?")
    panel = _Passing(text, 440)
    panel.column.addWidget(label(tr("Take the move back?"), "title", centred=True))
    panel.column.addWidget(label(text, wrap=True, centred=True))
    panel.add_buttons(Button(tr("Leave it as it is"), keep, "primary"), Button(tr("We all agree"), undo))
    return panel
