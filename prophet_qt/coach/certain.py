"""What is certain from a View, wherever the unseen cards lie."""

from prophet_qt.bots.sense import sure_tricks, takes_lead
from prophet_qt.engine.cards import Card, Move, Suit
from prophet_qt.engine.view import View


def rivals(view: View) -> list[int]:
    return [seat for seat in view.board.order if seat != view.seat]


def behind(view: View) -> list[int]:
    """The rivals who have yet to play to this trick."""
    played = {seat for seat, _ in view.board.trick.plays}
    return [seat for seat in rivals(view) if seat not in played]


def may_hold(view: View, seats: list[int]) -> list[Card]:
    """The unseen cards that one of these seats could have."""
    board = view.board
    suits = {suit for seat in seats if board.held(seat) for suit in set(Suit) - board.voids(seat)}
    return [card for card in view.unseen() if card.suit in suits]


def still_out(view: View, suit: Suit | None) -> list[Card]:
    return [card for card in may_hold(view, rivals(view)) if card.suit == suit]


def own(view: View, suit: Suit | None) -> list[Card]:
    """The hand's cards of a suit, the lowest first."""
    return [card for card in view.hand if card.suit == suit]


def is_sure_now(view: View, card: Card) -> bool:
    """Whether it takes the trick under way."""
    threats = may_hold(view, behind(view))
    return takes_lead(view, card) and not any(threat.beats(card, view.board.trump) for threat in threats)


def takes_the_rest(view: View) -> bool:
    """Whether the player is on lead, and no card of the hand can be beaten."""
    threats, trump = may_hold(view, rivals(view)), view.board.trump
    return not view.board.trick.plays and not any(each.beats(card, trump) for card in view.hand for each in threats)


def top_trumps(view: View) -> tuple[Card, ...]:
    """The trumps that nothing can beat, the highest first."""
    trump = view.board.trump
    against = [*still_out(view, trump), *(card for _, card in view.board.trick.plays)]
    return tuple(card for card in reversed(own(view, trump)) if not any(each.beats(card, trump) for each in against))


def has_too_many(view: View) -> bool:
    """Whether the bid is exceeded, or will be whatever anybody plays."""
    need = view.board.need(view.board.turn)
    must_win = all(is_sure_now(view, card) for card in view.board.legal_cards(view.hand))
    return max(sure_tricks(view), len(top_trumps(view)), must_win) > need


def has_too_few(view: View) -> bool:
    """Whether the tricks that can still be won are too few for the bid."""
    can_win = any(takes_lead(view, card) for card in view.board.legal_cards(view.hand))
    return view.board.need(view.board.turn) > len(view.hand) - (not can_win)


def are_equals(view: View, one: Move, other: Move) -> bool:
    """Whether no card that still matters lies between them."""
    if not (isinstance(one, Card) and isinstance(other, Card)):
        return one == other
    best = view.board.trick.best
    low, high = sorted((one, other))
    return one.suit == other.suit and not any(
        low < card < high for card in (*view.unseen(), *(best[1:] if best else ()))
    )


def equals_of(view: View, move: Move) -> tuple[Move, ...]:
    """The legal moves that are worth the same as this one, which is among them."""
    return tuple(each for each in view.legal_moves() if are_equals(view, move, each))


def is_real_choice(view: View) -> bool:
    legal = view.legal_moves()
    return any(not are_equals(view, legal[0], move) for move in legal[1:])
