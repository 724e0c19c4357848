"""Score pads for tests, filled in through the pad's own host."""

from dataclasses import replace
from random import Random

from prophet_qt.engine import changes
from prophet_qt.engine.cards import Suit
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally

GUESTS = (
    *("Anna", "Ben", "Maximiliane Schulze", "Maximiliane Schuster", "Oma", "<b>Bob</b>"),
    *("R&D &&", "Zoë", "Jo", "Karl-Heinz", "Müller {0}", "Lu"),
)


def blank(names="ABC", **rules):
    return Pad(Lineup(Rules(**rules), tuple(map(Player, names))))


def random_tally(pad, rng):
    """For the current round, with about half of the bids made."""
    order, cards = pad.order(pad.current), pad.lineup.hand_sizes[pad.current]
    takers = rng.choices(order, k=cards)
    tricks = tuple(takers.count(seat) for seat in range(pad.lineup.seats))
    bids = (min(cards, max(0, taken + rng.choice((-1, 0, 0, 1)))) for taken in tricks)
    return Tally(tuple(bid if seat in order else None for seat, bid in enumerate(bids)), tricks)


def filled(pad, rounds, seed=0):
    rng = Random(seed)
    for _ in range(rounds):
        pad = pad.with_round(pad.current, random_tally(pad, rng))
    return pad


def eventful(seats=4, rounds=6, hands=(10, 9, 8, 8, 9, 10, 11, 12)):
    """Round 2 is void, round 3 has a trump and a penalty for Ben, and the last player joins in round 4."""
    pad = filled(blank(GUESTS[: seats - 1], deck=None, hands=hands), 1)
    pad = filled(pad.with_round(1, pad.tally(1), Sitting(void=True)), 1)
    noted = replace(pad.sitting(2), trump_noted=True, trump=Suit.HEARTS).adjusted(1, -5, seats - 1)
    pad = changes.joined(pad.with_round(2, pad.tally(2), noted), seats - 1, Player(GUESTS[seats - 1], start="average"))
    return filled(pad, rounds - 3, seed=1)
