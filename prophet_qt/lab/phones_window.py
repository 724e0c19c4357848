"""The real window with a stopwatch, for `lab.phones`. It is apart from that so as to load no more than the app does.

It prints the link, how long opening the table took, and then the records for a stall whenever one falls: in seconds
on the clock, and of processor time in all threads, which other programs disturb less.
Once everybody has asked for a seat, it confirms them.
"""

import gc
import sys
import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog

from prophet_qt.ui.shell import app, launch


def _clocks() -> tuple[float, float]:
    return time.perf_counter(), time.process_time()


def main(path: Path) -> None:
    application = launch.application()
    window = app.open_window(path)
    gc.freeze()  # as the app does
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=2)
    last = longest = (0.0, 0.0)

    def tick() -> None:
        nonlocal last, longest
        now = _clocks()
        records = max(longest[0], now[0] - last[0]), max(longest[1], now[1] - last[1])
        if records != longest:
            longest = records
            print(*longest, flush=True)
        last = now

    def open_table() -> None:
        nonlocal last
        began = time.perf_counter()
        window.open_phones("127.0.0.1", 0)
        last = _clocks()
        print(last[0] - began, flush=True)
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
