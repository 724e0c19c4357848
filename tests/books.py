"""Small games for the book, and ways to look into it."""

from dataclasses import replace

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.storage.book import Book, games, history, people, statistics, tables


def empty_pad(*names, rounds=1):
    return Pad(Lineup(Rules(hands=(1,) * rounds), tuple(map(Player, names))))


def with_win(pad, seat):
    """Everybody bids the next round's one trick, and this seat takes it."""
    seats = range(pad.lineup.seats)
    return pad.with_round(pad.current, Tally((1,) * len(seats), tuple(int(each == seat) for each in seats)))


def won_by(winner, *others):
    return with_win(empty_pad(winner, *others), 0)


def id_of(book, name):
    return people.named(book, name).id


def games_and_wins(book):
    return {person.name: statistics.games_and_wins(book, person.id) for person in people.everybody(book)}


def contents(book):
    return {table: sorted(map(tuple, book.rows(f"SELECT * FROM {table}")), key=repr) for table in tables.names(book)}


def without_ids(game):
    """To compare it with the game that a test has made."""
    return replace(
        game, lineup=replace(game.lineup, players=tuple(replace(each, id="") for each in game.lineup.players))
    )


def on_disk(game_id):
    return without_ids(games.load(Book(), game_id).game)


def finished_games():
    return [on_disk(each) for each in history.finished(Book()).ids]


def unfinished_games():
    return [on_disk(each) for each in history.unfinished(Book()).ids]
