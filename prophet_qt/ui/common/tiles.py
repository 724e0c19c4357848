"""Large buttons with a picture, a title and a line of explanation."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMargins, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QSizePolicy,
    QStyleOptionButton,
    QVBoxLayout,
    QWidget,
)

from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import ENTER, Button, label
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import smooth

Paint = Callable[[QPainter, QRectF], None]


class Picture(QWidget):
    def __init__(self, paint: Paint, width: int = 0, height: int = 0) -> None:
        super().__init__()
        self._paint = paint
        self.setMinimumWidth(width)
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            self._paint(painter, QRectF(self.rect()))


class Tile(Button):
    """The picture stands above the words, or with `beside` to their left."""

    def __init__(
        self,
        title: str,
        detail: str = "",
        action: Callable[[], object] = lambda: None,
        picture: QWidget | None = None,
        beside: bool = False,
        kind: str = "tile",
    ) -> None:
        super().__init__(title, action, kind)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.title = label(title, "heading", centred=not beside)
        self.detail = label("", "muted", wrap=True, centred=not beside)
        self.box = QBoxLayout(QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom, self)
        self.box.setContentsMargins(QMargins(10, 8, 10, 8) * look.text_scale)
        self.box.setSpacing(10 if beside else 4)
        if picture:
            self.box.addWidget(picture)
        words = QVBoxLayout()
        words.setSpacing(1)
        if beside:
            words.addStretch(1)
        words.addWidget(self.title)
        words.addWidget(self.detail)
        words.addStretch(1)
        self.box.addLayout(words, 1)
        self.explain(detail)

    def explain(self, detail: str) -> None:
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.setAccessibleDescription(detail)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isChecked() and event.key() in ENTER:
            event.ignore()  # the choice is made, so it goes to the dialog's main button
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return self.box.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.box.minimumSize()

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.text = ""  # the labels show it


class OneOf(Flow):
    """Tiles side by side, of which one is chosen. The arrow keys move the choice."""

    def __init__(self, tiles: Sequence[Tile], chosen: int | None, changed: Callable[[int], object]) -> None:
        super().__init__(*tiles, even=True)
        self.tiles = tiles
        self._group = QButtonGroup(self)
        for index, tile in enumerate(tiles):
            tile.setCheckable(True)
            tile.setChecked(index == chosen)
            if chosen is not None and index != chosen:
                tile.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Tab stops at the chosen one
            self._group.addButton(tile, index)
        self._group.idToggled.connect(lambda index, on: changed(index) if on else None)

    @property
    def chosen(self) -> int:
        return self._group.checkedId()
