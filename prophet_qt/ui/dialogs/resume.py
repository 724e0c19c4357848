"""The unfinished games."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import Message
from prophet_qt.engine.pad import Pad
from prophet_qt.storage import folders, library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.common.widgets import Button, label, wish_size
from prophet_qt.ui.dialogs import messages
from prophet_qt.ui.dialogs.base import Dialog
from prophet_qt.ui.dialogs.listing import Listing
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


def _cells(item: tuple[Path, SavedGame]) -> tuple[str, ...]:
    path, saved = item
    sheet = saved.game.scoresheet()
    progress = words.round_text(min(len(sheet.finished_lines) + 1, len(sheet.lines)), len(sheet.lines))
    kind = tr("score pad") if isinstance(saved.game, Pad) else tr("practice") * saved.practice
    notes = [path.name] * (path.parent != folders.unfinished()) + [kind] * bool(kind)
    players = words.totals_text(sheet.lineup.names, sheet.totals)
    return words.date_text(saved.started), players, progress, ", ".join(notes)


class Resume(Dialog):
    def __init__(
        self,
        parent: QWidget,
        elsewhere: list[Path],
        current: Path | None,
        resume: Callable[[Path], None],
        notice: Callable[[Message], None],
    ) -> None:
        super().__init__(parent, tr("Unfinished games"))
        self._resume, self._current = resume, current
        games, problems = library.unfinished(elsewhere)
        for problem in problems:
            notice(problem)
        columns = {tr("Started"): 150, tr("Players"): 0, tr("Round"): 140, tr("Notes"): 170}
        self.games = Listing(tr("Unfinished games"), columns, _cells)
        self.games.activated.connect(self.accept)
        self._empty = label(tr("There is no unfinished game."), "muted")
        self.delete = Button(tr("Delete"), self._ask_delete)
        self.column.addWidget(self.games)
        self.column.addWidget(self._empty)
        self._go = self.add_buttons(tr("Continue"), self.delete)
        self.games.selectionModel().currentChanged.connect(self._enable)
        self._show(games)
        wish_size(self, 800, 400)

    def _show(self, games: list[tuple[Path, SavedGame]]) -> None:
        self.games.fill(games)
        self._empty.setVisible(not games)
        self._enable()

    def _enable(self) -> None:
        chosen = self.games.chosen
        self._go.setEnabled(bool(chosen))
        self.delete.setEnabled(bool(chosen) and chosen[0] != self._current)  # its next move would save it again

    def accept(self) -> None:
        if (chosen := self.games.chosen) and self.isVisible():
            super().accept()
            self._resume(chosen[0])

    def _ask_delete(self) -> None:
        chosen = self.games.chosen
        rest = [game for game in self.games.items if game is not chosen]
        messages.confirm_delete(self, chosen[0], " · ".join(filter(None, _cells(chosen))), lambda: self._show(rest))
