"""Calls to the people round one screen. The open table stays in view."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent

from prophet_qt.ui.common.widgets import Button, Line, label
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.text import narration
from prophet_qt.ui.text.language import tr


class Call(Overlay):
    def __init__(self, title: str, note: str, spoken: str, button: Button) -> None:
        super().__init__(spoken, 420)
        self.column.addWidget(Line(title, "heading", centred=True))
        self.column.addWidget(label(note, "muted", wrap=True, centred=True))
        self.add_buttons(button)

    def show_ready(self, ready: bool) -> None:
        """Only a look: the button keeps the focus, and the hot seat decides which press counts."""
        self.buttons[0].setFlat(not ready)

    def fit(self, area: QRect, unit: float) -> None:
        super().fit(area, unit)
        self.panel.move(self.panel.x(), area.height() - self.panel.height() - 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


def hand_over(scene: Scene, seat: int, lift: Callable[[], object]) -> Call:
    title, note = tr("It is the turn of {name}", name=scene.lineup.names[seat]), tr("Everybody else, look away.")
    news = narration.since_last_turn(scene.lineup, scene.board, seat)
    return Call(title, note, " ".join([title + ".", *news, note]), Button(tr("Show my cards"), lift, "primary"))


def everybody_look(turn_over: Callable[[], object]) -> Call:
    title, note = tr("Everybody look!"), tr("The cards come down one by one.")
    return Call(title, note, f"{title} {note}", Button(tr("Turn the cards"), turn_over, "primary"))
