"""The leaders, crowned, on a strip of felt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from prophet_qt.play.expressions import Expression
from prophet_qt.storage.book.people import Person
from prophet_qt.ui.art import paint_avatar
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, inset, pen, pill, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, FELTS, GOLD
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.podium import throw_confetti

HEIGHT = 112  # at the usual text size


def paint_banner(painter: QPainter, rect: QRectF, leaders: Sequence[Person], headline: str, detail: str) -> None:
    unit, (lit, shaded) = rect.height() / HEIGHT, FELTS[look.felt]
    cloth = QLinearGradient(rect.topLeft(), rect.bottomRight())
    cloth.setColorAt(0, QColor(lit))
    cloth.setColorAt(1, QColor(shaded))
    painter.setPen(pen(shaded, 1))
    painter.setBrush(cloth)
    painter.drawRoundedRect(inset(rect, 0.5), 14 * unit, 14 * unit)
    rounded(painter, inset(rect, 5 * unit), 10 * unit, None, pen(tint(GOLD, 110), unit))
    faces, left = leaders[:3], rect.left() + 28 * unit
    if faces:
        shower = QRectF(left - 12 * unit, rect.top() + 12 * unit, (62 * len(faces) + 30) * unit, 56 * unit)
        throw_confetti(painter, shower, 8 * unit, 14 * len(faces))
    for person in faces:
        head = square(QPointF(left + 34 * unit, rect.center().y() + 8 * unit), 68 * unit)
        pill(painter, inset(head, -2.5 * unit), GOLD)
        paint_avatar(painter, head, person.avatar or 0, False, Expression.PLEASED)
        marks.crowned(painter, head)
        left += 62 * unit
    left += 34 * unit * bool(faces)
    text = QRectF(left, rect.top() + 22 * unit, rect.right() - left - 18 * unit, 42 * unit)
    write(painter, text, headline, 30 * unit, GOLD, True, LEFT)
    write(painter, text.translated(0, 32 * unit), detail, 15 * unit, CREAM, align=LEFT)


class Banner(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._leaders: Sequence[Person] = ()
        self._headline = self._detail = ""
        self.setFixedHeight(round(HEIGHT * (1 + look.text_scale) / 2))

    def present(self, leaders: Sequence[Person], headline: str, detail: str) -> None:
        self._leaders, self._headline, self._detail = leaders, headline, detail
        self.setAccessibleName(f"{headline}. {detail}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            paint_banner(painter, QRectF(self.rect()), self._leaders, self._headline, self._detail)
