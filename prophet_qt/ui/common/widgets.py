"""Ordinary widgets, set up so that users' text stays text, no text is cut off, and a double click counts once."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStyleOptionButton,
    QWidget,
)

from prophet_qt.ui.art import paint_avatar
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import smooth, square

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MNEMONIC = Qt.TextFlag.TextShowMnemonic
_WRAPPED = Qt.TextFlag.TextWordWrap | _MNEMONIC | Qt.AlignmentFlag.AlignVCenter
_FRAME = QSize(16, 48)  # room for the title bar and border, whose size is unknown until a window shows


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableSize() - _FRAME


def main_window(widget: QWidget) -> QWidget:
    """The one that `widget` belongs to, through any dialogs in between."""
    while parent := widget.parentWidget():
        widget = parent
    return widget


def wish_size(window: QWidget, width: int, height: int) -> None:
    """A size for ordinary text. It grows with the text, as far as the screen goes."""
    window.resize((QSize(width, height) * look.text_scale).boundedTo(room_on_screen(window)))


def label(text: str = "", kind: str = "", wrap: bool = False, centred: bool = False) -> QLabel:
    """`kind` is one of the names in the theme's style sheet. With `wrap` it is a paragraph and asks for less width."""
    result = QLabel() if wrap else _WrapsIfItMust()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setObjectName(kind)
    result.setWordWrap(True)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def tooltip(text: str) -> str:
    from html import escape

    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>"


def row(*widgets: QWidget | None) -> QHBoxLayout:
    """None stretches."""
    layout = QHBoxLayout()
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


class _WrapsIfItMust(QLabel):
    def sizeHint(self) -> QSize:
        frame = self.width() - self.contentsRect().width()
        width = self.fontMetrics().size(0, self.text()).width() + frame + 2
        return QSize(width, self.heightForWidth(width)).expandedTo(self.minimumSizeHint())


class ElidedLabel(QLabel):
    """One line that may hold a name: elided when there is too little room."""

    def __init__(self, text: str = "", kind: str = "", centred: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setObjectName(kind)
        self._centred = centred

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 4 * hint.height()), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        side = Qt.AlignmentFlag.AlignHCenter if self._centred else Qt.AlignmentFlag.AlignLeft
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), side | Qt.AlignmentFlag.AlignVCenter, shown)


class Button(QPushButton):
    """Takes Return as well as Space. A held key, or the second half of a double click, does not press it."""

    repeats = False  # unless it is meant to be pressed in quick succession

    def __init__(self, text: str, action: Callable[[], object], kind: str = "") -> None:
        super().__init__(text.replace("&", "&&"))
        self.setObjectName(kind)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            self.mousePressEvent(event)


class ElidedButton(Button):
    """For a caption that holds a name."""

    def __init__(self, text: str, action: Callable[[], object], kind: str = "") -> None:
        super().__init__(text, action, kind)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), 4 * hint.height()), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionButton())
        if (lack := self.sizeHint().width() - self.width()) > 0:
            metrics = self.fontMetrics()
            room = metrics.size(_MNEMONIC, self.text()).width() - lack
            option.text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room, _MNEMONIC)
        with QPainter(self) as painter:
            self.style().drawControl(self.style().ControlElement.CE_PushButton, option, painter, self)


class CheckBox(QCheckBox):
    """Its text wraps."""

    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__(text.replace("&", "&&"))
        self.setChecked(checked)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _text_area(self, width: int) -> QRect:
        indent = self.sizeHint().width() - self.fontMetrics().size(_MNEMONIC, self.text()).width() - 4
        return QRect(indent, 0, width - indent, self.height())

    def minimumSizeHint(self) -> QSize:
        longest_word = max(map(self.fontMetrics().horizontalAdvance, self.text().split()), default=0)
        return QSize(self._text_area(0).left() + longest_word + 4, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        text = self.fontMetrics().boundingRect(self._text_area(width), _WRAPPED, self.text())
        return max(text.height() + 2, self.sizeHint().height())

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position) and position.x() < self.sizeHint().width()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionButton())
        option.text = ""
        with QPainter(self) as painter:
            self.style().drawControl(self.style().ControlElement.CE_CheckBox, option, painter, self)
            painter.setPen(self.palette().windowText().color())
            painter.drawText(self._text_area(self.width()), _WRAPPED, self.text())


class Avatar(QWidget):
    """Its size follows that of the labels beside it."""

    def __init__(self, seat: int, computer: bool, lines: float = 1.6) -> None:
        super().__init__()
        self.seat, self.computer, self._lines = seat, computer, lines
        self._ruler = QLabel(self)
        self._ruler.hide()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        self._ruler.ensurePolished()
        side = round(self._lines * 1.35 * self._ruler.fontInfo().pixelSize())
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            rect = square(QRectF(self.rect()).center(), min(self.width(), self.height()))
            paint_avatar(painter, rect, self.seat, self.computer)
