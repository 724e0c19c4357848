"""What a game on the ladder has earned, for its podium."""

from functools import partial

from PySide6.QtWidgets import QWidget

from prophet_qt.study.ladder import MOST_STARS, Outcome
from prophet_qt.study.prizes import PRIZES
from prophet_qt.study.rungs import RUNGS
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.layouts import stacked
from prophet_qt.ui.common.tiles import Picture
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.study.ladder_map import paint_stars
from prophet_qt.ui.style.look import look


def earned(outcome: Outcome) -> QWidget:
    stars = Picture(partial(paint_stars, outcome.stars), height=round(34 * look.text_scale))
    whole = stacked(stars, label(in_words(outcome), "heading", wrap=True, centred=True), gap=4)
    whole.setAccessibleName(f"{tr('%n star(s)', None, outcome.stars)}. {in_words(outcome)}")
    return whole


def in_words(outcome: Outcome) -> str:
    rung, stars = outcome.rung, outcome.stars
    if not stars:
        return tr("Not this time. Every try has new cards.")
    parts = []
    if outcome.new_stars == stars:
        is_top = rung == RUNGS[-1]
        parts.append(
            tr("You have reached the top!") if is_top else tr("Rung {number} is open!", number=rung.number + 1)
        )
    if outcome.helped:
        parts.append(tr("With undo or help, a win earns one star."))
    elif stars < MOST_STARS:
        needed = rung.exact_bids[stars - 1]
        parts.append(
            tr("The next star takes {needed} exact bids; you had {exact}.", needed=needed, exact=outcome.exact_bids)
        )
    else:
        parts.append(tr("All three stars!"))
    unlocked = [prize for prize in PRIZES if outcome.total - outcome.new_stars < prize.stars <= outcome.total]
    return " ".join([*parts, *(tr("Unlocked: {prize}.", prize=words.say(prize.name)) for prize in unlocked)])
