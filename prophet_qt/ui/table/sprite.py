"""One card on the table: it glides, turns over, and can be clicked or dragged."""

from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO, CORNER
from prophet_qt.ui.art.layout import fur
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, pen, pill, rounded, square, tint, write
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.piece import Piece, set_keyboard_play, set_name
from prophet_qt.ui.table.scene import Face
from prophet_qt.ui.table.wrapping import percent_within, write_fitted

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


@dataclass(frozen=True)
class Spot:
    """Where a card belongs, and how it looks there."""

    rect: QRectF
    name: str = ""
    angle: float = 0
    held: bool = False  # in the person's hand
    dimmed: bool = False
    trump: bool = False
    marked: bool = False  # the trick's best card, or the hint
    winning: bool = False
    led: bool = False  # or, on a forehead, about to be
    owner: Face | None = None  # who played it
    large: bool = False  # to be read from across the room
    worn_by: Face | None = None  # whose forehead it is on
    guessed: bool = False  # it is on the forehead of the one who looks
    worth: str = ""  # the coach's mark
    chance: float | None = None  # of making the bid, if a hint is shown
    strip: float = 1  # the share of its width that its neighbour in the hand leaves in view


class Sprite(Piece):
    def __init__(self, parent: QWidget, card: Card | None, start: QRectF) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.card = card  # None is a back, which has no identity
        self.spot = Spot(start)
        self._at = self._from = start
        self._baked_width = start.width()
        self._delay, self._turning, self._leaving, self._progress = 0.0, False, False, 1.0
        self._grip: QPointF | None = None
        self._picture = pixmaps.Picture()
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.valueChanged.connect(self._step)

    @property
    def at(self) -> QRectF:
        return self._at

    @property
    def time_to_rest(self) -> int:
        """In milliseconds."""
        moving = self._motion.state() == QVariantAnimation.State.Running
        return self._motion.duration() - self._motion.currentTime() if moving else 0

    def go(self, spot: Spot, duration: int, delay: int = 0, turning: bool = False) -> None:
        """A duration of 0 snaps."""
        moved, self.spot = spot.rect != self.spot.rect, spot
        set_name(self, spot.name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not spot.held)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if spot.held else Qt.FocusPolicy.NoFocus)
        if not self._leaving:
            self._baked_width = spot.rect.width()
        if not duration:
            self.settle()
        elif moved or turning:
            self._motion.stop()
            if not delay:  # baked before the clock starts, so that the flight loses no frame
                self._pixmap(self.card)
            self._from, self._turning, self._delay = self._at, turning, delay / (delay + duration)
            self._motion.setDuration(delay + duration)
            self._step(0.0)
            self._motion.start()
        self.update()

    def leave(self, to: QRectF, duration: int, delay: int = 0) -> None:
        self._leaving = True
        self._motion.finished.connect(self.discard)
        self.go(Spot(to, angle=self.spot.angle, large=self.spot.large), duration, delay)

    def settle(self) -> None:
        self._motion.stop()
        self._step(1.0)
        if self._leaving:
            self.discard()

    def discard(self) -> None:
        self._motion.stop()
        self.hide()
        set_name(self, "")
        self.deleteLater()

    def _step(self, value: float) -> None:
        self._progress = max(0.0, (value - self._delay) / (1 - self._delay))
        share, start, end = _EASE.valueForProgress(self._progress), self._from, self.spot.rect
        size = start.size() + (end.size() - start.size()) * share
        self._move(QRectF(start.topLeft() + (end.topLeft() - start.topLeft()) * share, size))
        self.setVisible(value >= self._delay)
        if self._progress == 1:
            self.update()  # the last step seldom moves a whole pixel, but it brings the marks

    def _move(self, rect: QRectF) -> None:
        self._at, width = rect, round(rect.width())
        room = pixmaps.margin(width, self.spot.angle)
        height = round(width * CARD_RATIO)
        self.setGeometry(round(rect.left()) - room, round(rect.top()) - room, width + 2 * room, height + 2 * room)

    def _pixmap(self, card: Card | None) -> QPixmap:
        width, ratio = round(self._baked_width), self.devicePixelRatioF()
        return pixmaps.card_pixmap(card, width, ratio, self.spot.angle, self.spot.large)

    def _face(self) -> QRectF:
        return inset(QRectF(self.rect()), pixmaps.margin(round(self._at.width()), self.spot.angle))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._progress == 1 or (self.spot.held and not self._turning):
            self._picture.draw(self, (self.spot, self.underMouse(), self.shows_focus), self._paint_marked)
            return
        card, target = self.card, QRectF(self.rect())
        if self._turning:
            card = card if self._progress > 0.5 else None
            narrowing = target.width() * (1 - abs(1 - 2 * self._progress)) / 2
            target.adjust(narrowing, 0, -narrowing, 0)
        pixmap = self._pixmap(card)
        with QPainter(self) as painter:
            _draw_stretched(painter, target, pixmap)

    def _paint_marked(self, painter: QPainter) -> None:
        _draw_stretched(painter, QRectF(self.rect()), self._pixmap(self.card))
        self._decorate(painter)
        self._tag(painter)

    def _decorate(self, painter: QPainter) -> None:
        spot, face = self.spot, self._face()
        width = face.width()
        if spot.trump:
            below_index = QPointF(0.17, 0.86) if look.deck.large or spot.large else QPointF(0.125, 0.62)
            marks.star(painter, square(face.topLeft() + below_index * width, 0.17 * width))
        painter.save()
        painter.translate(face.center())
        painter.rotate(spot.angle)
        painter.translate(-face.center())
        if spot.dimmed:
            rounded(painter, face, CORNER * width, tint(NIGHT, 88 if spot.held else 52))
        elif spot.held and self.underMouse():
            rounded(painter, face, CORNER * width, tint(GOLD, 44))
        if spot.marked:
            rounded(painter, inset(face, -0.012 * width), (CORNER + 0.01) * width, None, pen(GOLD, 0.05 * width))
            if spot.winning:
                marks.winner(painter, face)
        if self.shows_focus:
            rounded(painter, inset(face, -0.028 * width), (CORNER + 0.03) * width, None, pen(CREAM, 0.03 * width))
            rounded(painter, face, CORNER * width, None, pen("#1450d2", 0.04 * width))
        painter.restore()

    def _tag(self, painter: QPainter) -> None:
        """Tags overhang the edge, so they go on top of the winner's ring."""
        spot, face = self.spot, self._face()
        width = face.width()
        if spot.worn_by:
            marks.paw(painter, face, fur(*spot.worn_by))
        if spot.guessed:
            marks.unknown(painter, face)
        if spot.worth:
            side = min(max(spot.strip, 0.3), 0.42) * width
            marks.worth(painter, square(face.bottomLeft() + QPointF(0.56, -0.6) * side, 0.94 * side), spot.worth)
        if spot.owner:
            badge = square(face.bottomLeft() + QPointF(0.15, -0.15) * width, 0.38 * width)
            pixmaps.draw_avatar(painter, badge, *spot.owner)
        if spot.led:
            self._tag_lead(painter)
        if spot.chance is not None:
            self._tag_chance(painter, spot.chance)

    def _tag_lead(self, painter: QPainter) -> None:
        face = self._face()
        width = face.width()
        if self.spot.worn_by:  # clear of the paw and the eyes
            tag, word = QRectF(face.x(), face.bottom() - 0.29 * width, 0.84 * width, 0.27 * width), tr("Leads")
        else:
            tag, word = (
                QRectF(face.x() + 0.35 * width, face.bottom() - 0.17 * width, 0.68 * width, 0.23 * width),
                tr("Led"),
            )
        pill(painter, tag, NIGHT, pen(CREAM, 0.012 * width))
        write_fitted(painter, tag.adjusted(0.04 * width, -2, -0.04 * width, 2), word, 0.63 * tag.height(), CREAM, True)

    def _tag_chance(self, painter: QPainter, chance: float) -> None:
        face, advised = self._face(), self.spot.marked
        width = face.width()
        tag = QRectF(face.left(), face.bottom() - 0.36 * width, min(self.spot.strip, 0.62) * width, 0.28 * width)
        size = max(11, 0.17 * width)
        text = percent_within(chance, tag.width(), max(10, 0.8 * size))
        rounded(painter, inset(tag, 0.5), 0.07 * width, GOLD if advised else NIGHT, pen(NIGHT, 1))
        write(painter, tag, text, size, NIGHT if advised else CREAM, bold=True)

    def hitButton(self, pos: QPoint) -> bool:
        return self._face().contains(pos.toPointF())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        set_keyboard_play(self, False)
        if event.button() == Qt.MouseButton.LeftButton and self.hitButton(event.position().toPoint()):
            self._grip = event.globalPosition()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and self.spot.held:
            self._motion.stop()
            self._progress = 1.0
            self._move(self.spot.rect.translated(event.globalPosition() - self._grip))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A card is played by a click, however shaky, or by dragging it up out of the hand."""
        if self._grip is None or event.button() != Qt.MouseButton.LeftButton:
            return
        way, self._grip, size = event.globalPosition() - self._grip, None, self.spot.rect.size()
        if self.spot.held and (way.manhattanLength() < 0.3 * size.width() or -way.y() > 0.4 * size.height()):
            self.click()
        if self.spot.held and self._motion.state() != QVariantAnimation.State.Running:
            self._move(self.spot.rect)


def _draw_stretched(painter: QPainter, target: QRectF, pixmap: QPixmap) -> None:
    if abs(target.width() - pixmap.deviceIndependentSize().width()) < 1:
        painter.drawPixmap(0, 0, pixmap)
    else:
        painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
