"""Work on the book that may take long, behind a progress bar."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QProgressBar, QWidget

from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.widgets import label

Progress = Callable[[int, int], object]


class Waiting(Dialog):
    """It cannot be closed: whoever did so would not know whether the work was done. Quitting stops it cleanly."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object],
    ) -> None:
        super().__init__(parent, text)
        self._work = work
        self._bar = QProgressBar(maximum=0, textVisible=False)
        self._bar.setAccessibleName(text)
        self.column.addWidget(label(text))
        self.column.addWidget(self._bar)
        Worker(self).start(self._run, self._then(done), self._then(failed))

    def reject(self) -> None:
        pass

    def _run(self, job: Job) -> Any:
        def progress(done: int, total: int) -> None:
            job.checkpoint()
            if done % 25 == 24:
                job.post(self._show, done, total)

        return self._work(progress)

    def _show(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def _then(self, receiver: Callable[[Any], object]) -> Callable[[Any], None]:
        def finish(outcome: Any) -> None:
            self.accept()
            receiver(outcome)

        return finish
