"""One person's line in the dialog: where their cards are, and where they can move."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from prophet_qt.engine.players import LEVELS
from prophet_qt.phones.consent import SeatRequest, Wish
from prophet_qt.phones.messages import About, Verb
from prophet_qt.phones.overview import Guest
from prophet_qt.phones.room import Room
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Avatar, Button, ElidedLabel, label

if TYPE_CHECKING:
    from prophet_qt.ui.phones.desk import PhoneDesk


def _whereabouts(guest: Guest, request: SeatRequest | None) -> tuple[str, str]:
    """In words, and the kind of label for them."""
    if request:
        asks = tr("The phone that shows {sign} asks for this seat", sign=request.sign)
        return asks if request.wish is Wish.OWN_SEAT else f"{request.question} {request.caution}", "good"
    if guest.player.away:
        return tr("Sits out"), "muted"
    if guest.player.stand_in:
        return tr("A computer is playing ({level})", level=words.level_name(guest.player.stand_in)), "muted"
    if guest.connected is None:
        return tr("Plays on this screen"), "muted"
    text, kind = (tr("Phone connected"), "good") if guest.connected else (tr("Phone not connected"), "bad")
    return f"{text} · {tr('Host')}" if guest.is_host else text, kind


class SeatRow(QWidget):
    def __init__(self, guest: Guest, desk: "PhoneDesk") -> None:
        super().__init__()
        self.guest, self._desk = guest, desk
        self.request: SeatRequest | None = None
        self.status = label(wrap=True)
        self.moves = QMenu(self)
        self._change = QPushButton(tr("Change", "where somebody holds their cards"))
        self._change.setAccessibleName(tr("Change where {name} plays", name=guest.player.name))
        self._change.setAutoDefault(False)
        self._change.setMenu(self.moves)
        self.refuse = Button(tr("Refuse"), self._refuse)

        lines = QVBoxLayout()
        lines.setSpacing(0)
        lines.addWidget(ElidedLabel(guest.player.name, "heading"))
        lines.addWidget(self.status)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(Avatar(guest.player.avatar or 0, computer=False, lines=2.2))
        row.addLayout(lines, 1)
        row.addWidget(self._change)
        row.addWidget(self.refuse)

    def put(self, guest: Guest, request: SeatRequest | None) -> None:
        if guest != self.guest or self.moves.isEmpty():
            self.guest = guest
            self._fill_menu()
        self.request = request
        text, kind = _whereabouts(guest, request)
        if self.status.text() not in ("", text):
            announce(self, f"{guest.player.name}: {text}")
        self.status.setText(text)
        if kind != self.status.objectName():
            self.status.setObjectName(kind)
            self.status.style().polish(self.status)
        self._change.setVisible(not request and not self.moves.isEmpty())
        self.refuse.setVisible(bool(request))

    def _refuse(self) -> None:
        if self.request:
            self._desk.ask(Room.decide, [self.request.number], False)

    def _fill_menu(self) -> None:
        guest, ask, person = self.guest, self._desk.ask, self.guest.player.id
        self.moves.clear()
        if guest.player.stand_in and not guest.player.away:
            self.moves.addAction(tr("Give the cards back"), partial(ask, Room.set_stand_in, person, None))
        if guest.connected is not None:
            self.moves.addAction(tr("To this screen"), partial(ask, Room.move_to_screen, person))
            if not guest.is_host:
                self.moves.addAction(tr("Make host"), partial(ask, Room.order, About(Verb.MAKE_HOST, person)))
        for level in LEVELS if self._desk.overview.has_cards and not guest.player.away else ():
            if level != guest.player.stand_in:
                text = tr("To a computer ({level})", level=words.level_name(level))
                self.moves.addAction(text, partial(ask, Room.set_stand_in, person, level))
