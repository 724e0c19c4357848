"""Explain a move after the fact: a slip by an example of how it fails, and any move by the reason for the best."""

from collections.abc import Sequence
from dataclasses import dataclass

from prophet_qt.bots.analysis import examine
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.coach import certain, judge
from prophet_qt.coach.example import Example, example
from prophet_qt.coach.hints import Adviser, Hint
from prophet_qt.coach.phrases import named, percent
from prophet_qt.coach.rating import SlipKind
from prophet_qt.coach.reasons import spoiling
from prophet_qt.coach.reasons.pair import Pair
from prophet_qt.coach.review import Verdict
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View


@dataclass(frozen=True)
class Explanation:
    verdict: Verdict
    hint: Hint  # for the best move; after a slip, against the move made
    failure: Message | None = None  # of a slip. It does not name the better move, so it can be a clue
    example: Example | None = None
    idea: Message | None = None  # beside a good move: how another would have spoiled a rival's bid

    @property
    def warning(self) -> Message:
        """The tutor's line about a slip."""
        played, best = self.verdict.played, self.verdict.best
        if self.verdict.kind is SlipKind.RIVALS:
            return Message(
                "{failure} Your chance of winning it is {chance}%, and could be {better}%.",
                failure=self.failure,
                chance=percent(played.win_chance or 0),
                better=percent(best.win_chance or 0),
            )
        return Message("{failure} {reason}", failure=self.failure, reason=self.hint.reason)


class Explainer:
    """For any move in one position. `names` are by seat."""

    def __init__(self, view: View, names: Sequence[str] = (), checkpoint: Checkpoint = never_cancelled) -> None:
        self._view, self._analysis = view, examine(view, checkpoint=checkpoint)
        self._adviser = Adviser(view, self._analysis, names)

    def verdict(self, move: Move) -> Verdict:
        return Verdict.of(self._view, move, self._analysis)

    def explain(self, move: Move) -> Explanation:
        view, adviser, verdict = self._view, self._adviser, self.verdict(move)
        if verdict.kind:
            hint = adviser.hint([verdict.best], [verdict.played])
            return Explanation(verdict, hint, _failure(verdict), example(view, adviser.trials, move, verdict.best.move))
        good = judge.as_good(view, verdict.prospects)
        is_fine = verdict.played in good or (verdict.played.chance >= good[0].chance - 0.05 and not verdict.loss)
        hint = adviser.hint([verdict.played] if is_fine else good, verdict.prospects)
        return Explanation(verdict, hint, idea=self._idea(verdict, hint))

    def _idea(self, verdict: Verdict, hint: Hint) -> Message | None:
        view, played, spoiler = self._view, verdict.played, verdict.prospects[0].move
        if not isinstance(spoiler, Card) or not isinstance(played.move, Card) or spoiler in hint.advised:
            return None
        if certain.are_equals(view, spoiler, played.move) or not judge.is_clear(view.board, played.loss, played):
            return None
        how = spoiling.harm(Pair(view, self._adviser.trials, spoiler, played.move, self._adviser.names))
        return Message("An idea, if you would risk your own bid to spoil another: {how}.", how=how) if how else None


def _failure(verdict: Verdict) -> Message:
    move = named(verdict.move)
    if verdict.kind is SlipKind.RIVALS:
        return Message("With {move} you play for this round, and let the game slip.", move=move)
    if verdict.played.chance >= verdict.best.chance:
        return Message("With {move} you score fewer points than you could.", move=move)
    if verdict.kind in (SlipKind.TOO_MANY, SlipKind.UNDERBID) or verdict.move == 0:
        return Message("With {move} you too often take more tricks than you bid.", move=move)
    return Message("With {move} you too often fall short of your bid.", move=move)
