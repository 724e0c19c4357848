"""Opens and closes the table to phones, and asks the user what only they may decide."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from prophet_qt.phones import keys
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.overview import Guest, Overview
from prophet_qt.phones.seating import people
from prophet_qt.phones.service import ListenError, Service
from prophet_qt.phones.table import Table
from prophet_qt.play.host import Host
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import messages
from prophet_qt.ui.common.dialog import disposable
from prophet_qt.ui.common.jobs import relayed
from prophet_qt.ui.phones import addresses, style
from prophet_qt.ui.phones.dialog import PhonesDialog

USUAL_PORT = 7777  # easy to type, and a firewall rule for it keeps working


class PhoneDesk(QObject):
    def __init__(self, parent: QWidget, store: SettingsStore) -> None:
        super().__init__(parent)
        self._window, self._store = parent, store
        self._host: Host | None = None
        self._service: Service | None = None
        self._dialog: PhonesDialog | None = None
        self._consent: tuple[str, QMessageBox] | None = None  # the person whose seat it is about, and the question
        self.overview = Overview()

    @property
    def is_open(self) -> bool:
        return self._service is not None

    def attach(self, host: Host | None) -> None:
        """The open game has changed. People of the same name keep their phones."""
        self._host = host
        if self._service:
            self._service.ask(Table.attach, host)

    def open(self, address: str, port: int) -> str:
        """Listen there and nowhere else, and return the link. Raises ListenError, and then nothing has changed."""

        def told(overview: Overview) -> None:
            if self._service is service:
                self._put(overview)

        earlier = None if self._service else self._table_to_reopen()
        service = Service(address, port, lambda: style.for_phones(self._store.values), relayed(self, told), earlier)
        self._stop(for_good=True)
        if service.keys is not earlier:
            keys.forget()
        self._service = service
        self.attach(self._host)
        return service.keys.link

    def show(self) -> None:
        if not self._service:
            earlier, offered = self._table_to_reopen(), [each.ip for each in addresses.offered()]
            self._open_on(earlier.address if earlier and earlier.address in offered else offered[0], earlier)
        if self._service and not self._dialog:
            self._dialog = PhonesDialog(self._window, self._service, self._move_to, self._end)
            self._dialog.finished.connect(lambda: setattr(self, "_dialog", None))
            self._dialog.put(self.overview)
            self._dialog.open()

    def offer_reopening(self) -> None:
        """Ask, if somebody in the open game held their cards on a phone when Prophet last ran."""
        earlier = self._table_to_reopen()
        if self._service or not earlier:
            return

        def answered(yes: bool) -> None:
            if not yes or self._service:
                return
            with suppress(ListenError):
                self.open(earlier.address, earlier.port)
                return
            self.show()
            text = tr("Its address or port has changed, so the phones must scan the new code.")
            messages.warn(self._dialog or self._window, tr("The table could not be opened as it was."), text)

        text = tr("They return to their seats by themselves, at {address}.", address=earlier.authority)
        question = tr("Open the table to phones again?")
        self._ask(question, text, (tr("Open the table"), tr("Not now")), answered, yes_is_safe=True)

    def close(self) -> None:
        """Stop listening, as when Prophet ends. In mid-game, the table can be opened again at the next start."""
        self._stop(for_good=not self._host or self._host.kept.saved.game.finished)

    def _table_to_reopen(self) -> Keys | None:
        earlier, game = keys.remembered(), self._host.kept.saved.game if self._host else None
        if earlier and game and not game.finished and people(game.lineup).keys() & earlier.holders.keys():
            return earlier
        return None

    def _open_on(self, address: str, earlier: Keys | None = None) -> None:
        with suppress(ListenError):
            self.open(address, earlier.port if earlier else USUAL_PORT)
            return
        try:
            self.open(address, 0)
        except ListenError as error:
            messages.warn(self._dialog or self._window, tr("Phones cannot join."), words.say(error.message))

    def _move_to(self, address: str) -> None:
        def move() -> None:
            self._open_on(address)
            self.show()

        self._if_phones_may_go(tr("Use the address {address}?", address=address), tr("Use it"), move)

    def _end(self) -> None:
        self._if_phones_may_go(tr("Stop using phones?"), tr("Stop using phones"), lambda: self._stop(for_good=True))

    def _if_phones_may_go(self, question: str, yes: str, act: Callable[[], None]) -> None:
        if all(guest.connected is None for guest in self.overview.guests):
            act()
            return
        text = tr("The game goes on, on this screen. To come back, each phone must scan a new code.")
        self._ask(question, text, (yes, tr("Cancel")), lambda agreed: act() if agreed else None)

    def _stop(self, for_good: bool) -> None:
        service, self._service = self._service, None
        self._put(Overview())
        if self._dialog:
            self._dialog.reject()
        if service:
            service.stop(for_good)

    def _put(self, overview: Overview) -> None:
        self.overview = overview
        if self._dialog:
            self._dialog.put(overview)
        wanted = {guest.person: guest for guest in overview.guests if guest.asked_by}
        if self._consent and self._consent[0] not in wanted:
            box, self._consent = self._consent[1], None
            box.reject()
        if wanted and not self._consent:
            self._ask_consent(next(iter(wanted.values())))

    def _ask_consent(self, guest: Guest) -> None:
        def answered(yes: bool) -> None:
            if self._service and self._consent and self._consent[1] is box:
                self._consent = None
                self._service.ask(Table.decide, guest.person, yes)

        name = guest.player.name
        text = tr("Allow it only if {name} is holding that phone: it will see the cards.", name=name)
        if guest.connected:
            text += " " + tr("The phone that has the seat now is still connected, and will lose it.")
        question = tr("A phone asks for the seat of {name}.", name=name)
        box = self._ask(question, text, (tr("Allow"), tr("Refuse")), answered)
        self._consent = guest.person, box

    def _ask(
        self,
        question: str,
        text: str,
        answers: tuple[str, str],
        answered: Callable[[bool], object],
        yes_is_safe: bool = False,
    ) -> QMessageBox:
        """Return means no unless `yes_is_safe`: the box may appear just as somebody presses it to play a card."""
        box = disposable(QMessageBox(QMessageBox.Icon.Question, "Prophet", "", parent=self._dialog or self._window))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"{question}\n\n{text}")
        yes = box.addButton(answers[0], QMessageBox.ButtonRole.AcceptRole)
        no = box.addButton(answers[1], QMessageBox.ButtonRole.RejectRole)
        box.setDefaultButton(yes if yes_is_safe else no)
        box.setEscapeButton(no)
        box.finished.connect(lambda: answered(box.clickedButton() is yes))
        box.open()
        return box
