"""Pages, dialogs, study and phones, each loaded when it is first named: `lazy.history.History(...)`.

This is the one place where the window puts off an import for the sake of a quick start.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

__all__ = [
    "agenda",
    "change_table",
    "course",
    "daily",
    "desk",
    "export",
    "files",
    "game_end",
    "game_page",
    "grader",
    "history",
    "home",
    "messages",
    "mistakes",
    "new_game",
    "pad_page",
    "people",
    "points",
    "preferences",
    "printing",
    "resume",
    "review",
    "rules_help",
    "shortcuts",
]
_ELSEWHERE = {
    "agenda": "prophet_qt.play.study.agenda",
    "home": "prophet_qt.ui.shell.home",
    "game_page": "prophet_qt.ui.game.page",
    "pad_page": "prophet_qt.ui.pad.page",
}
_ROOMS = ("prophet_qt.ui.dialogs", "prophet_qt.ui.study", "prophet_qt.ui.phones")

if TYPE_CHECKING:
    from prophet_qt.play.study import agenda
    from prophet_qt.ui.dialogs import (
        change_table,
        export,
        files,
        history,
        messages,
        new_game,
        people,
        points,
        preferences,
        printing,
        resume,
        rules_help,
        shortcuts,
    )
    from prophet_qt.ui.game import page as game_page
    from prophet_qt.ui.pad import page as pad_page
    from prophet_qt.ui.phones import desk
    from prophet_qt.ui.shell import home
    from prophet_qt.ui.study import course, daily, game_end, grader, mistakes, review
else:

    def __getattr__(name):
        if name in _ELSEWHERE:
            return import_module(_ELSEWHERE[name])
        for room in _ROOMS:
            if find_spec(f"{room}.{name}"):
                return import_module(f"{room}.{name}")
        raise AttributeError(name)
