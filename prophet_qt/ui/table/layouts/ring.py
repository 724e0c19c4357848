"""The usual table.

Trump and the round's facts take the upper corners. The rivals sit up the left side, across the top and down the
right, round the trick. Below them come the caption, and the hand between its owner and the buttons.
"""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.table.geometry import Geometry, Layout, card_at, face_above

PLATE = 62  # in units of text
_NARROWEST_CARD = 60  # pixels; below this a row has much larger cards

# By the number of seats: how many sit on each side, and where the cards of the bottom seat and the left half
# lie, in card widths and heights from the middle. The right half mirrors the left.
_Half = tuple[tuple[float, float], ...]
_RINGS: dict[int, tuple[int, _Half]] = {
    2: (0, ((0, 0.53), (0, -0.53))),
    3: (0, ((0, 0.33), (-1.07, -0.33))),
    4: (1, ((0, 0.53), (-1.12, 0), (0, -0.53))),
    5: (1, ((0, 0.56), (-1.24, 0.49), (-0.57, -0.56))),
    6: (2, ((0, 0.6), (-1.14, 0.53), (-1.14, -0.53), (0, -0.6))),
    7: (2, ((0, 0.62), (-1.09, 0.6), (-1.64, -0.46), (-0.55, -0.6))),
    8: (2, ((0, 0.6), (-1.08, 0.53), (-2.16, 0), (-1.08, -0.53), (0, -0.6))),
}
_CLOSE_THREE = ((0, 0.54), (-0.57, -0.54))  # for a table that is high enough


def laid(width: float, height: float, seats: int, unit: float, text: float) -> Geometry:
    gap = 7 * unit
    margin = gap + max(0, width - 860 * max(unit, text)) / 2.6
    inner, bottom = width - 2 * margin, height - gap
    across = seats - 1 - 2 * _RINGS[seats][0]
    side = min(146 * text, inner / (across + 2) - gap, 0.23 * inner)
    seat_height = (66 if seats <= 5 else 54) * unit + PLATE * text
    hand_height = max(seat_height, 132 * unit + min(40 * unit, max(0, height - 578 * unit) / 4))
    hand = QRectF(margin + side + gap, bottom - hand_height, inner - 2 * (side + gap), hand_height)
    prompt_height = max(52, 26 * (unit + text))
    prompt = QRectF(margin, hand.top() - prompt_height - gap / 2, inner, prompt_height)
    banner = QRectF(QPointF(margin, prompt.top() + seat_height + gap / 2), QPointF(width - margin, bottom))
    corner = QRectF(width - margin - side, hand.top(), side, hand_height)
    trump = QRectF(margin, gap, side, 76 * max(unit, 0.92 * text))
    code = min(side, hand_height)
    frame = Geometry(
        Layout.RING,
        unit=unit,
        text=text,
        trump=trump,
        status=trump.translated(inner - side, 0),
        prompt=prompt,
        hand=hand,
        banner=banner,
        action=QRectF(corner.left(), banner.top(), side, banner.height()).adjusted(0, gap / 2, -gap / 2, -gap / 2),
        last_trick=QRectF(corner.topLeft(), QPointF(corner.right(), banner.top() - gap / 2)),
        code=QRectF(margin, bottom - code, code, code),
        rim=QRectF(),
        middle=QRectF(),
        seats=(QRectF(margin, bottom - seat_height, side, seat_height),),
        plate=PLATE * text,
    )
    return seated(frame, seats, prompt.top() - gap / 2)


def seated(frame: Geometry, seats: int, floor: float) -> Geometry:
    """Seat the rivals and lay the trick, in the room above `floor`."""
    own, trump, gap = frame.seats[0], frame.trump, 7 * frame.unit
    per_side, head = _RINGS[seats][0], own.height() - frame.plate
    across = seats - 1 - 2 * per_side
    between = QRectF(QPointF(trump.right() + gap, trump.top()), QPointF(frame.status.left() - gap, floor))
    centre = between.center().x()

    spare = (floor - trump.bottom() - per_side * own.height()) / (per_side + 1)
    left = [
        QRectF(QPointF(trump.left(), floor - (row + 1) * (own.height() + spare)), own.size()) for row in range(per_side)
    ]
    right = [seat.translated(frame.status.left() - trump.left(), 0) for seat in reversed(left)]
    step = min((between.width() + gap) / across, 2.2 * own.width())
    top = [
        QRectF(QPointF(centre + (column - (across - 1) / 2) * step - own.width() / 2, gap / 2), own.size())
        for column in range(across)
    ]
    middle = QRectF(QPointF(between.left(), top[0].bottom() + gap), between.bottomRight())
    rim_left = trump.center().x()
    rim = QRectF(QPointF(rim_left, top[0].top() + head), QPointF(2 * centre - rim_left, floor + head + frame.plate / 2))
    frame = replace(frame, rim=rim, middle=middle, trick=_trick(middle, seats, frame.unit))
    return _with_seats(frame, (own, *left, *top, *right))


def is_roomy(geometry: Geometry, floor: float) -> bool:
    own, per_side = geometry.seats[0], _RINGS[len(geometry.seats)][0]
    return (
        own.width() >= 98 * geometry.text
        and geometry.trump.bottom() + per_side * own.height() <= floor - 3.5 * geometry.unit
        and geometry.trick[0].width() >= max(_NARROWEST_CARD, 58 * geometry.unit)
    )


def opened(geometry: Geometry) -> Geometry:
    """With no hand to show, the bottom seat closes the ring, and the caption goes beneath it."""
    own = QRectF(geometry.seats[0])
    own.moveCenter(geometry.prompt.center())
    own.moveTop(geometry.prompt.top())
    prompt = QRectF(geometry.hand.left(), geometry.banner.top(), geometry.hand.width(), geometry.banner.height())
    return _with_seats(replace(geometry, prompt=prompt), (own, *geometry.seats[1:]))


def _with_seats(geometry: Geometry, seats: tuple[QRectF, ...]) -> Geometry:
    return replace(geometry, seats=seats, faces=tuple(face_above(seat, geometry.plate) for seat in seats))


def _trick(middle: QRectF, seats: int, unit: float) -> tuple[QRectF, ...]:
    if seats == 3 and (close := _cards(middle, _CLOSE_THREE, unit))[0].width() >= min(80, 100 * unit):
        return close
    return _cards(middle, _RINGS[seats][1], unit)


def _cards(middle: QRectF, half: _Half, unit: float) -> tuple[QRectF, ...]:
    offsets = [*half, *((-x, y) for x, y in reversed(half) if x)]
    columns = 1.06 + 2 * max(x for x, _ in offsets)
    highest, lowest = min(y for _, y in offsets), max(y for _, y in offsets)
    height = min(middle.width() / columns * CARD_RATIO, middle.height() / (1.06 + lowest - highest), 150 * unit)
    return tuple(
        card_at(middle.center() + QPointF(x / CARD_RATIO, y - (highest + lowest) / 2) * height, height)
        for x, y in offsets
    )
