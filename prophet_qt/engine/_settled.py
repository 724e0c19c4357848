"""When nothing is left to decide in a round."""

from prophet_qt.engine.view import View


def is_settled(view: View) -> bool:
    """Whether the seat to move gets the same points whatever it plays, wherever the unseen cards lie."""
    board = view.board
    if board.bidding or len(view.hand) < 2 or not view.to_move:
        return False
    bid, won = board.bids[board.turn] or 0, board.won(board.turn)
    possible = {board.rules.points(bid, tricks, board.cards) for tricks in range(won, won + len(view.hand) + 1)}
    return len(possible) == 1 or _takes_the_rest(view) or _takes_no_more(view)


def _takes_the_rest(view: View) -> bool:
    board, unseen = view.board, view.unseen()
    if board.trick.plays and any(card.suit != board.trump for card in view.hand):
        return False
    rivals = (*unseen, *(card for _, card in board.trick.plays))
    return not any(rival.beats(card, board.trump) for card in view.hand for rival in rivals)


def _takes_no_more(view: View) -> bool:
    """It is not on lead, holds no trump, and can beat no card that could be led."""
    board = view.board
    if not board.trick.plays or any(card.suit == board.trump for card in view.hand):
        return False
    leads = (*view.unseen(), board.trick.plays[0][1])
    return not any(card.beats(lead, board.trump) for card in view.hand for lead in leads)
