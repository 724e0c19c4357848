"""The result of a deal of the day in words."""

from prophet_qt.engine import scoresheet
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.study.daily import EXPERT, Attempt, Score, total
from prophet_qt.text import words
from prophet_qt.text.language import tr


def outcome(attempt: Attempt) -> str:
    if attempt.lead is None:
        return tr("No result: the game had help, or its table was changed.") if attempt.helped else tr("Not finished.")
    if attempt.lead > 0:
        return tr("{points} more than Pythia made with your cards!", points=words.points_text(attempt.lead))
    if attempt.lead < 0:
        return tr("{points} fewer than Pythia made with your cards.", points=words.points_text(-attempt.lead))
    return tr("Exactly what Pythia made with your cards!")


def after_round(duel: Scoresheet) -> str:
    """What the expert made of the round just played, and how the duel stands."""
    experts, (mine, hers) = duel.finished_lines[-1].scores[1], duel.totals
    assert experts
    return f"{experts_round(experts)} {tr('The duel: you {mine}, Pythia {expert}.', mine=mine, expert=hers)}"


def experts_round(score: scoresheet.Score) -> str:
    return tr(
        "With your cards Pythia bid {bid}, took {tricks} and scored {points}.",
        bid=score.bid,
        tricks=score.tricks,
        points=score.points,
    )


def to_share(attempt: Attempt) -> str:
    """Neither bids nor tricks nor a round's points, which would tell how strong a hand is."""

    def line(name: str, scores: tuple[Score, ...]) -> str:
        marks = "".join("✅" if score.hit else "❌" for score in scores)
        return f"{marks} {name}: {total(scores)}"

    assert attempt.lead is not None
    head = f"Prophet · {tr('Deal of the day')} · {attempt.day}"
    if attempt.is_late:
        head += f" · {tr('played late')}"
    mine = f"{line(tr('Me'), attempt.mine)} ({words.signed(attempt.lead) if attempt.lead else '±0'})"
    return "\n".join([head, mine, line(EXPERT.name, attempt.expert)])
