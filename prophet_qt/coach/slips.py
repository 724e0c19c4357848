"""Explain a verdict: the move beside the better one, and how it tends to fail."""

from collections.abc import Sequence
from dataclasses import dataclass

from prophet_qt.bots.analysis import Analysis, examine
from prophet_qt.coach._facts import failures, forehead, stakes
from prophet_qt.coach._facts.argument import argue
from prophet_qt.coach._facts.contrast import Contrast, Want
from prophet_qt.coach._facts.fact import Fact, Names, after, joined, named, percent, seat_names
from prophet_qt.coach.rating import SlipKind
from prophet_qt.coach.review import Verdict
from prophet_qt.engine.message import Message


@dataclass(frozen=True)
class Explanation:
    reason: Message  # for the best move; after a slip, against the move made
    comparison: Message | None = None  # the two moves, each with its chance; None if the best was made
    failure: Message | None = None  # how a slip tends to fail. It does not name the better move, so it can be a clue

    @property
    def line(self) -> Message:
        """The tutor's."""
        return joined([part for part in (self.failure, self.comparison) if part] or [self.reason])


def explain(verdict: Verdict, names: Sequence[str] = ()) -> Explanation:
    """For any verdict. `names` are by seat."""
    view, analysis, best, played = verdict.view, _analysis(verdict), verdict.best, verdict.played
    called = names or seat_names(view.board.seats)
    reason = argue(view, analysis, best, called, played if verdict.grade else None).message(called)
    if played.move == best.move:
        return Explanation(reason)
    if not verdict.grade:
        return Explanation(reason, Message("As good as {best}, or too close to tell.", best=named(best.move)))
    return Explanation(reason, _comparison(verdict), _failure(_contrast(verdict), called))


def kind_of(verdict: Verdict) -> SlipKind:
    """Of a slip."""
    contrast, move, better = _contrast(verdict), verdict.move, verdict.best.move
    if verdict.view.board.forehead:
        return SlipKind.RIVALS if contrast.is_for_the_others else SlipKind.FOREHEAD
    if isinstance(move, int) and isinstance(better, int):
        return SlipKind.OVERBID if move > better else SlipKind.UNDERBID
    if contrast.is_for_the_others or contrast.want is None:
        return SlipKind.RIVALS
    return SlipKind.TOO_FEW if contrast.want is Want.MORE else SlipKind.TOO_MANY


def _analysis(verdict: Verdict) -> Analysis:
    return verdict.analysis or examine(verdict.view)


def _contrast(verdict: Verdict) -> Contrast:
    return Contrast(verdict.view, _analysis(verdict), verdict.best, verdict.played)


def _comparison(verdict: Verdict) -> Message:
    chance, better = percent(verdict.played.chance), percent(verdict.best.chance)
    move, best = named(verdict.move), named(verdict.best.move)
    if not chance and not better:
        return Message("Your bid is lost either way, but {best} does better.", best=best)
    if better > chance:
        return Message(
            "Your chance is {chance}% with {move}, and {better}% with {best}.",
            chance=chance,
            move=move,
            better=better,
            best=best,
        )
    return Message(
        "Your chance is {chance}% with {move}; at {better}%, {best} is still better.",
        chance=chance,
        move=move,
        better=better,
        best=best,
    )


def _failure(contrast: Contrast, names: Names) -> Message:
    fact, move = _failing(contrast), contrast.rejected.move
    if isinstance(fact, stakes.Spoils):
        return fact.reproach(names)
    if isinstance(fact, stakes.CostsRival):
        return Message("{after} you leave {name} more points.", after=after(move), name=names[fact.seat])
    if isinstance(fact, stakes.Standings):
        return Message("{after} you do less for your place against {name}.", after=after(move), name=names[fact.seat])
    if isinstance(fact, forehead.CannotWinGame):
        return Message("{after} you cannot win the game.", after=after(move))
    if isinstance(fact, forehead.TellingBid):
        name = names[fact.seat]
        return Message(
            "{after} you overlook that {name} saw your card and bid {bid}.", after=after(move), name=name, bid=fact.bid
        )
    if isinstance(fact, forehead.WinningCards) and move:
        return Message("{after} you trust your card too much against {card}.", after=after(move), card=fact.card)
    if isinstance(fact, forehead.WinningCards):
        return Message(
            "{after} you overlook how often your card wins against {card}.", after=after(move), card=fact.card
        )
    return fact.sentence(names) if fact else Message("{after} you score less on average.", after=after(move))


def _failing(contrast: Contrast) -> Fact | None:
    view, better, move = contrast.view, contrast.chosen.move, contrast.rejected.move
    if view.board.forehead and isinstance(better, int) and isinstance(move, int):
        if hopeless := forehead.cannot_win_game(view, better, move):
            return hopeless
        if contrast.is_for_the_others:
            return stakes.beyond_own_points(contrast)
        if not contrast.is_safer:  # the scoring decides, not the cards
            return None
        cards = forehead.winning_cards(view)
        clue = forehead.telling_bid(view, cards)
        return clue if clue and clue.bid == move else cards
    if contrast.is_for_the_others:
        return stakes.beyond_own_points(contrast)
    return failures.failure(contrast)
