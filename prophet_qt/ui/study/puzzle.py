"""One position after another on the real table, each asking for one move. The course and the mistakes are such."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import IllegalMoveError
from prophet_qt.play.pace import Pace
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.study.comparison import Comparison
from prophet_qt.ui.study.page import Actions, FeltAndPaper
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.scenes import scene_of, show_last_trick, trick_is_complete
from prophet_qt.ui.table.advice import Advice
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table


class Puzzle(FeltAndPaper):
    """The table is told only what the seat to move could see."""

    def __init__(self, store: SettingsStore, title: str) -> None:
        super().__init__(title)
        self._store = store
        self.table: Table | None = None
        self._game: Game | None = None
        self._is_asking = False
        self._felt: QWidget = Felt()
        self.lay_felt(self._felt)
        self.place, self.title, self.task = self.paragraph("muted"), self.paragraph("title"), self.paragraph()
        self.verdict, self.comparison = self.paragraph("bad"), Comparison()
        self.column.addWidget(self.comparison)
        self.clue, self.reason, self.note = self.paragraph(), self.paragraph(), self.paragraph("muted")
        self.column.addStretch()

    def take_focus(self) -> None:
        if self.table and self._is_asking:
            self.table.take_focus()
        else:
            (self.buttons.findChild(Button, "primary") or self).setFocus()

    def tried(self, move: Move) -> None:
        """A legal move has been chosen."""
        raise NotImplementedError

    def give_up(self) -> None:
        raise NotImplementedError

    def wipe(self) -> None:
        for paragraph in (self.place, self.title, self.task, self.verdict, self.clue, self.reason, self.note):
            put(paragraph, "")
        self.comparison.present(None)
        self.scroller.verticalScrollBar().setValue(0)

    def set_up(self, game: Game | None) -> None:
        """None leaves the felt bare."""
        self._is_asking = False
        self._felt.hide()
        self._felt.deleteLater()
        self._game = game
        self.table = Table(self._scene(game, game.round.board.turn)) if game else None
        self._felt = self.table or Felt()
        self.lay_felt(self._felt)
        self._felt.show()
        if self.table:
            self.table.chosen.connect(self._chosen)
            self.table.last_trick.clicked.connect(partial(show_last_trick, self.table))
            self.table.present(self.table.scene)

    def ask(self) -> None:
        assert self.table
        self._is_asking = True
        self.table.present(replace(self.table.scene, asking=True))
        self.table.caption.say(turn := narration.your_turn(self.table.scene.board), Tone.ASKING)
        self.offer({tr("Show the answer"): self.give_up}, takes_focus=False)
        self.table.take_focus()
        self._announce(*self._position_in_words(), turn)

    def reject_move(self, move: Move, clue: str) -> None:
        put(self.verdict, tr("Not this one: {move}.", move=words.move_name(move)))
        put(self.clue, clue)
        self._announce()
        QTimer.singleShot(0, self, lambda: self.scroller.ensureWidgetVisible(self.clue, 0, 4))

    def conclude(self, verdict: str, actions: Actions, shown: Move | Advice) -> None:
        """The table shows the move made, or else the advice."""
        assert self.table and self._game
        if isinstance(shown, Advice):
            self.table.advise(shown)
        else:
            after = self._game.after(shown)
            scene = self._scene(after, self._game.round.board.turn)
            self.table.present(
                replace(scene, resting=trick_is_complete(after.round)), Pace.of(self._store.values).glide
            )
        self.table.caption.say("")
        self._is_asking = False
        put(self.title, verdict)
        for paragraph in (self.task, self.verdict):
            put(paragraph, "")
        self.scroller.verticalScrollBar().setValue(0)
        self.offer(actions)
        self._announce()

    def _scene(self, game: Game, seat: int) -> Scene:
        totals = game.scoresheet().totals_after(len(game.rounds) - 1)
        return scene_of(game.round, game.lineup, seat, len(game.rounds), totals, self._store.values, is_open=False)

    def _chosen(self, move: Move) -> None:
        assert self.table
        if not self._is_asking:
            return
        try:
            self.table.scene.view.check(move)
        except IllegalMoveError as error:
            self.table.caption.say(words.say(error.message), Tone.REFUSAL)
            announce(self, words.say(error.message))
        else:
            self.tried(move)

    def _position_in_words(self) -> list[str]:
        assert self.table
        lineup, board = self.table.scene.lineup, self.table.scene.board
        moves = board.moves if board.bidding else board.trick.plays
        return [words.trump_text(board.trump) + ".", *(narration.move(lineup, *move) for move in moves)]

    def _announce(self, *more: str) -> None:
        parts = (self.verdict,) if self.verdict.text() else (self.title, self.task)
        told = [part.text() for part in (*parts, self.clue, self.reason, self.note)]
        told += [self.comparison.accessibleName(), *more]
        announce(self, " ".join(filter(None, told)))
