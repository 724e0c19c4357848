"""Forehead bids: which cards would win, and what the earlier bids say of one's own."""

from dataclasses import replace

from prophet_qt.bots.forehead import own_card_odds
from prophet_qt.coach import certain
from prophet_qt.coach.phrases import Names
from prophet_qt.coach.readings import Reading
from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

_TELLING = 0.1  # how far a bid must move the chance of the trick


def taker(view: View, own: Card | None) -> tuple[int, Card]:
    """With this card on one's own head, or among the others alone."""
    trick = Trick()
    for seat in view.board.order:
        if card := view.foreheads[seat] or own:
            trick = trick.add(seat, card, view.board.trump)
    assert trick.best
    return trick.best


class Foreheads:
    def __init__(self, view: View) -> None:
        self._view, self._board = view, view.board
        odds = own_card_odds(view)
        self._winners = [card for card in view.unseen() if taker(view, card)[0] == view.seat]
        self._chance = sum(odds[card] for card in self._winners)
        self._trump_chance = sum(each for card, each in odds.items() if card.suit == self._board.trump)
        self._shift = self._chance - len(self._winners) / len(view.unseen())
        self._bidders = [seat for seat in certain.rivals(view) if self._board.bids[seat] is not None]

    def readings(self) -> dict[int, tuple[Reading, ...]]:
        found = {}
        for seat in self._bidders:
            if self._board.bids[seat]:
                found[seat] = Message("expects to beat your card")
            elif seat != self._teller(0) or self._chance <= 0.5:
                found[seat] = Message("expects to lose")
            elif self._trump_chance > 0.5:
                found[seat] = Message("probably sees a trump on you")
            else:
                found[seat] = Message("probably sees a strong card on you")
        return {seat: (Reading(words),) for seat, words in found.items()}

    def reason(self, bid: int, names: Names) -> Message:
        board, (seat, card) = self._board, taker(self._view, None)
        if len(board.legal_bids()) == 1:
            return Message("The rules leave you no other choice.")
        if (self._chance > 0.5) != bool(bid):
            if abs(self._chance - 0.5) < _TELLING:
                return Message(
                    "Bid {bid}: your card wins about half the time, and this bid pays a little more.", bid=bid
                )
            return Message("Bid {bid}: it is the less likely result, but under this scoring it pays better.", bid=bid)
        if (teller := self._teller(1 - bid)) is not None:
            return self._inference(bid, teller, names)
        if board.order[0] == self._view.seat and card.suit != board.trump and bid:
            return Message("Bid 1: you lead and see no trump, so only a higher card of your own suit could beat you.")
        if not self._winners:
            return Message(
                "Bid 0: {name} shows {card}, and no card that you might hold beats it.", name=names[seat], card=card
            )
        if bid:
            return Message("Bid 1: most of the cards that you might hold would take this trick.")
        if self._chance > 1 / 3:
            return Message(
                "Bid 0: {name} is ahead with {card}. "
                "Going by the cards and bids, yours is a little more likely to lose.",
                name=names[seat],
                card=card,
            )
        shy = next((each for each in self._bidders if each != seat and not board.bids[each]), None)
        if card.suit == board.trump and shy is not None:
            return Message(
                "Bid 0: you would have to beat {card}. That card, not yours, may be why {name} expects no trick.",
                name=names[shy],
                card=card,
            )
        if card.suit == board.trump:
            return Message(
                "Bid 0: {name} shows {card}. You would need a higher trump, and that is unlikely.",
                name=names[seat],
                card=card,
            )
        return Message(
            "Bid 0: {name} is ahead with {card}, and few of the cards that you might hold would beat it.",
            name=names[seat],
            card=card,
        )

    def _inference(self, bid: int, seat: int, names: Names) -> Message:
        name = names[seat]
        if not bid:
            return Message(
                "Bid 0: {name} saw your card and still expects the trick, so yours is probably too weak.", name=name
            )
        if self._trump_chance <= 0.5:
            return Message("Bid 1: {name} saw your card and expects no trick, so yours is probably strong.", name=name)
        if seat == self._board.order[0]:
            return Message(
                "Bid 1: {name} leads and still expects no trick, and so probably sees a trump on you.", name=name
            )
        return Message("Bid 1: {name} expects no trick, and so probably sees a trump on you.", name=name)

    def _teller(self, bid: int) -> int | None:
        """Of those who bid this, the one who gives most away, if the bids tell at all."""
        seats = [seat for seat in self._bidders if self._board.bids[seat] == bid]
        if not seats or (-self._shift if bid else self._shift) < _TELLING:
            return None
        return (max if bid else min)(seats, key=self._chance_had_it_differed)

    def _chance_had_it_differed(self, seat: int) -> float:
        bids = tuple(int(not made) if each == seat else made for each, made in enumerate(self._board.bids))
        odds = own_card_odds(replace(self._view, board=replace(self._board, bids=bids)))
        return sum(odds[card] for card in self._winners)
