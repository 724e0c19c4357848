"""Try again: the rest of one round at the real table, and then how it compares."""

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Snapshot
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import replay
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.widgets import Button, label
from prophet_qt.ui.game.presenter import Presenter
from prophet_qt.ui.game.stage import Stage
from prophet_qt.ui.study.page import FeltAndPaper
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.summary import Docked


def _points(board: Board, seat: int) -> int:
    return board.rules.points(board.bids[seat] or 0, board.won(seat), board.cards)


def result(board: Board, seat: int) -> str:
    points = words.points_text(_points(board, seat))
    return tr("Bid {bid}, took {tricks}: {points}.", bid=board.bids[seat], tricks=board.won(seat), points=points)


class Replay(FeltAndPaper):
    """`original` is how the round went in the game, if it is from one, and `first` is a move to make at once."""

    def __init__(
        self, store: SettingsStore, position: Game, seat: int, original: Board | None, first: Move | None = None
    ) -> None:
        title = tr("Try again") if original else tr("Play it to the end")
        super().__init__(title)
        self._store, self._position, self._seat, self._original = store, position, seat, original
        self._back = tr("Back to the review") if original else tr("Back to the course")
        if original:
            put(self.paragraph("heading"), tr("In the game"))
            put(self.paragraph(), result(original, seat))
        self._now_heading, self.now, self._trouble = self.paragraph("heading"), self.paragraph(), self.paragraph("bad")
        put(self.paragraph("muted"), tr("Just this round. Nothing is saved, and nothing counts."))
        self.column.addStretch()
        self._hint = Button(tr("Hint"), lambda: self.presenter.hint())
        self.buttons.add(self._hint)
        QShortcut(QKeySequence("H"), self, self._hint.click)
        self._start(position if first is None else position.after(first))

    def showEvent(self, event: QShowEvent) -> None:
        self.presenter.inputs.listen_to(self.window().windowHandle())

    def take_focus(self) -> None:
        self.table.take_focus()

    def _start(self, position: Game) -> None:
        self.host = replay.host(position, self._seat, Pace.of(self._store.values))
        self.presenter = Presenter(self, self.host, self._store)
        stage = Stage(self.presenter, self._store, self._ending)
        self.table = stage.table
        self.lay_felt(self.table)
        self.presenter.changed.connect(self._follow)
        self.presenter.noticed.connect(lambda message: put(self._trouble, words.say(message)))
        stage.sounded.connect(self.sounded)
        stage.draw()
        self._follow()
        self.host.start()

    def stop(self) -> None:
        self.presenter.stop()
        self.table.cards.settle()
        self.host.close()

    def _once_more(self) -> None:
        self.stop()
        self.table.hide()
        self.table.deleteLater()
        self.presenter.deleteLater()
        self._start(self._position)
        self.table.show()
        self.presenter.inputs.listen_to(self.window().windowHandle())
        self.table.take_focus()

    def _follow(self) -> None:
        self._hint.setEnabled(self.presenter.can_hint)
        while not self.host.notices.empty():
            put(self._trouble, words.say(self.host.notices.get()))

    def _ending(self, snapshot: Snapshot) -> Overlay:
        board = snapshot.view.board
        headline, outcome = self._headline(board), result(board, self._seat)
        put(self._now_heading, tr("This time"))
        put(self.now, outcome)
        panel = Docked(f"{headline} {outcome}", 460)
        panel.column.addWidget(label(headline, "heading", wrap=True, centred=True))
        panel.add_buttons(Button(self._back, self.left.emit, "primary"), Button(tr("Once more"), self._once_more))
        return panel

    def _headline(self, board: Board) -> str:
        if self._original is None:
            return tr("You made your bid.") if board.need(self._seat) == 0 else tr("You missed your bid.")
        gain = _points(board, self._seat) - _points(self._original, self._seat)
        if gain > 0:
            return tr("{points} more than in the game.", points=words.points_text(gain))
        if gain < 0:
            return tr("{points} fewer than in the game.", points=words.points_text(-gain))
        return tr("The same points as in the game.")
