"""Changing the table in mid-game, for played games and score pads alike.

Each function returns the changed game, or raises ProphetError if it could not go on like that.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player, name_key
from prophet_qt.engine.round import Round
from prophet_qt.engine.scoresheet import Tally

_Table = TypeVar("_Table", Game, Pad)


def rounds_begun(game: Game | Pad) -> int:
    """Who plays, and with how many cards, is settled for so many rounds. On a pad the first bid begins a round."""
    if isinstance(game, Pad) and game.current < len(game.rounds) and set(game.rounds[-1].bids) == {None}:
        return game.current
    return len(game.rounds)


def with_player(game: _Table, seat: int, player: Player) -> _Table:
    """A new name, level, style or stand-in holds at once; being away or back holds from the next round."""
    players = list(game.lineup.players)
    if name_key(player.name) != name_key(players[seat].name):
        _check_name_is_free(player.name, players)
    players[seat] = player
    return _settled(game, _with_lineup(game, replace(game.lineup, players=tuple(players))))


def joined(game: _Table, seat: int, player: Player) -> _Table:
    """From the next round `player` sits at `seat`. Those from that seat on move up by one."""
    old: Lineup = game.lineup
    _check_name_is_free(player.name, old.players)
    seating = [*range(seat), None, *range(seat, old.seats)]
    # Everybody keeps their face, although it may go by the seat.
    players = [replace(each, avatar=old.avatar(at)) for at, each in enumerate(old.players)]
    free_avatar = min(set(range(old.seats + 1)) - {each.avatar for each in players})
    players.insert(seat, replace(player, avatar=free_avatar) if player.avatar is None else player)
    lineup = Lineup(replace(old.rules, hands=old.hand_sizes), tuple(players), seating.index(old.first_dealer))
    if isinstance(game, Game):
        larger = replace(game, rounds=tuple(_reseated_round(each, seating) for each in game.rounds))
    else:
        tallies = tuple(_reseated_tally(each, seating) for each in game.rounds)
        larger = replace(game, rounds=tallies, sittings=tuple(each.reseated(seating) for each in game.sittings))
    return _settled(game, _with_lineup(larger, lineup))


def with_coming(game: _Table, hands: Sequence[int]) -> _Table:
    """Shorten or extend the game: these are the hand sizes of the rounds that have not begun."""
    if isinstance(game, Pad) and not hands:
        game = replace(game, rounds=game.rounds[: rounds_begun(game)])
    return _checked(_with_hands(game, (*game.lineup.hand_sizes[: rounds_begun(game)], *hands)))


def rewound(game: Game, round_index: int, moves: int) -> Game:
    """As `Game.rewound`. Rounds that are dealt again may have to shrink, if somebody has come since."""
    earlier = game.rewound(round_index, moves)
    try:
        return _checked(earlier)
    except ProphetError:
        return _checked(_with_hands(earlier, _shrunk(earlier.lineup, round_index + 1)))


def ended(game: _Table) -> _Table:
    """The game ends after its last finished round."""
    if not game.scoresheet().finished_lines:
        raise ProphetError(Message("No round is finished yet, so there is no result."))
    return game if game.finished else replace(game, ended=True)


def carried_on(game: _Table) -> _Table:
    """Take back an early end."""
    return _checked(replace(game, ended=False))


def _check_name_is_free(name: str, players: Sequence[Player]) -> None:
    if name_key(name) in {name_key(each.name) for each in players}:
        raise ProphetError(Message("There is already a player called {name}.", name=excerpt(name)))


def _with_lineup(game: _Table, lineup: Lineup) -> _Table:
    if isinstance(game, Pad) or lineup.rules == game.lineup.rules:
        return replace(game, lineup=lineup)
    rounds = tuple(replace(each, board=replace(each.board, rules=lineup.rules)) for each in game.rounds)
    return replace(game, lineup=lineup, rounds=rounds)


def _with_hands(game: _Table, hands: tuple[int, ...]) -> _Table:
    if hands == game.lineup.hand_sizes:
        return game
    return _with_lineup(game, replace(game.lineup, rules=replace(game.lineup.rules, hands=hands)))


def _settled(before: _Table, game: _Table) -> _Table:
    """Shrink the coming hands if more now share the pack, and seat a pad's waiting round anew."""
    if _playing(game.lineup) > _playing(before.lineup):
        game = _with_hands(game, _shrunk(game.lineup, rounds_begun(game)))
    if isinstance(game, Pad) and rounds_begun(game) < len(game.rounds) and game.sittings[-1].out != game.lineup.away:
        game = _reseat_waiting_round(game, game.current)
    return _checked(game)


def _playing(lineup: Lineup) -> int:
    return lineup.seats - len(lineup.away)


def _shrunk(lineup: Lineup, begun: int) -> tuple[int, ...]:
    """The hand sizes, with those of the rounds to come cut down to the pack."""
    rules, sizes = lineup.rules, lineup.hand_sizes
    if rules.deck is None:
        return sizes
    to_deal = rules.deck - 1 if rules.trump == "turned" else rules.deck
    return (*sizes[:begun], *(min(cards, to_deal // max(_playing(lineup), 1)) for cards in sizes[begun:]))


def _reseat_waiting_round(pad: Pad, index: int) -> Pad:
    """What was already noted for it stays, but for the points of those who come or go."""
    noted, fresh = pad.sittings[index], replace(pad, rounds=pad.rounds[:index]).sitting(index)
    moving = noted.out ^ fresh.out
    adjust = tuple((fresh if seat in moving else noted).adjustment(seat) for seat in range(pad.lineup.seats))
    sitting = replace(
        noted,
        out=fresh.out,
        dealer=None if noted.dealer in fresh.out else noted.dealer,
        adjust=adjust if any(adjust) else (),
        counted=(),
    )
    return pad.with_round(index, pad.tally(index), sitting)


def _checked(game: _Table) -> _Table:
    game.check_coming()
    if isinstance(game, Pad) and game.current < len(game.rounds):
        game.check_round(game.current)
    return game


def _reseated_round(state: Round, seating: Sequence[int | None]) -> Round:
    return replace(
        state,
        dealt=tuple(() if old is None else state.dealt[old] for old in seating),
        board=state.board.reseated(seating),
        adjust=state.adjust and tuple(0 if old is None else state.adjust[old] for old in seating),
    )


def _reseated_tally(tally: Tally, seating: Sequence[int | None]) -> Tally:
    bids, tricks = tally
    return Tally(
        tuple(None if old is None else bids[old] for old in seating),
        tricks and tuple(0 if old is None else tricks[old] for old in seating),
    )
