"""The real thing: the computer with its book, host and phone server, and the phones. The model stands beside it."""

import secrets
from concurrent.futures import wait
from dataclasses import dataclass, field

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.phones import keys
from prophet_qt.play.autosave import first_game
from prophet_qt.play.holders import SCREEN
from prophet_qt.play.host import Host
from prophet_qt.storage.book import Book
from tests.evening import leaks, model
from tests.evening.model import Ending, Family, Match
from tests.phones.client import PATIENCE
from tests.phones.room import Room, eventually


@dataclass(eq=False)
class Handset:
    language: str
    token: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)
    line: object = field(default=None, repr=False)  # a Client, while it is connected

    @property
    def screen(self):
        return self.line.screen if self.line else {}

    def buttons(self, *kinds):
        return [each for each in self.line.offers.values() if each["type"] in kinds] if self.line else []


class House:
    def __init__(self, rules):
        self.book, self.family, self.rules = Book(), Family(), rules
        self.handsets = [Handset(language) for language in ("en", "de", "en", "de")]
        self.match, self.put_away = None, []
        self.stars, self.duels = {}, {}  # by person: on the ladder, and the points of their first try at the day's deal
        self.lobby = {}  # handsets by person, while no game is open
        self.requests = {}  # handsets by the number of the request that they still wait for
        self.taken_elsewhere = None  # the id under which a second window has ended the open game
        self.refusals = []  # since the last step
        self._host, self._shown, self._before = None, [], None
        self._switch_on()

    @property
    def host(self):
        return self.room.host

    @property
    def game(self):
        return self.host and self.host.kept.saved.game

    @property
    def has_cards(self):
        return isinstance(self.game, Game)

    @property
    def goes_on(self):
        return bool(self.host) and not self.game.finished

    @property
    def phones(self):
        """By person, as the table has agreed."""
        return self.match.phones if self.match else self.lobby

    @property
    def connected(self):
        return [each for each in self.handsets if each.line]

    def person_with(self, handset):
        return next((person for person, each in self.phones.items() if each is handset), None)

    def give(self, person, handset):
        self.phones.pop(self.person_with(handset), None)
        self.phones[person] = handset

    def connect(self, handset):
        earlier, handset.line = handset.line, self.room.connect(token=handset.token, language=handset.language)
        if earlier:
            earlier.cut()
        self.abandon(handset)

    def abandon(self, handset):
        self.requests = {number: each for number, each in self.requests.items() if each is not handset}

    def succeeds(self, request):
        """Whether the game's host has done it. It may refuse with a sentence, and in no other way."""
        try:
            return request.result(PATIENCE) is not False
        except ProphetError:
            return False

    def send(self, handset, message, **more):
        """Whether the computer has taken it. The phones have their new screens afterwards."""
        self.refusals.clear()
        handset.line.send(**message | more)
        self.come_to_rest()
        return handset not in self.refusals

    def take_table(self, match):
        """Another game is open, or none."""
        if self.match and self.match.id not in self.family.endings:
            self.put_away.append(self.match)
        self.put_away = [each for each in self.put_away if each is not match]
        self.match, self.lobby, self.requests, self.taken_elsewhere = match, {}, {}, None

    def new_match(self, phones):
        """The game that the computer has just opened."""
        for player in self.game.lineup.players:
            if player.is_person:
                self.family.meet(player.name, player.id)
        players = [each.id for each in self.game.lineup.players]
        self.take_table(Match(players, {person: phones[person] for person in players if person in phones}))

    def await_other_table(self, host, is_a_game):
        eventually(lambda: self.host is not host and bool(self.host) == is_a_game)
        self.room.settle()

    def restart(self):
        was_connected = self.connected
        self.room.close()
        for handset in self.handsets:
            handset.line = None
        self.requests, self.book = {}, Book()
        self._switch_on()
        for handset in was_connected:
            self.connect(handset)

    def _switch_on(self):
        autosave, problems = first_game(self.book)
        assert not problems
        self.room = Room(autosave, earlier=keys.remembered(), allows_all=False)
        self.room.store.update(rules=self.rules, pad_rules=self.rules)

    # After every step

    def come_to_rest(self):
        """Until the game waits for somebody, and every phone has heard of it."""
        self._watch()
        while True:
            self.room.settle()
            if isinstance(self.host, Host):
                eventually(self._waits_for_somebody)
                self.room.settle()
            state = self.host and self.host.state
            for handset in self.connected:
                read = len(handset.line.frames)
                handset.line.catch_up()
                self.refusals += [handset for each in handset.line.frames[read:] if '"type":"refused"' in each]
            self.room.settle()
            if state is (self.host and self.host.state):
                return

    def settle(self):
        """Call it once the model knows what the step should have done."""
        self.come_to_rest()
        shown, self._shown = self._shown, []
        now = leaks.Moment(self.game if self.has_cards else None, self.match.players if self.match else [], self.phones)
        if self.match:
            assert [each.id for each in self.game.lineup.players] == self.match.players, "somebody has changed seats"
            for state in shown:
                self.match.note_bids(state.sheet if self.has_cards else state.session.sheet)
            self._note_ending()
        leaks.check_screen(shown if self.has_cards else [], now)
        for handset in self.connected:
            leaks.check_phone(handset, [self._before or now, now])
            handset.line.frames.clear()
        self._before = now

    def _watch(self):
        if self.host is not self._host:
            self._host, self._shown = self.host, []
            if self.host:
                self.host.watch(lambda state, host=self.host: host is self._host and self._shown.append(state), SCREEN)
                self._shown.insert(0, self.host.state)

    def _waits_for_somebody(self):
        wait([self.host.flush()])
        return self.host.state.pause is None

    def _note_ending(self):
        self.match.id = self.host.kept.saved.id
        if self.match.id == self.taken_elsewhere and self.game.finished:
            self.taken_elsewhere = None  # both windows have come to the same end
        if self.match.id != self.taken_elsewhere:
            self.note_ending(self.match, self.match.id, self.game)

    def note_ending(self, match, game_id, game):
        if game.finished:
            outcomes = match.outcomes(game, self.family.names)
            self.family.endings[game_id] = Ending(match, outcomes, len(model.tricks_by_round(game)))
        else:
            self.family.endings.pop(game_id, None)
