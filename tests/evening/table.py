"""What is done at the computer: games begin and end, and people come, go and change seats."""

from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from prophet_qt.engine import changes
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.scoring import Formula
from prophet_qt.play import lineups
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage.book import history
from tests.evening import model
from tests.evening.choices import names, pick, picks
from tests.evening.model import Seat

companies = st.lists(names, min_size=1, max_size=3, unique=True)


class Table:
    @rule(company=companies, real_cards=st.booleans())
    def start_a_game(self, company, real_cards):
        house, players = self.house, [Player(name) for name in company]
        if real_cards and len(players) > 1:
            saved = lineups.new_pad(Lineup(house.rules, tuple(players)))
        else:
            players += [Player("Robot", "beginner")] if len(players) < 3 else []
            saved = lineups.new_game(tuple(players), house.rules, aids=True)
        house.room.open(Autosave.fresh(saved))
        house.new_match(phones={})
        assert house.game.lineup.names[: len(company)] == tuple(company), "the game has other people"

    @precondition(lambda self: self.house.put_away)
    @rule(which=picks)
    def continue_a_game(self, which):
        house = self.house
        if (match := pick(which, house.put_away)).id in history.unfinished(house.book).ids:
            house.room.open(Autosave.resume(match.id))
            house.take_table(match)

    @precondition(lambda self: self.house.goes_on)
    @rule(name=names, where=picks, start=st.sampled_from(["zero", "lowest", "average"]))
    def somebody_joins(self, name, where, start):
        seat = pick(where, range(self.house.game.lineup.seats + 1))
        if self._changed(changes.joined, seat, Player(name, start=start)):
            self.house.match.seats.insert(seat, Seat(self._met(name, seat)))

    @precondition(lambda self: self.house.goes_on)
    @rule(name=names, who=picks)
    def somebody_takes_over(self, name, who):
        house, seat = self.house, pick(who, range(self.house.game.lineup.seats))
        if self._changed(changes.taken_over, seat, Player(name)):
            house.phones.pop(house.match.players[seat], None)
            house.match.seats[seat].player = self._met(name, seat)

    @precondition(lambda self: self.house.goes_on)
    @rule(who=picks)
    def somebody_leaves_or_comes_back(self, who):
        seat, player = pick(who, enumerate(self.house.game.lineup.players))
        self._changed(changes.with_player, seat, replace(player, away=not player.away))

    @precondition(lambda self: self.house.goes_on and self.house.has_cards)
    @rule(who=picks)
    def a_computer_stands_in_or_gives_way(self, who):
        lineup = self.house.game.lineup
        player = lineup.players[seat := pick(who, lineup.people)]
        self._changed(changes.with_player, seat, replace(player, stand_in=None if player.stand_in else "beginner"))

    @precondition(lambda self: self.house.goes_on)
    @rule(first=picks, second=picks)
    def two_swap_seats(self, first, second):
        match, order = self.house.match, list(range(self.house.game.lineup.seats))
        first, second = pick(first, order), pick(second, order)
        order[first], order[second] = second, first
        if self._changed(changes.reordered, order):
            match.seats = [match.seats[seat] for seat in order]

    @precondition(lambda self: self.house.goes_on)
    @rule()
    def deal_again(self):
        self._changed(changes.redealt)

    @precondition(lambda self: self.house.host)
    @rule(scoring=st.sampled_from(["classic", Formula("10 + tricks", "-10 - bid")]))
    def correct_the_scoring(self, scoring):
        self._changed(changes.rescored, scoring)

    @precondition(lambda self: self.house.host)
    @rule()
    def end_or_carry_on(self):
        game = self.house.game
        before = model.totals(game)
        if self._changed(changes.carried_on if game.ended else changes.ended):
            after = model.totals(self.house.game)
            played = {seat for tricks in model.tricks_by_round(game).values() for seat in tricks}
            assert game.ended or all(after[seat] == before[seat] for seat in played), "ending has changed the points"

    def _changed(self, change, *values):
        house = self.house
        house.match.before_change()
        return house.succeeds(house.host.change(lambda game: change(game, *values)))

    def _met(self, name, seat):
        person = self.house.game.lineup.players[seat].id
        self.house.family.meet(name, person)
        return person
