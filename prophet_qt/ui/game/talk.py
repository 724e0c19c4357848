"""Puts the characters' remarks on the table."""

from PySide6.QtCore import QObject

from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player
from prophet_qt.play.snapshot import Cause
from prophet_qt.storage.book import rivalry
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import remarks
from prophet_qt.ui.game.presenter import Presenter
from prophet_qt.ui.game.stage import Stage


class Talk(QObject):
    def __init__(self, presenter: Presenter, stage: Stage, store: SettingsStore) -> None:
        super().__init__(presenter)
        self._presenter, self._stage, self._store = presenter, stage, store
        self._said: set[Message] = set()  # an undo may bring the same moment round again
        presenter.changed.connect(self.follow)

    def follow(self) -> None:
        snapshot = self._presenter.snapshot.for_onlookers()
        if not self._store.values.remarks or snapshot.cause in (Cause.UNDONE, Cause.CHANGED):
            return
        remark = remarks.remark(snapshot, self._head_to_head)
        if remark and remark.line not in self._said:
            self._said.add(remark.line)
            self._stage.table.speak(remark.seat, remark.text)
            self._stage.say(remarks.quoted(snapshot.lineup, remark))

    def _head_to_head(self, person: Player, computer: Player) -> tuple[int, int]:
        with self._store.noting_refusals():
            return rivalry.head_to_head(self._store.book, person.id, computer.id)
        return 0, 0
