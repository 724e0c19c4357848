"""What the first screen says about today. It loads neither NumPy nor the coach."""

from datetime import date
from typing import NamedTuple

from prophet_qt.engine.message import Message
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import daily, mistakes
from prophet_qt.study.records import usual_name


class Agenda(NamedTuple):
    daily: Message  # how the deal of the day stands
    due: int  # mistakes, of anybody


def today(store: SettingsStore) -> Agenda:
    """It reads files, so call it off the window's thread."""
    day = date.today()
    attempt = daily.attempts(usual_name(store.values, ""), store.values, store.problems, day).get(day)
    if attempt is None:
        line = Message("Five minutes, against the expert's score")
    elif attempt.mine:
        line = Message(
            "You {mine}, the expert {expert}", mine=daily.total(attempt.mine), expert=daily.total(attempt.expert)
        )
    elif not attempt.helped and (found := daily.find_game(attempt, store.values)):
        line = Message("See your result") if found[1].game.finished else Message("Begun, and waiting for you")
    else:
        line = Message("No result today")
    return Agenda(line, mistakes.count_due(day, store.problems))
