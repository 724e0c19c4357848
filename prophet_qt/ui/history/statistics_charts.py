"""The pictures on a person's page of statistics."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import RIGHT, pen, rounded, smooth, square, write
from prophet_qt.ui.style.theme import GOLD, NIGHT


class AccuracyBars(QWidget):
    """The share of exact bids for each hand size, whose number stands on a little card."""

    def __init__(self) -> None:
        super().__init__()
        self._shares: dict[int, float] = {}
        self.setMinimumHeight(round(150 * look.text_scale))

    def present(self, accuracy: dict[int, tuple[int, int]]) -> None:
        self._shares = {cards: made / played for cards, (made, played) in accuracy.items()}
        spoken = (f"{words.cards_text(cards)}: {words.percent(share)}" for cards, share in self._shares.items())
        self.setAccessibleName(", ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = look.theme, look.text_scale
        width, height = self.width() / scale, self.height() / scale
        step = min(76, width / max(len(self._shares), 1))
        with smooth(self) as painter:
            painter.scale(scale, scale)
            painter.translate((width - step * len(self._shares)) / 2, 0)
            for index, (cards, share) in enumerate(self._shares.items()):
                track = QRectF((index + 0.2) * step, 20, 0.6 * step, height - 54)
                rounded(painter, track, 5, theme.band)
                if share:
                    rounded(painter, track.adjusted(0, (1 - share) * track.height(), 0, 0), 5, theme.accent)
                figure = words.percent(share) if step > 36 else str(round(100 * share))
                write(painter, QRectF(index * step, 0, step, 18), figure, 13, theme.ink, bold=True)
                card = QRectF(0, 0, min(21, step - 1), 27)
                card.moveCenter(QPointF(track.center().x(), track.bottom() + 19))
                rounded(painter, card, 3, theme.paper, pen(theme.muted, 1))
                write(painter, card, str(cards), 12, theme.ink, bold=True)


class LatestPlaces(QWidget):
    """A chip for each of the latest games, gold for a win. The newest is on the right."""

    _STEP = 30

    def __init__(self) -> None:
        super().__init__()
        self._places: list[int] = []
        self.setMinimumSize(round(3 * self._STEP * look.text_scale), round(50 * look.text_scale))

    def present(self, places: list[int]) -> None:
        self._places = places[:10]
        self.setAccessibleName(tr("Latest places") + ": " + ", ".join(map(str, reversed(self._places))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = look.theme, self.width() / look.text_scale
        if not self._places:
            return
        with smooth(self) as painter:
            painter.scale(look.text_scale, look.text_scale)
            write(painter, QRectF(0, 0, width - 2, 18), tr("Latest places"), 13, theme.muted, align=RIGHT)
            for age, place in enumerate(self._places[: int(width // self._STEP)]):
                chip = square(QPointF(width - (age + 0.5) * self._STEP, 35), self._STEP - 4)
                rounded(painter, chip, self._STEP, GOLD if place == 1 else theme.band)
                write(painter, chip, str(place), 14, NIGHT if place == 1 else theme.ink, bold=True)
