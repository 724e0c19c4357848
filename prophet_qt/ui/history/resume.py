"""The unfinished games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import Message
from prophet_qt.engine.pad import Pad
from prophet_qt.storage import folders, library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.people import Family
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import messages
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.widgets import Button, wish_size
from prophet_qt.ui.history.game_list import Face, GameList, Summary, when


def _summary(family: Family, item: tuple[Path, SavedGame]) -> Summary:
    path, saved = item
    sheet, lineup = saved.game.scoresheet(), family.with_todays_names(saved.game, saved.started).lineup
    over = sum(bool(line.scores) or sheet.sitting(line).void for line in sheet.lines)
    notes = [words.round_text(min(over + 1, len(sheet.lines)), len(sheet.lines))]
    if isinstance(saved.game, Pad):
        notes.append(tr("score pad"))
    if saved.practice:
        notes.append(tr("practice"))
    if saved.daily:
        notes.append(tr("deal of the day"))
    if path.parent != folders.unfinished():
        notes.append(path.name if library.source(path) == path else tr("copy of the missing {name}", name=path.name))
    faces = [
        Face(
            name=lineup.names[seat],
            avatar=lineup.avatar(seat),
            computer=not lineup.players[seat].is_person,
            total=total,
            leads=place == 1 and over > 0,
        )
        for place, seat, total in sheet.standings()
    ]
    return Summary(when(saved.started), notes, faces)


class Resume(Dialog):
    def __init__(
        self,
        parent: QWidget,
        elsewhere: list[Path],
        current: Path | None,
        resume: Callable[[Path], None],
        notice: Callable[[Message], None],
        family: Family,
    ) -> None:
        super().__init__(parent, tr("Unfinished games"))
        self._resume, self._current = resume, current
        games, problems = library.unfinished(elsewhere)
        for problem in problems:
            notice(problem)
        self._summary = partial(_summary, family)
        self.games = GameList(tr("Unfinished games"), self._summary)
        self.games.activated.connect(self.accept)
        self.delete = Button(tr("Delete"), self._ask_delete)
        self.column.addWidget(self.games)
        self._go = self.add_buttons(tr("Continue"), self.delete)
        self.games.selectionModel().currentChanged.connect(self._enable)
        self._show(games)
        self.games.setFocus()
        wish_size(self, 760, 420)

    def _show(self, games: list[tuple[Path, SavedGame]]) -> None:
        self.games.fill(games, tr("There is no unfinished game."))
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
        messages.confirm_delete(self, chosen[0], str(self._summary(chosen)), lambda: self._show(rest))
