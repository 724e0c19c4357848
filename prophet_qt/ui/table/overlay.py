"""A panel that lies on the table and grows with it and with the text size."""

import math
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import tint
from prophet_qt.ui.style.theme import style_sheet
from prophet_qt.ui.table.geometry import Geometry

_SMALLEST = 0.7
_WIDE = 620  # the width, at ordinary text size, from which a panel has room for two things side by side
# By style, since the first call of `viewport()` makes PySide build every widget class.
_CLEAR = "QScrollArea, #qt_scrollarea_viewport { background: transparent; }"
_PAGES = {Qt.Key.Key_Up: -0.25, Qt.Key.Key_Down: 0.25, Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class _Body(QWidget):
    """A scroll area asks for these at each change of style, and the answer is dear. The panel measures for itself."""

    def sizeHint(self) -> QSize:
        return QSize()

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() if self.isVisible() else QSize()


class Overlay(QWidget):
    """Its contents go into `column`. They shrink a little to fit, and then scroll; the buttons stay in view."""

    blocks_table = True
    fills_table = False
    can_move_aside = False  # for the phones' code
    padding = (24, 16)

    def __init__(self, name: str, least_width: int = 380) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.panel = QFrame(self)
        self.panel.setObjectName("card")
        self._body = _Body()
        self.column = QVBoxLayout(self._body)
        self.column.setContentsMargins(0, 0, 0, 0)
        self._scroll = Scroller(self._body)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setMinimumHeight(1)
        self._scroll.setWidgetResizable(False)  # or it would measure the contents anew at each change of style
        self._body.setAutoFillBackground(False)
        self._below = QWidget()
        self.foot = QVBoxLayout(self._below)
        self.foot.setContentsMargins(0, 0, 0, 0)
        self._frame = QVBoxLayout(self.panel)
        self._frame.addWidget(self._scroll, 1)
        self._frame.addWidget(self._below)
        arrows = {key: partial(self._scroll_by, pages) for key, pages in _PAGES.items()}
        arrows |= {Qt.Key.Key_Left: partial(self._step, -1), Qt.Key.Key_Right: partial(self._step, 1)}
        for key, action in arrows.items():  # shortcuts, because a button would send the focus out of the panel
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(action)
        self.buttons: list[Button] = []
        self._least_width, self._scale = least_width, 0.0

    def add_buttons(self, *buttons: Button) -> None:
        """The first of all is the one that Return presses."""
        self.buttons += buttons
        self.foot.addWidget(Flow(*buttons, centred=True))

    @property
    def floor(self) -> int | None:
        """The height above which the table is to show the trick; None if the panel may cover it."""
        return None

    def lay_on(self, area: QRect, geometry: Geometry) -> None:
        self.fit(area, min(area.width() / 720, area.height() / 572))

    def fit(self, area: QRect, unit: float) -> None:
        """`unit` is the scale of what lies beneath. The text size is applied here."""
        self.setGeometry(area)
        self.panel.resize(self.size_within(area.size() - QSize(20, 12), unit))
        self.panel.move((area.width() - self.panel.width()) // 2, (area.height() - self.panel.height()) // 2)

    def size_within(self, room: QSize, unit: float) -> QSize:
        scale = max(unit, 0.9) * look.text_scale
        scrolls_at = max(0.8, 0.75 * look.text_scale)
        while True:
            self.reflow(is_narrow=room.width() < _WIDE * scale)
            self._rescale(math.floor(20 * scale + 0.01) / 20)
            size, least_width = self._measure(room.width())
            narrower = self._scale * room.width() / least_width
            lower = max(self._scale * max(room.height() / size.height(), 0.88), scrolls_at)
            scale = max(min(narrower, lower), _SMALLEST)
            if scale > self._scale - 0.001:
                # A bar that is left over from a smaller table could make the text wrap, and so keep itself needed.
                policy, fits = Qt.ScrollBarPolicy, size.height() <= room.height()
                self._scroll.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAsNeeded)
                self._scroll.setWidgetResizable(True)
                return size.boundedTo(room)

    def reflow(self, is_narrow: bool) -> None:
        """A chance to stack what stands side by side."""

    def _measure(self, widest: int) -> tuple[QSize, int]:
        """The size that shows everything, and the width below which something would be cut off."""
        margins = self._frame.contentsMargins()
        sides = margins.left() + margins.right() + 2 * self.panel.frameWidth()
        bar = self._scroll.verticalScrollBar().sizeHint().width()
        least = max(self.column.minimumSize().width() + bar, self.foot.minimumSize().width()) + sides
        wished = max(self.column.sizeHint().width(), self.foot.sizeHint().width()) + sides
        width = min(max(wished, least, round(self._least_width * self._scale)), widest)
        height = max(self.column.heightForWidth(width - sides), self.column.minimumSize().height())
        height += self._frame.spacing() + max(self.foot.heightForWidth(width - sides), self.foot.minimumSize().height())
        return QSize(width, height + margins.top() + margins.bottom() + 2 * self.panel.frameWidth()), least

    def _rescale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            across, down = (round(min(scale, 1.5) * edge) for edge in self.padding)
            self._frame.setContentsMargins(across, down, across, down)
            for layout in (self._frame, self.column):
                layout.setSpacing(round(scale * self.padding[1] / 2))
            self.setStyleSheet(style_sheet(look.theme, scale) + _CLEAR)
            for part in (self._body, self._below):
                for child in (*part.findChildren(QWidget), part):
                    child.ensurePolished()
                    child.updateGeometry()
        self.column.activate()
        self.foot.activate()
        self._frame.activate()

    def take_focus(self) -> None:
        self.buttons[0].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint("black", 115))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()

    def _step(self, by: int) -> None:
        if buttons := [button for button in self.buttons if button.isVisible()]:
            at = next((index for index, button in enumerate(buttons) if button.hasFocus()), 0)
            buttons[(at + by) % len(buttons)].setFocus()

    def _scroll_by(self, pages: float) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.value() + round(pages * bar.pageStep()))
