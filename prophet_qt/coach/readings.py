"""What each rival's bid and play give away: first what is certain, then what the weighed deals suggest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

from prophet_qt.coach import certain
from prophet_qt.coach.phrases import either
from prophet_qt.coach.trial import Trial
from prophet_qt.engine.cards import QUEEN, Card, Suit
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

PROBABLY = 0.72
_NEWS = 0.06  # by how much the rival's moves must have raised a chance above that of a random hand
_MOST = 2


@dataclass(frozen=True)
class Reading:
    """The rival holds from `fewest` to `most` of these cards."""

    words: Message
    cards: frozenset[Card] = frozenset()
    fewest: int = 0
    most: int = 99
    is_certain: bool = False

    def holds(self, hand: Sequence[Card]) -> bool:
        return self.fewest <= len(self.cards.intersection(hand)) <= self.most


def readings(view: View, trial: Trial) -> dict[int, tuple[Reading, ...]]:
    """By seat, for those who have given something away."""
    found = {}
    for seat in certain.rivals(view):
        if view.board.bids[seat] is not None and view.board.held(seat):
            hands = [run.playout.hands[seat] for run in trial.runs]
            told = (_lack(view, seat), _best_guess(view, seat, hands), _wish(view, seat))
            found[seat] = tuple(filter(None, told))[:_MOST]
    return {seat: told for seat, told in found.items() if told}


def _lack(view: View, seat: int) -> Reading | None:
    suits = [suit for suit in Suit if suit in view.board.voids(seat)]
    if not suits:
        return None
    cards = frozenset(card for card in view.unseen() if card.suit in suits)
    if len(suits) == len(Suit) - 1:
        (left,) = set(Suit).difference(suits)
        return Reading(Message("has only {suit}", suit=left), cards, most=0, is_certain=True)
    plain = [suit for suit in suits if suit != view.board.trump]
    if not plain:
        words = Message("has no trumps")
    elif plain != suits:
        words = Message("has no {suit} or trumps", suit=plain[0])
    else:
        words = Message("has no {suit}", suit=either(suits))
    return Reading(words, cards, most=0, is_certain=True)


def _wish(view: View, seat: int) -> Reading | None:
    board = view.board
    need, left = board.need(seat), board.held(seat) + (bool(board.trick.plays) and board.trick.winner == seat)
    if need == 0:
        words = Message("wants no more tricks") if board.won(seat) else Message("wants no trick")
        return Reading(words, is_certain=True)
    return Reading(Message("needs every trick"), is_certain=True) if need == left else None


def _best_guess(view: View, seat: int, hands: Sequence[Sequence[Card]]) -> Reading | None:
    possible = certain.may_hold(view, [seat])

    def news(guess: Reading) -> float:
        share = sum(map(guess.holds, hands)) / len(hands)
        return share - _blind_chance(guess, len(possible), view.board.held(seat)) if share >= PROBABLY else 0.0

    for guesses in (_about_trumps, _about_own_suits):
        best = max(guesses(view, seat), key=news, default=None)
        if best and news(best) >= _NEWS:
            return best
    return None


def _about_trumps(view: View, seat: int) -> Iterator[Reading]:
    if not (trumps := _possible(view, seat, view.board.trump)):
        return
    high = frozenset(card for card in trumps if card.rank >= QUEEN)
    if len(trumps) == 1:
        yield Reading(Message("probably holds the last unseen trump"), trumps, fewest=1)
    yield Reading(Message("probably holds {card}", card=max(trumps)), frozenset({max(trumps)}), fewest=1)
    yield Reading(Message("probably holds a high trump"), high, fewest=1)
    yield Reading(Message("probably holds several trumps"), trumps, fewest=2)
    yield Reading(Message("probably holds a trump"), trumps, fewest=1)
    if any(player == seat and card.suit == view.board.trump for player, card in view.board.plays):
        yield Reading(Message("probably has no trump left"), trumps, most=0)
    else:
        yield Reading(Message("probably has no trump"), trumps, most=0)
        yield Reading(Message("probably has no high trump"), high, most=0)


def _about_own_suits(view: View, seat: int) -> Iterator[Reading]:
    for suit in Suit:
        if suit != view.board.trump and certain.own(view, suit) and (cards := _possible(view, seat, suit)):
            yield Reading(Message("is probably out of {suit}", suit=suit), cards, most=0)
            if (top := max(cards)) > certain.own(view, suit)[0]:
                yield Reading(Message("probably holds {card}", card=top), frozenset({top}), fewest=1)


def _possible(view: View, seat: int, suit: Suit | None) -> frozenset[Card]:
    return frozenset(card for card in certain.may_hold(view, [seat]) if card.suit == suit)


def _blind_chance(guess: Reading, possible: int, held: int) -> float:
    among = len(guess.cards)
    counts = range(guess.fewest, min(guess.most, held) + 1)
    return sum(comb(among, count) * comb(possible - among, held - count) for count in counts) / comb(possible, held)
