"""Layouts that give way to large text and small screens."""

from math import ceil

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from prophet_qt.ui.style.look import look


class Scroller(QScrollArea):
    """Asks for the size of its content, and scrolls if it gets less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        return self.content.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def height_of_content(self, width: int) -> int:
        """With room for a scroll bar: once it shows, it could make the text wrap and so keep itself needed."""
        return _height(self.content, width - self.verticalScrollBar().sizeHint().width())

    def bring_to_top(self, part: QWidget) -> None:
        self.verticalScrollBar().setValue(part.mapTo(self.content, QPoint()).y())


class Flow(QWidget):
    """A row that breaks into more rows where it is too narrow. With `even`, its parts share the width equally."""

    def __init__(self, *parts: QWidget, even: bool = False, centred: bool = False, gap: int = 8) -> None:
        super().__init__()
        self._parts: list[QWidget] = []
        self._even, self._centred, self._gap = even, centred, gap
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for part in parts:
            self.add(part)

    def add(self, part: QWidget) -> None:
        part.setParent(self)
        self._parts.append(part)
        part.show()

    def clear(self) -> None:
        while self._parts:
            (part := self._parts.pop()).hide()
            part.deleteLater()

    def sizeHint(self) -> QSize:
        widths = [part.sizeHint().width() for part in self._shown()] or [0]
        width = (max(widths) * len(widths) if self._even else sum(widths)) + self._gap * (len(widths) - 1)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        width = max((part.minimumSizeHint().width() for part in self._shown()), default=0)
        return QSize(width, max((_height(part, part.sizeHint().width()) for part in self._shown()), default=0))

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a part has come, gone or changed its size
            self.updateGeometry()
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        for part, place in self._places(self.width()):
            part.setGeometry(place)

    def _shown(self) -> list[QWidget]:
        return [part for part in self._parts if not part.isHidden()]

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        places, top = [], 0
        for row in self._even_rows(width) if self._even else self._rows(width):
            height = max(_height(part, share) for part, share in row)
            spare = width - sum(share + self._gap for _, share in row) + self._gap
            left = spare // 2 if self._centred else 0
            for part, share in row:
                places.append((part, QRect(left, top, share, height)))
                left += share + self._gap
            top += height + self._gap
        return places

    def _rows(self, width: int) -> list[list[tuple[QWidget, int]]]:
        rows: list[list[tuple[QWidget, int]]] = []
        free = 0
        for part in self._shown():
            share = min(max(part.sizeHint().width(), part.minimumWidth()), width)
            if not rows or share > free:
                rows.append([])
                free = width
            rows[-1].append((part, share))
            free -= share + self._gap
        return rows

    def _even_rows(self, width: int) -> list[list[tuple[QWidget, int]]]:
        if not (parts := self._shown()):
            return []
        least = max(max(part.minimumSizeHint().width(), part.minimumWidth()) for part in parts)
        most_columns = max(1, (width + self._gap) // (least + self._gap))
        columns = ceil(len(parts) / ceil(len(parts) / most_columns))  # four parts break into two and two
        share = (width + self._gap) // columns - self._gap
        return [[(part, share) for part in parts[at : at + columns]] for at in range(0, len(parts), columns)]


def _height(widget: QWidget, width: int) -> int:
    return widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()


def stacked(*parts: QWidget, gap: int = 8, least_width: int = 0) -> QWidget:
    """One above the other. In a Flow it moves to the next row before it gets narrower than `least_width`."""
    column = QVBoxLayout(whole := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(gap)
    for part in parts:
        column.addWidget(part)
    column.addStrut(round(least_width * look.text_scale))
    column.addStretch(1)
    return whole
