"""What a coach may put on the table, and the legend that explains it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from prophet_qt.engine.cards import Card, Move
from prophet_qt.text.language import tr
from prophet_qt.ui.style.painting import LEFT, square, write
from prophet_qt.ui.style.theme import CREAM
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.plaque import Plaque
from prophet_qt.ui.table.wrapping import write_fitted


class Prospect(Protocol):
    """What a hint knows about one move."""

    @property
    def move(self) -> Move: ...

    @property
    def chance(self) -> float: ...

    @property
    def points(self) -> float: ...


@dataclass(frozen=True)
class Advice:
    advised: frozenset[Move] = frozenset()  # all are marked alike
    marks: Mapping[Card, str] = field(default_factory=dict)  # "sure", "likely", "danger" or "loser"
    notes: Mapping[int, str] = field(default_factory=dict)  # beside the seats
    prospects: Sequence[Prospect] = ()
    with_numbers: bool = False  # the prospects are shown; the caption's knob switches this

    @property
    def numbers(self) -> Sequence[Prospect]:
        return self.prospects if self.with_numbers else ()


def mark_names() -> dict[str, str]:
    return {"sure": tr("sure trick"), "likely": tr("likely trick"), "danger": tr("danger"), "loser": tr("loser")}


class Legend(Plaque):
    """Of the marks or the figures on the cards of the hand."""

    advice = Advice()

    def _marks(self) -> dict[str, str]:
        return {mark: name for mark, name in mark_names().items() if mark in self.advice.marks.values()}

    def describe(self) -> str:
        on_cards = self.advice.numbers and not self.scene.board.bidding
        return tr("Chance of making your bid (%)") if on_cards else ", ".join(self._marks().values())

    def paint(self, painter: QPainter) -> None:
        room, shown = self.paint_ground(painter), self._marks()
        if not shown:
            write_fitted(painter, room, self.describe(), 13 * self.text, CREAM)
            return
        height = min(room.height() / len(shown), 22 * self.text, 0.2 * room.width())
        for index, (mark, name) in enumerate(shown.items()):
            middle = room.center().y() + (index - (len(shown) - 1) / 2) * height
            marks.worth(painter, square(QPointF(room.left() + 0.6 * height, middle), 0.9 * height), mark)
            line = QRectF(room.left() + 1.3 * height, middle - height / 2, room.width() - 1.3 * height, height)
            write(painter, line, name, min(0.85 * height, 13 * self.text), CREAM, align=LEFT)
