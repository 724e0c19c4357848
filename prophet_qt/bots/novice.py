"""The beginner: it knows what it wants, and goes for it in the plainest way. Its mistakes are a newcomer's.

It thinks of this trick only, and remembers no card. So it cashes its aces at once, takes tricks that its trumps would
have brought anyway, and while it wants tricks it throws away the small cards that would later get it out of the lead.
"""

from prophet_qt.bots.habits import Habit
from prophet_qt.bots.sense import making_pays, takes_lead
from prophet_qt.bots.styles import Style
from prophet_qt.engine.cards import ACE, JACK, Card
from prophet_qt.engine.view import View

BIDDING = Habit(optimism=1.2, trump_faith=0.2, doubt=0.1)  # it overrates good cards, and forgets its small trumps


def hunch(view: View) -> int:
    """In a forehead round it expects the trick whenever no trump and no court card is in sight."""
    board = view.board
    tricks = int(not any(card and (card.suit == board.trump or card.rank > JACK) for card in view.foreheads))
    return max((tricks, 1 - tricks), key=lambda bid: board.rules.points(bid, tricks, board.cards))


def card(view: View, style: Style) -> Card:
    board = view.board
    cards = sorted(board.legal_cards(view.hand), key=lambda each: (each.suit == board.trump, each.rank))
    winners = [each for each in cards if takes_lead(view, each)]
    losers = [each for each in cards if each not in winners]
    is_last = len(board.trick.plays) == len(board.playing) - 1
    if _wants_the_trick(view, style):
        if not winners:
            return losers[0]
        best = max(winners, key=lambda each: each.rank)
        is_safe = is_last or board.trick.led not in (None, best.suit)  # it takes any trump for a sure thing
        cashes = best.rank == ACE and best.suit != board.trump
        return winners[0] if is_safe and not cashes else best
    if losers:
        return losers[-1]
    return winners[-1] if is_last else winners[0]


def _wants_the_trick(view: View, style: Style) -> bool:
    board, seat = view.board, view.board.turn
    bid, won, need = board.bids[seat] or 0, board.won(seat), board.need(seat)
    if 0 <= need <= len(view.hand) and making_pays(view):
        return need > 0
    if style.spiteful and board.trick.plays:
        return board.need(board.trick.winner) > 0
    return board.rules.points(bid, won + 1, board.cards) > board.rules.points(bid, won, board.cards)
