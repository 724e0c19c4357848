"""The start of both frozen programs. They share one set of modules, and the file's name tells them apart."""

import importlib
import multiprocessing
import os
import pkgutil
import sys
from pathlib import Path


def _restore_library_path() -> None:
    """Programs that we start, such as an arena's `cmd:` player, must not load our copies of system libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that our own workers set it up again


def _load_every_module() -> None:
    """bundle.py's check that nothing was trimmed away which a seldom opened dialog needs."""
    package = importlib.import_module("prophet_qt")
    modules = [importlib.import_module(each.name) for each in pkgutil.walk_packages(package.__path__, "prophet_qt.")]
    sounds = importlib.import_module("prophet_qt.ui.common.speaker").decoded()
    print(f"The app loads its {len(modules)} modules and decodes its {len(sounds)} sounds.")


if __name__ == "__main__":
    if sys.platform == "linux":
        _restore_library_path()
    multiprocessing.freeze_support()
    if os.environ.get("PROPHET_CHECK_BUNDLE"):
        _load_every_module()
        sys.exit()
    if Path(sys.executable).stem == "prophet-cli":
        from prophet_qt.cli.main import main
    else:
        from prophet_qt.ui.shell.app import main
    sys.exit(main())
