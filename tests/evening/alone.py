"""Somebody plays by themselves: on the ladder, or the deal of the day. What they earn stays theirs."""

from dataclasses import replace
from datetime import date
from unittest.mock import patch

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from prophet_qt.engine.rules import Rules
from prophet_qt.play.autosave import Autosave
from prophet_qt.study import daily, ladder
from prophet_qt.study.rungs import RUNGS
from tests.evening import model
from tests.evening.choices import names, picks

DAY = date(2026, 1, 1)
RUNG = replace(RUNGS[0], rules=Rules(hands=(2, 1)), exact_bids=(1, 2))


class Alone:
    games_alone = 0

    @precondition(lambda self: self.games_alone < 2)  # each is a whole game, and so takes long
    @rule(name=names, choice=picks, is_duel=st.booleans())
    def play_alone(self, name, choice, is_duel):
        self.games_alone += 1
        with patch.object(ladder, "RUNGS", (RUNG,)), patch.object(daily, "RULES", RUNG.rules):
            (self._play_the_duel if is_duel else self._climb)(name, choice)

    def _climb(self, name, choice):
        house = self.house
        person = self._play_through(ladder.begin(house.book, RUNG, name), choice)
        (mine, rivals), tricks = model.totals(house.game), model.tricks_by_round(house.game)
        exact = sum(state.board.bids[0] == tricks[index][0] for index, state in enumerate(house.game.rounds))
        stars = (mine >= rivals) * (1 + exact)
        assert ladder.settle(house.book, house.host.kept.saved).stars == stars
        house.stars[person] = max(stars, house.stars.get(person, 0))

    def _play_the_duel(self, name, choice):
        house = self.house
        person = self._play_through(daily.begin(house.book, DAY, name), choice)
        daily.settle(house.book, house.host.kept.saved, lambda: None)
        house.duels.setdefault(person, model.totals(house.game)[0])

    def _play_through(self, saved, choice):
        self.house.room.open(Autosave.fresh(saved))
        self.house.new_match(phones={})
        self.house.settle()
        self.play_to_the_end(choice)
        return self.house.match.players[0]


def check_earnings(book, house):
    for person in house.family.names:
        assert ladder.climb(book, person).total == house.stars.get(person, 0), "somebody has other stars"
        attempt = daily.attempts(book, person).get(DAY)
        assert (attempt and daily.total(attempt.mine)) == house.duels.get(person), "another try counts"
