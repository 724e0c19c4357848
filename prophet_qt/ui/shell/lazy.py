"""Dialogs, study and phones, each loaded when it is first named: `lazy.history.History(...)`.

This is the one place where the window puts off an import for the sake of a quick start.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

_ROOMS = ("prophet_qt.ui.dialogs", "prophet_qt.ui.study", "prophet_qt.ui.phones")

if TYPE_CHECKING:
    from prophet_qt.ui.dialogs import change_table as change_table
    from prophet_qt.ui.dialogs import export as export
    from prophet_qt.ui.dialogs import files as files
    from prophet_qt.ui.dialogs import history as history
    from prophet_qt.ui.dialogs import messages as messages
    from prophet_qt.ui.dialogs import new_game as new_game
    from prophet_qt.ui.dialogs import people as people
    from prophet_qt.ui.dialogs import points as points
    from prophet_qt.ui.dialogs import preferences as preferences
    from prophet_qt.ui.dialogs import printing as printing
    from prophet_qt.ui.dialogs import resume as resume
    from prophet_qt.ui.dialogs import rules_help as rules_help
    from prophet_qt.ui.dialogs import shortcuts as shortcuts
    from prophet_qt.ui.phones import desk as desk
    from prophet_qt.ui.study import review as review
else:

    def __getattr__(name):
        for room in _ROOMS:
            if find_spec(f"{room}.{name}"):
                return import_module(f"{room}.{name}")
        raise AttributeError(name)
