"""People's faces as icons, for lists and buttons."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap

from prophet_qt.ui.art import paint_avatar
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import pen, rounded, smooth, write

_SIDE = 192  # enough for the largest text on a dense screen


def face_size(side: int) -> QSize:
    return QSize(side, side) * look.text_scale


def face_icon(avatar: int | None, initial: str = "", computer: bool = False) -> QIcon:
    """Without an avatar, the initial in a ring."""
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth(pixmap) as painter:
        rect = QRectF(pixmap.rect())
        if avatar is None:
            rounded(painter, rect.adjusted(8, 8, -8, -8), _SIDE, look.theme.band, pen(look.theme.line, 6))
            write(painter, rect, initial.upper(), _SIDE / 2, look.theme.muted, bold=True)
        else:
            paint_avatar(painter, rect, avatar, computer)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or the style would tint it
    return icon
