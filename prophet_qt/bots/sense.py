"""Card sense: moves that are plainly worse than another, which no level from casual up will make."""

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.view import View


def sure_tricks(view: View) -> int:
    """Tricks that the hand's trumps take however the cards fall. Each higher trump can spoil only one."""
    board = view.board
    on_table = [card for _, card in board.trick.plays]
    higher = sure = 0
    for card in sorted((c for c in (*view.hand, *view.unseen(), *on_table) if c.suit == board.trump), reverse=True):
        if card not in view.hand:
            higher += 1
        elif higher:
            higher -= 1
        else:
            sure += 1
    return sure


def is_top(view: View, card: Card) -> bool:
    """Whether no higher card of its suit is still out."""
    return not any(other.suit == card.suit and other.rank > card.rank for other in view.unseen())


def takes_lead(view: View, card: Card) -> bool:
    best = view.board.trick.best
    return best is None or card.beats(best[1], view.board.trump)


def surely_wins(view: View, card: Card) -> bool:
    board = view.board
    last = len(board.trick.plays) == board.seats - 1
    return takes_lead(view, card) and (last or not any(c.beats(card, board.trump) for c in view.unseen()))


def _shut_out(view: View) -> bool:
    """Before play: somebody else leads, and no card of the hand beats any that could be led."""
    board, unseen = view.board, view.unseen()
    return view.seat != board.order[0] and not any(c.beats(led, board.trump) for c in view.hand for led in unseen)


def sensible_moves(view: View) -> list[Move]:
    board, sure = view.board, sure_tricks(view)
    if board.bidding:
        bids = board.legal_bids()
        if _shut_out(view):
            return [min(bids)]
        return [bid for bid in bids if bid >= sure] or [max(bids)]
    return list(_sensible_cards(view, list(board.legal_cards(view.hand)), sure))


def _sensible_cards(view: View, cards: list[Card], sure: int) -> list[Card]:
    board = view.board
    need = board.need(board.turn)
    losers = [card for card in cards if not takes_lead(view, card)]
    if need == len(view.hand):
        if board.trick.plays:
            return [card for card in cards if card not in losers] or cards
        trumps_out = any(card.suit == board.trump for card in view.unseen())
        return [card for card in cards if card.suit == board.trump and trumps_out and is_top(view, card)] or cards
    if need == sure == 0:
        # Duck, and in each suit be rid of the highest card that ducks.
        sheds = [c for c in losers if not any(o.suit == c.suit and o.rank > c.rank for o in losers)]
        return sheds or [card for card in cards if not surely_wins(view, card)] or cards
    if need == sure and (discards := [card for card in losers if card.suit != board.trump]):
        # The trumps will bring all that is needed, so any trick now is one too many or spends a safe exit.
        return discards
    return cards
