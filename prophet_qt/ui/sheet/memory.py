"""The card memory: which cards are one's own, in sight, gone or still out, and who has shown to lack what."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card, Suit, pack
from prophet_qt.engine.view import View
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import paint_suit
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, inset, pen, pill, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT


class Where(Enum):
    OUT = auto()  # in another hand, or not dealt
    OWN = auto()
    IN_SIGHT = auto()  # turned up, on a forehead, or in the trick being played
    GONE = auto()


def whereabouts(view: View) -> dict[Card, Where]:
    board = view.board
    in_sight = (board.turned, *view.foreheads, *(card for _, card in board.trick.plays))
    return (
        dict.fromkeys(pack(board.rules.pack_size), Where.GONE)
        | dict.fromkeys(view.unseen(), Where.OUT)
        | dict.fromkeys(view.hand, Where.OWN)
        | dict.fromkeys(filter(None, in_sight), Where.IN_SIGHT)
    )


def _captions() -> dict[Where, str]:
    return {Where.OUT: tr("Still out"), Where.OWN: tr("Yours"), Where.IN_SIGHT: tr("In sight"), Where.GONE: tr("Gone")}


class Memory(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[Card, Where] = {}
        self._lacking: dict[Suit, str] = {}
        self.setAccessibleName(tr("Card memory"))

    def present(self, view: View, names: tuple[str, ...]) -> None:
        self.cards, self._lacking = whereabouts(view), {}
        for suit in Suit:
            if without := [name for seat, name in enumerate(names) if suit in view.board.voids(seat)]:
                self._lacking[suit] = tr("No {suit}: {names}", suit=words.suit_name(suit), names=words.listed(without))
        told = list(self._lacking.values())
        for where, caption in _captions().items():
            if cards := [card for card, place in self.cards.items() if place is where]:
                told.append(f"{caption}: {', '.join(map(words.card_name, cards))}")
        self.setAccessibleDescription(". ".join(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.height() / 170
        with smooth(self) as painter:
            painter.fillRect(self.rect(), tint(look.theme.paper, 255))
            for index, suit in enumerate(Suit):
                self._paint_suit(painter, QRectF(6, (5 + 36 * index) * unit, self.width() - 12, 21 * unit), suit, unit)
            step = (self.width() - 8) / len(Where)
            for index, (where, caption) in enumerate(_captions().items()):
                _paint_tile(
                    painter, QRectF(4 + index * step, 150 * unit, step - 2, 17 * unit), caption, where, 11 * unit
                )

    def _paint_suit(self, painter: QPainter, row: QRectF, suit: Suit, unit: float) -> None:
        cards = [card for card in self.cards if card.suit == suit]
        disc = square(row.topLeft() + QPointF(0.5, 0.5) * row.height(), row.height())
        pill(painter, disc, CREAM)
        paint_suit(painter, inset(disc, 3 * unit), suit, look.deck)
        tiles = row.adjusted(row.height() + 4, 0, 0, 0)
        step = tiles.width() / max(len(cards), 1)
        for index, card in enumerate(cards):
            tile = QRectF(tiles.x() + index * step, row.y(), step - 2, row.height())
            _paint_tile(painter, tile, look.deck.index(card.rank), self.cards[card], min(13 * unit, 0.75 * step))
        note = QRectF(tiles.x(), row.bottom(), tiles.width(), 15 * unit)
        write(painter, note, self._lacking.get(suit, ""), 11 * unit, look.theme.ink, align=LEFT)


def _paint_tile(painter: QPainter, tile: QRectF, text: str, where: Where, size: float) -> None:
    """The four differ in shape as well as in colour."""
    theme = look.theme
    if where is Where.OUT:
        rounded(painter, tile, 4, theme.accent)
        write(painter, tile, text, size, theme.paper, bold=True)
    elif where is Where.OWN:
        pill(painter, tile, GOLD)
        write(painter, tile, text, size, NIGHT, bold=True)
    elif where is Where.IN_SIGHT:
        rounded(painter, inset(tile, 0.5), 4, None, pen(theme.muted, 1))
        write(painter, tile, text, size, theme.ink)
    else:
        write(painter, tile, text, size, theme.muted)
        painter.drawLine(QPointF(tile.left() + 2, tile.center().y()), QPointF(tile.right() - 2, tile.center().y()))
