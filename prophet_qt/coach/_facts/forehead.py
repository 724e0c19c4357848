"""Forehead bids: which cards would win, and what the earlier bids say of one's own."""

from dataclasses import dataclass, replace
from itertools import product

from prophet_qt.bots.forehead import own_card_odds
from prophet_qt.coach._facts import reading
from prophet_qt.coach._facts.fact import Fact, Names, percent
from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

TELLING = 0.1  # how far the bids must move the chance of the trick


@dataclass(frozen=True)
class WinningCards(Fact):
    seat: int  # who shows the card to beat
    card: Card
    winners: tuple[Card, ...]
    unseen: int
    sets_the_suit: bool  # the player leads and sees no trump, so `card` is merely the highest

    def sentence(self, names: Names) -> Message:
        name, card, count = names[self.seat], self.card, len(self.winners)
        if self.sets_the_suit and count == self.unseen:
            return Message("You lead and see nothing above {card}: any card that you might hold wins.", card=card)
        if self.sets_the_suit:
            return Message(
                "You lead, with no trump in sight and nothing above {card}: "
                "{count} of the {unseen} cards that you might hold would win.",
                card=card,
                count=count,
                unseen=self.unseen,
            )
        if not count:
            return Message("{name} shows {card}, and no card that you might hold beats it.", name=name, card=card)
        if count == 1:
            return Message(
                "{name} shows {card}, and only {winner} beats it.", name=name, card=card, winner=self.winners[0]
            )
        return Message(
            "{name} shows {card}: {count} of the {unseen} cards that you might hold beat it.",
            name=name,
            card=card,
            count=count,
            unseen=self.unseen,
        )


@dataclass(frozen=True)
class TellingBid(Fact):
    seat: int
    bid: int
    leads: bool
    blind_chance: float  # of taking the trick, if the bids said nothing
    chance: float
    trump_chance: float  # of holding one

    def sentence(self, names: Names) -> Message:
        name = names[self.seat]
        if self.bid:
            clue = Message("{name} saw your card and still bid 1, so it is probably weak", name=name)
        else:
            bid = (
                Message("{name} leads and still bid 0", name=name) if self.leads else Message("{name} bid 0", name=name)
            )
            if min(self.trump_chance, self.chance) > 0.5:
                clue = Message("{bid}, and so probably sees a trump on you", bid=bid)
            elif self.chance > 0.5:
                clue = Message("{bid}, and so probably sees a strong card on you", bid=bid)
            else:
                clue = Message("{bid}, which speaks a little for your card", bid=bid)
        return Message(
            "{clue}. That puts your chance of the trick at {chance}%.", clue=clue, chance=percent(self.chance)
        )


@dataclass(frozen=True)
class CannotWinGame(Fact):
    other: int

    def sentence(self, names: Names) -> Message:
        return Message(
            "Only this bid can win the game: with {other}, somebody always ends ahead of you.", other=self.other
        )


def _taker(view: View, own: Card | None) -> tuple[int, Card]:
    trick = Trick()
    for seat in view.board.order:
        if card := view.foreheads[seat] or own:
            trick = trick.add(seat, card, view.board.trump)
    assert trick.best
    return trick.best


def winning_cards(view: View) -> WinningCards:
    unseen = view.unseen()
    winners = tuple(card for card in unseen if _taker(view, card)[0] == view.seat)
    seat, card = _taker(view, None)
    sets_the_suit = view.board.order[0] == view.seat and card.suit != view.board.trump
    if sets_the_suit:
        shown = {seat: card for seat, card in enumerate(view.foreheads) if card}
        seat, card = max(shown.items(), key=lambda each: each[1].rank)
    return WinningCards(seat, card, winners, len(unseen), sets_the_suit)


def telling_bid(view: View, cards: WinningCards) -> TellingBid | None:
    board, odds = view.board, own_card_odds(view)
    blind, chance = len(cards.winners) / cards.unseen, sum(odds[card] for card in cards.winners)
    bid = int(chance < blind)
    bidders = [seat for seat in reading.rivals(view) if board.bids[seat] == bid]
    if abs(chance - blind) < TELLING or not bidders or (bid and chance > 0.5):
        return None

    def chance_had_it_differed(seat: int) -> float:
        bids = tuple(1 - bid if each == seat else made for each, made in enumerate(board.bids))
        otherwise = own_card_odds(replace(view, board=replace(board, bids=bids)))
        return sum(otherwise[card] for card in cards.winners)

    seat = (max if bid else min)(bidders, key=chance_had_it_differed)
    trump_chance = sum(each for card, each in odds.items() if card.suit == board.trump)
    return TellingBid(seat, bid, seat == board.order[0], blind, chance, trump_chance)


def cannot_win_game(view: View, bid: int, other: int) -> CannotWinGame | None:
    if view.coming != () or view.totals is None:
        return None
    return CannotWinGame(other) if _can_win(view, view.totals, bid) and not _can_win(view, view.totals, other) else None


def _can_win(view: View, totals: tuple[int, ...], bid: int) -> bool:
    board = view.board.after(bid)
    later = [seat for seat in board.order if board.bids[seat] is None]
    takers = {_taker(view, card)[0] for card in view.unseen()}
    for taker, bids in product(takers, product((0, 1), repeat=len(later))):
        made = {seat: board.bids[seat] or 0 for seat in board.playing} | dict(zip(later, bids, strict=True))
        if board.rules.hooks(1) and sum(made.values()) == 1:
            continue
        final = list(totals)
        for seat, each in made.items():
            final[seat] += board.rules.points(each, int(seat == taker), 1)
        if final[view.board.turn] == max(final):
            return True
    return False
