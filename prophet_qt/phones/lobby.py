"""Before a game: who has come, in which order they sit, and what they will play. No card has been dealt."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from prophet_qt.bots.cast import CAST
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player, name_key
from prophet_qt.engine.rules import PAD_SEATS, SEATS, Rules
from prophet_qt.phones.messages import Option
from prophet_qt.phones.overview import Plan
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.play import duration, hand_plan, lineups
from prophet_qt.play.holders import Holders
from prophet_qt.play.pace import Pace
from prophet_qt.storage.book import company, people, saved_rules
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import rule_words
from prophet_qt.text.language import tr

FACES = 24  # twelve animals, on two grounds


class Lobby:
    def __init__(self, store: SettingsStore, real_cards: bool = False) -> None:
        self._store = store
        self.players: list[Player] = []  # clockwise
        self.holders = Holders()
        self.seating = 0  # counts the changes of those two
        self.real_cards, self.is_short = real_cards, store.values.short_game
        self._chosen_rules: int | None = None  # among `known_rules`; None is the usual ones
        self._saved_rules = list(saved_rules.by_name(store.book).items())

    @classmethod
    def after(cls, store: SettingsStore, lineup: Lineup, phones: Mapping[str, str], real_cards: bool) -> "Lobby":
        """With those who were at the table, or still have it on their phone."""
        lobby = cls(store, real_cards)
        for seat, each in enumerate(lineup.players):
            if (each.id in phones or not each.away) and len(lobby.players) < lobby._seats[-1]:
                lobby.players.append(Player(each.name, each.level, each.style, lineup.avatar(seat), id=each.id))
        lobby.holders = Holders({each.id: phones[each.id] for each in lobby.players if each.id in phones})
        return lobby

    # Who plays

    def add(self, player: Player, phone: str | None = None) -> None:
        if len(self.players) >= self._seats[-1]:
            raise ProphetError(Message("The table is full: {most} can play at a time.", most=self._seats[-1]))
        if any(each.id == player.id or name_key(each.name) == name_key(player.name) for each in self.players):
            raise ProphetError(Message("There is already a player called {name}.", name=player.name))
        self.players.append(with_free_face(player, self.players))
        self.seating += 1
        if phone:
            self.hand_over(player.id, phone)

    def hand_over(self, person: str, client: str) -> None:
        self.holders = self.holders.handing(person, client)
        self.seating += 1

    def remove(self, person: str) -> None:
        del self.players[self._seat(person)]
        self.holders = Holders({each: phone for each, phone in self.holders.phones.items() if each != person})
        self.seating += 1

    def take_todays_names(self) -> None:
        """People can be renamed at the computer while they wait here."""
        with suppress(ProphetError):  # saving the game will say what is wrong with the book
            for seat, player in enumerate(self.players):
                if (person := people.get(self._store.book, player.id)) and person.id == player.id:
                    self.players[seat] = replace(player, name=person.name)

    def move_up(self, person: str) -> None:
        seat = self._seat(person)
        self.players.insert(max(0, seat - 1), self.players.pop(seat))

    @property
    def has_room(self) -> bool:
        return len(self.players) < self._seats[-1]

    @property
    def free_characters(self) -> dict[int, Player]:
        taken = {name_key(each.name) for each in self.players}
        free = {index: each for index, each in enumerate(CAST) if name_key(each.name) not in taken}
        return {} if self.real_cards else {index: lineups.computer(each) for index, each in free.items()}

    def add_computer(self, player: Player | None = None) -> None:
        if self.real_cards:
            raise ProphetError(Message("Computers cannot play with real cards."))
        self.add(replace(player := player or lineups.next_computer(self.players), id=f"lobby:{player.name}"))

    # What they play

    def choose(self, option: Option, index: int) -> None:
        match option:
            case Option.CARDS:
                self.real_cards = bool(index)
            case Option.LENGTH:
                self.is_short = bool(index)
            case Option.RULES if index < len(self.known_rules):
                self._chosen_rules = index
            case Option.COMPUTER if index in self.free_characters:
                self.add_computer(self.free_characters[index])
            case _:
                raise Refusal(Reason.STALE)

    @property
    def known_rules(self) -> list[tuple[str, Rules]]:
        known = [*rule_words.presets(), *self._saved_rules]
        is_named = any(self._fitted(rules) == self._fitted(self._usual_rules) for _, rules in known)
        return known if is_named else [*known, (tr("Our own rules"), self._usual_rules)]

    @property
    def chosen_rules(self) -> int:
        known, usual = self.known_rules, self._fitted(self._usual_rules)
        if self._chosen_rules is not None and self._chosen_rules < len(known):
            return self._chosen_rules
        return max(index for index, (_, rules) in enumerate(known) if self._fitted(rules) == usual)

    def lineup(self, short: bool) -> Lineup:
        """A table that is still too small is reckoned as the smallest."""
        return Lineup(self._rules(short), (*self.players, Player("?"), Player("?"))[: self._size])

    def length(self, short: bool) -> str:
        lineup = self.lineup(short)
        if self.real_cards:
            minutes = duration.minutes_with_real_cards(lineup)
        else:
            minutes = duration.minutes_on_screen(lineup, Pace.of(self._store.values), passing=False)
        return tr("%n round(s)", None, len(lineup.hand_sizes)) + ", " + tr("about %n minute(s)", None, minutes)

    @property
    def obstacle(self) -> Message | None:
        """Why the game cannot start yet."""
        if self.real_cards and not all(each.is_person for each in self.players):
            return Message("Computers cannot play with real cards.")
        if len(self.players) > self._seats[-1]:
            return Message("The table is full: {most} can play at a time.", most=self._seats[-1])
        if len(self.players) < self._seats[0] or not any(each.is_person for each in self.players):
            return Message("It takes at least two players.")
        return None

    def game(self) -> SavedGame:
        """The choices and the faces are remembered for next time."""
        if obstacle := self.obstacle:
            raise ProphetError(obstacle)
        players = tuple(each if each.is_person else replace(each, id="") for each in self.players)
        rules, wished = self._rules(self.is_short), self.known_rules[self.chosen_rules][1]
        if self.real_cards:
            saved = lineups.new_pad(Lineup(rules, players))
            self._store.update(short_game=self.is_short, pad_rules=wished)
        else:
            saved = lineups.new_game(players, rules, self._store.values.shared_aids)
            self._store.update(short_game=self.is_short, rules=self._usable(wished))
        self._remember_people(players)
        return saved

    @property
    def plan(self) -> Plan:
        takes_computers = self.has_room and bool(self.free_characters)
        return Plan(self.seating, self.real_cards, tuple(self.summary()), self.obstacle, takes_computers)

    def summary(self) -> list[str]:
        parts = [self.known_rules[self.chosen_rules][0], self.length(self.is_short)]
        return [tr("Real cards"), *parts] if self.real_cards else parts

    def _remember_people(self, players: tuple[Player, ...]) -> None:
        book = self._store.book
        with suppress(ProphetError), book.transaction():  # saving the game will say what is wrong with the book
            for player in players:
                if player.is_person and people.is_stranger(book, player.id) and not people.named(book, player.name):
                    people.add(book, people.Person(player.name, player.avatar, id=player.id))
            company.keep(book, "pad" if self.real_cards else "together", players)

    def _seat(self, person: str) -> int:
        for seat, each in enumerate(self.players):
            if each.id == person:
                return seat
        raise Refusal(Reason.NO_SUCH_SEAT)

    @property
    def _seats(self) -> range:
        return PAD_SEATS if self.real_cards else SEATS

    @property
    def _size(self) -> int:
        return max(self._seats[0], min(len(self.players), self._seats[-1]))

    @property
    def _usual_rules(self) -> Rules:
        settings = self._store.values
        return (settings.pad_rules if self.real_cards else None) or settings.rules

    def _usable(self, rules: Rules) -> Rules:
        return hand_plan.with_pack(rules, 52) if rules.deck is None and not self.real_cards else rules

    def _fitted(self, rules: Rules) -> Rules:
        return hand_plan.fitted(self._usable(rules), self._size)

    def _rules(self, short: bool) -> Rules:
        rules = self._fitted(self.known_rules[self.chosen_rules][1])
        return hand_plan.shortened(rules, self._size) if short else rules


def with_free_face(player: Player, others: Iterable[Player]) -> Player:
    """No two people at a table look alike."""
    taken = {each.avatar for each in others if each.is_person}
    if not player.is_person or (player.avatar is not None and player.avatar not in taken):
        return player
    return replace(player, avatar=next((each for each in range(FACES) if each not in taken), 0))
