"""Who may see and play each seat: this screen, a phone, or a computer."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player

# A client of the host is this screen, or a phone, which goes by the digest of its token.
SCREEN = "screen"
ONLOOKER = "onlooker"  # never holds a seat


@dataclass(frozen=True)
class Holders:
    """A person whom no phone holds plays on this screen. A computer that stands in leaves the seat to its holder."""

    phones: Mapping[str, str] = field(default_factory=dict, repr=False)  # by player's id
    connected: frozenset[str] = field(default=frozenset(), repr=False)

    def of(self, player: Player) -> str | None:
        """None for a computer, whose cards nobody sees."""
        return self.phones.get(player.id, SCREEN) if player.is_person else None

    def seat_of(self, phone: str, lineup: Lineup) -> int | None:
        return next((seat for seat, player in enumerate(lineup.players) if self.of(player) == phone), None)

    def on_phones(self, lineup: Lineup) -> dict[int, bool]:
        """The seats that are held on a phone, and whether it is connected."""
        clients = enumerate(map(self.of, lineup.players))
        return {seat: client in self.connected for seat, client in clients if client not in (None, SCREEN)}

    def handing(self, player_id: str, client: str) -> "Holders":
        """A phone holds one seat at most, so it gives up any other."""
        phones = {each: phone for each, phone in self.without(client).phones.items() if each != player_id}
        return replace(self, phones=phones if client == SCREEN else {**phones, player_id: client})

    def without(self, client: str) -> "Holders":
        return replace(self, phones={each: phone for each, phone in self.phones.items() if phone != client})

    def without_people(self, player_ids: Container[str]) -> "Holders":
        return replace(self, phones={each: phone for each, phone in self.phones.items() if each not in player_ids})

    def following(self, old: Lineup, new: Lineup) -> "Holders":
        """A phone keeps its seat when its person is merged into another, or that is taken back."""
        taken, staying = {*self.phones, *(each.id for each in old.players)}, {each.id for each in new.players}
        successors = {
            was.id: now.id
            for was, now in zip(old.players, new.players, strict=False)
            if old.seats == new.seats and was.id not in staying and now.id not in taken
        }
        return replace(self, phones={successors.get(each, each): phone for each, phone in self.phones.items()})

    def among(self, lineup: Lineup) -> "Holders":
        """Without those who are no longer listed, so that no claim outlasts its person."""
        people = {lineup.players[seat].id for seat in lineup.people}
        return replace(self, phones={each: phone for each, phone in self.phones.items() if each in people})
