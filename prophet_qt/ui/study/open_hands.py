"""A finished round at one of its tricks, with every card face up."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from prophet_qt.engine.cards import Card
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.round import Round
from prophet_qt.play.hand_order import arranged
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO, CORNER
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, font, pen, pill, rounded, sign, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, NIGHT, PLATE
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.scene import Face

_NAMES = 168  # pixels at ordinary text size
_GAP = 18  # between the card played and the hand


class OpenHands(Felt):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self._lineup = lineup
        self.setAccessibleName(tr("All hands, face up"))

    def present(self, state: Round, step: int, seat: int, better: Card | None) -> None:
        """Step 0 is the bidding, and each further step a trick. `seat` is the one under review."""
        playing = state.board.playing
        self._state, self._seat, self._better = state.rewound((step + 1) * len(playing)), seat, better
        board, names = self._state.board, self._lineup.names
        self._trick = board.tricks[-1] if step else None
        told = [narration.move(self._lineup, *move) for move in board.moves[-len(playing) :]]
        told += [narration.trick(self._lineup, self._trick.winner)] if self._trick else []
        hands = [*((names[each], self._state.hand(each)) for each in playing), (tr("Not dealt"), state.undealt())]
        told += [f"{name}: {', '.join(map(words.card_name, cards))}." for name, cards in hands]
        self.setAccessibleDescription(" ".join(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        board = self._state.board
        order = [seat for seat, _ in self._trick.plays] if self._trick else list(board.order)
        height = min(self.width() / 5.2, (self.height() - 12) / (len(order) + 0.8))
        top = (self.height() - height * (len(order) + 0.8)) / 2
        unit = min(look.text_scale * max(1, self.width() / 800), height / 40, self.width() / 440)
        with smooth(self) as painter:
            for place, seat in enumerate(order):
                self._paint_seat(painter, QRectF(8, top + place * height, self.width() - 16, height - 4), seat, unit)
            self._paint_rest(painter, QRectF(8, top + len(order) * height, self.width() - 16, 0.8 * height), unit)

    def _paint_rest(self, painter: QPainter, area: QRectF, unit: float) -> None:
        board, left = self._state.board, _NAMES * unit
        text = QRectF(area.x() + 8, area.center().y() - 17 * unit, left - 16, 17 * unit)
        write(painter, text, words.trump_text(board.trump), 13 * unit, CREAM, True, LEFT)
        write(painter, text.translated(0, text.height()), tr("Not dealt") + " →", 13 * unit, CREAM, align=LEFT)
        if board.turned:
            self._paint_cards(painter, area.adjusted(left, 0, 0, 0), [board.turned])
            left += (area.height() - 8) / CARD_RATIO + _GAP
        self._paint_cards(painter, area.adjusted(left, 0, 0, 0), self._state.undealt())

    def _paint_seat(self, painter: QPainter, area: QRectF, seat: int, unit: float) -> None:
        board, left = self._state.board, _NAMES * unit
        rounded(painter, area, 10, tint(PLATE, 150), pen(tint(GOLD, 190), 1.5) if seat == self._seat else None)
        face = square(QPointF(area.x() + 26 * unit, area.center().y()), min(38 * unit, area.height() - 6))
        pixmaps.draw_avatar(painter, face, *Face.of(self._lineup, seat))
        text = QRectF(area.x() + 52 * unit, area.center().y() - 17 * unit, left - 56 * unit, 17 * unit)
        name = short_names(self._lineup.names, font(14 * unit, True), text.width())[seat]
        write(painter, text, name, 14 * unit, CREAM, True, LEFT)
        bid = board.bids[seat]
        tally = tr("{tricks} of {bid}", tricks=board.won(seat), bid=bid) if self._trick else tr("Bid: {bid}", bid=bid)
        write(painter, text.translated(0, text.height()), tally, 13 * unit, DIM, align=LEFT)
        if self._trick:
            width = (area.height() - 8) / CARD_RATIO
            played = QRectF(area.x() + left, area.y() + 4, width, width * CARD_RATIO)
            pixmaps.draw_card(painter, played, dict(self._trick.plays)[seat])
            if seat == self._trick.winner:
                _mark(painter, played, "tick", QPointF(0.86, 0.14))
            left += width + _GAP
        hand = arranged(self._state.hand(seat), board.trump, "trumps_right", high_first=False)
        self._paint_cards(painter, area.adjusted(left, 0, 0, 0), hand)

    def _paint_cards(self, painter: QPainter, area: QRectF, cards: Sequence[Card]) -> None:
        width, strip = (area.height() - 8) / CARD_RATIO, look.deck.strip
        step = min(width + 3, (area.width() - 8 - width) / max(len(cards) - 1, 1))
        if step < strip * width:  # too tight to read the corners: shrink the cards instead
            width = (area.width() - 8) / (1 + strip * (len(cards) - 1))
            step = strip * width
        for index, card in enumerate(cards):
            top = area.center().y() - width * CARD_RATIO / 2
            rect = QRectF(area.x() + index * step, top, width, width * CARD_RATIO)
            pixmaps.draw_card(painter, rect, card)
            if card == self._better:
                _mark(painter, rect, "up", QPointF(0.13, 0.88))


def _mark(painter: QPainter, card: QRectF, name: str, at: QPointF) -> None:
    width = card.width()
    rounded(painter, card, CORNER * width, None, pen(GOLD, max(3, 0.05 * width)))
    pill(painter, square(card.topLeft() + at * width, 0.27 * width), GOLD)
    sign(painter, square(card.topLeft() + at * width, 0.15 * width), name, NIGHT)
