"""The way in for a phone whose camera does not read the QR code, and help if nothing connects."""

from ipaddress import ip_address
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.phones.room import Room
from prophet_qt.text.language import tr
from prophet_qt.ui.common.widgets import Button, label, row
from prophet_qt.ui.phones.trouble import Trouble

if TYPE_CHECKING:
    from prophet_qt.ui.phones.desk import PhoneDesk

PATIENCE = 45_000  # milliseconds without any phone, after which the help unfolds by itself


def spaced(code: str | None) -> str:
    return tr("Code: {code}", code=f"{code[:3]} {code[3:]}") if code else ""


class Invitation(QWidget):
    def __init__(self, desk: "PhoneDesk", centred: bool = False) -> None:
        super().__init__()
        self._desk = desk
        self.address, self.code = label("", "heading", centred=centred), label("", "heading", centred=centred)
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        unreachable = tr("Phones cannot reach this address. Join your Wi-Fi, then press “Nothing connects?”.")
        self._unreachable = label(unreachable, "bad", wrap=True, centred=centred)
        locked = tr("A wrong code was typed too often. The QR code still works.")
        self.lockout = label(locked, "bad", wrap=True, centred=centred)
        self.renew = Button(tr("Show a new code"), lambda: desk.ask(Room.renew_code))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(label(tr("Or type this into the phone's browser:"), "muted", wrap=True, centred=centred))
        for widget in (self.address, self.code, self._unreachable, self.lockout):
            column.addWidget(widget)
        column.addLayout(row(*([None] if centred else []), self.renew, None))
        desk.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        desk = self._desk
        if desk.is_open:
            self.address.setText(desk.opened_with.authority)
            self.code.setText(spaced(desk.overview.code))
            self._unreachable.setVisible(ip_address(desk.opened_with.address).is_loopback)
            self.lockout.setVisible(desk.overview.locked_out)
            self.renew.setVisible(desk.overview.locked_out)


class Help(QWidget):
    """It unfolds by itself when no phone comes, or one gets stuck, and folds again when that is over.

    Its `button` is for the owner to place.
    """

    unfolded = Signal(object)  # the Trouble

    def __init__(self, desk: "PhoneDesk") -> None:
        super().__init__()
        self._desk = desk
        self._has_waited = self._was_needed = self._came_by_itself = False
        self.trouble: Trouble | None = None
        self.button = Button(tr("Nothing connects?"), self.toggle)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        desk.changed.connect(self._follow)
        QTimer.singleShot(PATIENCE, self, self._lose_patience)

    def toggle(self) -> None:
        """It is made anew each time, since the computer may have joined a network meanwhile."""
        self._came_by_itself = False
        if self.trouble:
            self.trouble.hide()
            self.trouble.deleteLater()
            self.trouble = None
        elif self._desk.is_open:
            trouble = self.trouble = Trouble(
                self._desk.opened_with.address, self._desk.opened_with.port, self._desk.move_to
            )
            self._column.addWidget(trouble)
            QTimer.singleShot(0, trouble, lambda: self.unfolded.emit(trouble))
        self.button.setText(tr("Hide the help") if self.trouble else tr("Nothing connects?"))

    def _follow(self) -> None:
        overview = self._desk.overview
        is_needed = overview.stuck or (self._has_waited and not overview.reached)
        was_needed, self._was_needed = self._was_needed, is_needed
        if is_needed and not was_needed and not self.trouble:
            self.toggle()
            self._came_by_itself = True
        elif not is_needed and self._came_by_itself:
            self.toggle()

    def _lose_patience(self) -> None:
        self._has_waited = True
        self._follow()
