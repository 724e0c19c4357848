"""The window's calls into the bots. They run on workers and import on first use, so NumPy loads unnoticed."""

from contextlib import suppress
from typing import TYPE_CHECKING

from prophet_qt.engine.cards import Move
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.view import View
from prophet_qt.ui.common.jobs import Job

if TYPE_CHECKING:
    from prophet_qt.bots.analysis import Prospect
    from prophet_qt.coach.review import Verdict


def warm_up(job: Job) -> None:
    import prophet_qt.bots.levels  # noqa: F401
    from prophet_qt.bots.network import shipped_network

    with suppress(ProphetError):  # reported when a player needs the weights
        shipped_network()


def choose(view: View, level: str, job: Job) -> tuple[Move, Message | None]:
    """The move, and a notice if a weaker level had to stand in."""
    from prophet_qt.bots import levels
    from prophet_qt.bots.network import WeightsError

    try:
        return levels.choose(view, level, checkpoint=job.checkpoint), None
    except WeightsError as error:
        notice = Message("{cause} Until then they play at the casual level.", cause=error.message)
        return levels.choose(view, "casual"), notice


def hint(view: View, job: Job) -> tuple[list["Prospect"], Message]:
    from prophet_qt.bots.analysis import analyse
    from prophet_qt.coach.reasons import reason

    prospects = analyse(view, checkpoint=job.checkpoint)
    return prospects, reason(view, prospects[0])


def blunder(view: View, move: Move, job: Job) -> "Verdict | None":
    from prophet_qt.coach.review import Grade, Verdict

    verdict = Verdict.of(view, move, job.checkpoint)
    return verdict if verdict.grade is Grade.BLUNDER else None
