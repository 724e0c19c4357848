"""Paints the drawings."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from prophet_qt.engine.cards import Card, Suit
from prophet_qt.play.expressions import Expression
from prophet_qt.ui.art import layout
from prophet_qt.ui.art.deck import Deck


def paint_face(painter: QPainter, rect: QRectF, card: Card, deck: Deck) -> None:
    _renderer(layout.face, card, deck).render(painter, rect)


def paint_back(painter: QPainter, rect: QRectF, name: str = "night") -> None:
    _renderer(layout.back, name).render(painter, rect)


def paint_suit(painter: QPainter, rect: QRectF, suit: Suit, deck: Deck) -> None:
    """Paint one pip in the largest square that fits. Its colours need a light ground."""
    _renderer(layout.sign, suit, deck).render(painter, _square(rect))


def paint_avatar(
    painter: QPainter, rect: QRectF, number: int, computer: bool, expression: Expression = Expression.WAITING
) -> None:
    """Paint a round portrait: an animal for a person, a robot for a computer player. `number` is `Lineup.avatar`."""
    _renderer(layout.avatar, number, computer, expression).render(painter, _square(rect))


def paint_figure(
    painter: QPainter, rect: QRectF, number: int, computer: bool, expression: Expression, holding: bool
) -> None:
    _renderer(layout.figure, number, computer, expression, holding).render(painter, rect)


@lru_cache(maxsize=16)  # each takes 150 KB, and what it paints is kept as a pixmap
def _renderer(draw: Callable[..., str], *args: Hashable) -> QSvgRenderer:
    return QSvgRenderer(draw(*args).encode())


def _square(rect: QRectF) -> QRectF:
    side = min(rect.width(), rect.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(rect.center())
    return square
