"""Where everything lies on a table. `layouts` works it out."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF

from prophet_qt.ui.art import CARD_RATIO


class Layout(Enum):
    RING = auto()  # the rivals sit round the trick
    ROW = auto()  # everybody sits along the top, each above their card: for large text, open hands and small windows
    FOREHEADS = auto()  # everybody sits large behind the table
    LINED_UP = auto()  # under a panel there is room only for trump and the trick's cards, in order of play


@dataclass(frozen=True)
class Geometry:
    """Lists go clockwise. In a ring they begin at the bottom, and otherwise on the left."""

    layout: Layout
    unit: float  # the scale of pictures
    text: float  # the scale of words
    trump: QRectF
    status: QRectF  # empty where there is no place for it, like the others
    prompt: QRectF
    hand: QRectF
    banner: QRectF  # the foot of the open table, for a call to the people round it
    action: QRectF  # the one place for a button, clear of the hand and the bids
    last_trick: QRectF
    code: QRectF  # a square for the phones' code, while no hand is shown
    rim: QRectF  # the oval that the players sit round
    middle: QRectF  # holds the trick, or the bids on offer
    seats: tuple[QRectF, ...] = ()
    plate: float = 0  # the height of the name plate at the foot of a seat
    faces: tuple[QRectF, ...] = ()
    trick: tuple[QRectF, ...] = ()
    foreheads: tuple[QRectF, ...] = ()  # where each card is held up
    open_hands: tuple[QRectF, ...] = ()

    @property
    def turned(self) -> QRectF:
        height = min(self.trump.height() - 10 * self.unit, 0.44 * self.trump.width() * CARD_RATIO)
        centre = QPointF(self.trump.left() + 6 * self.unit + height / CARD_RATIO / 2, self.trump.center().y())
        return card_at(centre, height)

    @property
    def lift(self) -> float:
        """How far a playable card is raised."""
        return 12 * self.unit

    def fan(self, count: int, strip: float) -> list[QRectF]:
        return fanned(self.hand.adjusted(0, self.lift, 0, 0), count, strip)

    def beside_code(self, rect: QRectF) -> QRectF:
        """The wider of its parts to the left and the right of the phones' code."""
        left, right = QRectF(rect), QRectF(rect)
        left.setRight(min(rect.right(), self.code.left() - 4))
        right.setLeft(max(rect.left(), self.code.right() + 4))
        return max(left, right, key=QRectF.width)

    def with_banner_beside_code(self) -> "Geometry":
        banner = self.beside_code(self.banner)
        return replace(self, banner=banner, action=self.action.translated(banner.right() - self.banner.right(), 0))

    def beginning_with(self, place: int) -> "Geometry":
        """The same table, with its lists counted from this place."""

        def rotated(rects: tuple[QRectF, ...]) -> tuple[QRectF, ...]:
            return rects[place:] + rects[:place]

        return replace(
            self,
            seats=rotated(self.seats),
            faces=rotated(self.faces),
            trick=rotated(self.trick),
            foreheads=rotated(self.foreheads),
            open_hands=rotated(self.open_hands),
        )


def fanned(room: QRectF, count: int, strip: float) -> list[QRectF]:
    """`strip` is the share of each card's width that must show, for its index."""
    width = min(room.height() / CARD_RATIO, room.width() / (1 + max(count - 1, 0) * strip))
    height = width * CARD_RATIO
    step = min(0.8 * width, (room.width() - width) / max(count - 1, 1))
    left = room.center().x() - (width + step * (count - 1)) / 2
    return [QRectF(left + index * step, room.bottom() - height, width, height) for index in range(count)]


def card_at(centre: QPointF, height: float) -> QRectF:
    card = QRectF(0, 0, height / CARD_RATIO, height)
    card.moveCenter(centre)
    return card


def face_above(seat: QRectF, plate: float) -> QRectF:
    """It sinks a little into the plate, and leaves room above for a crown and the backs of the cards."""
    room = min(seat.height() - plate, 0.8 * seat.width())
    side = 0.85 * room
    return QRectF(seat.center().x() - side / 2, seat.bottom() - plate + 0.08 * room - side, side, side)
