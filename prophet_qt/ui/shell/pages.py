"""The middle of the window: the first screen, a table or a score pad, or the pages of study in their place."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.shell.notices import Notices

if TYPE_CHECKING:
    from prophet_qt.play.host import Host
    from prophet_qt.play.padhost import PadHost
    from prophet_qt.storage.gamefile import SavedGame
    from prophet_qt.ui.game.page import GamePage
    from prophet_qt.ui.game.stage import Stage
    from prophet_qt.ui.pad.page import PadPage
    from prophet_qt.ui.phones.lobby import LobbyPage
    from prophet_qt.ui.shell.home import Home
    from prophet_qt.ui.study.page import StudyPage
    from prophet_qt.ui.table.overlay import Overlay

Page: TypeAlias = "GamePage | PadPage | Home | LobbyPage | StudyPage"

_LAST_CARDS_MS = 300


def _load_podium() -> None:
    """While the last round's points are being read, and not in the frame that builds the standings."""
    import prophet_qt.ui.study.game_end  # noqa: F401


class Pages(QWidget):
    """A page holds nothing that matters, so it is made anew for another game, language or look."""

    changed = Signal()  # what may be done on the page
    requested = Signal(str)  # the name of a command
    chosen = Signal(str)  # the id of a game to carry on
    sounded = Signal(str)
    studied = Signal()  # the last page of study has been left
    presented = Signal()

    def __init__(self, store: SettingsStore, notices: Notices) -> None:
        super().__init__()
        self._store, self._notices = store, notices
        self.current: Page | None = None
        self.game: GamePage | None = None
        self.pad: PadPage | None = None
        self.studies: list[StudyPage] = []  # one on the other; only the last is in view
        self.study_again: Callable[[], object] | None = None  # begins the study on show anew
        self._after_study: Callable[[], object] | None = None
        self.lobby: Callable[[], LobbyPage] | None = None  # makes what is shown in place of the first screen
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(notices)

    def present(self, host: Host | PadHost | None) -> None:
        self.clear()
        page = self.current = self._made_for(host)
        page.requested.connect(self.requested)
        self._column.addWidget(page, 1)
        page.show()
        self._column.activate()
        page.take_focus()
        page.refresh()
        self.presented.emit()

    def refresh(self) -> None:
        if self.current:
            self.current.refresh()

    def begin_study(self, make: Callable[[], StudyPage], then: Callable[[], object] | None = None) -> None:
        """In place of whatever is shown. A game goes on out of sight, and gets a new page afterwards."""
        self.clear()
        self.study_again, self._after_study = partial(self.begin_study, make, then), then
        self._lay_over(make())

    def _lay_over(self, page: StudyPage) -> None:
        if self.studies:
            self.studies[-1].hide()
        self.studies.append(page)
        page.left.connect(self._leave_study)
        page.opened.connect(self._lay_over)
        page.followed.connect(self._follow_with)
        page.requested.connect(self.requested)
        page.sounded.connect(self.sounded)
        self._column.addWidget(page, 1)
        self._uncover(page)

    def clear(self) -> None:
        pages = self.studies or filter(None, [self.current])
        self.current, self.game, self.pad, self.studies = None, None, None, []
        self.study_again = None
        for page in pages:
            self._discard(page)

    def _leave_study(self) -> None:
        self._discard(self.studies.pop())
        self.current = None
        if self.studies:
            self._uncover(self.studies[-1])
            return
        then = self._after_study
        self.studied.emit()
        if then:
            then()

    def _follow_with(self, page: StudyPage) -> None:
        self._lay_over(page)
        self._discard(self.studies.pop(-2))

    def _uncover(self, page: StudyPage) -> None:
        self.current = page
        self.changed.emit()
        page.show()
        self._column.activate()
        page.take_focus()

    def _discard(self, page: Page) -> None:
        page.stop()
        page.hide()
        self._column.removeWidget(page)
        page.deleteLater()

    def _made_for(self, host: Host | PadHost | None) -> Page:
        if host is None:
            return self.lobby() if self.lobby else self._home()
        from prophet_qt.play.host import Host

        page = self._game_page(host) if isinstance(host, Host) else self._pad_page(host)
        page.noticed.connect(partial(self._notices.add, once=True))
        page.sounded.connect(self.sounded)
        page.changed.connect(self.changed)
        return page

    def _home(self) -> Home:
        from prophet_qt.ui.shell.home import Home

        home = Home(self._store)
        home.chosen.connect(self.chosen)
        return home

    def _game_page(self, host: Host) -> GamePage:
        from prophet_qt.ui.game.page import GamePage

        self.game = GamePage(host, self._store, partial(self._podium, host))
        self._notices.added.connect(self.game.presenter.inputs.interrupted)
        self.game.finished.connect(lambda: self._have_graded(host.kept.saved))
        self.game.finished.connect(lambda: QTimer.singleShot(_LAST_CARDS_MS, self, _load_podium))
        if host.kept.saved.daily:
            from prophet_qt.ui.study.duel import Duel

            Duel.begin(self.game.stage, host.kept.saved)
        return self.game

    def _pad_page(self, host: PadHost) -> PadPage:
        from prophet_qt.ui.pad.page import PadPage

        self.pad = PadPage(host, self._store)
        return self.pad

    def _podium(self, host: Host, stage: Stage) -> Overlay:
        from prophet_qt.ui.study import game_end

        return game_end.standings(stage, self._store, host.kept.saved)

    def _have_graded(self, saved: SavedGame) -> None:
        from prophet_qt.study import ladder
        from prophet_qt.ui.study.grader import Grader

        if saved.game.finished:  # unless it has been carried on meanwhile
            Grader.of(self, self._store).grade(saved)
            with self._store.noting_refusals():
                ladder.settle(self._store.book, saved)
