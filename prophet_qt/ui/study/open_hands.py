"""A finished round at one of its tricks, with every card face up."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from prophet_qt.engine.cards import Card
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.round import Round
from prophet_qt.ui.art import CARD_RATIO, CORNER
from prophet_qt.ui.style.painting import LEFT, pen, pill, rounded, sign, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, NIGHT, PLATE
from prophet_qt.ui.table import pixmaps
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.scene import arranged
from prophet_qt.ui.text import narration, words
from prophet_qt.ui.text.language import tr

_NAMES = 168


class OpenHands(Felt):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self._lineup = lineup
        self.setMinimumSize(560, 380)
        self.setAccessibleName(tr("All hands, face up"))

    def present(self, state: Round, step: int, better: Card | None) -> None:
        """Step 0 is the bidding, and each further step a trick."""
        self._state, self._better = state.rewound((step + 1) * state.board.seats), better
        board, names = self._state.board, self._lineup.names
        self._trick = board.tricks[-1] if step else None
        told = [narration.move(self._lineup, *move) for move in board.moves[-board.seats :]]
        told += [narration.trick(self._lineup, self._trick.winner)] if self._trick else []
        hands = [
            *zip(names, map(self._state.hand, range(board.seats)), strict=True),
            (tr("Not dealt"), state.undealt()),
        ]
        told += [f"{name}: {', '.join(map(words.card_name, cards))}." for name, cards in hands]
        self.setAccessibleDescription(" ".join(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        board = self._state.board
        height = min(132, (self.height() - 12) / (board.seats + 1))
        order = [seat for seat, _ in self._trick.plays] if self._trick else list(board.order)
        with smooth(self) as painter:
            for place, seat in enumerate(order):
                self._paint_seat(painter, QRectF(8, 6 + place * height, self.width() - 16, height - 4), seat)
            rest = QRectF(8, 6 + board.seats * height, self.width() - 16, height)
            label = QRectF(rest.x() + 8, rest.center().y() - 18, _NAMES - 16, 18)
            write(painter, label, words.trump_text(board.trump), 13, CREAM, True, LEFT)
            write(painter, label.translated(0, 18), tr("Not dealt") + " →", 13, CREAM, align=LEFT)
            width = (rest.height() - 8) / CARD_RATIO
            if board.turned:
                self._paint_cards(painter, rest.adjusted(_NAMES, 0, 0, 0), [board.turned])
            self._paint_undealt(painter, rest.adjusted(_NAMES + width + 22, 0, 0, 0))

    def _paint_undealt(self, painter: QPainter, area: QRectF) -> None:
        cards = self._state.undealt()
        half = (len(cards) + 1) // 2
        if half < 8 or area.height() < 90:
            self._paint_cards(painter, area, cards)
        else:  # two rows, the lower covering only the foot of the upper
            self._paint_cards(painter, area.adjusted(0, 0, 0, -0.3 * area.height()), cards[:half])
            self._paint_cards(painter, area.adjusted(0, 0.3 * area.height(), 0, 0), cards[half:])

    def _paint_seat(self, painter: QPainter, area: QRectF, seat: int) -> None:
        board, player = self._state.board, self._lineup.players[seat]
        rounded(painter, area, 10, tint(PLATE, 150))
        face = square(QPointF(area.x() + 28, area.center().y()), min(40, area.height() - 6))
        pixmaps.draw_avatar(painter, face, seat, not player.is_person)
        name = QRectF(area.x() + 54, area.center().y() - 18, _NAMES - 58, 18)
        write(painter, name, player.name, 14, CREAM, True, LEFT)
        tally = tr("{tricks} of {bid}", tricks=board.won(seat), bid=board.bids[seat])
        write(
            painter,
            name.translated(0, 18),
            tally if self._trick else tr("Bid: {bid}", bid=board.bids[seat]),
            13,
            DIM,
            align=LEFT,
        )
        width = (area.height() - 8) / CARD_RATIO
        if self._trick:
            played = QRectF(area.x() + _NAMES, area.y() + 4, width, width * CARD_RATIO)
            pixmaps.draw_card(painter, played, dict(self._trick.plays)[seat])
            if seat == self._trick.winner:
                _mark(painter, played, "tick", QPointF(0.86, 0.14))
        hand = arranged(self._state.hand(seat), board.trump, "trumps_right", high_first=False)
        self._paint_cards(painter, area.adjusted(_NAMES + (width + 22) * bool(self._trick), 0, 0, 0), hand)

    def _paint_cards(self, painter: QPainter, area: QRectF, cards: Sequence[Card]) -> None:
        width = (area.height() - 8) / CARD_RATIO
        step = min(width + 3, (area.width() - 8 - width) / max(len(cards) - 1, 1))
        if step < 0.24 * width:  # too tight to read the corners: shrink the cards instead
            width = (area.width() - 8) / (1 + 0.24 * (len(cards) - 1))
            step = 0.24 * width
        for index, card in enumerate(cards):
            rect = QRectF(
                area.x() + index * step, area.center().y() - width * CARD_RATIO / 2, width, width * CARD_RATIO
            )
            pixmaps.draw_card(painter, rect, card)
            if card == self._better:
                _mark(painter, rect, "up", QPointF(0.13, 0.88))


def _mark(painter: QPainter, card: QRectF, name: str, at: QPointF) -> None:
    width = card.width()
    rounded(painter, card, CORNER * width, None, pen(GOLD, max(3, 0.05 * width)))
    pill(painter, square(card.topLeft() + at * width, 0.27 * width), GOLD)
    sign(painter, square(card.topLeft() + at * width, 0.15 * width), name, NIGHT)
