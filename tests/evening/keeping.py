"""The family's book: names, restarts, a second window, deleting, and the move to a new laptop."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import folders, importing
from prophet_qt.storage.backups import file as backups
from prophet_qt.storage.backups import restoring
from prophet_qt.storage.book import Book, games, people, removals
from prophet_qt.storage.championship import paper
from prophet_qt.study import grades, marking
from tests.evening import agreement, alone, model
from tests.evening.choices import names, pick, picks


class Keeping:
    @rule()
    def restart(self):
        house = self.house
        is_resumed = house.goes_on and house.match.id != house.taken_elsewhere
        house.restart()
        self.asked.clear()
        if is_resumed:
            assert house.host and house.host.kept.saved.id == house.match.id, "the game is not carried on"
        else:
            earlier = [each for each in house.put_away if house.host and each.id == house.host.kept.saved.id]
            house.take_table(pick(0, earlier))
            assert bool(house.host) == bool(earlier), "a game that is over has come back"

    @precondition(lambda self: self.house.family.names)
    @rule(who=picks, name=names, at_the_table=st.booleans())
    def rename(self, who, name, at_the_table):
        """In "Change the table", or in the list of people, which may be another window's."""
        house, family = self.house, self.house.family
        person = pick(who, family.names)
        if at_the_table and house.match and person in house.match.players:
            seat = house.match.players.index(person)
            renamed = replace(house.game.lineup.players[seat], name=name)
            is_done = house.succeeds(house.host.change(lambda game: changes.with_player(game, seat, renamed)))
        else:
            is_done = _succeeds(people.rename, Book(), person, name)
            if house.host:
                house.succeeds(house.host.take_todays_names())
        assert is_done == (family.called(name) in (person, None)), "two people have one name, or a free one is refused"
        if is_done:
            family.names[person] = name

    @precondition(lambda self: self.house.goes_on)
    @rule(who=picks, where=picks)
    def a_namesake_comes(self, who, where):
        """The first Anna becomes "Anna 2", say, so that the second can join as Anna."""
        name = self.house.family.names[pick(who, self.house.family.names)]
        self.rename(who, f"{name} {len(self.house.family.names)}", at_the_table=True)
        self.house.settle()
        self.somebody_joins(name, where, "zero")

    @precondition(lambda self: self.house.goes_on and not self.house.taken_elsewhere)
    @rule()
    def a_second_window_ends_the_game(self):
        house = self.house
        if model.tricks_by_round(house.game):
            other = Autosave.resume(house.match.id, Book())
            other.change(game=changes.ended(other.saved.game))
            house.taken_elsewhere = other.saved.id
            house.note_ending(house.match, other.saved.id, other.saved.game)

    @precondition(lambda self: self.house.family.endings)
    @rule(which=picks)
    def delete_a_game_and_take_that_back(self, which):
        house, without = self.house, self.house.family.copy()
        game_id = pick(which, without.endings)
        del without.endings[game_id]
        removal = removals.delete_game(house.book, game_id)
        agreement.check_book(house.book, without)
        removals.take_back(house.book, removal)

    @precondition(lambda self: grades.ungraded(self.house.book))
    @rule()
    def a_game_is_deleted_while_it_is_graded(self):
        book = self.house.book
        saved = games.load(book, grades.ungraded(book)[0])
        removal = removals.delete_game(book, saved.id)
        marking.grade(book, saved, [], lambda: None)
        assert not grades.kept(book, saved), "a deleted game has been given a grade"
        removals.take_back(book, removal)
        marking.catch_up(book, [], lambda: None)
        assert not grades.ungraded(book), "a game stays without its grade"

    @precondition(lambda self: len(self.house.family.names) > 1)
    @rule(first=picks, second=picks)
    def merge_two_and_take_that_back(self, first, second):
        house, merged = self.house, self.house.family.copy()
        gone = pick(first, merged.names)
        del merged.names[gone]
        kept = pick(second, merged.names)
        try:
            removal = removals.merge(house.book, gone, kept)
        except ProphetError:
            return
        for game_id, ending in merged.endings.items():
            assert not {gone, kept} <= {each.owner for each in ending.outcomes}, "two rivals have become one"
            outcomes = [each._replace(owner=kept) if each.owner == gone else each for each in ending.outcomes]
            merged.endings[game_id] = ending._replace(outcomes=outcomes)
        agreement.check_book(house.book, merged)
        removals.take_back(house.book, removal)

    @precondition(lambda self: self.house.family.names)
    @rule(who=picks)
    def remove_somebody_and_take_that_back(self, who):
        """Nobody inherits their wins."""
        house, without = self.house, self.house.family.copy()
        gone = pick(who, without.names)
        if people.get(house.book, gone):
            del without.names[gone]
            removal = removals.remove_person(house.book, gone, "Guest")
            agreement.check_book(house.book, without)
            removals.take_back(house.book, removal)

    @precondition(lambda self: self.house.host and not self.house.taken_elsewhere)
    @rule()
    def save_as(self):
        """From now on the file has every move."""
        assert self.house.succeeds(self.house.host.save_as(folders.data() / f"{self.house.match.id}.prophet"))

    @precondition(lambda self: self.house.family.endings)
    @rule()
    def take_a_backup_to_a_new_laptop(self):
        with TemporaryDirectory() as folder:
            backup, laptop = Path(folder, f"family{backups.SUFFIX}"), Book(Path(folder, "book.sqlite"))
            backups.write(self.house.book, backup)
            for book in (laptop, laptop, self.house.book):  # a second time changes nothing
                importing.add(book, [backup], same_person={})
                agreement.check_book(book, self.house.family)
                alone.check_earnings(book, self.house)
            _enter_a_paper_result(laptop, self.house.family.copy())
            restoring.restore(laptop, backup)
            agreement.check_book(laptop, self.house.family)


def _enter_a_paper_result(book, family):
    present = [each.id for each in people.everybody(book)]
    if len(present) > 1:
        outcomes = [model.Outcome(person, -place, True, not place) for place, person in enumerate(present)]
        game_id = paper.add(book, date(1998, 12, 24), [(family.names[each.owner], each.total) for each in outcomes])
        family.endings[game_id] = model.Ending(model.Match(present, {}), outcomes, rounds=2)
        agreement.check_book(book, family)


def _succeeds(change, *values):
    try:
        change(*values)
    except ProphetError:
        return False
    return True
