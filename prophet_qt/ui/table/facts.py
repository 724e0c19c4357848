"""The facts of the round that always lie on the table: trump, round, the bids' sum, the last trick."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.board import Trick
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO, paint_suit
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, pen, pill, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, PLATE
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.piece import Piece
from prophet_qt.ui.table.plaque import Plaque
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.wrapping import write_fitted


class TrumpPlaque(Plaque):
    """The trump suit by sign and name. The turned card beside it is a sprite."""

    def present(self, scene: Scene, geometry: Geometry, delay: int = 0) -> None:
        self._card_edge = geometry.turned.right() - geometry.trump.left() if scene.board.turned else 0
        super().present(scene, geometry, delay)

    @property
    def has_news(self) -> bool:
        return "trump" not in self.scene.untaught

    def describe(self) -> str:
        return words.trump_text(self.scene.board.trump)

    def details(self) -> object:
        return self._card_edge

    def paint(self, painter: QPainter) -> None:
        t, trump = self.text, self.scene.board.trump
        room = self.paint_ground(painter).adjusted(self._card_edge, 0, 0, 0)
        if not trump:
            write_fitted(painter, room, tr("No trump"), 16 * t, CREAM, bold=True)
            return
        line = room.height() / 4
        size = min(13 * t, 0.95 * line)
        write(painter, QRectF(room.left(), room.top(), room.width(), line), tr("Trump"), 0.92 * size, GOLD)
        disc = square(room.center(), min(1.85 * line, room.width()))
        pill(painter, disc, CREAM)
        paint_suit(painter, inset(disc, 0.16 * disc.width()), trump, look.deck)
        name = QRectF(room.left(), room.bottom() - line, room.width(), line)
        write(painter, name, words.capital(words.suit_name(trump)), size, CREAM, bold=True)


class StatusPlaque(Plaque):
    def _lines(self) -> tuple[str, ...]:
        board = self.scene.board
        facts = words.round_text(self.scene.number, len(self.scene.lineup.hand_sizes)), words.cards_text(board.cards)
        return facts if "bids" in self.scene.untaught else (*facts, *narration.bids_so_far(board))

    @property
    def has_news(self) -> bool:
        return "status" not in self.scene.untaught

    def describe(self) -> str:
        lineup, out = self.scene.lineup, sorted(self.scene.board.out)
        lines = list(self._lines())
        if out:
            lines.append(tr("Sitting out: {names}", names=words.listed([lineup.names[seat] for seat in out])))
        return ", ".join(lines)

    def paint(self, painter: QPainter) -> None:
        """Where four lines would be too small, the second and the third give way."""
        t, room = self.text, self.paint_ground(painter)
        lines = list(zip(self._lines(), (CREAM, DIM, GOLD, DIM), strict=False))
        if len(lines) == 4 and room.height() < 56 * t:
            lines = [lines[0], (lines[2 if self.scene.board.bidding else 3][0], GOLD)]
        height = min(room.height() / len(lines), 20 * t)
        for index, (text, colour) in enumerate(lines):
            line = QRectF(room.left(), room.center().y() + (index - len(lines) / 2) * height, room.width(), height)
            write(painter, line, text, min((12 if colour == DIM else 13) * t, 0.8 * height), colour, colour != DIM)


class LastTrick(Piece):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._trick, self._scale = Trick(), 1.0
        self.setText(tr("Last trick"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(self, trick: Trick | None, scale: float) -> None:
        self.offer(trick is not None)
        if (shown := (trick or Trick(), scale)) != (self._trick, self._scale):
            self._trick, self._scale = shown
            self.update()

    def prepare(self, coming: Trick) -> None:
        """Bake each card as it is played, or the whole trick would be baked in one frame of its sweep."""
        for _, card in coming.plays:
            pixmaps.card_pixmap(card, self._card_width, self.devicePixelRatioF())

    @property
    def _card_width(self) -> int:
        return max(8, round(min(0.78 * self.height() / CARD_RATIO, 0.24 * self.width())))

    def paintEvent(self, event: QPaintEvent) -> None:
        """As many cards as can be read, with the winner on top."""
        t, width, trick = self._scale, self._card_width, self._trick
        cards = [card for seat, card in sorted(trick.plays, key=lambda play: play == trick.best)]
        with smooth(self) as painter:
            lit = self.shows_focus or self.underMouse()
            ground = inset(QRectF(self.rect()), 1)
            rounded(painter, ground, 9 * t, tint(PLATE, 190), pen(CREAM, 2) if lit else pen(tint(CREAM, 70), 1))
            pile = QRectF(6 * t, (self.height() - width * CARD_RATIO) / 2, 0.46 * self.width(), width * CARD_RATIO)
            cards = cards[-1 - int((pile.width() - width) / (look.deck.strip * width)) :]
            step = min(0.6 * width, (pile.width() - width) / max(len(cards) - 1, 1))
            for index, card in enumerate(cards):
                pixmaps.draw_card(painter, QRectF(pile.left() + index * step, pile.top(), width, pile.height()), card)
            write_fitted(painter, ground.adjusted(pile.right(), 0, -2 * t, 0), self.text(), 13 * t, CREAM)
