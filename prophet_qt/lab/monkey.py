"""Let the monkey loose on the real window: python -m prophet_qt.lab.monkey"""

import argparse
import os
import sys

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.storage.settings import SettingsStore
from tests.drivers.monkey import Monkey


def _pass_on(_kind: object, _context: object, warning: str) -> None:
    if not warning.startswith("This plugin does not support"):  # the offscreen platform, at every dialog
        print(warning, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--dialogs", action="store_true", help="spend that many events on each command's dialog")
    args = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qInstallMessageHandler(_pass_on)
    application = QApplication([])
    with scratch_home() as home:
        (files := home / "files").mkdir()
        SettingsStore().update(pace="instant")
        monkey = Monkey(args.seed, files)
        (monkey.tour if args.dialogs else monkey.run)(args.events)
    print(f"No fault: {dict(monkey.done.most_common())}")
    print("Typed into:", *sorted(monkey.typed_into))
    application.clipboard().clear()  # the offscreen one outlives Python, and would crash on what it holds
    application.quit()


if __name__ == "__main__":
    main()
