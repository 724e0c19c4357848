"""The result of a deal of the day in words."""

from prophet_qt.study.daily import Attempt, Score, total
from prophet_qt.text import words
from prophet_qt.text.language import tr


def outcome(attempt: Attempt) -> str:
    if attempt.lead is None:
        return tr("No result: the game had help, or its table was changed.") if attempt.helped else tr("Not finished.")
    if attempt.lead > 0:
        return tr("{points} more than the expert made with your cards!", points=words.points_text(attempt.lead))
    if attempt.lead < 0:
        return tr("{points} fewer than the expert made with your cards.", points=words.points_text(-attempt.lead))
    return tr("Exactly what the expert made with your cards!")


def to_share(attempt: Attempt) -> str:
    """Neither bids nor tricks nor a round's points, which would tell how strong a hand is."""

    def line(name: str, scores: tuple[Score, ...]) -> str:
        marks = "".join("✅" if score.hit else "❌" for score in scores)
        return f"{marks} {name}: {total(scores)}"

    assert attempt.lead is not None
    head = f"Prophet · {tr('Deal of the day')} · {attempt.day}"
    mine = f"{line(tr('Me'), attempt.mine)} ({words.signed(attempt.lead) if attempt.lead else '±0'})"
    return "\n".join([head, mine, line(words.level_name("expert"), attempt.expert)])
