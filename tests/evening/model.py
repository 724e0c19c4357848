"""What the family knows without the computer: who is who, who sits where, who has which phone, and who has won.

It takes only the raw record of a game from the product (cards, bids, points on or off), and works out the rest itself.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from prophet_qt.engine.game import Game


@dataclass
class Seat:
    player: str  # the id of whoever has it now
    bidders: dict = field(default_factory=dict)  # by round: who had the seat, and whether a stand-in bid for them


class Outcome(NamedTuple):
    """A seat's, in a finished game."""

    owner: str
    total: int
    is_credited: bool
    has_won: bool


class Ending(NamedTuple):
    match: "Match"
    outcomes: list
    rounds: int


class Match:
    """One game or pad, however often it is opened."""

    def __init__(self, players, phones):
        self.seats = [Seat(each) for each in players]
        self.phones = dict(phones)  # by person: the handset that the table has agreed to
        self.id = ""  # in the book
        self._earlier_seats = []

    @property
    def players(self):
        return [seat.player for seat in self.seats]

    def note_bids(self, sheet):
        if [each.id for each in sheet.lineup.players] != self.players:
            return  # from before a change of the table
        for number, seat in enumerate(self.seats):
            has_stand_in = bool(sheet.lineup.players[number].stand_in)
            for index, line in enumerate(sheet.lines):
                if line.bids[number] is None:
                    seat.bidders.pop(index, None)
                else:
                    seat.bidders.setdefault(index, (seat.player, has_stand_in))

    def before_change(self):
        self._earlier_seats.append(deepcopy(self.seats))

    def take_back_change(self, players):
        """On a pad, Undo also takes back a change of the table."""
        while self.players != players:
            self.seats = self._earlier_seats.pop()
        self.phones = {person: phone for person, phone in self.phones.items() if person in players}

    def outcomes(self, game, people):
        points, finished = totals(game), tricks_by_round(game)
        played = [[index for index, tricks in finished.items() if seat in tricks] for seat in range(len(self.seats))]
        best = max(total for total, rounds in zip(points, played, strict=True) if rounds)
        found = []
        for seat, total, rounds in zip(self.seats, points, played, strict=True):
            bidders = [seat.bidders[index] for index in rounds]
            counts = Counter(player for player, _ in bidders)
            owner = max(counts, key=counts.get, default=seat.player)
            is_new = not any(each.owner == owner and each.is_credited for each in found)
            is_credited = owner in people and is_new and 0 < counts[owner] <= 2 * bidders.count((owner, False))
            found.append(Outcome(owner, total, is_credited, is_credited and total == best))
        return found


class Family:
    def __init__(self):
        self.names = {}  # by id
        self.endings = {}  # by the game's id in the book, in the order in which they came

    def copy(self):
        other = Family()
        other.names, other.endings = dict(self.names), dict(self.endings)
        return other

    def called(self, name):
        return next((person for person, known in self.names.items() if known == name), None)

    def meet(self, name, person):
        """The product says that this name, typed just now, means this id."""
        if known := self.called(name):
            assert person == known, f"{name} is taken for somebody else"
        else:
            assert person not in self.names, f"a new {name} is taken for {self.names.get(person)}"
            self.names[person] = name

    def counting(self):
        """Of a game that has ended in two windows, the first ending."""
        first = {}
        for ending in self.endings.values():
            first.setdefault(ending.match, ending)
        return list(first.values())

    def games_and_wins(self, person):
        theirs = [each for end in self.counting() for each in end.outcomes if each.owner == person and each.is_credited]
        return len(theirs), sum(each.has_won for each in theirs)

    def against_people(self, person):
        """Games and wins in the championship, where computers and games of one round do not count."""
        games = wins = 0
        for ending in self.counting():
            people = {each.owner: each.total for each in ending.outcomes if each.is_credited}
            if person in people and len(people) > 1 and ending.rounds > 1:
                games, wins = games + 1, wins + (people[person] == max(people.values()))
        return games, wins


def tricks_by_round(game):
    """Of the rounds that are over, by the seats that played them."""
    if isinstance(game, Game):
        rounds = {index: each for index, each in enumerate(game.rounds) if each.board.finished}
        return {index: _tricks_taken(each) for index, each in rounds.items()}
    return {
        index: {seat: taken for seat, taken in enumerate(tricks) if seat not in game.sitting(index).out}
        for index, (_, tricks) in enumerate(game.rounds)
        if tricks is not None and not game.sitting(index).void
    }


def _tricks_taken(state):
    taken = {seat: 0 for seat, hand in enumerate(state.dealt) if hand}
    for trick in state.board.tricks:
        led = trick.plays[0][1].suit
        strength = {seat: (card.suit == state.board.trump, card.suit == led, card.rank) for seat, card in trick.plays}
        taken[max(strength, key=strength.get)] += 1
    return taken


def totals(game):
    """10 for an exact bid and 1 for each trick. Points on or off always count, and a start once one has played."""
    finished, points = tricks_by_round(game), [0] * game.lineup.seats
    is_played = isinstance(game, Game)
    for index, state in enumerate(game.rounds):
        bids = state.board.bids if is_played else state.bids
        for seat, taken in finished.get(index, {}).items():
            points[seat] += _worth(game.lineup.rules.scoring, bids[seat], taken)
        out = state.board.out if is_played else game.sitting(index).out
        for seat, extra in enumerate(state.adjust if is_played else game.sitting(index).adjust):
            has_played = any(seat in each for each in finished.values())
            points[seat] += extra if has_played or seat in out or not game.ended else 0
    return [total + _start_to_come(game, seat, finished, points) for seat, total in enumerate(points)]


def _worth(scoring, bid, taken):
    """The evening has two scorings: the classic one, and a formula by which a miss costs 10 and the bid."""
    return 10 + taken if bid == taken else taken if scoring == "classic" else -10 - bid


def _start_to_come(game, seat, finished, points):
    """A latecomer is in the standings at once, with the points that they will begin with."""
    player, played = game.lineup.players[seat], {each for tricks in finished.values() for each in tricks}
    outs = [each.board.out for each in game.rounds] if isinstance(game, Game) else [each.out for each in game.sittings]
    is_waiting = all(seat in out for out in outs) and len(outs) < len(game.lineup.hand_sizes)
    if not (is_waiting and played) or player.away or game.ended:
        return 0
    rivals = [points[each] for each in played - game.lineup.away or played]
    return {"zero": 0, "lowest": min(rivals), "average": round(sum(rivals) / len(rivals))}[player.start]


def visible_cards(game, seat):
    """In the round that is on the table. `seat` is None for an onlooker."""
    state = game.round
    cards = {state.board.turned, *(card for _, card in state.board.plays)}
    if seat is not None and state.dealt[seat]:
        hands = [hand for other, hand in enumerate(state.dealt) if (other == seat) != state.board.forehead]
        cards.update(*hands)
    return cards
