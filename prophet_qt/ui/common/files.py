"""Asking for a file, and saying so when it cannot be written."""

import os
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.formats.exports import safe_in_a_name, write_export
from prophet_qt.storage.gamefile import SUFFIX, SavedGame
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import messages
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.dialog import disposable

_last_folder: list[Path] = []


def suggested_name(lineup: Lineup, started: str) -> str:
    """With the day on which the game began, if that is known."""
    day = datetime.fromisoformat(started).date() if started else date.today()
    return f"Prophet {day} {safe_in_a_name(lineup.names)}"


def _dialog(parent: QWidget, title: str, kind: str, suffix: str, chosen: Callable[[Path], object]) -> QFileDialog:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    folder = next((path for path in (*_last_folder, documents) if path.is_dir()), Path.home())
    dialog = disposable(QFileDialog(parent, title, str(folder), f"{kind} (*{suffix});;" + tr("All files") + " (*)"))

    def selected(name: str) -> None:
        _last_folder[:] = [Path(name).parent]
        chosen(Path(name))

    dialog.fileSelected.connect(selected)
    return dialog


def ask_open(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, tr("Open a game"), tr("Prophet games"), SUFFIX, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_open_backup(parent: QWidget, suffix: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, tr("Restore a backup"), tr("Prophet backups"), suffix, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_import(parent: QWidget, backup_suffix: str, chosen: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(
        parent, tr("Import"), tr("Prophet backups and games"), f"{backup_suffix} *{SUFFIX}", lambda _: None
    )
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: chosen(list(map(Path, names))))
    dialog.open()


def ask_save(parent: QWidget, name: str, kind: str, save: Callable[[Path], object]) -> None:
    suffix = Path(name).suffix

    def chosen(path: Path) -> None:
        if path.suffix.lower() != suffix and not os.path.lexists(path):  # Qt takes the end of "24.12." for a suffix
            path = path.with_name(path.name.rstrip(".") + suffix)
            if os.path.lexists(path):  # only the dialog asks before replacing a file
                ask_save(parent, path.name, kind, save)
                return
        try:
            save(path)
        except ProphetError as error:
            warn_not_written(parent, error)

    dialog = _dialog(parent, tr("Save as"), kind, suffix, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def ask_save_game(parent: QWidget, saved: SavedGame, save: Callable[[Path], object]) -> None:
    ask_save(parent, suggested_name(saved.game.lineup, saved.started) + SUFFIX, tr("Prophet games"), save)


def ask_write(parent: QWidget, name: str, kind: str, content: Callable[[], bytes]) -> None:
    """An export, which never takes the place of a saved game."""

    def write(path: Path) -> None:
        write_export(path, content())
        confirm_written(parent, path)

    ask_save(parent, name, kind, write)


def confirm_written(parent: QWidget, path: Path) -> None:
    confirm(parent, tr("Saved as {name} in {folder}.", name=path.name, folder=path.parent.name or str(path.parent)))


def warn_not_written(parent: QWidget, error: ProphetError) -> None:
    messages.warn(parent, tr("The file was not saved."), words.say(error.message))
