"""Whoever is on turn can move, and every place that shows points or wins agrees with the model."""

import csv
import io
from collections import Counter

from prophet_qt.play.holders import SCREEN
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import games, history, likeness, people, statistics
from prophet_qt.storage.championship import contests, table
from prophet_qt.storage.formats import spreadsheet
from tests.evening import model


def _same(found, wanted, what):
    assert found == wanted, f"{what} are {found}, and should be {wanted}"


def check_turn(house):
    if not house.has_cards or not house.goes_on or house.game.round.board.finished:
        return
    state, seat = house.host.seen_by(SCREEN), house.game.round.board.turn
    if state.asked is None:
        assert state.step.name == "LOOK", f"the game stands still at {state.step}"
    elif not (handset := house.phones.get(house.match.players[seat])):
        assert state.seat == seat and state.view.legal_moves(), "the screen cannot move"
    elif handset.line:
        assert handset.screen.get("legal"), "the phone on turn cannot move"


def check_phones(house):
    for handset in house.connected:
        person, scores = house.person_with(handset), handset.screen.get("scores", handset.screen)
        if not house.match:
            mine = [each["id"] for each in scores.get("players", ()) if each["you"]]
            assert mine == ([person] if person else []), "a phone has the wrong place in the lobby"
            continue
        _same(scores.get("you"), person and house.match.players.index(person), "a phone's seats")
        if "players" in scores:
            _same([each["total"] for each in scores["players"]], model.totals(house.game), "a phone's points")
        if "players" in scores and not house.game.finished:
            _same(tuple(each["name"] for each in scores["players"]), house.game.lineup.names, "a phone's names")


def check_table(house):
    if not house.match:
        return
    state = house.host.state
    sheet = state.sheet if house.has_cards else state.session.sheet
    _same(list(sheet.totals), model.totals(house.game), "the table's points")
    for player in sheet.lineup.players:
        assert not player.is_person or player.name == house.family.names[player.id], "the table has an old name"
    _check_csv(sheet, _points_by_name(house))


def _points_by_name(house):
    """By seat: the names under which its points may stand, and their sum."""
    players, totals = house.game.lineup.players, model.totals(house.game)
    return [({each.name for each in player.holders}, total) for player, total in zip(players, totals, strict=True)]


def _check_csv(sheet, seats):
    long, wide = Counter(), Counter()
    for row in map(dict, _rows(sheet, "long")):
        long[row["player"].removeprefix("'")] += int(row["points"])
    for row in _rows(sheet, "sheet"):
        for column, cell in row:
            if column.endswith(" points") and cell:
                wide[column.removesuffix(" points").removeprefix("'")] += int(cell)
    assert +long == +wide and -long == -wide, "the two CSV layouts differ"
    for seat, (names, total) in enumerate(seats):
        if not any(names & others for others, _ in seats[:seat] + seats[seat + 1 :]):
            _same(sum(long[name] for name in names), total, "the CSV's points")


def _rows(sheet, layout):
    """As pairs, since somebody who has had two seats has two sets of columns."""
    text = spreadsheet.export(sheet, layout, ";", "en").decode("utf-8-sig")
    head, *rows = csv.reader(io.StringIO(text), delimiter=";")
    return [zip(head, row, strict=True) for row in rows]


def check_book(book, family):
    known = {each.id: each.name for each in people.everybody(book)}
    assert known.items() <= family.names.items(), "the book has somebody else, or an old name"
    assert set(history.finished(book).ids) == set(family.endings), "the history has other games"
    for game_id, ending in family.endings.items():
        found = {each.seat: (each.person, each.total) for each in history.entry(book, game_id).finishers}
        wanted = [(each.owner if each.owner in known else None, each.total) for each in ending.outcomes]
        _same(found, dict(enumerate(wanted)), "the history's results")
    ranked = table.family_table(contests.between(book, "0", "9"), contests.ranked_people(book))
    champions = {row.person.id: (row.games, row.wins) for row in ranked}
    for person in family.names:
        _same(statistics.games_and_wins(book, person), family.games_and_wins(person), "the statistics")
        _same(champions.get(person, (0, 0)), family.against_people(person), "the family table's games and wins")


def check_saved(house):
    """A move is saved before it is shown."""
    if house.match and house.match.id != house.taken_elsewhere:
        assert games.load(house.book, house.match.id).game == house.game, "the book has not got the game as it stands"
        if path := house.host.kept.path:
            assert likeness.is_same_play(gamefile.load(path).game, house.game), "the file has not followed its game"
