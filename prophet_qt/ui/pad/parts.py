"""The pad's keys and captions. They paint their own text, as large as their place allows."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from prophet_qt.ui.common.widgets import ENTER
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import font, inset, pen, rounded, smooth, write, write_wrapped
from prophet_qt.ui.style.theme import GOLD, NIGHT

_SMALLEST = 11  # text that would have to be smaller is cut short or broken instead


class Key(QAbstractButton):
    """Both halves of a double click press it, since two equal numbers often follow each other."""

    rim = 1  # pixels that take a click, but are not painted

    def __init__(self, parent: QWidget, caption: str, action: Callable[[], object], opens_menu: bool = False) -> None:
        super().__init__(parent)
        self.text_size, self._opens_menu, self._dimmed = 14.0, opens_menu, False
        self.show_text(caption)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: action())

    def show_text(self, caption: str, spoken: str = "") -> None:
        self.caption = caption
        self.setText(caption.replace("&", "&&"))
        if self.accessibleName() != (spoken or caption):
            self.setAccessibleName(spoken or caption)

    def dim(self, dimmed: bool) -> None:
        """It looks disabled and yet takes a click, which may be meant for a round that is not drawn yet."""
        self._dimmed = dimmed
        self.update()

    def _colours(self) -> tuple[str, str, str]:
        """Ground, edge and text."""
        theme = look.theme
        if self._dimmed or not self.isEnabled():
            return theme.window, theme.window, theme.line
        edge = theme.ink if self.hasFocus() else theme.line if self.underMouse() else theme.band
        return theme.line if self.isDown() else theme.band, edge, theme.ink

    def paintEvent(self, event: QPaintEvent) -> None:
        (ground, edge, ink), rect = self._colours(), inset(QRectF(self.rect()), self.rim)
        size = min(self.text_size, 0.72 * rect.height())
        with smooth(self) as painter:
            rounded(painter, rect, 0.2 * rect.height(), ground, pen(edge, 2))
            if self._opens_menu:
                tip, arm = QPointF(rect.right() - 9, rect.center().y() + 2), 3.5
                painter.setPen(pen(ink, 1.6))
                painter.drawPolyline([tip + QPointF(-arm, -arm), tip, tip + QPointF(arm, -arm)])
                rect.adjust(0, 0, -12, 0)
            bold, rect = not self._opens_menu, inset(rect, 3)
            needed = QFontMetricsF(font(size, bold)).horizontalAdvance(self.caption) + 1
            size = min(size, max(_SMALLEST, size * rect.width() / needed))
            write(painter, rect, self.caption, size, ink, bold)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif event.key() not in ENTER:
            event.ignore()  # the pad takes it
        elif not event.isAutoRepeat():
            self.click()


class NumberCell(Key):
    """A bid or a count of tricks. Only the chosen one takes the focus, so that Tab passes the form in one step."""

    chosen = False
    rim = 2  # the cells touch, so that no click is lost between two of them

    def choose(self, chosen: bool) -> None:
        self.chosen = chosen
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.NoFocus)
        self.update()

    def _colours(self) -> tuple[str, str, str]:
        theme = look.theme
        if self.chosen:
            return GOLD, theme.ink if self.hasFocus() else GOLD, NIGHT
        return theme.window, theme.muted if self.underMouse() else theme.band, theme.ink

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class Caption(QWidget):
    """A sentence that is too long for its line breaks into two smaller ones."""

    def __init__(self, parent: QWidget, bold: bool = True) -> None:
        super().__init__(parent)
        self.text, self.text_size, self._bold, self._colour = "", 14.0, bold, look.theme.ink

    def show_text(self, text: str, colour: str = "") -> None:
        self.text, self._colour = text, colour or look.theme.ink
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        size = min(self.text_size, 0.8 * rect.height())
        with smooth(self) as painter:
            if QFontMetricsF(font(max(_SMALLEST, 0.75 * size), self._bold)).horizontalAdvance(self.text) < rect.width():
                write(painter, rect, self.text, size, self._colour, self._bold)
            else:
                write_wrapped(painter, rect, self.text, size, self._colour)
