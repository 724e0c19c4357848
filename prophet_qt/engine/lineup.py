"""What is agreed before the first deal, for played games and score pads alike."""

from dataclasses import dataclass

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules


@dataclass(frozen=True)
class Lineup:
    rules: Rules
    players: tuple[Player, ...]
    first_dealer: int = 0

    def __post_init__(self) -> None:
        self.rules.check_seats(self.seats)
        if not 0 <= self.first_dealer < self.seats:
            raise ProphetError(Message("The first dealer must be a seat from 0 to {last}.", last=self.seats - 1))

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.rules.hand_sizes(self.seats)

    def dealer(self, round_index: int) -> int:
        return (self.first_dealer + round_index) % self.seats

    def order(self, round_index: int) -> tuple[int, ...]:
        return self.rules.bidding_order(self.dealer(round_index), self.seats)
