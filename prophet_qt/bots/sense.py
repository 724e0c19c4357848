"""Card sense: what a player can tell at a glance, at any point of a round."""

from dataclasses import replace

from prophet_qt.bots.search.endgame import dominated
from prophet_qt.bots.simulation.payoffs import points_table
from prophet_qt.engine.cards import Card, Move, Suit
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
    last = len(board.trick.plays) == len(board.playing) - 1
    return takes_lead(view, card) and (last or not any(c.beats(card, board.trump) for c in view.unseen()))


def _shut_out(view: View) -> bool:
    """Before play: somebody else leads, and no card of the hand beats any that could be led."""
    board, unseen = view.board, view.unseen()
    return view.seat != board.order[0] and not any(c.beats(led, board.trump) for c in view.hand for led in unseen)


def _cashable(view: View) -> list[Card]:
    """With the lead: cards that each take a trick if they are played from the top, trumps first."""
    trump = view.board.trump
    tops = [card for card in view.hand if is_top(view, card)]
    drawn = {}  # by suit: whether the top cards leave the others none of it
    for suit in Suit:
        drawn[suit] = sum(card.suit == suit for card in tops) >= sum(card.suit == suit for card in view.unseen())
    winners = [card for card in view.hand if card in tops or drawn[card.suit]]
    return winners if trump is None or drawn[trump] else [card for card in winners if card.suit == trump]


def _possible_tricks(view: View) -> range:
    """Before play: the hand takes no fewer and no more, whatever anybody does."""
    board, unseen = view.board, view.unseen()
    if _shut_out(view):
        return range(1)
    unbeatable = not any(other.beats(card, board.trump) for card in view.hand for other in unseen)
    return range(board.cards if unbeatable and view.seat == board.order[0] else sure_tricks(view), board.cards + 1)


def making_pays(view: View) -> bool:
    """Whether an exact bid always scores more than a trick fewer or a trick more, as it does in most families."""
    table = points_table(view.board.rules, view.board.cards)
    made = table.diagonal()
    return bool((made[:-1] > table.diagonal(1)).all() and (made[1:] > table.diagonal(-1)).all())


def undominated_moves(view: View) -> list[Move]:
    """The legal moves, without the bids that another matches for any number of tricks, and betters for some."""
    board = view.board
    if not board.bidding:
        return list(view.legal_moves())
    bids = board.legal_bids()
    points = points_table(board.rules, board.cards)[list(bids)][:, _possible_tricks(view)]
    return [bid for bid, beaten in zip(bids, dominated(points), strict=True) if not beaten]


def sensible_moves(view: View) -> list[Move]:
    """The moves that a sound player who wants to make the bid would think of."""
    board, moves = view.board, undominated_moves(view)
    if not making_pays(view):
        return moves
    if not board.bidding:
        return list(_sensible_cards(view, list(board.legal_cards(view.hand)), sure_tricks(view)))
    cashable = len(_cashable(view)) if view.seat == board.order[0] else 0
    return [bid for bid in moves if isinstance(bid, int) and bid >= cashable] or moves


def _sensible_cards(view: View, cards: list[Card], sure: int) -> list[Card]:
    board = view.board
    need = board.need(board.turn)
    losers = [card for card in cards if not takes_lead(view, card)]
    if need == len(view.hand):
        if board.trick.plays:
            return [card for card in cards if card not in losers] or cards
        tops = [card for card in cards if is_top(view, card)]
        if any(card.suit == board.trump for card in view.unseen()):
            return [card for card in tops if card.suit == board.trump] or cards
        return tops or cards
    if need == sure == 0:
        # Duck, and in each suit be rid of the highest card that ducks.
        sheds = [c for c in losers if not any(o.suit == c.suit and o.rank > c.rank for o in losers)]
        return sheds or [card for card in cards if not surely_wins(view, card)] or cards
    if need == sure:
        # The trumps will bring all that is needed, so any trick now is one too many or spends a safe exit.
        discards = [card for card in losers if card.suit != board.trump]
        return discards or [card for card in losers if sure_tricks(_without(view, card)) == need] or cards
    return cards


def _without(view: View, card: Card) -> View:
    return replace(view, hand=tuple(each for each in view.hand if each != card))
