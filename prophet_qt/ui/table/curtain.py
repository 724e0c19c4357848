"""Calls to the people round one screen. They lie along the foot of the open table, and leave all of it in view."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPaintEvent

from prophet_qt.text import narration
from prophet_qt.text.language import tr
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.painting import LEFT, font, rounded, smooth, square, write
from prophet_qt.ui.style.theme import CREAM, NIGHT
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.button import CornerButton
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import Face, Scene


class Call(Overlay):
    blocks_table = False

    def __init__(self, title: str, note: str, face: Face | None, button: CornerButton) -> None:
        super().__init__(f"{title} {note}")
        self.title, self.note, self._face, self._button = title, note, face, button
        self.panel.hide()
        button.setParent(self)
        self.buttons.append(button)

    def show_ready(self, ready: bool) -> None:
        """Only a look: the button keeps the focus, and the hot seat decides which press counts."""
        self._button.show_ready(ready)

    def lay_on(self, area: QRect, geometry: Geometry) -> None:
        self.setGeometry(geometry.banner.toRect())
        self._button.place(geometry.action.translated(-geometry.banner.topLeft()), geometry.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height()
        with smooth(self) as painter:
            rounded(painter, QRectF(self.rect()), 0.2 * height, CREAM)
            head = square(QPointF(0.55 * height, height / 2), 0.84 * height)
            if self._face:
                pixmaps.draw_avatar(painter, head, *self._face)
            else:
                marks.eye(painter, head)
            left = head.right() + 0.16 * height
            title = QRectF(left, 0.1 * height, self._button.x() - left - 0.1 * height, 0.46 * height)
            write(painter, title, self.title, 0.35 * height, NIGHT, bold=True, align=LEFT)
            write(painter, title.translated(0, 0.38 * height), self.note, 0.25 * height, NIGHT, align=LEFT)


def hand_over(scene: Scene, seat: int, lift: Callable[[], object]) -> Call:
    name, note = scene.lineup.names[seat], tr("Everybody else, look away.")
    shown = short_names(scene.lineup.names, font(16, bold=True), 220)[seat]
    words = tr("Show me the cards") if scene.board.forehead else tr("Show my cards")
    call = Call(tr("Your turn, {name}", name=shown), note, scene.face(seat), CornerButton(words, lift))
    news = narration.since_last_turn(scene.lineup, scene.board, seat)
    call.setAccessibleName(" ".join([tr("Your turn, {name}", name=name) + ".", *news, note]))
    return call


def everybody_look(turn_over: Callable[[], object]) -> Call:
    button = CornerButton(tr("Turn the cards"), turn_over)
    return Call(tr("Everybody look!"), tr("The cards are turned one by one."), None, button)
