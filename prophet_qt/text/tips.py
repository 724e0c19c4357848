"""Tips for a first game. Each is shown once, at the moment when it is needed."""

from collections.abc import Collection, Iterator

from prophet_qt.engine.view import View
from prophet_qt.text import words
from prophet_qt.text.language import tr


def next_tip(view: View, seen: Collection[str]) -> tuple[str, str] | None:
    return next((tip for tip in _fitting(view) if tip[0] not in seen), None)


def _fitting(view: View) -> Iterator[tuple[str, str]]:
    board = view.board
    if board.forehead:
        yield (
            "forehead",
            tr(
                "You see every card but your own. If you think that yours is the best, bid 1; otherwise bid 0. "
                "A trump beats all other suits."
            ),
        )
    elif board.bidding:
        yield (
            "bid",
            tr(
                "Predict how many tricks you will take: high cards and trumps tend to win. "
                "It pays to be exact: even a bid of 0 earns {points}.",
                points=words.points_text(board.rules.points(0, 0, board.cards)),
            ),
        )
        if board.trump:
            suit = words.suit_name(board.trump)
            yield "trump", tr("Trump this round: {suit}. Your trumps carry a gold star.", suit=suit)
    elif not board.trick.plays:
        yield "lead", tr("You lead: play any card. The others must play the same suit if they can.")
    else:
        yield (
            "follow",
            tr(
                "You must play the suit led if you can; the cards that you may play are raised. "
                "The highest trump wins, or else the highest card of that suit."
            ),
        )
        if board.rules.must_trump and board.trick.led != board.trump == board.legal_cards(view.hand)[0].suit:
            yield (
                "must_trump",
                tr("You cannot follow suit, so you must play a trump, even if you would rather not."),
            )
        if board.need(board.turn) == 0:
            yield "duck", tr("So far your bid is right. A trick now would spoil it, so try to stay under.")
