"""The score pad on the felt: the form or the final standings, and the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from prophet_qt.engine.rules import MOST_ROUNDS
from prophet_qt.play.padhost import PadHost
from prophet_qt.play.padsession import PadSession
from prophet_qt.storage.book import Book
from prophet_qt.text import pad_words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import when_done
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import ENTER
from prophet_qt.ui.pad.form import Form
from prophet_qt.ui.pad.menus import RoundMenus
from prophet_qt.ui.pad.points import Points
from prophet_qt.ui.table import results
from prophet_qt.ui.table.evening import tonight
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.overlay import Overlay

_KEY = Qt.Key
_ARROWS = {_KEY.Key_Up: (-1, 0), _KEY.Key_Down: (1, 0), _KEY.Key_Left: (0, -1), _KEY.Key_Right: (0, 1)}
_PAGES = {_KEY.Key_PageUp: -1, _KEY.Key_PageDown: 1, _KEY.Key_Home: -MOST_ROUNDS, _KEY.Key_End: MOST_ROUNDS}


class PadPanel(Felt):
    requested = Signal(str)

    def __init__(self, host: PadHost, book: Book) -> None:
        super().__init__()
        self._host, self._book, self.session = host, book, host.state.session
        self.setMinimumSize(480, 280)
        self.setAccessibleName(tr("Score pad"))
        menus = RoundMenus(host, partial(self._ask_points, False), partial(self.requested.emit, "change_table"))
        self.form = Form(self, host, menus)
        self.standings: Overlay | None = None
        self._draw()

    def present(self, session: PadSession) -> None:
        before, self.session = self.session, session
        if session != before:
            self._draw()
            if not session.at_standings and (news := pad_words.news(before, session)):
                announce(self, news)

    def take_focus(self) -> None:
        """At the standings the focus rests on no button, or an Enter meant for the last number would press it."""
        if self.standings:
            self.setFocus()
        else:
            self.form.take_focus()

    def _draw(self) -> None:
        outdated, self.standings = self.standings, None
        if self.session.at_standings:
            evening = tonight(
                self._book,
                self._host.kept.saved.id,
                self._host.kept.saved.game.lineup,
                partial(self.requested.emit, "family_table"),
            )
            self.standings = results.standings(self.session.sheet, "", self._closing_actions(), evening)
            self.standings.setParent(self)
            self.standings.show()
            self._fit()
        else:
            self.form.present(self.session)
            self.form.show()
        self.setAccessibleName(self.standings.accessibleName() if self.standings else tr("Score pad"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self.standings else Qt.FocusPolicy.NoFocus)
        self.take_focus()
        # Only now, with the focus safe, may anything be hidden.
        self.form.players.hide_unused()
        self.form.setVisible(not self.standings)
        if outdated:
            outdated.hide()
            outdated.deleteLater()

    def _closing_actions(self) -> dict[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {tr("Rematch"): partial(self.requested.emit, "rematch")}
        if self.session.pad.ended:
            actions[tr("Carry on")] = partial(self.requested.emit, "carry_on")
        actions[tr("Correct a round")] = partial(self._host.act, PadSession.turned, -1)
        actions[tr("Print or PDF…")] = partial(self.requested.emit, "print")
        return actions

    def _ask_points(self, adding: bool) -> None:
        """Once the keys typed so far are in, so that the dialog names the right round."""

        def ask(_: None) -> None:
            if not self._host.state.session.at_standings:
                Points(self, self._host, adding).open()

        when_done(self, self._host.confirm(), ask)

    def _fit(self) -> None:
        self.form.setGeometry(self.rect())
        if self.standings:
            self.standings.fit(self.rect(), min(self.width() / 680, self.height() / 572))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys go to the host as they are. What they mean is decided there, since the form may lag behind."""
        host, key, text = self._host, _KEY(event.key()), event.text()
        if text in tuple("0123456789"):
            if not event.isAutoRepeat():
                host.type(int(text))
        elif key in (*ENTER, _KEY.Key_Space):
            host.confirm()
        elif key in (_KEY.Key_Backspace, _KEY.Key_Delete):
            host.erase()
        elif key in _ARROWS:
            host.move(*_ARROWS[key])
        elif key in _PAGES:
            host.act(PadSession.turned, _PAGES[key])
        elif text == "!":
            host.act(PadSession.insisted)
        elif text in ("+", "-") and not event.isAutoRepeat():
            self._ask_points(adding=text == "+")
        else:
            super().keyPressEvent(event)
