"""The card memory: what is gone, and who has shown to lack what. It is read from the open board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card, Suit, pack
from prophet_qt.ui.art import paint_suit
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, inset, pen, pill, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, NIGHT
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


class Memory(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._deck = 32
        self._gone: set[Card] = set()
        self._lacking: dict[Suit, str] = {}
        self.setAccessibleName(tr("Card memory"))

    def present(self, board: Board, names: tuple[str, ...]) -> None:
        self._deck = board.rules.deck
        self._gone = {card for card in (board.turned, *(card for _, card in board.plays)) if card}
        self._lacking = {}
        for suit in Suit:
            if without := [name for seat, name in enumerate(names) if suit in board.voids(seat)]:
                self._lacking[suit] = tr("No {suit}: {names}", suit=words.suit_name(suit), names=words.listed(without))
        gone = tr("Gone: {cards}", cards=", ".join(map(words.card_name, sorted(self._gone))))
        self.setAccessibleDescription(". ".join([gone, *self._lacking.values()]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = (self.height() - 6) / 4
        with smooth(self) as painter:
            painter.fillRect(self.rect(), tint(look.theme.paper, 255))
            for index, suit in enumerate(Suit):
                self._paint_suit(painter, QRectF(8, 6 + index * height, self.width() - 16, height), suit)

    def _paint_suit(self, painter: QPainter, area: QRectF, suit: Suit) -> None:
        theme, cards = look.theme, [card for card in pack(self._deck) if card.suit == suit]
        disc = square(area.topLeft() + QPointF(11, 11), 22)
        pill(painter, disc, CREAM)
        paint_suit(painter, inset(disc, 3), suit, look.deck)
        step = min(34, (area.width() - 28) / len(cards))
        for index, card in enumerate(cards):
            tile, text = (
                QRectF(area.x() + 28 + index * step, area.y(), step - 2, 22),
                look.deck.index(card.rank),
            )
            if card in self._gone:
                write(painter, tile, text, 12, theme.muted)
                painter.drawLine(tile.bottomLeft() + QPointF(3, -3), tile.topRight() + QPointF(-3, 3))
            else:
                rounded(painter, tile, 4, CREAM, pen(theme.line, 1))
                write(painter, tile, text, 13, NIGHT, bold=True)
        note = QRectF(area.x() + 28, area.y() + 22, area.width() - 28, 17)
        write(painter, note, self._lacking.get(suit, ""), 12, theme.ink, align=LEFT)
