"""Bids, cards, numbers on the pad, and taking them back."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from prophet_qt.play.padentry import BID, TRICKS
from prophet_qt.play.padsession import PadSession
from prophet_qt.storage.book import games
from tests.evening import agreement, model
from tests.evening.choices import pick, picks


class Playing:
    @precondition(lambda self: self.house.goes_on)
    @rule(choice=picks, steps=st.integers(1, 6))
    def play_a_little(self, choice, steps):
        for step in range(steps):
            self._step(choice + step)

    @precondition(lambda self: self.house.goes_on)
    @rule(choice=picks)
    def play_a_round(self, choice):
        rounds = len(model.tricks_by_round(self.house.game))
        while self.house.goes_on and len(model.tricks_by_round(self.house.game)) == rounds:
            self._step(choice := choice + 1)

    @precondition(lambda self: self.house.goes_on)
    @rule(choice=picks)
    def play_to_the_end(self, choice):
        while self.house.goes_on:
            self._step(choice := choice + 1)

    @precondition(lambda self: self.house.goes_on and self.house.has_cards and self.house.host.state.view.legal_moves())
    @rule()
    def ask_for_a_hint(self):
        house = self.house
        house.succeeds(house.host.note_hint())
        saved, place = house.host.kept.saved, (len(house.game.rounds) - 1, len(house.game.round.board.moves))
        if saved.id != house.taken_elsewhere:  # or it is saved with the next move, as a second game
            assert place in games.load(house.book, saved.id).hinted, "the book does not know where a hint was given"

    @precondition(lambda self: self.house.host)
    @rule()
    def undo(self):
        house = self.house
        if house.has_cards:
            house.succeeds(house.host.undo(house.host.state.revision))
        else:
            house.succeeds(house.host.undo())
            house.match.take_back_change([each.id for each in house.game.lineup.players])

    @precondition(lambda self: self.house.goes_on and not self.house.has_cards)
    @rule(who=picks, points=st.sampled_from([-5, 3]))
    def give_points(self, who, points):
        house, wanted = self.house, model.totals(self.house.game)
        seat = pick(who, {seat for tricks in model.tricks_by_round(house.game).values() for seat in tricks})
        if seat is not None:
            wanted[seat] += points
            house.succeeds(house.host.act(lambda session: session.playing.with_points(seat, points, "=late")))
            assert model.totals(house.game)[seat] == wanted[seat], "points on or off do not count"

    def _step(self, choice):
        house = self.house
        if house.goes_on:
            before = house.host.state
            (self._move if house.has_cards else self._write)(choice)
            house.settle()
            agreement.check_turn(house)
            assert _progress(house.host.state) != _progress(before), "the game does not go on"

    def _move(self, choice):
        house, state = self.house, self.house.host.state
        if state.asked is None:
            self._go_on()
        elif handset := house.phones.get(house.match.players[state.asked]):
            screen = self._picked_up(handset).screen
            move = {"type": "move", "question": screen["question"], "move": pick(choice, screen["legal"])}
            assert house.send(handset, move)
        else:
            assert house.succeeds(house.host.submit(state.revision, pick(choice, state.view.legal_moves())))

    def _go_on(self):
        house, revision = self.house, self.house.host.state.revision
        waiting = [each for each in house.connected if each.screen.get("goingOn")]
        for handset in waiting:
            if house.host.state.revision == revision:
                assert house.send(handset, {"type": "ready", "question": handset.screen["question"]})
        if not waiting:
            assert house.succeeds(house.host.proceed(revision))

    def _write(self, choice):
        house, form = self.house, self.house.host.state.session.playing
        cell = next((each for each in form.cells if form.entry.at(each) is None), None)
        if not cell:  # the tricks do not add up
            house.succeeds(house.host.act(lambda session: session.playing.insisted()))
            return
        number = pick(choice, range(form.entry.cards + 1))
        if cell.column == TRICKS and choice % 7:
            left = max(0, form.entry.cards - sum(form.entry.at(each) or 0 for each in form.cells if each.column != BID))
            number = left if cell == form.cells[-1] else min(number, left)
        if handset := house.phones.get(house.match.players[cell.seat]):
            assert house.send(handset, self._picked_up(handset).screen["due"]["send"], number=number)
        else:
            house.succeeds(house.host.act(PadSession.with_number, cell.seat, cell.column, number))
        if house.host.state.session.problem:
            house.succeeds(house.host.act(PadSession.with_number, cell.seat, cell.column, number, True))

    def _picked_up(self, handset):
        if not handset.line:
            self.house.connect(handset)
            self.house.settle()
        return handset


def _progress(state):
    return state.revision if hasattr(state, "revision") else (state.session.pad, state.session.entry)
