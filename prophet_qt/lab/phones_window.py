"""The real window with a stopwatch, for `lab.phones`. It is apart from that so as to load no more than the app does.

It prints the link, how long opening the table took, and then each new record for a stall, in seconds.
Once everybody has asked for a seat, it confirms them.
"""

import gc
import sys
import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog

from prophet_qt.ui.shell import app, launch


def main(path: Path) -> None:
    application = launch.application()
    window = app.open_window(path)
    gc.freeze()  # as the app does
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=2)
    last, longest = 0.0, 0.0

    def tick() -> None:
        nonlocal last, longest
        now = time.perf_counter()
        if now - last > longest:
            longest = now - last
            print(longest, flush=True)
        last = now

    def open_table() -> None:
        nonlocal last
        began = time.perf_counter()
        window.open_phones("127.0.0.1", 0)
        last = time.perf_counter()
        print(last - began, flush=True)
        window.phones.desk.changed.connect(confirm_seats, Qt.ConnectionType.QueuedConnection)
        timer.start()

    def confirm_seats() -> None:
        overview = window.phones.desk.overview
        if len(overview.requests) == len(overview.guests) > 0 and (dialog := window.findChild(QDialog)):
            dialog.accept()

    timer.timeout.connect(tick)
    QTimer.singleShot(2000, open_table)  # when the start is over
    application.exec()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
