"""The question about who sits where."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.pad import Pad
from prophet_qt.play.base_host import BaseHost
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.change_table.question import AnyGame, Edit, Question, overtaken, seat_of
from prophet_qt.ui.common.faces import face_icon, face_size
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import Button, label

_FIRST_SEAT = Qt.ItemDataRole.UserRole


class Reorder(Question):
    def __init__(self, parent: QWidget, host: BaseHost[Any]) -> None:
        super().__init__(parent, host, tr("Change seats"), tr("Change"))
        lineup = self.game.lineup
        self._players = lineup.players
        self.circle = QListWidget()
        self.circle.setAccessibleName(tr("The players, clockwise"))
        self.circle.setIconSize(face_size(28))
        self.circle.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.circle.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for seat, player in enumerate(lineup.players):
            face = face_icon(lineup.avatar(seat), computer=not player.is_person)
            QListWidgetItem(face, player.name, self.circle).setData(_FIRST_SEAT, seat)
        self.circle.setCurrentRow(0)
        self.circle.setFixedHeight(min(lineup.seats, 8) * self.circle.sizeHintForRow(0) + 8)
        self.circle.model().rowsMoved.connect(lambda: self.try_out())
        self.up, self.down = (
            Button(tr("Move up"), partial(self._move, -1)),
            Button(tr("Move down"), partial(self._move, 1)),
        )
        self.up.repeats = self.down.repeats = True
        self.fields.addRow(label(tr("List the players as they sit, clockwise."), "muted", wrap=True))
        self.fields.addRow(self.circle)
        self.fields.addRow(Flow(self.up, self.down))
        self.circle.setFocus()

    def _move(self, step: int) -> None:
        """The list is a circle, so its ends meet."""
        row = self.circle.currentRow()
        item = self.circle.takeItem(row)
        self.circle.insertItem((row + step) % len(self._players), item)
        self.circle.setCurrentItem(item)
        self.try_out()

    def edit(self) -> Edit:
        players = [self._players[self.circle.item(row).data(_FIRST_SEAT)] for row in range(self.circle.count())]

        def reorder(game: Any) -> Any:
            if game.lineup.seats != len(players):
                raise overtaken()
            return changes.reordered(game, [seat_of(game, player) for player in players])

        return reorder

    def describe(self, after: AnyGame) -> str:
        if isinstance(after, Game) and not after.round.board.moves:
            index = len(after.rounds) - 1
        else:
            index = changes.rounds_begun(after)
        lineup, lines = after.lineup, after.scoresheet().lines
        if index >= len(lines):
            return tr("This is the last round, so it matters only if you add rounds.")
        if isinstance(after, Pad):
            order = after.order(index)
        else:
            order = lineup.rules.bidding_order(
                lines[index].dealer, lineup.seats, after.scoresheet().sittings[index].out
            )
        return tr(
            "{dealer} deals round {number}, and you bid in this order: {names}. Earlier rounds stay as they were.",
            dealer=lineup.names[lines[index].dealer],
            number=index + 1,
            names=words.listed([lineup.names[seat] for seat in order]),
        )

    def report(self) -> str:
        return tr("The seats are changed.")
