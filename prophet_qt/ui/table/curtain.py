"""Calls to the people round one screen. They lie along the foot of the open table, and leave all of it in view."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPaintEvent

from prophet_qt.play import hotseat
from prophet_qt.text import narration
from prophet_qt.text.language import tr
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.style.painting import LEFT, font, rounded, smooth, square, write
from prophet_qt.ui.style.theme import CREAM, LIGHT, NIGHT
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.button import CornerButton
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import Face, Scene
from prophet_qt.ui.table.wrapping import write_fitted


class Banner(Overlay):
    """Two lines, and buttons from the right."""

    blocks_table = False
    can_move_aside = True

    def __init__(self, title: str, note: str, *buttons: CornerButton) -> None:
        super().__init__(f"{title} {note}")
        self.title, self.note, self._buttons = title, note, buttons
        self._text = 1.0
        self.panel.hide()
        for button in buttons:
            button.setParent(self)
            self.buttons.append(button)

    def lay_on(self, area: QRect, geometry: Geometry) -> None:
        self._text = geometry.text
        self.setGeometry(geometry.banner.toRect())
        first = geometry.action.translated(-geometry.banner.topLeft())
        for count, button in enumerate(self._buttons):
            button.place(first.translated(-count * (first.width() + first.top()), 0), geometry.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            rounded(painter, QRectF(self.rect()), 0.2 * self.height(), CREAM)
        self._write(0.25 * self.height(), self.note, NIGHT)

    def _write(self, left: float, note: str, ink: str) -> None:
        height = self.height()
        title = QRectF(left, 0.04 * height, self._buttons[-1].x() - left - 0.1 * height, 0.48 * height)
        with smooth(self) as painter:
            write(painter, title, self.title, min(0.4 * height, 26 * self._text), NIGHT, bold=True, align=LEFT)
            below = title.adjusted(0, title.height(), 0, 0.44 * height)
            write_fitted(painter, below, note, min(0.3 * height, 18 * self._text), ink, align=LEFT)


class Call(Banner):
    """Its button counts only after a quiet moment, and shows how much of that is left."""

    def __init__(self, title: str, note: str, face: Face | None, button: CornerButton) -> None:
        super().__init__(title, note, button)
        self._face = face
        self.plea = ""  # in place of the note, once a press has come too early

    def show_wait(self, seconds: float, was_early: bool) -> None:
        """Only a look: the button keeps the focus, and the hot seat decides which press counts."""
        self._buttons[0].fill_up(round(1000 * seconds), round(1000 * hotseat.QUIET))
        plea = ""
        if was_early:
            plea = tr("Hands off until the button is all gold.") if seconds else tr("Now press once.")
        if plea != self.plea:
            if not self.plea:
                announce(self, tr("Wait a second, then press once."))
            self.plea = plea
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height()
        head = square(QPointF(0.55 * height, height / 2), 0.84 * height)
        with smooth(self) as painter:
            rounded(painter, QRectF(self.rect()), 0.2 * height, CREAM)
            if self._face:
                pixmaps.draw_avatar(painter, head, *self._face)
            else:
                marks.eye(painter, head)
        self._write(head.right() + 0.16 * height, self.plea or self.note, LIGHT.bad if self.plea else NIGHT)


def hand_over(scene: Scene, seat: int, lift: Callable[[], object], with_hint: bool = False) -> Call:
    name, note = scene.lineup.names[seat], tr("Everybody else, look away.")
    if with_hint:
        note = tr("The hint comes with your cards.")
    shown = short_names(scene.lineup.names, font(16, bold=True), 150)[seat]
    words = tr("Show me the cards") if scene.board.forehead else tr("Show my cards")
    call = Call(tr("Your turn, {name}", name=shown), note, scene.face(seat), CornerButton(words, lift))
    news = narration.since_last_turn(scene.lineup, scene.board, seat)
    call.setAccessibleName(" ".join([tr("Your turn, {name}", name=name) + ".", *news, note]))
    return call


def everybody_look(turn_over: Callable[[], object]) -> Call:
    button = CornerButton(tr("Turn the cards"), turn_over)
    return Call(tr("Everybody look!"), tr("The cards are turned one by one."), None, button)
