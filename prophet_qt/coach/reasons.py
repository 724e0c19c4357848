"""One plain reason for a move. Each states only what is true in the position, or what the analysis found."""

from prophet_qt.bots.analysis import Prospect
from prophet_qt.bots.sense import is_top, sure_tricks, surely_wins, takes_lead
from prophet_qt.engine.cards import ACE, Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View


def reason(view: View, prospect: Prospect) -> Message:
    percent = round(100 * prospect.chance)
    if len(view.legal_moves()) == 1:
        return Message("The rules leave you no other choice.")
    if not isinstance(prospect.move, Card):
        return _for_bid(view, percent)
    card, need = prospect.move, view.board.need(view.board.turn)
    if not 0 <= need <= len(view.hand):
        return Message("Your bid is out of reach; {card} makes the most of the rest.", card=card)
    return _for_winning(view, card, percent) if need else _for_ducking(view, card, percent)


def _for_bid(view: View, percent: int) -> Message:
    board = view.board
    if board.forehead:
        if any(card and card.suit == board.trump and _is_best_trump(view, card) for card in view.foreheads):
            return Message("Another player shows the highest trump, so your card cannot win.")
        return Message(
            "From the cards and bids you can see, it comes true about {percent}% of the time.",
            percent=percent,
        )
    if sure := sure_tricks(view):
        return Message(
            "Your trumps are sure to take at least {sure}; this bid is made about {percent}% of the time.",
            sure=sure,
            percent=percent,
        )
    if board.trump and not any(card.suit == board.trump or card.rank == ACE for card in view.hand):
        return Message("You hold no trump and no ace; this bid is made about {percent}% of the time.", percent=percent)
    return Message("With your hand this bid is made about {percent}% of the time.", percent=percent)


def _is_best_trump(view: View, card: Card) -> bool:
    return is_top(view, card) and not any(other and other.beats(card, card.suit) for other in view.foreheads)


def _for_ducking(view: View, card: Card, percent: int) -> Message:
    best = view.board.trick.best
    if best and not takes_lead(view, card):
        if card.suit == best[1].suit:
            return Message("Your bid is met; {card} stays under {best}.", card=card, best=best[1])
        return Message("Your bid is met; {card} cannot take this trick, and you are rid of it.", card=card)
    if not percent:
        return Message("Another trick can hardly be avoided; {card} makes the most of the rest.", card=card)
    return Message("Your bid is met; after {card} it holds about {percent}% of the time.", card=card, percent=percent)


def _for_winning(view: View, card: Card, percent: int) -> Message:
    board, best = view.board, view.board.trick.best
    if surely_wins(view, card):
        return Message("You are short of your bid, and {card} is sure to take this trick.", card=card)
    if best and takes_lead(view, card):
        return Message("You are short of your bid, and {card} beats {best}.", card=card, best=best[1])
    if best and not any(takes_lead(view, other) for other in board.legal_cards(view.hand)):
        return Message("You cannot take this trick, and {card} is the card that you can best spare.", card=card)
    if best and sure_tricks(view) >= board.need(board.turn):
        return Message("Your trumps will bring the tricks you need, so let this one go.")
    if best:
        return Message("Let this trick go: you still make your bid about {percent}% of the time.", percent=percent)
    if is_top(view, card):
        return Message("You are short of your bid, and nobody else holds a higher card of {suit}.", suit=card.suit)
    return Message("After leading {card} you make your bid about {percent}% of the time.", card=card, percent=percent)
