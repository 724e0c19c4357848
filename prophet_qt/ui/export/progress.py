"""An export that takes long enough to need a progress bar."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QProgressBar, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.formats.exports import check_export, write_export
from prophet_qt.text.language import tr
from prophet_qt.ui.common import files
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.widgets import label

Progress = Callable[[int, int], None]  # how many are done, and of how many


class ExportProgress(Dialog):
    """Works in the background. Cancelling leaves the file as it was."""

    def __init__(self, parent: QWidget, path: Path, content: Callable[[Progress], bytes]) -> None:
        super().__init__(parent, tr("Export CSV"))
        self._parent, self._path, self._content = parent, path, content
        self.bar = QProgressBar()
        self.bar.setAccessibleName(text := tr("Exporting the games…"))
        self.column.addWidget(label(text))
        self.column.addWidget(self.bar)
        self.foot.addWidget(cancel := QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel))
        cancel.rejected.connect(self.reject)
        worker = Worker(self)
        self.finished.connect(worker.cancel)
        worker.start(self._write, self._written, self._failed)

    def _write(self, job: Job) -> None:
        def progress(done: int, total: int) -> None:
            job.checkpoint()
            if done % 25 == 0:
                job.post(self.bar.setValue, 100 * done // total)

        check_export(self._path)
        data = self._content(progress)
        job.checkpoint()
        write_export(self._path, data)

    def _written(self, _: None) -> None:
        self.accept()
        files.confirm_written(self._parent, self._path)

    def _failed(self, error: Exception) -> None:
        self.reject()
        if not isinstance(error, ProphetError):
            raise error
        files.warn_not_written(self._parent, error)
