"""Where everything lies: a pure function of the table's size and the number of seats."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from prophet_qt.ui.art import CARD_RATIO

# The layout is drawn up for this size, and then scaled. Spare width and height go to the middle.
_WIDTH, _HEIGHT = 680, 572
_EDGE, _SIDE = 8, 120
AVATAR, PLATE = 54, 52  # heights of a seat's parts; the plate overlaps the avatar by TUCK
TUCK = 6


@dataclass(frozen=True)
class Geometry:
    """Lists go clockwise from the player at the bottom."""

    unit: float
    seats: list[QRectF]
    heads: list[QRectF]  # where a forehead card sits
    trick: list[QRectF]
    middle: QRectF  # holds the trick, or the bids on offer
    trump: QRectF
    turned: QRectF
    status: QRectF
    prompt: QRectF
    hand: QRectF
    last_trick: QRectF

    @property
    def lift(self) -> float:
        """How far a playable card is raised."""
        return 14 * self.unit

    def fan(self, count: int) -> list[QRectF]:
        # A quarter of each card must show, for its corner index.
        width = min((self.hand.height() - self.lift) / CARD_RATIO, self.hand.width() / (1 + (count - 1) / 4))
        height = width * CARD_RATIO
        step = min(0.8 * width, (self.hand.width() - width) / max(count - 1, 1))
        left = self.hand.center().x() - (width + step * (count - 1)) / 2
        return [QRectF(left + index * step, self.hand.top() + self.lift, width, height) for index in range(count)]


def lay_out(width: float, height: float, seats: int, forehead: bool) -> Geometry:
    unit = min(width / _WIDTH, height / _HEIGHT)
    w, h = width / unit, height / unit
    margin = _EDGE + max(0, w - 900) / 3
    side = _SIDE + min(24, (w - _WIDTH) / 6)

    rivals = _rivals(w, seats - 1, head_room=90 if forehead else 24)
    hand_height = min(196, 152 + (h - _HEIGHT) / 3)
    hand = QRectF(margin + side + 8, h - _EDGE - hand_height, w - 2 * (margin + side + 8), hand_height)
    prompt_width = min(w - 2 * _EDGE, 760)
    prompt = QRectF((w - prompt_width) / 2, hand.top() - 54, prompt_width, 50)
    top = max(seat.bottom() for seat in rivals) + 8
    middle = QRectF(hand.left(), top, hand.width(), prompt.top() - 6 - top)

    own_height = AVATAR + PLATE - TUCK + 4
    own = QRectF(margin, hand.center().y() + 7 - own_height / 2, side, own_height)
    plaque = min(middle.height(), 172)
    trump = QRectF(margin, middle.center().y() - plaque / 2, side, plaque)
    turned = _card(trump.center().x() - 7, trump.top() + 2, plaque - 54)
    status = QRectF(w - margin - side, middle.center().y() - 68, side, 136)
    last_trick = QRectF(status.left(), own.top(), side, own.height())
    heads = [_card(hand.center().x(), hand.top() + 14, hand.height() - 14)]
    heads += [_card(seat.center().x(), seat.top(), 102) for seat in rivals]

    def scaled(*rects: QRectF) -> list[QRectF]:
        return [QRectF(rect.topLeft() * unit, rect.size() * unit) for rect in rects]

    singles = scaled(middle, trump, turned, status, prompt, hand, last_trick)
    return Geometry(unit, scaled(own, *rivals), scaled(*heads), scaled(*_trick(middle, seats)), *singles)


def _card(centre: float, top: float, height: float) -> QRectF:
    return QRectF(centre - height / CARD_RATIO / 2, top, height / CARD_RATIO, height)


def _rivals(w: float, count: int, head_room: float) -> list[QRectF]:
    """An arc along the far side of the table."""
    step = min((w - 2 * _EDGE) / count, 330)
    width = min(step - 5, 156)
    seats = []
    for index in range(count):
        offset = index - (count - 1) / 2
        dip = 16 * (2 * offset / (count - 1)) ** 2 if count > 2 else 0
        seats.append(QRectF(w / 2 + offset * step - width / 2, _EDGE + dip, width, head_room + AVATAR + PLATE - TUCK))
    return seats


def _trick(middle: QRectF, seats: int) -> list[QRectF]:
    """Each card lies towards its player: in one staggered row, or in two where that gives larger cards."""
    rivals, gap = seats - 1, 1.1

    def tallest(columns: int, rows: float) -> float:
        return min(middle.width() / columns / gap * CARD_RATIO, middle.height() / rows, 158)

    two_rows = tallest(rivals, 2.1) > tallest(seats, 1.3)
    height = tallest(rivals, 2.1) if two_rows else tallest(seats, 1.3)
    rise = height * (1.06 if two_rows else 0.26)
    top, step = middle.center().y() - (height + rise) / 2, height / CARD_RATIO * gap
    if two_rows:
        columns = [0.0, *(index - (rivals - 1) / 2 for index in range(rivals))]
    else:
        own = seats // 2
        columns = [place - rivals / 2 for place in (own, *range(own), *range(own + 1, seats))]
    return [
        _card(middle.center().x() + column * step, top + (0 if index else rise), height)
        for index, column in enumerate(columns)
    ]
