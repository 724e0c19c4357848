"""Opens and closes the table to phones, and asks the user what only they may decide."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget
from shiboken6 import isValid

from prophet_qt.phones import keys
from prophet_qt.phones.computer import Computer
from prophet_qt.phones.consent import SeatRequest
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.overview import Overview
from prophet_qt.phones.room import Room
from prophet_qt.phones.service import ListenError, Service
from prophet_qt.play.holders import SCREEN
from prophet_qt.play.host import Host
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import messages
from prophet_qt.ui.common.jobs import relayed
from prophet_qt.ui.phones import addresses, style
from prophet_qt.ui.phones.dialog import PhonesDialog
from prophet_qt.ui.phones.questions import Answer, ask

USUAL_PORT = 7777  # easy to type, and a firewall rule for it keeps working


class PhoneDesk(QObject):
    changed = Signal()  # the overview, or whether and where the table is open
    wished = Signal(object)  # the NextGame
    noticed = Signal(object)  # a Message for the user

    def __init__(self, parent: QWidget, store: SettingsStore) -> None:
        super().__init__(parent)
        self._window, self._store = parent, store
        self._host: Host | PadHost | None = None
        self._service: Service | None = None
        self._dialog: PhonesDialog | None = None
        self._consent: tuple[SeatRequest, QMessageBox] | None = None
        self.overview = Overview()

    @property
    def is_open(self) -> bool:
        return self._service is not None

    @property
    def is_as_before(self) -> bool:
        """Whether the phones from before a restart come back by themselves."""
        return bool(self._service and self._service.is_as_before)

    @property
    def opened_with(self) -> Keys:
        assert self._service
        return self._service.keys

    def ask(self, method: Callable[..., object], *values: object) -> None:
        """Have the server's thread call a method of Room."""
        if self._service:
            self._service.ask(method, *values)

    def attach(self, host: Host | PadHost | None) -> None:
        """The open game has changed."""
        self._host = host
        if self._dialog:
            self._dialog.reject()
        self.ask(Room.attach, host)

    def open(self, address: str, port: int) -> str:
        """Listen there and nowhere else, and return the link. Raises ListenError, and then nothing has changed."""

        def while_open(receiver: Callable[..., object]) -> Callable[..., None]:
            return relayed(self, lambda value: receiver(value) if self._service is service else None)

        earlier, store = None if self._service else self._table_to_reopen(), self._store
        report, play, notify = map(while_open, (self._put, self.wished.emit, self.noticed.emit))
        computer = Computer(store, lambda: style.for_phones(store.values), report, play, notify)
        service = Service(address, port, computer, earlier)
        self._stop(for_good=True)
        if not service.is_as_before:
            keys.forget()
        self._service = service
        self.ask(Room.attach, self._host)
        self.changed.emit()
        return service.keys.link

    def open_somewhere(self) -> bool:
        """On the most likely address, unless the table is open already. A failure is shown."""
        if not self._service:
            earlier, offered = self._table_to_reopen(), [each.ip for each in addresses.offered()]
            self._open_on(earlier.address if earlier and earlier.address in offered else offered[0], earlier)
        return self.is_open

    def show(self) -> None:
        if self.open_somewhere() and not self._dialog:
            self._dialog = PhonesDialog(self._window, self)
            self._dialog.finished.connect(self._dialog_closed)
            self._put(self.overview)
            self._dialog.open()

    def offer_reopening(self) -> None:
        """For a game in which somebody's cards are on a phone. Until the user decides, nobody sees those."""
        host, earlier = self._host, self._table_to_reopen()

        def reopen() -> None:
            if self._service or self._host is not host:
                return
            if not earlier:
                self.show()
                return
            with suppress(ListenError):
                self.open(earlier.address, earlier.port)
                return
            self.show()
            text = tr("Its address or port has changed, so the phones must scan the new code.")
            messages.warn(self._dialog or self._window, tr("The table could not be opened as it was."), text)

        if earlier:
            text = tr("They return to their seats by themselves, at {address}.", address=earlier.authority)
        else:
            text = tr("They scan a new code, and return to their seats.")
        answers = Answer(tr("Open the table"), reopen), Answer(tr("Play on this screen"), lambda: _take_back(host))
        ask(self._window, tr("Open the table to phones again?"), text, *answers, Answer(tr("Not now")), default=0)

    def move_to(self, address: str) -> None:
        def move() -> None:
            had_dialog = bool(self._dialog)
            self._open_on(address)
            if had_dialog:
                self.show()

        self._if_phones_may_go(tr("Use the address {address}?", address=address), Answer(tr("Use it"), move))

    def end(self) -> None:
        def stop() -> None:
            self._stop(for_good=True)
            _take_back(self._host)

        self._if_phones_may_go(tr("Stop using phones?"), Answer(tr("Stop using phones"), stop))

    def close(self) -> None:
        """Stop listening, as when Prophet ends. In mid-game, the table can be opened again at the next start."""
        self._stop(for_good=not self._host or self._host.kept.saved.game.finished)

    def _table_to_reopen(self) -> Keys | None:
        return keys.remembered() if self._host and self._host.awaits_phones else None

    def _open_on(self, address: str, earlier: Keys | None = None) -> None:
        with suppress(ListenError):
            self.open(address, earlier.port if earlier else USUAL_PORT)
            return
        try:
            self.open(address, 0)
        except ListenError as error:
            messages.warn(self._dialog or self._window, tr("Phones cannot join."), words.say(error.message))

    def _if_phones_may_go(self, question: str, yes: Answer) -> None:
        if all(guest.connected is None for guest in self.overview.guests):
            yes.act()
        else:
            text = tr("To come back, each phone must scan a new code.")
            ask(self._dialog or self._window, question, text, yes, Answer(tr("Cancel")))

    def _stop(self, for_good: bool) -> None:
        service, self._service = self._service, None
        if service:
            service.stop(for_good)
            self._put(Overview())
        if self._dialog:
            self._dialog.reject()

    def _dialog_closed(self) -> None:
        self._dialog = None
        self.ask(Room.report_again)  # what still waits then is asked on its own

    def _put(self, overview: Overview) -> None:
        """While the dialog is open, it lists the requests."""
        self.overview = overview
        if self._consent and (self._dialog or self._consent[0] not in overview.requests):
            box, self._consent = self._consent[1], None
            if isValid(box):
                box.done(0)
        if overview.requests and not self._consent and not self._dialog:
            self._ask_consent(overview.requests[0])
        self.changed.emit()

    def _ask_consent(self, request: SeatRequest) -> None:
        """Return means no: the box may appear just as somebody presses it to play a card."""

        def decide(allow: bool) -> None:
            if self._consent and self._consent[0] is request:
                self.ask(Room.decide, [request.number], allow)

        text = request.caution
        if any(each.connected and each.player.id == request.player.id for each in self.overview.guests):
            text += " " + tr("The phone that has the seat now is still connected, and will lose it.")
        answers = Answer(tr("Allow"), lambda: decide(True)), Answer(tr("Refuse"), lambda: decide(False))
        self._consent = request, ask(self._window, request.question, text, *answers)


def _take_back(host: Host | PadHost | None) -> None:
    if host:
        for person in host.holders.phones:
            host.hand_over(person, SCREEN)
