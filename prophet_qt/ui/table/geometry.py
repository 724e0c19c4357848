"""Where everything lies: a pure function of the table's size, the number of seats and the size of the text.

Trump and the round's facts take the upper corners. The rivals sit up the left side, across the top and down the
right, round the trick. Below them come the caption, and the hand between its owner and the buttons.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from prophet_qt.ui.art import CARD_RATIO

_WIDTH, _HEIGHT = 760, 578  # of the table on which a unit is one pixel
_LEAST_TEXT = 0.9  # text stops shrinking with the table here, for as long as it fits
HEAD, PLATE = 52, 62  # a seat's height: so many units for the face, and so many text units for the plate
_NARROWEST_CARD = 44  # pixels; rather than shrink the trick further, the text gives way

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


@dataclass(frozen=True)
class Geometry:
    """Lists go clockwise from the player at the bottom."""

    unit: float  # the scale of pictures
    text: float  # the scale of words
    rim: QRectF  # the oval that the players sit round
    seats: tuple[QRectF, ...]
    heads: tuple[QRectF, ...]  # where a forehead card stands
    trick: tuple[QRectF, ...]
    middle: QRectF  # holds the trick, or the bids on offer
    trump: QRectF
    status: QRectF
    prompt: QRectF
    hand: QRectF
    banner: QRectF  # the foot of the open table, for a call to the people round it
    action: QRectF  # the one place for a button, clear of the hand and the bids
    last_trick: QRectF
    lined_up: bool = False  # there is room only for trump and a row of the trick's cards, in order of play

    @property
    def turned(self) -> QRectF:
        height = min(self.trump.height() - 10 * self.unit, 0.4 * self.trump.width() * CARD_RATIO)
        return _card(
            QPointF(self.trump.left() + 6 * self.unit + height / CARD_RATIO / 2, self.trump.center().y()), height
        )

    @property
    def lift(self) -> float:
        """How far a playable card is raised."""
        return 12 * self.unit

    def fan(self, count: int, strip: float = 0.25) -> list[QRectF]:
        """`strip` is the share of each card's width that must show, for its index."""
        width = min((self.hand.height() - self.lift) / CARD_RATIO, self.hand.width() / (1 + (count - 1) * strip))
        height = width * CARD_RATIO
        step = min(0.8 * width, (self.hand.width() - width) / max(count - 1, 1))
        left = self.hand.center().x() - (width + step * (count - 1)) / 2
        return [QRectF(left + index * step, self.hand.bottom() - height, width, height) for index in range(count)]


@lru_cache(maxsize=16)
def lay_out(width: float, height: float, seats: int, text_scale: float = 1, open_table: bool = False) -> Geometry:
    """Larger text first takes room from the pictures, and then is as large as will fit."""
    unit = min(width / _WIDTH, height / _HEIGHT)
    wanted = max(unit, _LEAST_TEXT) * text_scale
    scales = [(unit * share, wanted) for share in (1, 0.9)]
    scales += [(unit * (0.9 if text_scale == 1 else 0.8), wanted * 0.97**step) for step in range(60)]
    for picture, text in scales:
        geometry = _whole(width, height, seats, picture, text)
        if _is_roomy(geometry, geometry.prompt.top()):
            break
    return _opened(geometry) if open_table else geometry


def above(geometry: Geometry, floor: float) -> Geometry:
    """The table with everything below `floor` covered by a panel. The trick stays in view."""
    floor -= 6 * geometry.unit
    if floor >= geometry.middle.bottom():
        return geometry
    squeezed = _seated(geometry, len(geometry.seats), floor)
    lined_up = _lined_up(geometry, floor)
    is_better = _is_roomy(squeezed, floor) and squeezed.trick[0].width() >= 0.62 * lined_up.trick[0].width()
    return squeezed if is_better else lined_up


def _lined_up(geometry: Geometry, floor: float) -> Geometry:
    """The row goes below trump or beside it, wherever its cards are larger."""
    trump, corner = QRectF(geometry.trump), QPointF(geometry.status.right(), floor)
    trump.setBottom(min(trump.bottom(), floor))
    below, beside = QRectF(trump.bottomLeft(), corner), QRectF(trump.topRight(), corner)
    room = max(below, beside, key=lambda room: _row(room, len(geometry.seats), geometry.unit)[0].width())
    if room is beside:
        trump.moveCenter(QPointF(trump.center().x(), room.center().y()))
    row = _row(room, len(geometry.seats), geometry.unit)
    return replace(geometry, trick=row, heads=row, trump=trump, middle=room, lined_up=True)


def _whole(width: float, height: float, seats: int, unit: float, text: float) -> Geometry:
    gap = 7 * unit
    margin = gap + max(0, width - 860 * max(unit, text)) / 2.6
    inner, bottom = width - 2 * margin, height - gap
    across = seats - 1 - 2 * _RINGS[seats][0]
    side = min(146 * text, inner / (across + 2) - gap, 0.23 * inner)
    seat_height = HEAD * unit + PLATE * text
    hand_height = max(seat_height, 132 * unit + min(40 * unit, max(0, height - _HEIGHT * unit) / 4))
    hand = QRectF(margin + side + gap, bottom - hand_height, inner - 2 * (side + gap), hand_height)
    prompt_height = max(52, 26 * (unit + text), 48 * text)
    prompt = QRectF(margin, hand.top() - prompt_height - gap / 2, inner, prompt_height)
    banner = QRectF(QPointF(margin, prompt.top() + seat_height + gap / 2), QPointF(width - margin, bottom))
    corner = QRectF(width - margin - side, hand.top(), side, hand_height)
    trump = QRectF(margin, gap, side, 76 * max(unit, 0.92 * text))
    frame = Geometry(
        unit=unit,
        text=text,
        rim=QRectF(),
        seats=(QRectF(margin, bottom - seat_height, side, seat_height),),
        heads=(),
        trick=(),
        middle=QRectF(),
        trump=trump,
        status=trump.translated(inner - side, 0),
        prompt=prompt,
        hand=hand,
        banner=banner,
        action=QRectF(corner.left(), banner.top(), side, banner.height()).adjusted(0, gap / 2, -gap / 2, -gap / 2),
        last_trick=QRectF(corner.topLeft(), QPointF(corner.right(), banner.top() - gap / 2)),
    )
    return _seated(frame, seats, prompt.top() - gap / 2)


def _seated(frame: Geometry, seats: int, floor: float) -> Geometry:
    """Seat the rivals and lay the trick, in the room above `floor`."""
    own, trump, gap = frame.seats[0], frame.trump, 7 * frame.unit
    per_side = _RINGS[seats][0]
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
    rim = QRectF(
        QPointF(rim_left, top[0].top() + HEAD * frame.unit),
        QPointF(2 * centre - rim_left, floor + HEAD * frame.unit + PLATE * frame.text / 2),
    )
    trick = _ring(middle, seats, frame.unit)
    return replace(
        frame, rim=rim, seats=(own, *left, *top, *right), middle=middle, trick=trick, heads=_spread(trick, middle)
    )


def _is_roomy(geometry: Geometry, floor: float) -> bool:
    own, per_side = geometry.seats[0], _RINGS[len(geometry.seats)][0]
    return (
        own.width() >= 98 * geometry.text
        and geometry.trump.bottom() + per_side * own.height() <= floor - 3.5 * geometry.unit
        and geometry.trick[0].width() >= max(_NARROWEST_CARD, 58 * geometry.unit)
    )


def _opened(geometry: Geometry) -> Geometry:
    """With no hand to show, the bottom seat closes the ring, and the caption goes beneath it."""
    own = QRectF(geometry.seats[0])
    own.moveCenter(geometry.prompt.center())
    own.moveTop(geometry.prompt.top())
    return replace(geometry, seats=(own, *geometry.seats[1:]), prompt=geometry.banner)


def _card(centre: QPointF, height: float) -> QRectF:
    card = QRectF(0, 0, height / CARD_RATIO, height)
    card.moveCenter(centre)
    return card


def _ring(middle: QRectF, seats: int, unit: float) -> tuple[QRectF, ...]:
    if seats == 3 and (close := _laid(middle, _CLOSE_THREE, unit))[0].width() >= min(80, 100 * unit):
        return close
    return _laid(middle, _RINGS[seats][1], unit)


def _laid(middle: QRectF, half: _Half, unit: float) -> tuple[QRectF, ...]:
    offsets = [*half, *((-x, y) for x, y in reversed(half) if x)]
    columns = 1.06 + 2 * max(x for x, _ in offsets)
    highest, lowest = min(y for _, y in offsets), max(y for _, y in offsets)
    height = min(middle.width() / columns * CARD_RATIO, middle.height() / (1.06 + lowest - highest), 152 * unit)
    return tuple(
        _card(middle.center() + QPointF(x / CARD_RATIO, y - (highest + lowest) / 2) * height, height)
        for x, y in offsets
    )


def _spread(trick: tuple[QRectF, ...], middle: QRectF) -> tuple[QRectF, ...]:
    """The same cards, drawn back towards their players."""
    centre, size = middle.center(), trick[0].size()
    reach = max(abs(card.center().x() - centre.x()) for card in trick)
    stretch = min(1.2, (middle.width() - size.width()) / 2 / reach) if reach else 1
    return tuple(card.translated((card.center().x() - centre.x()) * (stretch - 1), 0) for card in trick)


def _row(room: QRectF, count: int, unit: float) -> tuple[QRectF, ...]:
    height = min(0.94 * room.height(), room.width() / (1.08 * count + 0.2) * CARD_RATIO, 152 * unit)
    step = 1.08 * height / CARD_RATIO
    return tuple(_card(room.center() + QPointF((index - (count - 1) / 2) * step, 0), height) for index in range(count))
