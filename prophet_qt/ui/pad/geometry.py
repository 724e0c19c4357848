"""Where the parts of the pad's form go. It depends on the room and the text size, never on the font."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRect, QSize

_MARGIN = 6
_BANDS = {"title": 34, "chips": 30, "sums": 22, "message": 30, "keys": 42}  # heights, before scaling
_GAP, _PADDING = 5, 10
_FRAME = sum(_BANDS.values()) + _GAP * len(_BANDS) + 2 * _PADDING  # all but the players
_FRAME_SHARE = 0.56  # of the height, at most


@dataclass(frozen=True)
class Places:
    card: QRect
    title: QRect
    chips: QRect
    players: QRect
    sums: QRect
    message: QRect
    keys: QRect
    columns: int  # of players
    row_height: int
    note_height: int  # of the column heads, and of the line that names who sits out
    content_height: int  # of the players; they scroll if it is more than their place's
    scale: float  # of the text


def places(room: QSize, players: int, some_out: bool, text_scale: float) -> Places:
    scale = max(text_scale, min(room.width() / 620, room.height() / 560, 1.35))
    height = room.height() - 2 * _MARGIN
    frame = min(scale, _FRAME_SHARE * height / _FRAME)
    gap, padding = round(_GAP * frame), round(_PADDING * frame)
    bands = {name: round(size * frame) for name, size in _BANDS.items()}
    free = height - sum(bands.values()) - gap * len(bands) - 2 * padding

    note_height, least_row = round(6 + 11 * scale), round(4 + 20 * text_scale)
    notes = note_height * (2 if some_out else 1)
    widest = room.width() - 2 * _MARGIN
    most_columns = max(1, min(3, int((widest - 2 * padding) // (130 + 90 * text_scale))))
    columns = min(most_columns, ceil(players / max(1, (free - notes) // (least_row + 4))))
    rows = ceil(players / columns)
    row_height = max(least_row, min(round(42 * scale), (free - notes) // rows))
    content_height = notes + rows * row_height

    width = min(widest, round((420 + 100 * columns) * scale))
    spare = max(0, free - content_height)
    card = QRect((room.width() - width) // 2, _MARGIN + spare // 2, width, height - spare)
    bands["players"] = free - spare
    rects, top = {}, card.top() + padding
    for name in ("title", "chips", "players", "sums", "message", "keys"):
        rects[name] = QRect(card.left() + padding, top, width - 2 * padding, bands[name])
        top += bands[name] + gap
    return Places(
        card,
        **rects,
        columns=columns,
        row_height=row_height,
        note_height=note_height,
        content_height=content_height,
        scale=scale,
    )


def split(band: QRect, shares: list[float], gap: int = 4) -> list[QRect]:
    """Side by side, filling the band."""
    unit, left, parts = (band.width() + gap) / sum(shares), float(band.left()), []
    for share in shares:
        right = left + share * unit
        parts.append(QRect(round(left), band.top(), round(right) - round(left) - gap, band.height()))
        left = right
    return parts
