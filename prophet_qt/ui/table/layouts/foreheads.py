"""The table of a forehead round.

Everybody sits behind its far edge, as large as they can be, with a card held up. The cards come down in front of
them. Trump, the caption and the button share the foot.
"""

import math

from PySide6.QtCore import QPointF, QRectF

from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.art.layout import FIGURE_BOX, FOREHEAD_CARD
from prophet_qt.ui.table.geometry import Geometry, Layout, card_at

PLATE = 26  # in units of text
# In the units of a figure's drawing, whose origin is the middle of its face:
_, _TOP, _ACROSS, _TALL = FIGURE_BOX
_SEATED = _TOP + _TALL - FOREHEAD_CARD[1]  # from the plate to the top of the card
_LYING = 84  # the height of a card that has come down
_CURVE = 34  # how much lower those at the ends would like to sit


def laid(width: float, height: float, seats: int, unit: float, usual_text: float, text_scale: float) -> Geometry:
    gap = 7 * unit
    inner, bottom = width - 2 * gap, height - gap
    widest = inner / seats

    def plate_at(text: float) -> float:
        return PLATE * min(text, max(widest / 92, 0.75 * usual_text))

    def foot_at(text: float) -> float:
        return max(88 * unit, 62, 48 * text)

    def room_at(text: float) -> float:
        return height - 4 * gap - plate_at(text) - foot_at(text)

    # Larger text flattens the curve, partly for the figures' sake, and grows no further than that allows.
    scale = min(widest / _ACROSS, room_at(usual_text) / (_SEATED + _LYING + _CURVE * (1 if text_scale == 1 else 0.7)))
    text = usual_text * text_scale
    while text > usual_text and room_at(text) < (_SEATED + _LYING) * scale:
        text = max(usual_text, 0.98 * text)
    spare = room_at(text) - (_SEATED + _LYING) * scale
    lying = min(_LYING * scale + max(0, spare - _CURVE * scale) / 2, widest / 1.1 * CARD_RATIO, 110 * scale)
    spare -= lying - _LYING * scale
    curve = min(spare, (0.13 if seats > 2 else 0.025) * width)
    plate, column = plate_at(text), min(widest, 210 * scale)

    offsets = [(place - (seats - 1) / 2) * column for place in range(seats)]
    edge = gap + (spare - curve) / 2 + _SEATED * scale  # of the table, where it is farthest
    rim = _oval(width / 2, edge + plate / 2, height, offsets[-1], curve, max(0.56 * width, offsets[-1] + column))
    spots = [QPointF(width / 2 + x, edge + _sag(rim, x)) for x in offsets]  # the middle of each plate's upper edge
    origins = [spot - QPointF(0, (_TOP + _TALL) * scale) for spot in spots]
    held = QRectF(*(scale * each for each in FOREHEAD_CARD))

    foot = QRectF(gap, bottom - foot_at(text), inner, foot_at(text))
    side = min(1.75 * foot.height(), 0.2 * inner)
    banner = foot.adjusted(side + gap, 0, 0, 0)
    code = max(foot.height(), 76)  # two pixels for each of its modules, or no camera reads it
    return Geometry(
        Layout.FOREHEADS,
        unit=unit,
        text=text,
        trump=QRectF(gap, foot.top(), side, foot.height()),
        status=QRectF(),
        prompt=banner.adjusted(0, 0, -side - gap, 0),
        hand=QRectF(),
        banner=banner,
        action=banner.adjusted(banner.width() - side, gap, -gap, -gap),
        last_trick=QRectF(),
        code=QRectF(foot.right() - code, foot.bottom() - code, code, code),
        rim=rim,
        middle=_between(spots, column, plate + gap, foot.top() - gap / 2, 290 * usual_text),
        seats=tuple(
            QRectF(spot.x() - column / 2, spot.y() - _SEATED * scale, column, _SEATED * scale + plate) for spot in spots
        ),
        plate=plate,
        faces=tuple(QRectF(-50 * scale, -50 * scale, 100 * scale, 100 * scale).translated(at) for at in origins),
        trick=tuple(card_at(spot + QPointF(0, plate + gap + lying / 2), lying) for spot in spots),
        foreheads=tuple(held.translated(at) for at in origins),
    )


def _oval(centre: float, top: float, height: float, reach: float, sag: float, least: float) -> QRectF:
    """At least so far to either side, and wider if that makes its edge sag by no more than `sag` at `reach`."""
    down = 0.8 * (height - top)
    share = math.sqrt(1 - (1 - min(max(sag, 1) / down, 1)) ** 2)
    across = max(reach / share, least)
    return QRectF(centre - across, top, 2 * across, 2 * down)


def _sag(oval: QRectF, offset: float) -> float:
    return oval.height() / 2 * (1 - math.sqrt(1 - (2 * offset / oval.width()) ** 2))


def _between(spots: list[QPointF], column: float, below: float, floor: float, least: float) -> QRectF:
    """The room on the table in front of the players in the middle, at least so wide."""
    centre = (spots[0].x() + spots[-1].x()) / 2
    reach = max(least / 2, 0.3 * column * len(spots))
    top = max(spot.y() for spot in spots if abs(spot.x() - centre) - column / 2 < reach) + below
    return QRectF(QPointF(centre - reach, top), QPointF(centre + reach, floor))
