"""The QR code, who is connected, and help."""

from collections.abc import Callable
from ipaddress import ip_address

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from prophet_qt.phones.overview import Overview
from prophet_qt.phones.service import Service
from prophet_qt.phones.table import Table
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button, label, row, wish_size
from prophet_qt.ui.phones.qr import QrCode
from prophet_qt.ui.phones.seats import SeatRow
from prophet_qt.ui.phones.trouble import Trouble
from prophet_qt.ui.style.look import look

PATIENCE = 45_000  # milliseconds without any phone, after which the help unfolds by itself


class PhonesDialog(Dialog):
    def __init__(
        self, parent: QWidget, service: Service, move_to: Callable[[str], object], end: Callable[[], object]
    ) -> None:
        super().__init__(parent, tr("Phones"))
        self._service, self._move_to, self._overview = service, move_to, Overview()
        self.rows: list[SeatRow] = []
        self.trouble: Trouble | None = None

        self.qr = QrCode()
        self.qr.put(service.keys.link)
        self._side = QVBoxLayout(side := QWidget())
        self._side.setContentsMargins(0, 0, 8, 0)
        self._side.setSpacing(8)
        self._fill_side()
        self._scroll = Scroller(side)  # on its own, so that the QR code stays in view
        halves = QHBoxLayout()
        halves.setSpacing(20)
        halves.addWidget(self.qr, 2)
        halves.addWidget(self._scroll, round(3 * look.text_scale))
        self.column.addLayout(halves, 1)

        self.done_button = Button(tr("To the table"), self.accept, "primary")
        self._help_button = Button(tr("Nothing connects?"), self.toggle_help)
        buttons = QHBoxLayout()
        buttons.addWidget(Flow(self._help_button, Button(tr("Stop using phones"), end)), 1)
        buttons.addWidget(self.done_button, 0, Qt.AlignmentFlag.AlignBottom)
        self.foot.addLayout(buttons)
        self.done_button.setDefault(True)
        self.done_button.setFocus()
        wish_size(self, 860, 540)
        QTimer.singleShot(PATIENCE, self, self._help_if_nobody_came)

    def _fill_side(self) -> None:
        self._side.addWidget(label(tr("Hold your cards on your phone"), "title", wrap=True))
        how = tr("Point the phone's camera at the code, open the link and tap your name. There is nothing to install.")
        self._side.addWidget(label(how, wrap=True))
        self._side.addWidget(label(tr("Or type this into the phone's browser:"), "muted", wrap=True))
        self.address, self.code = label(self._service.keys.authority, "heading"), label("", "heading")
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._side.addWidget(Flow(self.address, self.code, gap=24))
        if ip_address(self._service.keys.address).is_loopback:
            warning = tr("Phones cannot reach this address. Join your Wi-Fi, then press “Nothing connects?”.")
            self._side.addWidget(label(warning, "bad", wrap=True))
        self.lockout = label(tr("A wrong code was typed too often. The QR code still works."), "bad", wrap=True)
        self.renew = Button(tr("Show a new code"), lambda: self._service.ask(Table.renew_code))
        self._side.addWidget(self.lockout)
        self._side.addLayout(row(self.renew, None))
        self._help_place = QVBoxLayout()
        self._side.addLayout(self._help_place)
        self._seats = QVBoxLayout()
        self._side.addLayout(self._seats)
        self.note = label("", "muted", wrap=True)
        self._side.addWidget(self.note)
        self._side.addStretch()

    def put(self, overview: Overview) -> None:
        if overview.stuck and not self._overview.stuck and not self.trouble:
            self.toggle_help()
        self._overview = overview
        code = overview.code
        self.code.setText(tr("Code: {code}", code=f"{code[:3]} {code[3:]}") if code else "")
        self.lockout.setVisible(overview.locked_out)
        self.renew.setVisible(overview.locked_out)
        self.note.setText(_note(overview))
        faces = [(each.person, each.player.name, each.avatar) for each in overview.guests]
        if faces != [(each.guest.person, each.guest.player.name, each.guest.avatar) for each in self.rows]:
            for old in self.rows:
                old.hide()
                old.deleteLater()
            self.rows = [SeatRow(guest, self._service) for guest in overview.guests]
            for new in self.rows:
                self._seats.addWidget(new)
        for each, guest in zip(self.rows, overview.guests, strict=True):
            each.put(guest)

    def toggle_help(self) -> None:
        """It is made anew each time, since the computer may have joined a network meanwhile."""
        if self.trouble:
            self.trouble.hide()
            self.trouble.deleteLater()
            self.trouble = None
        else:
            trouble = self.trouble = Trouble(self._service.keys.address, self._service.keys.port, self._move_to)
            self._help_place.addWidget(trouble)
            QTimer.singleShot(0, trouble, lambda: self._scroll.ensureWidgetVisible(trouble, 0, 0))
        self._help_button.setText(tr("Hide the help") if self.trouble else tr("Nothing connects?"))

    def _help_if_nobody_came(self) -> None:
        if not self._overview.reached and not self.trouble:
            self.toggle_help()


def _note(overview: Overview) -> str:
    if not overview.guests:
        return tr("Phones can join now. They get their cards when a game with people begins.")
    if overview.unseated:
        return tr("%n phone(s) connected, with no name chosen yet.", None, overview.unseated)
    if all(guest.connected or guest.player.stand_in for guest in overview.guests):
        return tr("Everybody is here.")
    return tr("Whoever has no phone plays on this screen, and the others look away.")
