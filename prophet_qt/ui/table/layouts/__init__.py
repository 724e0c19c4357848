"""Lays a table out: a pure function of its size, the number of seats and the size of the text. The cards come first."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.table.geometry import Geometry, Layout, card_at
from prophet_qt.ui.table.layouts import foreheads, ring, row

_WIDTH, _HEIGHT = 760, 578  # of the table on which a unit is one pixel
_LEAST_TEXT = 0.9  # text stops shrinking with the table here


@lru_cache(maxsize=16)
def lay_out(
    width: float,
    height: float,
    seats: int,
    text_scale: float = 1,
    open_table: bool = False,
    forehead: bool = False,
    open_hands: bool = False,
) -> Geometry:
    """On an `open_table` nobody's hand is shown, and with `open_hands` everybody's."""
    unit = min(width / _WIDTH, height / _HEIGHT)
    text = max(unit, _LEAST_TEXT)
    if text_scale > 1:
        unit *= 1.04  # taller menus have taken from the table, and the cards must not pay for that
    if forehead:
        return foreheads.laid(width, height, seats, unit, text, text_scale)
    if text_scale == 1 and not open_hands:
        round_table = ring.laid(width, height, seats, unit, text)
        if ring.is_roomy(round_table, round_table.prompt.top()):
            return ring.opened(round_table) if open_table else round_table
    return row.laid(width, height, seats, unit, text, text_scale, open_hands)


def above(geometry: Geometry, floor: float) -> Geometry:
    """The table with everything below `floor` covered by a panel. The trick stays in view."""
    floor -= 4 * geometry.unit
    if floor >= max(card.bottom() for card in (*geometry.trick, *geometry.seats[1:])):
        return geometry
    lined_up = _lined_up(geometry, floor)
    if geometry.layout is not Layout.RING:
        return lined_up
    squeezed = ring.seated(geometry, len(geometry.seats), floor)
    is_better = ring.is_roomy(squeezed, floor) and squeezed.trick[0].width() >= 0.62 * lined_up.trick[0].width()
    return squeezed if is_better else lined_up


def _lined_up(geometry: Geometry, floor: float) -> Geometry:
    """The row goes below trump or beside it, wherever its cards are larger."""
    trump, count = QRectF(geometry.trump), len(geometry.seats)
    trump.moveTop(7 * geometry.unit)
    trump.setBottom(min(trump.bottom(), floor))
    corner = QPointF(geometry.banner.right(), floor)
    below, beside = QRectF(trump.bottomLeft(), corner), QRectF(trump.topRight(), corner)
    room = max(below, beside, key=lambda room: _in_line(room, count, geometry.unit)[0].width())
    if room is beside:
        trump.moveCenter(QPointF(trump.center().x(), room.center().y()))
    cards = _in_line(room, count, geometry.unit)
    return replace(geometry, layout=Layout.LINED_UP, trick=cards, trump=trump, status=QRectF(), middle=room)


def _in_line(room: QRectF, count: int, unit: float) -> tuple[QRectF, ...]:
    height = min(0.94 * room.height(), room.width() / (1.08 * count + 0.2) * CARD_RATIO, 152 * unit)
    step = 1.08 * height / CARD_RATIO
    return tuple(card_at(room.center() + QPointF((at - (count - 1) / 2) * step, 0), height) for at in range(count))
