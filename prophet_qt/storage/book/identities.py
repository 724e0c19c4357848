"""The one place where games and players get their ids. It writes nothing, so it also works on a full disk."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player, name_key
from prophet_qt.storage.book import likeness, people
from prophet_qt.storage.book.database import Book, new_id
from prophet_qt.storage.gamefile import SavedGame

VERSION_MARK = "~"  # in a game's id, between its origin and what tells it from the other ways in which that went on


def origin(game_id: str) -> str:
    return game_id.partition(VERSION_MARK)[0]


def another_version(game_id: str) -> str:
    return origin(game_id)[:80] + VERSION_MARK + new_id()[:12]


def id_of(saved: SavedGame) -> str:
    """A file without an id gets the same one each time. With the time of its start, also after further moves."""
    if saved.id:
        return saved.id
    game = saved.game
    beginning: object
    if not saved.started or saved.started.endswith("T00:00:00"):  # two such games may begin alike
        beginning = game.lineup.names, likeness.steps(game)
    elif isinstance(game, Pad):
        beginning = likeness.steps(replace(game, rounds=game.rounds[:1]), with_points=False)
    else:
        beginning = likeness.steps(game)[0]
    return hashlib.sha256(ascii((saved.started, saved.practice, beginning)).encode()).hexdigest()[:32]


def identified(book: Book, saved: SavedGame, from_file: bool = False) -> SavedGame:
    """With an id for the game and for every player, and with people's names and faces of today.

    A person without an id is whoever has that name now or, in a game from a file, had it when the game began.
    """
    seated = {each.id for each in saved.game.lineup.players}
    new_ids: dict[str, str] = defaultdict(new_id)  # by name
    faces: dict[str, int | None] = {}

    def known(player: Player) -> Player:
        if not player.is_person:
            return replace(player, id=player.id or _computer_id(player.name))
        if player.id:
            person = people.get(book, player.id)
        else:
            person = people.named_at(book, player.name, saved.started) if from_file else people.named(book, player.name)
        if person is None:
            name = people.guest_name(book, player.id) or player.name
            return replace(player, name=name, id=player.id or new_ids[name_key(name)])
        faces[person.id] = person.avatar
        return replace(player, name=person.name, id=person.id)

    def at_the_table(player: Player) -> Player:
        """Nobody can have two seats at once."""
        found = known(player)
        if found.id != player.id and found.id in seated:
            found = replace(player, id=player.id or new_id())
        seated.add(found.id)
        return replace(found, before=tuple(replace(each, player=known(each.player)) for each in player.before))

    with book.reading():
        lineup = replace(saved.game.lineup, players=tuple(map(at_the_table, saved.game.lineup.players)))
    game_id = id_of(saved) if from_file else saved.id or new_id()
    return _with_lineup(replace(saved, id=game_id), _with_faces(lineup, faces))


def with_ids(saved: SavedGame, ids: Mapping[str, str]) -> SavedGame:
    """With other ids for some of its players, unless that would seat somebody twice."""

    def changed(player: Player) -> Player:
        before = tuple(replace(each, player=changed(each.player)) for each in player.before)
        return replace(player, id=ids.get(player.id, player.id), before=before)

    players = tuple(map(changed, saved.game.lineup.players))
    is_distinct = len({each.id for each in players}) == len(players)
    return _with_lineup(saved, replace(saved.game.lineup, players=players)) if is_distinct else saved


def _computer_id(name: str) -> str:
    """A character has the same one in every game."""
    return "computer:" + "".join(filter(str.isprintable, name_key(name)))[:80]


def _with_faces(lineup: Lineup, faces: Mapping[str, int | None]) -> Lineup:
    """Unless two people would then look alike."""
    players = list(lineup.players)
    for seat in lineup.people:
        if (face := faces.get(players[seat].id)) not in (None, lineup.avatar(seat)):
            players[seat] = replace(players[seat], avatar=face)
    chosen = replace(lineup, players=tuple(players))
    return chosen if len(set(map(chosen.avatar, chosen.people))) == len(chosen.people) else lineup


def _with_lineup(saved: SavedGame, lineup: Lineup) -> SavedGame:
    """Everybody sits where they sat, and keeps their unknown keys."""
    if lineup == saved.game.lineup:
        return saved
    keys = tuple((player, keys) for player, (_, keys) in zip(lineup.players, saved.unknown.players, strict=False))
    return replace(saved, game=replace(saved.game, lineup=lineup), unknown=replace(saved.unknown, players=keys))
