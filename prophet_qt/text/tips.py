"""Tips for a first game. Each is shown once, at the moment when it is needed."""

from collections.abc import Collection, Iterator

from prophet_qt.engine.board import Board
from prophet_qt.engine.view import View
from prophet_qt.text import words
from prophet_qt.text.language import tr


def next_tip(view: View, seen: Collection[str]) -> tuple[str, str] | None:
    return next((tip for tip in _fitting(view) if tip[0] not in seen), None)


def _fitting(view: View) -> Iterator[tuple[str, str]]:
    board = view.board
    if board.forehead:
        guess = tr("You see every card but your own. If you think that yours is the best, bid 1; otherwise bid 0.")
        yield "forehead", f"{guess} {tr('A trump beats all other suits.')}" if board.trump else guess
    elif board.bidding:
        yield "bid", _on_bidding(board)
        if board.trump and any(card.suit == board.trump for card in view.hand):
            suit = words.suit_name(board.trump)
            yield "trump", tr("Trump this round: {suit}. Your trumps carry a gold star.", suit=suit)
    elif not board.trick.plays:
        yield "lead", tr("You lead: play any card. The others must play the same suit if they can.")
    else:
        yield _on_duty(view)
        if board.need(board.turn) == 0:
            yield "duck", tr("So far your bid is right. A trick now would spoil it, so try to stay under.")


def _on_bidding(board: Board) -> str:
    predict = tr("Predict how many tricks you will take: high cards and trumps tend to win.")
    if (points := board.rules.points(0, 0, board.cards)) <= 0:
        return predict
    return f"{predict} {tr('It pays to be exact: even a bid of 0 earns {points}.', points=words.points_text(points))}"


def _on_duty(view: View) -> tuple[str, str]:
    board, held = view.board, {card.suit for card in view.hand}
    if board.trick.led in held:
        return "follow", tr(
            "You must play the suit led if you can; the cards that you may play are raised. "
            "The highest trump wins, or else the highest card of that suit."
        )
    if board.trump not in held:
        return "discard", tr("You cannot follow suit, so play any card. It cannot win this trick.")
    if board.rules.must_trump:
        return "must_trump", tr("You cannot follow suit, so you must play a trump, even if you would rather not.")
    return "may_trump", tr("You cannot follow suit, so play any card. Only a trump could win this trick.")
