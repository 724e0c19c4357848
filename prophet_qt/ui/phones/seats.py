"""One person's line in the dialog: where their cards are, and where they can move."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from prophet_qt.engine.players import LEVELS
from prophet_qt.phones.overview import Guest
from prophet_qt.phones.service import Service
from prophet_qt.phones.table import Table
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Avatar, ElidedLabel, label


def _whereabouts(guest: Guest) -> tuple[str, str]:
    """In words, and the kind of label for them."""
    if guest.player.stand_in:
        return tr("A computer is playing ({level})", level=words.level_name(guest.player.stand_in)), "muted"
    if guest.connected is None:
        return tr("Plays on this screen") if guest.at_computer else tr("No phone yet"), "muted"
    return (tr("Phone connected"), "good") if guest.connected else (tr("Phone not connected"), "bad")


class SeatRow(QWidget):
    def __init__(self, guest: Guest, service: Service) -> None:
        super().__init__()
        self.guest, self._service = guest, service
        self.status = label(wrap=True)
        self.moves = QMenu(self)
        button = QPushButton(tr("Change", "where somebody holds their cards"))
        button.setAccessibleName(tr("Change where {name} plays", name=guest.player.name))
        button.setAutoDefault(False)
        button.setMenu(self.moves)
        self.moves.aboutToShow.connect(self.fill_menu)

        lines = QVBoxLayout()
        lines.setSpacing(0)
        lines.addWidget(ElidedLabel(guest.player.name, "heading"))
        lines.addWidget(self.status)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(Avatar(guest.avatar, computer=False, lines=2.2))
        row.addLayout(lines, 1)
        row.addWidget(button)
        self.put(guest)

    def put(self, guest: Guest) -> None:
        self.guest = guest
        text, kind = _whereabouts(guest)
        if self.status.text() not in ("", text):
            announce(self, f"{guest.player.name}: {text}")
        self.status.setText(text)
        self.status.setObjectName(kind)
        self.status.style().polish(self.status)

    def fill_menu(self) -> None:
        guest, ask = self.guest, self._service.ask
        has_phone, stand_in = guest.connected is not None, guest.player.stand_in
        self.moves.clear()
        if stand_in and has_phone:
            self.moves.addAction(tr("Back to their phone"), partial(ask, Table.set_stand_in, guest.person, None))
        if has_phone or stand_in or guest.at_computer:
            text = tr("To another phone") if has_phone else tr("To a phone")
            self.moves.addAction(text, partial(ask, Table.move_to_new_phone, guest.person))
        if stand_in or not guest.at_computer:
            self.moves.addAction(tr("To this screen"), partial(ask, Table.move_to_curtain, guest.person))
        self.moves.addSeparator()
        for level in LEVELS:
            if level != stand_in:
                text = tr("To a computer ({level})", level=words.level_name(level))
                self.moves.addAction(text, partial(ask, Table.set_stand_in, guest.person, level))
