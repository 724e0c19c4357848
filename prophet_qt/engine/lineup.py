"""The rules and everybody who has sat at the table, for played games and score pads alike."""

from dataclasses import dataclass

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules

MOST_PLAYERS = 24  # over a whole evening; each round seats fewer


@dataclass(frozen=True)
class Lineup:
    rules: Rules
    players: tuple[Player, ...]  # clockwise
    first_dealer: int = 0

    def __post_init__(self) -> None:
        if not 2 <= self.seats <= MOST_PLAYERS:
            raise ProphetError(
                Message("A table lists 2 to {most} players, not {players}.", most=MOST_PLAYERS, players=self.seats)
            )
        ids = [player.id for player in self.players if player.id]
        if twice := next((player for player in self.players if ids.count(player.id) > 1), None):
            raise ProphetError(Message("{name} has the same id as another player.", name=twice.name))
        for cards in sorted(set(self.hand_sizes)):  # a formula must give whole numbers for them all
            self.rules.points_table(cards)
        if not self.rules.hands:  # with a list of hands, each round is held against those who play it
            self.rules.check_hand(self.seats, self.rules.largest_hand(self.seats))
        if not 0 <= self.first_dealer < self.seats:
            raise ProphetError(Message("The first dealer must be a seat from 0 to {last}.", last=self.seats - 1))

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def away(self) -> frozenset[int]:
        return frozenset(seat for seat, player in enumerate(self.players) if player.away)

    def avatar(self, seat: int) -> int:
        chosen = self.players[seat].avatar
        return seat if chosen is None else chosen

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.rules.hand_sizes(self.seats)
