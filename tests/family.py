"""A family's results, written into a book."""

from dataclasses import replace

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.storage.book import games
from prophet_qt.storage.championship import contests, table
from prophet_qt.storage.gamefile import SavedGame


def pad_with(totals, rounds=2):
    """A finished pad. `totals` are by name, or by Player."""
    players = tuple(each if isinstance(each, Player) else Player(each) for each in totals)
    pad = Pad(Lineup(Rules(deck=None, hands=(1,) * rounds), players))
    tally = Tally((1,) * len(players), (1, *[0] * (len(players) - 1)))
    for index in range(rounds):
        pad = pad.with_round(index, tally)
    adjust = tuple(wanted - got for wanted, got in zip(totals.values(), pad.scoresheet().totals, strict=True))
    return replace(pad, sittings=(*pad.sittings[:-1], Sitting(adjust=adjust if any(adjust) else ())))


def play(book, when, rounds=2, **totals):
    return games.put(book, SavedGame(pad_with(totals, rounds), when if "T" in when else f"{when}T20:00:00"))


def ranked(book, first="0", last="9"):
    """Name, games, wins, place and points."""
    rows = table.family_table(contests.between(book, first, last), contests.ranked_people(book))
    return [(row.person.name, row.games, row.wins, row.place, row.points) for row in rows]
