"""Phones in a game that is on: the QR code, who sits where, and who would like to."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from prophet_qt.phones.overview import Guest, Overview
from prophet_qt.phones.room import Room
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button, label, wish_size
from prophet_qt.ui.phones.invitation import Help, Invitation
from prophet_qt.ui.phones.qr import QrCode
from prophet_qt.ui.phones.seats import SeatRow
from prophet_qt.ui.style.look import look

if TYPE_CHECKING:
    from prophet_qt.ui.phones.desk import PhoneDesk


class PhonesDialog(Dialog):
    """Enter confirms the seats as they are listed."""

    def __init__(self, parent: QWidget, desk: "PhoneDesk") -> None:
        super().__init__(parent, tr("Phones"))
        self._desk = desk
        self.rows: list[SeatRow] = []
        self.qr, self.invitation, self.help = QrCode(), Invitation(desk), Help(desk)
        self.qr.put(desk.opened_with.link)
        self._seats, self.note = QVBoxLayout(), label("", "muted", wrap=True)
        column = QVBoxLayout(side := QWidget())
        column.setContentsMargins(0, 0, 8, 0)
        column.setSpacing(8)
        column.addWidget(label(tr("Scan the code, and tap your name"), "title", wrap=True))
        column.addLayout(self._seats)
        for widget in (self.note, self.invitation, self.help):
            column.addWidget(widget)
        column.addStretch()
        scroll = Scroller(side)  # on its own, so that the QR code stays in view
        self.help.unfolded.connect(lambda trouble: scroll.ensureWidgetVisible(trouble, 0, 0))
        halves = QHBoxLayout()
        halves.setSpacing(20)
        halves.addWidget(self.qr, 2)
        halves.addWidget(scroll, round(3 * look.text_scale))
        self.column.addLayout(halves, 1)

        self.done_button = Button(tr("To the table"), self.accept, "primary")
        buttons = QHBoxLayout()
        buttons.addWidget(Flow(self.help.button, Button(tr("Stop using phones"), desk.end)), 1)
        buttons.addWidget(self.done_button, 0, Qt.AlignmentFlag.AlignBottom)
        self.foot.addLayout(buttons)
        self.done_button.setDefault(True)
        self.done_button.setFocus()
        wish_size(self, 860, 540)
        desk.changed.connect(self._follow)

    def accept(self) -> None:
        self._desk.ask(Room.decide, [row.request.number for row in self.rows if row.request], True)
        super().accept()

    def _follow(self) -> None:
        overview = self._desk.overview
        requests = {each.player.id: each for each in overview.requests}
        guests = {each.player.id: each for each in overview.guests if each.player.is_person}
        guests |= {person: Guest(each.player, None, False) for person, each in requests.items() if person not in guests}
        if [_face(each) for each in guests.values()] != [_face(row.guest) for row in self.rows]:
            for old in self.rows:
                old.hide()
                old.deleteLater()
            self.rows = [SeatRow(guest, self._desk) for guest in guests.values()]
            for new in self.rows:
                self._seats.addWidget(new)
        for row, (person, guest) in zip(self.rows, guests.items(), strict=True):
            row.put(guest, requests.get(person))
        self.note.setText(_note(overview))
        self.done_button.setText(tr("Confirm the seats") if requests else tr("To the table"))


def _face(guest: Guest) -> tuple[object, ...]:
    return guest.player.id, guest.player.name, guest.player.avatar


def _note(overview: Overview) -> str:
    if overview.requests:
        return tr("Press Enter if each of these phones shows its number, and is in the right hands.")
    if all(guest.connected or guest.player.plays_at or guest.player.away for guest in overview.guests):
        return tr("Everybody is here.")
    return tr("Whoever has no phone plays on this screen.")
