"""The small pictures that the sheet and the standings share."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from prophet_qt.engine.lineup import Lineup
from prophet_qt.ui.common.pixmaps import draw_avatar
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.style.painting import pen
from prophet_qt.ui.style.theme import GOLD, NIGHT

TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole)
_CROWN = ((0.1, 0.7), (0, 0.14), (0.29, 0.38), (0.5, 0), (0.71, 0.38), (1, 0.14), (0.9, 0.7))


def for_role(text: str, role: int) -> Any:
    return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text


def paint_face(painter: QPainter, rect: QRectF, lineup: Lineup, seat: int, leads: bool = False) -> None:
    """The leader's crown stands out above `rect` by a third of its height."""
    player = lineup.players[seat]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(0.45 if player.away else 1)
    draw_avatar(painter, rect, lineup.avatar(seat), not player.is_person)
    painter.setOpacity(1)
    if leads:
        width = 0.7 * rect.width()
        corner = QPointF(rect.center().x() - width / 2, rect.top() - 0.45 * width)
        painter.setPen(pen(NIGHT, width / 20))
        painter.setBrush(QColor(GOLD))
        painter.drawPolygon([corner + QPointF(x, y) * width for x, y in _CROWN])
    painter.restore()


def has_focus(cell: QStyleOptionViewItem) -> bool:
    """QStyle takes a while to load, so it is asked only while the sheet has the focus."""
    return cell.widget.hasFocus() and bool(cell.state & cell.widget.style().StateFlag.State_HasFocus)
