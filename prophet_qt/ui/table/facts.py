"""The facts of the round that always lie on the table: trump, round, the bids' sum, the last trick."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card
from prophet_qt.ui.art import CARD_RATIO, paint_suit
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, inset, pen, pill, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, PLATE
from prophet_qt.ui.table import pixmaps
from prophet_qt.ui.table.piece import Piece
from prophet_qt.ui.table.plaque import Plaque
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

_SMALL_CARD = 44


class TrumpPlaque(Plaque):
    """The pile, and the trump suit by sign and name. The turned card itself is a sprite."""

    def describe(self) -> str:
        return words.trump_text(self.scene.board.trump)

    def details(self) -> object:
        return self.scene.board.cards

    def paint(self, painter: QPainter) -> None:
        u, board = self.unit, self.scene.board
        height = self.height() - 54 * u
        pile = QRectF(self.width() / 2 - height / CARD_RATIO / 2, 2 * u, height / CARD_RATIO, height)
        undealt = board.rules.deck - board.seats * board.cards - bool(board.turned)
        for layer in range(min(undealt, 2)):
            pixmaps.draw_card(painter, pile.translated((8 - 4 * layer) * u, 0), None)
        plate = inset(QRectF(0, self.height() - 46 * u, self.width(), 46 * u), u)
        rounded(painter, plate, 11 * u, tint(PLATE, 215), pen(tint(GOLD, 170), 1.2 * u))
        if not board.trump:
            write(painter, inset(plate, 5 * u), tr("No trump"), 15 * u, CREAM, bold=True)
            return
        disc = square(QPointF(plate.left() + 22 * u, plate.center().y()), 32 * u)
        pill(painter, disc, CREAM)
        paint_suit(painter, inset(disc, 5.5 * u), board.trump, look.deck)
        text = QRectF(disc.right() + 6 * u, plate.top() + 4 * u, plate.right() - disc.right() - 9 * u, 16 * u)
        write(painter, text, tr("Trump"), 12 * u, GOLD, align=LEFT)
        name = words.capital(words.suit_name(board.trump))
        write(painter, text.translated(0, 18 * u), name, 15 * u, CREAM, True, LEFT)


class StatusPlaque(Plaque):
    def _lines(self) -> tuple[str, ...]:
        board = self.scene.board
        surplus = board.bid_total - board.cards
        if surplus > 0:
            balance = tr("{count} too many", count=surplus)
        else:
            balance = tr("{count} unclaimed", count=-surplus) if surplus else tr("they add up")
        return (
            words.round_text(self.scene.number, len(self.scene.lineup.hand_sizes)),
            tr("Forehead round") if board.forehead else words.cards_text(board.cards),
            tr("Tricks bid"),
            tr("{bids} of {cards}", bids=board.bid_total, cards=board.cards),
            balance,
        )

    def describe(self) -> str:
        return ", ".join(self._lines())

    def paint(self, painter: QPainter) -> None:
        u, plate = self.unit, inset(QRectF(self.rect()), self.unit)
        rounded(painter, plate, 11 * u, tint(PLATE, 150), pen(tint(CREAM, 40), 1.2 * u))
        painter.drawLine(QPointF(12 * u, 56 * u), QPointF(self.width() - 12 * u, 56 * u))
        styles = ((19, 14, CREAM), (39, 13, DIM), (72, 12, GOLD), (94, 21, CREAM), (117, 13, DIM))
        for text, (y, size, colour) in zip(self._lines(), styles, strict=True):
            line = QRectF(6 * u, (y - 12) * u, self.width() - 12 * u, 24 * u)
            write(painter, line, text, size * u, colour, bold=colour == CREAM)


class LastTrick(Piece):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._trick, self._unit = Trick(), 1.0
        self.setText(tr("Last trick"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def present(self, trick: Trick | None, unit: float) -> None:
        self.setVisible(trick is not None)
        if (shown := (trick or Trick(), unit)) != (self._trick, self._unit):
            self._trick, self._unit = shown
            self.update()

    def prepare(self, card: Card) -> None:
        pixmaps.card_pixmap(card, round(_SMALL_CARD * self._unit), self.devicePixelRatioF())

    def paintEvent(self, event: QPaintEvent) -> None:
        u, cards = self._unit, [card for _, card in self._trick.plays]
        with smooth(self) as painter:
            edge = pen(CREAM, 2 * u) if self.shows_focus or self.underMouse() else pen(tint(CREAM, 40), 1.2 * u)
            rounded(painter, inset(QRectF(self.rect()), 1.2 * u), 11 * u, tint(PLATE, 150), edge)
            width = _SMALL_CARD * u
            step = min(0.6 * width, (self.width() - 16 * u - width) / max(len(cards) - 1, 1))
            left = (self.width() - width - step * (len(cards) - 1)) / 2
            for index, card in enumerate(cards):
                pixmaps.draw_card(painter, QRectF(left + index * step, 11 * u, width, width * CARD_RATIO), card)
            caption = QRectF(4 * u, self.height() - 28 * u, self.width() - 8 * u, 22 * u)
            write(painter, caption, self.text(), 13 * u, CREAM)
