"""One position after another on the real table, each asking for one move. The course and the mistakes are such."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import IllegalMoveError
from prophet_qt.play.hand_order import arranged
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.study.comparison import Comparison
from prophet_qt.ui.study.frame import Frame
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.table import panels
from prophet_qt.ui.table.advice import Advice, Prospect
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table

Actions = dict[str, Callable[[], object]]


class Puzzle(Frame):
    """The table is told only what the seat to move could see."""

    def __init__(self, parent: QWidget, store: SettingsStore, title: str) -> None:
        super().__init__(parent, title)
        self._store = store
        self.table: Table | None = None
        self._is_asking = False
        self._felt: QWidget = Felt()
        self.lay_felt(self._felt)
        self.place, self.title, self.task = self.paragraph("muted"), self.paragraph("title"), self.paragraph()
        self.verdict, self.comparison = self.paragraph("bad"), Comparison()
        self.column.addWidget(self.comparison)
        self.clue, self.reason, self.note = self.paragraph(), self.paragraph(), self.paragraph("muted")
        self.column.addStretch()

    def tried(self, move: Move) -> None:
        """A legal move has been chosen."""
        raise NotImplementedError

    def give_up(self) -> None:
        raise NotImplementedError

    def wipe(self) -> None:
        for paragraph in (self.place, self.title, self.task, self.verdict, self.clue, self.reason, self.note):
            put(paragraph, "")
        self.comparison.present(())
        self.scroller.verticalScrollBar().setValue(0)

    def set_up(self, game: Game | None) -> None:
        """None leaves the felt bare."""
        self._is_asking = False
        self._felt.hide()
        self._felt.deleteLater()
        self.table = Table(self._scene(game)) if game else None
        self._felt = self.table or Felt()
        self.lay_felt(self._felt)
        self._felt.show()
        if self.table:
            self.table.chosen.connect(self._chosen)
            self.table.last_trick.clicked.connect(self._show_last_trick)
            self.table.present(self.table.scene)

    def ask(self) -> None:
        assert self.table
        self._is_asking = True
        self.table.present(replace(self.table.scene, asking=True))
        self.table.caption.say(turn := narration.your_turn(self.table.scene.board), Tone.ASKING)
        self.offer({tr("Show the answer"): self.give_up, tr("Close"): self.reject}, takes_focus=False)
        self.table.take_focus()
        self._announce(*self._position_in_words(), turn)

    def reject_move(self, move: Move, clue: str) -> None:
        put(self.verdict, tr("Not this one: {move}.", move=words.move_name(move)))
        put(self.clue, clue)
        self._announce()
        QTimer.singleShot(0, self, lambda: self.scroller.ensureWidgetVisible(self.clue, 0, 4))

    def conclude(self, verdict: str, actions: Actions, move: Move, prospects: Sequence[Prospect] = ()) -> None:
        """The table shows the chance of each move, if they are given, or else the move made."""
        assert self.table
        scene = replace(self.table.scene, asking=bool(prospects))
        if not prospects:
            hand = tuple(card for card in scene.hand if card != move)
            view = replace(scene.view, board=scene.board.after(move), hand=tuple(sorted(hand)))
            scene = replace(scene, view=view, hand=hand, resting=bool(view.board.plays) and not view.board.trick.plays)
        self.table.present(scene, glide=0 if prospects else 200)
        self.table.advise(
            Advice(frozenset(each.move for each in prospects[:1]), prospects=prospects, with_numbers=True)
        )
        self.table.caption.say("")
        self._is_asking = False
        put(self.title, verdict)
        for paragraph in (self.task, self.verdict):
            put(paragraph, "")
        self.scroller.verticalScrollBar().setValue(0)
        self.offer(actions)
        self._announce()

    def offer(self, actions: Actions, takes_focus: bool = True) -> None:
        """With the focus, the first is the main button."""
        self.buttons.clear()
        for index, (text, action) in enumerate(actions.items()):
            is_main = takes_focus and index == 0
            self.buttons.add(button := Button(text, action, "primary" if is_main else ""))
            if is_main:
                button.setFocus()

    def _scene(self, game: Game) -> Scene:
        settings, seat = self._store.values, game.round.board.turn
        view = game.view(seat)
        hand = arranged(view.hand, view.board.trump, settings.hand_order, settings.high_first)
        return Scene(view, game.lineup, len(game.rounds), game.scoresheet().totals, seat, hand)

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

    def _show_last_trick(self) -> None:
        table = self.table
        assert table and table.scene.last_trick
        table.cover(panels.last_trick(table.scene.last_trick, table.scene.lineup, lambda: table.cover(None)))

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
