"""Back up, import or restore."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage import importing
from prophet_qt.storage.backups import dated, file, restoring, settings
from prophet_qt.storage.backups.file import About
from prophet_qt.storage.importing import Added, NamesakesError
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.backups.namesakes import Namesakes
from prophet_qt.ui.backups.restore import Restore, contents
from prophet_qt.ui.backups.waiting import Waiting
from prophet_qt.ui.common import files
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.tiles import Tile
from prophet_qt.ui.common.widgets import label, wish_size
from prophet_qt.ui.history.game_list import when

_MOST_REMARKS = 3


class Backups(Dialog):
    def __init__(
        self,
        parent: QWidget,
        store: SettingsStore,
        changed: Callable[..., object],
        clear_table: Callable[[Callable[[], object]], object],
    ) -> None:
        """`changed` gets the settings that have come with a backup. `clear_table` calls back once no game is open."""
        super().__init__(parent, tr("Backups"))
        self._store, self._changed, self._clear_table = store, changed, clear_table
        for title, detail, action in (
            (tr("Back up…"), tr("Everything in one file, for a stick or a new computer."), self._ask_back_up),
            (tr("Import…"), tr("Add a backup or single games. Nothing here is replaced."), self._ask_import),
            (tr("Restore…"), tr("Put everything back as it was in a backup."), self._ask_restore),
        ):
            self.column.addWidget(Tile(title, detail, action, beside=True))
        self.column.addWidget(label(_about_dated_backups(), "muted", wrap=True))
        self.column.addStretch()
        self.outcome = label("", "good", wrap=True)
        self.foot.addWidget(self.outcome)
        self.add_buttons()
        wish_size(self, 520, 330)

    def _ask_back_up(self) -> None:
        def back_up(path: Path) -> None:
            def done(about: About) -> None:
                self._tell(tr("Backed up as {name}: {contents}.", name=path.name, contents=contents(about)))

            self._store.flush()
            Waiting(self, tr("Backing up…"), lambda _: file.write(self._store.book, path), done, self._failed).open()

        files.ask_save(self, f"Prophet {date.today()}{file.SUFFIX}", tr("Prophet backups"), back_up)

    def _ask_import(self) -> None:
        files.ask_import(self, file.SUFFIX, lambda paths: self.add(paths, {}))

    def add(self, paths: Sequence[Path], answers: dict[str, bool]) -> None:
        def failed(error: Exception) -> None:
            if isinstance(error, NamesakesError):
                Namesakes(self, self._store.book, error.namesakes, lambda more: self.add(paths, answers | more)).open()
            else:
                self._failed(error)

        self._store.flush()
        Waiting(
            self, tr("Importing…"), partial(importing.add, self._store.book, paths, answers), self._added, failed
        ).open()

    def _added(self, added: Added) -> None:
        self._changed(**added.settings)
        parts = [tr("%n game(s) added.", None, added.games)] if added.games else []
        if added.known_games:
            parts.append(tr("%n game(s) already here.", None, added.known_games))
        if added.people:
            names = words.listed(added.people[:8]) + (", …" if added.people[8:] else "")
            parts.append(tr("New in the family: {names}", names=names))
        self._tell("\n".join([" ".join(parts) or tr("Done."), *map(words.say, added.remarks[:_MOST_REMARKS])]))

    def _ask_restore(self) -> None:
        Restore(self, lambda path: self._clear_table(partial(self._restore, path))).open()

    def _restore(self, path: Path) -> None:
        def done(about: About) -> None:
            self._changed(**settings.as_values(about.settings))
            self._tell(tr("Everything is as it was on {time}.", time=when(about.made)))

        self._store.flush()
        Waiting(self, tr("Restoring…"), lambda _: restoring.restore(self._store.book, path), done, self._failed).open()

    def _tell(self, text: str) -> None:
        self.complain("")
        self.outcome.setText(text)
        announce(self.outcome, text)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.outcome.clear()
        self.complain(text := tr("{cause} Nothing has been changed.", cause=words.say(error.message)))
        announce(self.complaint, text)


def _about_dated_backups() -> str:
    return tr(
        "Prophet also keeps the last {count} days of play by itself, but on this computer. Only a backup elsewhere"
        " helps if the computer is lost.",
        count=dated.KEPT,
    )
