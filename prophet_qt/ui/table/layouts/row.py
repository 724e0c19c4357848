"""The table with the largest cards.

Everybody sits along the top, each above their open hand, if it is open, and their card of the trick. Then comes the
caption, and the hand with trump and the round's facts on its left and the buttons on its right.
"""

from PySide6.QtCore import QPointF, QRectF

from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.table.geometry import Geometry, Layout, card_at, face_above

PLATE, _PROMPT, _COLUMN = 46, 40, 92  # in units of text: two heights, and the least width of a seat
_HEAD, _OPEN_HAND, _TRICK, _HAND = 56, 104, 150, 160  # heights in units of pictures


def laid(
    width: float, height: float, seats: int, unit: float, usual_text: float, text_scale: float, open_hands: bool
) -> Geometry:
    gap = 7 * unit
    inner, bottom = width - 2 * gap, height - gap
    pictures = _HEAD + _TRICK + _HAND + _OPEN_HAND * open_hands
    usual_cards = (0.85 if open_hands else 1) * unit

    def plate_at(text: float) -> float:
        return PLATE * min(text, max(inner / seats / _COLUMN, 0.75 * usual_text))

    def prompt_at(text: float) -> float:
        return max(48, _PROMPT * text)

    def room_at(text: float) -> float:
        return height - 4.5 * gap - plate_at(text) - prompt_at(text)

    # Text grows only for as long as the cards keep their size, and they take what it leaves.
    text = usual_text * text_scale
    while text > usual_text and room_at(text) < pictures * usual_cards:
        text = max(usual_text, 0.98 * text)
    scale = min(room_at(text) / pictures, usual_cards * (0.8 + 0.2 * text_scale))
    spare, plate = room_at(text) - pictures * scale, plate_at(text)

    column = min(inner / seats, (330 if open_hands else 250) * max(unit, 0.8 * text))
    head = min(_HEAD * scale + spare / 2, 96 * unit, 0.8 * column)
    spare -= head - _HEAD * scale
    centres = [width / 2 + (place - (seats - 1) / 2) * column for place in range(seats)]
    across = min(column - gap / 2, 146 * text)
    places = tuple(QRectF(x - across / 2, gap / 2 + spare / 4, across, head + plate) for x in centres)
    below = places[0].bottom() + gap / 2
    fans = tuple(QRectF(x - column / 2 + gap, below, column - 2 * gap, _OPEN_HAND * scale - gap / 2) for x in centres)

    side = min(146 * text, 0.2 * inner)
    margin = gap + max(0, inner - 2 * side - 900 * scale) / 2
    hand = QRectF(QPointF(margin + side + gap, bottom - _HAND * scale), QPointF(width - margin - side - gap, bottom))
    prompt = QRectF(gap, hand.top() - gap / 2 - prompt_at(text), inner, prompt_at(text))
    middle = QRectF(QPointF(gap, below + _OPEN_HAND * scale * open_hands), prompt.topRight() - QPointF(0, gap / 2))
    card = min(_TRICK * scale, column / 1.04 * CARD_RATIO)
    trump = QRectF(margin, hand.top(), side, 0.56 * hand.height())
    status = QRectF(QPointF(margin, trump.bottom() + gap / 2), QPointF(trump.right(), bottom))
    corner = QRectF(hand.right() + gap, hand.top(), side, (hand.height() - gap) / 2)
    banner = QRectF(QPointF(hand.left(), corner.bottom() + gap / 2), QPointF(corner.right(), bottom))
    return Geometry(
        Layout.ROW,
        unit=unit,
        text=text,
        trump=trump,
        status=status,
        prompt=prompt,
        hand=hand,
        banner=banner,
        action=QRectF(corner.left(), banner.top(), side, banner.height()).adjusted(0, gap / 2, -gap / 2, -gap / 2),
        last_trick=corner,
        code=QRectF(hand.center().x() - hand.height() / 2, hand.top(), hand.height(), hand.height()),
        rim=QRectF(QPointF(-height / 4, places[0].bottom() - plate / 2), QPointF(width + height / 4, height + 8 * gap)),
        middle=middle,
        seats=places,
        plate=plate,
        faces=tuple(face_above(seat, plate) for seat in places),
        trick=tuple(card_at(QPointF(x, middle.center().y()), card) for x in centres),
        open_hands=fans if open_hands else (),
    )
