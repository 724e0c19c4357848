"""A played game in the window: the table, with the scoresheet beside it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSplitter

from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Snapshot, Step
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.game.presenter import Presenter
from prophet_qt.ui.game.stage import Podium, Stage
from prophet_qt.ui.game.states import Standings
from prophet_qt.ui.game.talk import Talk
from prophet_qt.ui.sheet.page import Page
from prophet_qt.ui.style.look import look

_ROOM_FOR_SHEET = 1100  # pixels of width, at ordinary text size
_ROOM_FOR_FIGURE = 200  # and for each player of a forehead round, if the sheet is to stay beside them


class GamePage(Page):
    """It can be thrown away and built anew at any time: the game lives in the host."""

    finished = Signal()

    def __init__(self, host: Host, store: SettingsStore, podium: Podium) -> None:
        super().__init__(host.state.sheet, store)
        self.host = host
        self.sheet_asked_for = False
        self._on_sheet: object = None
        self.presenter = Presenter(self, host, store)
        self.stage = Stage(self.presenter, store, podium=podium)
        self.table = self.stage.table
        Talk(self.presenter, self.stage, store)
        self._arrange(self.table)
        self.table.reseating.connect(self._make_room)
        self.presenter.changed.connect(self._show_side)
        self.presenter.changed.connect(self._tell_the_end)
        self.presenter.noticed.connect(self.noticed)
        self.stage.requested.connect(self.requested)
        self.stage.sounded.connect(self.sounded)

    def refresh(self) -> None:
        self.host.set_pace(Pace.of(self._store.values))
        self.presenter.reread_people()
        self.stage.draw()
        self._show_side()

    def say(self, sentences: Callable[[Snapshot], list[str]]) -> None:
        """Have a screen reader tell one part of the table; see `narration`."""
        self.stage.say(" ".join(sentences(self.presenter.snapshot)))

    def take_focus(self) -> None:
        self.table.take_focus()

    def stop(self) -> None:
        self.presenter.stop()
        for worker in self.findChildren(Worker):
            worker.cancel()
        self.table.cards.settle()
        super().stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.presenter.inputs.listen_to(self.window().windowHandle())
        for menu in self.window().findChildren(QMenu):
            menu.aboutToShow.connect(self.presenter.inputs.interrupted)

    def hideEvent(self, event: QHideEvent) -> None:
        self.presenter.inputs.interrupted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        super().refresh()

    def sheet_gives_way(self) -> bool:
        """To large cards, and to a crowd in a forehead round. The plates show the points as well."""
        if self.sheet_asked_for or self._remembering:
            return False
        scene = self.table.scene
        if look.text_scale == 1:
            is_crowded = self.width() < _ROOM_FOR_FIGURE * len(scene.board.playing)
            return scene.board.forehead and is_crowded and not isinstance(self.presenter.state, Standings)
        return self.width() < _ROOM_FOR_SHEET * look.text_scale or scene.board.forehead or bool(scene.open_hands)

    def _make_room(self) -> None:
        """At once: a change of size in the middle of the deal would cut it short."""
        super().refresh()
        QSplitter.refresh(self)

    @property
    def _remembering(self) -> bool:
        return self._store.values.card_memory and self.presenter.aids_allowed

    def _tell_the_end(self) -> None:
        if self.presenter.latest.step is Step.GAME_OVER:
            self.finished.emit()

    def _show_side(self) -> None:
        snapshot = self.presenter.snapshot
        if (on_sheet := (snapshot.sheet, snapshot.number - 1)) != self._on_sheet:  # most cards change nothing on it
            self._on_sheet = on_sheet
            self.side.present(*on_sheet)
        self.side.show_memory(self._remembering)
        if self._remembering:
            self.side.memory.present(snapshot.view, snapshot.lineup.names)
            if not snapshot.terms.used_memory and snapshot.step is not Step.GAME_OVER:
                self.host.mark(used_memory=True)
        super().refresh()
