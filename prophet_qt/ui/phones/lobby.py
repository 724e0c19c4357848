"""The big screen before a game on phones: the QR code, and the faces of those who have come."""

from functools import partial
from math import ceil

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QMenu, QSizePolicy, QVBoxLayout, QWidget

from prophet_qt.phones.entrance import whereabouts
from prophet_qt.phones.messages import About, Start, Verb
from prophet_qt.phones.overview import Guest, Overview
from prophet_qt.phones.room import Room
from prophet_qt.text import names, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button, label
from prophet_qt.ui.phones.desk import PhoneDesk
from prophet_qt.ui.phones.invitation import Help, Invitation
from prophet_qt.ui.phones.qr import QrCode
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, pen, rounded, smooth, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, LIGHT, NIGHT
from prophet_qt.ui.table.felt import Felt

_CHAIRS = 3  # are shown before anybody has come
_TALL = 1.4  # a place's height, in widths
_LONGEST_LABEL = 12
_ARRIVING = 350  # milliseconds


class LobbyPage(Felt):
    """Enter starts the game, and so confirms who sits where."""

    requested = Signal(str)  # the name of a command

    def __init__(self, desk: PhoneDesk) -> None:
        super().__init__()
        self._desk, self._scale = desk, 0.0
        self.setAccessibleName(tr("Play on phones"))
        self.qr, self.invitation, self.help = QrCode(), Invitation(desk, centred=True), Help(desk)
        card = QVBoxLayout(frame := QFrame())
        frame.setObjectName("invitation")
        card.addWidget(self.qr, 1)
        card.addWidget(self.invitation)
        self.places = Places(desk)
        self.status, self.summary = (
            label("", "status", wrap=True, centred=True),
            label("", "plan", wrap=True, centred=True),
        )
        self.start = Button(tr("Start"), self._start, "primary")
        self.add_computer = Button(tr("Add a computer"), partial(desk.ask, Room.add_computer), "link")
        self.help.button.setObjectName("link")
        leave = Button(tr("Stop using phones"), desk.end, "link")
        for link in (self.add_computer, self.help.button, leave):  # a click must not take Enter away from Start
            link.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self._title = label(tr("Scan the code to play"), "call", wrap=True, centred=True)
        side = QVBoxLayout(content := QWidget())
        side.setContentsMargins(0, 0, 0, 0)
        side.addWidget(self._title)
        side.addWidget(self.places, 1)
        for widget in (self.help, self.summary, self.status, Flow(self.start, centred=True)):
            side.addWidget(widget)
        side.addWidget(Flow(self.add_computer, self.help.button, leave, centred=True, gap=2))
        scroller = Scroller(content)
        content.setAutoFillBackground(False)
        self.help.unfolded.connect(lambda trouble: scroller.ensureWidgetVisible(trouble, 0, 0))
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._halves = QHBoxLayout(self)
        self._halves.addWidget(frame, 2, Qt.AlignmentFlag.AlignVCenter)
        self._halves.addWidget(scroller, 3)
        self._frame = frame
        desk.changed.connect(self._follow)

    def take_focus(self) -> None:
        self.setFocus()

    def refresh(self) -> None:
        self._desk.ask(Room.report_again)  # the language may have changed
        self._follow()

    def stop(self) -> None:
        self.places.settle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.start.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.width() / 1000, self.height() / 620)
        scale = round(max(unit, 0.9, min(look.text_scale, 1.5 * unit)), 1)
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(_style_sheet(scale))
        gap = round(28 * unit)
        self._halves.setContentsMargins(gap, gap // 2, gap, gap // 2)
        self._halves.setSpacing(gap)
        width = round(0.37 * self.width())
        self._frame.setFixedSize(width, min(self.height() - gap, width + round(130 * scale)))

    def _start(self) -> None:
        if plan := self._desk.overview.plan:
            self._desk.ask(Room.order, Start(plan.seating))

    def _follow(self) -> None:
        overview = self._desk.overview
        if not (plan := overview.plan):
            self.start.setEnabled(False)
            return
        self.qr.put(self._desk.opened_with.link)
        self.places.put(overview.guests, plan.real_cards)
        self.summary.setText(" · ".join(plan.summary) if overview.guests else "")
        self.status.setText(_status(overview))
        self.start.setEnabled(not plan.obstacle)
        self.add_computer.setVisible(plan.takes_computers)


def _status(overview: Overview) -> str:
    host = next((each.player.name for each in overview.guests if each.is_host), "")
    if not host:
        return tr("Point your phone's camera at the code. There is nothing to install.")
    if overview.plan and overview.plan.obstacle:
        return words.say(overview.plan.obstacle)
    return tr("{name} starts the game.", name=host)


class Places(QWidget):
    """As large as the room allows, with an empty chair for the next to come."""

    def __init__(self, desk: PhoneDesk) -> None:
        super().__init__()
        self._desk = desk
        self.taken: dict[str, Place] = {}  # by player's id, clockwise
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(170)

    def put(self, guests: tuple[Guest, ...], real_cards: bool) -> None:
        before, self.taken = self.taken, {}
        labels = names.shortened([each.player.name for each in guests], lambda name: len(name) <= _LONGEST_LABEL)
        for guest, short_name in zip(guests, labels, strict=True):
            if not (place := before.pop(guest.player.id, None)):
                place = Place(self, self._desk, guest)
                announce(self, tr("{name} is here.", name=guest.player.name))
            place.put(guest, short_name, real_cards)
            self.taken[guest.player.id] = place
        for gone in before.values():
            gone.hide()
            gone.deleteLater()
        self._arrange()

    def settle(self) -> None:
        for place in self.taken.values():
            place.arrival.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            for chair in self._boxes()[len(self.taken) :]:
                dashes = pen(tint(CREAM, 90), max(1.5, chair.width() / 70))
                dashes.setStyle(Qt.PenStyle.DashLine)
                rounded(painter, _disc(chair), _disc(chair).width() / 2, tint("black", 30), dashes)

    def _arrange(self) -> None:
        for place, box in zip(self.taken.values(), self._boxes(), strict=False):
            place.setGeometry(box.toRect())
            place.show()
        self.update()

    def _boxes(self) -> list[QRectF]:
        count = len(self.taken) if len(self.taken) >= 8 else max(_CHAIRS, len(self.taken) + 1)

        def width_with(columns: int) -> float:
            return min(self.width() / columns, self.height() / ceil(count / columns) / _TALL)

        columns = max(range(1, count + 1), key=width_with)
        rows = ceil(count / columns)
        width, columns = width_with(columns), ceil(count / rows)
        top, boxes = (self.height() - rows * width * _TALL) / 2, []
        for index in range(count):
            row, column = divmod(index, columns)
            left = (self.width() - min(columns, count - row * columns) * width) / 2
            boxes.append(QRectF(left + column * width, top + row * width * _TALL, width, width * _TALL))
        return boxes


def _disc(box: QRectF) -> QRectF:
    return inset(QRectF(box.left(), box.top() + box.width() / 20, box.width(), box.width()), box.width() / 10)


class Place(QAbstractButton):
    def __init__(self, parent: QWidget, desk: PhoneDesk, guest: Guest) -> None:
        super().__init__(parent)
        self._desk, self.guest, self._short_name, self._detail = desk, guest, "", ""
        self.arrival = QVariantAnimation(self, startValue=0.3, endValue=1.0, duration=_ARRIVING)
        self.arrival.setEasingCurve(QEasingCurve.Type.OutBack)
        self.arrival.valueChanged.connect(lambda: self.update())
        self.arrival.start()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moves = QMenu(self)
        self.clicked.connect(lambda: self.moves.popup(self.mapToGlobal(self.rect().center())))

    def put(self, guest: Guest, short_name: str, real_cards: bool) -> None:
        self._short_name = short_name
        self.guest, person, order = guest, guest.player.id, partial(self._desk.ask, Room.order)
        self._detail = whereabouts(guest.player, guest.connected is not None, guest.is_host, real_cards)
        self.setAccessibleName(guest.player.name)
        self.setAccessibleDescription(self._detail)
        self.moves.clear()
        if guest.connected is not None and not guest.is_host:
            self.moves.addAction(tr("Make host"), partial(order, About(Verb.MAKE_HOST, person)))
        self.moves.addAction(tr("Remove"), partial(order, About(Verb.REMOVE, person)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        player, width, disc = self.guest.player, self.width(), _disc(QRectF(self.rect()))
        with smooth(self) as painter:
            painter.save()
            painter.translate(disc.center())
            painter.scale(grown := self.arrival.currentValue(), grown)
            painter.translate(-disc.center())
            if self.guest.is_host or self.hasFocus():
                ring = inset(disc, -width / 36)
                rounded(painter, ring, ring.width() / 2, CREAM if self.hasFocus() else GOLD)
            painter.setOpacity(0.6 if self.guest.connected is False else 1)
            pixmaps.draw_avatar(painter, disc, player.avatar or 0, not player.is_person)
            painter.restore()
            write(painter, QRectF(2, width, width - 4, 0.22 * width), self._short_name, 0.16 * width, CREAM, bold=True)
            colour = GOLD if self.guest.is_host else DIM
            write(painter, QRectF(2, 1.2 * width, width - 4, 0.18 * width), self._detail, 0.115 * width, colour)


def _style_sheet(scale: float) -> str:
    """On the felt the colours are the same by day and by night."""

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    return f"""
    QScrollArea, #qt_scrollarea_viewport {{ background: transparent; }}
    #invitation {{ background: white; border-radius: {px(18)}; }}
    #invitation #heading {{ color: {NIGHT}; font-size: {px(20)}; }}
    #invitation #muted {{ color: {LIGHT.muted}; font-size: {px(14)}; }}
    #invitation #bad {{ color: {LIGHT.bad}; font-size: {px(13)}; }}
    #call {{ color: {GOLD}; font-size: {px(32)}; font-weight: bold; }}
    #status {{ color: {CREAM}; font-size: {px(18)}; }}
    #plan {{ color: {DIM}; font-size: {px(15)}; }}
    #primary {{ background: {GOLD}; color: {NIGHT}; border: none; font-size: {px(18)}; padding: {px(7)} {px(44)}; }}
    #primary:disabled {{ background: rgba(10, 16, 14, 90); color: {DIM}; }}
    #link {{ background: transparent; color: {CREAM}; font-size: {px(15)}; padding: {px(4)} {px(10)}; }}
    #link {{ border: 2px solid transparent; border-radius: {px(12)}; }}
    #link:hover {{ background: rgba(10, 16, 14, 180); }}
    #link:focus {{ border-color: {GOLD}; }}
    """
