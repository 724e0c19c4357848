"""The move made beside the better one, each with its chance of making the bid, or of winning the game."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card, Move
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, inset, pen, pill, rounded, smooth, square, write
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT
from prophet_qt.ui.table.wrapping import write_fitted

if TYPE_CHECKING:
    from prophet_qt.coach.review import Verdict

_HEIGHT, _WIDTH = 124, 150  # of one move, at ordinary text size


class Tile(NamedTuple):
    caption: str
    move: Move
    chance: float
    is_good: bool


class Comparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._of_what = ""
        self.setFixedHeight(round(_HEIGHT * min(look.text_scale, 1.25)))
        self.hide()

    def present(self, verdict: "Verdict | None") -> None:
        """A good move stands alone."""
        self.tiles = []
        if verdict:
            for_game = verdict.throws_game_away
            self._of_what = tr("to win the game") if for_game else tr("to make the bid")
            moves = [(tr("In the game"), verdict.played), (tr("Better"), verdict.best)][: 2 if verdict.grade else 1]
            for caption, each in moves:
                chance = (each.win_chance or 0) if for_game else each.chance
                self.tiles.append(Tile(caption, each.move, chance, each is moves[-1][1]))
        told = (
            f"{tile.caption}: {words.move_name(tile.move)}, {words.percent(tile.chance)} {self._of_what}."
            for tile in self.tiles
        )
        self.setAccessibleName(" ".join(told))
        self.setVisible(bool(verdict))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() - 8) / 2
        with smooth(self) as painter:
            for index, tile in enumerate(self.tiles):
                area = inset(QRectF(index * (width + 8), 0, width, self.height()), 1)
                _paint_tile(painter, area, tile, self._of_what)


def _paint_tile(painter: QPainter, area: QRectF, tile: Tile, of_what: str) -> None:
    caption, move, chance, is_good = tile
    theme, unit = look.theme, min(area.height() / _HEIGHT, area.width() / _WIDTH)
    colour, pad = theme.accent if is_good else theme.bad, 9 * unit
    rounded(
        painter, area, 12 * unit, theme.hit if is_good else theme.paper, pen(colour if is_good else theme.line, 1.5)
    )
    inside = inset(area, pad)
    write(painter, QRectF(inside.x(), inside.y(), inside.width(), 18 * unit), caption, 14 * unit, theme.ink, True, LEFT)
    card = QRectF(0, 0, 54 * unit, 54 * unit * CARD_RATIO)
    card.moveCenter(QPointF(inside.x() + card.width() / 2, inside.center().y() + 12 * unit))
    _paint_move(painter, card, move, is_good)
    figure = QRectF(card.right() + pad, card.center().y() - 37 * unit, inside.right() - card.right() - pad, 30 * unit)
    write(painter, figure, words.percent(chance), 24 * unit, colour, True)
    write_fitted(painter, figure.translated(0, 27 * unit), of_what, 12 * unit, theme.muted)
    bar = QRectF(figure.x(), figure.y() + 61 * unit, figure.width(), 8 * unit)
    pill(painter, bar, theme.line)
    if chance >= 0.005:
        bar.setWidth(max(bar.height(), bar.width() * chance))
        pill(painter, bar, colour)


def _paint_move(painter: QPainter, room: QRectF, move: Move, is_good: bool) -> None:
    if isinstance(move, Card):
        pixmaps.draw_card(painter, room, move)
    else:
        chip = square(room.center(), room.width())
        pill(painter, chip, GOLD if is_good else CREAM, pen(look.theme.muted, 1.5))
        write(painter, chip, str(move), 0.52 * chip.width(), NIGHT, bold=True)
