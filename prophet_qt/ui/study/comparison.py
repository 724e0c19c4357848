"""Moves side by side, each with its chance of making the bid."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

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
from prophet_qt.ui.table.advice import Prospect

if TYPE_CHECKING:
    from prophet_qt.coach.review import Verdict
    from prophet_qt.coach.slips import Explanation

_HEIGHT, _WIDTH = 124, 150  # of one move, at ordinary text size


def objection(verdict: "Verdict", explanation: "Explanation") -> str:
    """How the move tends to fail. The chances are put in words only where they do not speak for themselves."""
    is_plain = verdict.grade and verdict.best.chance > verdict.played.chance + 0.01
    parts = (explanation.failure, None if is_plain else explanation.comparison)
    return " ".join(words.say(part) for part in parts if part)


def reason(verdict: "Verdict", explanation: "Explanation", names_move: bool) -> str:
    """For the best move."""
    text = words.say(explanation.reason)
    return f"{words.capital(words.move_name(verdict.best.move))}: {text}" if names_move else text


class Comparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.moves: Sequence[tuple[str, Prospect]] = ()
        self._all_good = False
        self.setFixedHeight(round(_HEIGHT * min(look.text_scale, 1.25)))
        self.hide()

    def present(self, moves: Sequence[tuple[str, Prospect]], all_good: bool = False) -> None:
        """Each move comes with its caption. The last is a good one."""
        self.moves, self._all_good = moves, all_good
        chances = [tr("{chance} to make your bid", chance=words.percent(each.chance)) for _, each in moves]
        told = [f"{caption}: {words.move_name(each.move)}" for caption, each in moves]
        self.setAccessibleName(" ".join(f"{move}, {chance}." for move, chance in zip(told, chances, strict=True)))
        self.setVisible(bool(moves))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() - 8) / 2
        with smooth(self) as painter:
            for index, (caption, prospect) in enumerate(self.moves):
                is_good = self._all_good or index == len(self.moves) - 1
                area = inset(QRectF(index * (width + 8), 0, width, self.height()), 1)
                _paint_tile(painter, area, caption, prospect, is_good)


def _paint_tile(painter: QPainter, area: QRectF, caption: str, prospect: Prospect, is_good: bool) -> None:
    theme, unit = look.theme, min(area.height() / _HEIGHT, area.width() / _WIDTH)
    colour, pad = theme.accent if is_good else theme.bad, 9 * unit
    rounded(
        painter, area, 12 * unit, theme.hit if is_good else theme.paper, pen(colour if is_good else theme.line, 1.5)
    )
    inside = inset(area, pad)
    write(painter, QRectF(inside.x(), inside.y(), inside.width(), 18 * unit), caption, 14 * unit, theme.ink, True, LEFT)
    card = QRectF(0, 0, 54 * unit, 54 * unit * CARD_RATIO)
    card.moveCenter(QPointF(inside.x() + card.width() / 2, inside.center().y() + 12 * unit))
    _paint_move(painter, card, prospect.move, is_good)
    figure = QRectF(card.right() + pad, card.center().y() - 33 * unit, inside.right() - card.right() - pad, 30 * unit)
    write(painter, figure, words.percent(prospect.chance), 24 * unit, colour, True, LEFT)
    write(painter, figure.translated(0, 22 * unit), tr("chance"), 13 * unit, theme.muted, align=LEFT)
    bar = QRectF(figure.x(), figure.y() + 54 * unit, figure.width(), 8 * unit)
    pill(painter, bar, theme.line)
    if prospect.chance >= 0.005:
        bar.setWidth(max(bar.height(), bar.width() * prospect.chance))
        pill(painter, bar, colour)


def _paint_move(painter: QPainter, room: QRectF, move: Move, is_good: bool) -> None:
    if isinstance(move, Card):
        pixmaps.draw_card(painter, room, move)
    else:
        chip = square(room.center(), room.width())
        pill(painter, chip, GOLD if is_good else CREAM, pen(look.theme.muted, 1.5))
        write(painter, chip, str(move), 0.52 * chip.width(), NIGHT, bold=True)
