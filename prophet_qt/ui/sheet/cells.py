"""Painting the scoresheet's cells. Sizes are for a text size of 100%."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from prophet_qt.engine.scoresheet import Line, Scoresheet
from prophet_qt.text import sheet_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import paint_suit
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, pen, pill, rounded, sign, square, tint, write
from prophet_qt.ui.style.theme import CREAM, NIGHT

ROUND_WIDTH, SEAT_WIDTH = 52, 74
_LINE, _PADDING = 16, 3


def row_height(sheet: Scoresheet, line: Line) -> int:
    """Rounds without scores take one line, so that an empty sheet is short."""
    lines = 2 if line.scores else 1
    if any(sheet.sitting(line).adjustment(seat) for seat in range(sheet.lineup.seats)):
        lines += 1
    return round(look.text_scale * (lines * _LINE + 2 * _PADDING + 1))


def paint_round(painter: QPainter, cell: QRectF, line: Line, bold: bool, marked: bool) -> None:
    """Its number, and a small card with the hand size and the trump. `marked`: it counts as played."""
    theme, unit = look.theme, look.text_scale
    number = QRectF(cell.x(), cell.y(), 18 * unit, cell.height())
    write(painter, number, str(line.number), 11 * unit, theme.ink if bold else theme.muted, bold, RIGHT)
    width = (28 if line.trump_known else 18) * unit
    card = QRectF(cell.x() + 21 * unit, cell.center().y() - 8.5 * unit, width, 17 * unit)
    rounded(painter, card, 3 * unit, CREAM, pen(tint(theme.muted, 150), 1))
    if line.trump_known:
        pip = square(QPointF(card.right() - 7 * unit, card.center().y()), 10 * unit)
        if line.trump:
            paint_suit(painter, pip, line.trump, look.deck)
        else:
            painter.setPen(pen(NIGHT, unit))
            painter.drawLine(pip.center() - QPointF(2.5 * unit, 0), pip.center() + QPointF(2.5 * unit, 0))
        card.adjust(0, 0, -11 * unit, 0)
    write(painter, card, str(line.cards), 11 * unit, NIGHT, bold=True)
    if marked:
        badge = square(QPointF(cell.x() + 21 * unit + width - 3 * unit, card.top()), 12 * unit)
        pill(painter, badge, theme.bad)
        write(painter, badge, "!", 10 * unit, theme.paper, bold=True)


def paint_entry(painter: QPainter, cell: QRectF, sheet: Scoresheet, line: Line, seat: int) -> None:
    """The bid and how it went; any points on or off; the round's points and the total."""
    theme, unit, score = look.theme, look.text_scale, sheet_words.score_of(line, seat)
    top = QRectF(cell.x() + 2, cell.y() + _PADDING * unit, cell.width() - 4, _LINE * unit)
    size = (12 if cell.width() >= 96 * unit else 11) * unit
    brief = sheet_words.brief(sheet, line, seat)
    if score and score.hit:
        _paint_hit(painter, top, brief, size)
    else:
        absent = sheet.sitting(line).void or seat in sheet.sitting(line).out
        write(painter, top, brief, size, theme.muted if absent else theme.ink)
    if points := sheet.sitting(line).adjustment(seat):
        signed = words.signed(points)
        text = tr("incl. {points}", points=signed) if score else sheet_words.points_short(points, signed)
        lines_down = 2 if line.scores else 1
        colour = theme.accent if points > 0 else theme.bad
        write(painter, top.translated(0, lines_down * top.height()), text, size, colour)
    if score:
        width = min(top.width() - 6 * unit, 74 * unit)
        figures = QRectF(top.center().x() - width / 2, top.bottom(), width, top.height())
        colour = theme.accent if score.hit else theme.muted
        write(painter, figures.adjusted(0, 0, -0.52 * width, 0), words.signed(score.points), size, colour, align=LEFT)
        write(
            painter,
            figures.adjusted(0.48 * width, 0, 0, 0),
            words.minus(score.total),
            14 * unit,
            theme.ink,
            True,
            RIGHT,
        )


def _paint_hit(painter: QPainter, rect: QRectF, text: str, size: float) -> None:
    tick = 0.9 * size
    width = min(QFontMetricsF(font(size)).horizontalAdvance(text) + 2, rect.width() - 1.3 * tick)
    left = rect.center().x() - (width + 1.3 * tick) / 2
    write(painter, QRectF(left, rect.y(), width, rect.height()), text, size, look.theme.ink)
    sign(painter, square(QPointF(left + width + 0.8 * tick, rect.center().y()), tick), "tick", look.theme.accent)
