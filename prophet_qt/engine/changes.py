"""Changing the table in mid-game, for played games and score pads alike.

Each function returns the changed game, or raises ProphetError if it could not go on like that.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import TypeVar

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player, Predecessor, name_key
from prophet_qt.engine.roster import Sitting, next_dealer
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import MOST_ROUNDS, PAD_SEATS, SEATS
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.engine.scoring import AnyScoring

_AnyGame = TypeVar("_AnyGame", Game, Pad)


def rounds_begun(game: Game | Pad) -> int:
    """Who plays, and with how many cards, is settled for so many rounds. On a pad the first number begins a round."""
    if isinstance(game, Pad) and not game.begun(game.current):
        return game.current
    return len(game.rounds)


def with_player(game: _AnyGame, seat: int, player: Player) -> _AnyGame:
    """A new name, level, style or stand-in holds at once; being away or back holds from the next round."""
    players = list(game.lineup.players)
    if name_key(player.name) != name_key(players[seat].name):
        _check_name_is_free(player.name, players)
    moves = player.away != players[seat].away
    players[seat] = player
    changed = _with_lineup(game, replace(game.lineup, players=tuple(players)))
    return _reseated(changed, seat) if moves else changed


def joined(game: _AnyGame, seat: int, player: Player) -> _AnyGame:
    """From the next round `player` sits at `seat`. Those from that seat on move up by one."""
    old: Lineup = game.lineup
    _check_name_is_free(player.name, old.players)
    if seat not in range(old.seats + 1):
        raise ProphetError(Message("A newcomer's seat must be from 0 to {last}.", last=old.seats))
    if game.ended or rounds_begun(game) == len(old.hand_sizes):
        raise ProphetError(Message("There is no round left to join. Make the game longer first."))
    seating = [*range(seat), None, *range(seat, old.seats)]
    # Everybody keeps their face, although it may go by the seat.
    players = [replace(each, avatar=old.avatar(at)) for at, each in enumerate(old.players)]
    free_avatar = min(set(range(old.seats + 1)) - {each.avatar for each in players})
    players.insert(seat, replace(player, avatar=free_avatar) if player.avatar is None else player)
    lineup = Lineup(replace(old.rules, hands=old.hand_sizes), tuple(players), seating.index(old.first_dealer))
    return _reseated(_with_lineup(_with_seating(game, seating), lineup), seat)


def taken_over(game: _AnyGame, seat: int, player: Player) -> _AnyGame:
    """`player` gets the seat with its points, and any cards at once. A round belongs to whoever bid in it."""
    old: Lineup = game.lineup
    _check_name_is_free(player.name, old.players)
    if game.finished:
        raise ProphetError(Message("The game is over, so there is no seat to take over."))
    if player.avatar is None:
        player = replace(player, avatar=min(set(range(old.seats + 1)) - set(map(old.avatar, range(old.seats)))))
    successor = replace(player, start=old.players[seat].start, before=_predecessors(game, seat, player))
    return with_player(game, seat, successor)


def _predecessors(game: Game | Pad, seat: int, successor: Player) -> tuple[Predecessor, ...]:
    """Whoever leaves without having bid is not among them, and can hand the seat back without a trace."""
    leaving, until = game.lineup.players[seat], _next_to_bid_in(game, seat)
    earlier = leaving.before
    since = earlier[-1].until if earlier else 0
    if any(line.bids[seat] is not None for line in game.scoresheet().lines[since:until]):
        gone = Player(leaving.name, leaving.level, leaving.style, game.lineup.avatar(seat), id=leaving.id)
        return (*earlier, Predecessor(gone, until))
    return earlier[:-1] if earlier and name_key(earlier[-1].player.name) == name_key(successor.name) else earlier


def _next_to_bid_in(game: Game | Pad, seat: int) -> int:
    index = game.current if isinstance(game, Pad) else len(game.rounds) - 1
    return index + (game.scoresheet().lines[index].bids[seat] is not None)


def has_taken_part(game: Game | Pad, seat: int) -> bool:
    """Whether the seat has had cards or points in a round that has begun."""
    sittings = replace(game, ended=False).scoresheet().sittings[: rounds_begun(game)]
    return any(seat not in each.out or each.adjustment(seat) for each in sittings)


def removed(game: _AnyGame, seat: int) -> _AnyGame:
    """Take back a join. Hands that followed the rules' schedule until they shrank for it grow back."""
    old: Lineup = game.lineup
    if has_taken_part(game, seat):
        raise ProphetError(Message("{name} has already played, and can only sit out.", name=old.names[seat]))
    staying = [each for each in range(old.seats) if each != seat]
    without = with_player(game, seat, replace(old.players[seat], away=True))
    if isinstance(without, Pad) and rounds_begun(without) < len(without.rounds):
        without = _reseat_waiting_round(without, seat)  # also if they were away, and meant to play just this round
    players = tuple(replace(old.players[each], avatar=old.avatar(each)) for each in staying)
    first_dealer = next((new for new, each in enumerate(staying) if each >= old.first_dealer), 0)
    lineup = Lineup(replace(old.rules, hands=old.hand_sizes), players, first_dealer)
    smaller = _with_lineup(_with_seating(without, staying), lineup)
    return _checked(_grown_back(smaller, _playing(old)))


def with_coming(game: _AnyGame, hands: Sequence[int]) -> _AnyGame:
    """Shorten or extend the game: these are the hand sizes of the rounds that have not begun."""
    if isinstance(game, Pad) and not hands:
        game = replace(game, rounds=game.rounds[: rounds_begun(game)])
    if not 1 <= rounds_begun(game) + len(hands) <= MOST_ROUNDS:
        raise ProphetError(Message("A game has 1 to {limit} rounds.", limit=MOST_ROUNDS))
    return _checked(_with_hands(game, (*game.lineup.hand_sizes[: rounds_begun(game)], *hands)))


def rewound(game: Game, round_index: int, moves: int) -> Game:
    """As `Game.rewound`. Rounds that are dealt again may have to shrink, if somebody has come since."""
    earlier = _rebid(game.rewound(round_index, moves))
    try:
        return _checked(earlier)
    except ProphetError:
        lineup = earlier.lineup
        return _checked(_with_hands(earlier, _shrunk(lineup, round_index + 1, _playing(lineup))))


def _rebid(game: _AnyGame) -> _AnyGame:
    players = [_handed_over_by(each, _next_to_bid_in(game, seat)) for seat, each in enumerate(game.lineup.players)]
    return replace(game, lineup=replace(game.lineup, players=tuple(players)))


def _handed_over_by(player: Player, index: int) -> Player:
    """A round that is bid again belongs to whoever has the seat now."""
    starts = [0, *(each.until for each in player.before)]
    kept = (each for each, start in zip(player.before, starts, strict=False) if start < index)
    return replace(player, before=tuple(replace(each, until=min(each.until, index)) for each in kept))


def reordered(game: _AnyGame, order: Sequence[int]) -> _AnyGame:
    """`order` has the seats as they are to follow each other clockwise. Rounds that have begun keep their order."""
    old: Lineup = game.lineup
    if sorted(order) != list(range(old.seats)):
        raise ProphetError(Message("An order of the seats names each of them once."))
    if isinstance(game, Game) and game.round.board.moves and not game.round.board.finished:
        raise ProphetError(Message("Seats can be changed between rounds. This one has begun."))
    players = tuple(replace(old.players[seat], avatar=old.avatar(seat)) for seat in order)
    moved = _with_lineup(_with_seating(game, order), Lineup(old.rules, players, order.index(old.first_dealer)))
    if isinstance(game, Game):
        return _in_new_order(moved)
    lines = replace(game, ended=False).scoresheet().lines[: rounds_begun(game)]
    return _with_dealers(moved, [order.index(line.dealer) for line in lines])


def _in_new_order(game: Game) -> Game:
    """A round that is only dealt follows the new order."""
    state = game.round if game.round.board.moves else replace(game.round, board=replace(game.round.board, circle=()))
    return replace(game, rounds=(*game.rounds[:-1], state))


def _with_dealers(pad: Pad, dealers: Sequence[int]) -> Pad:
    """These dealt the rounds that have begun. A round that is still waiting follows the new order."""
    sittings = [replace(each, circle=()) for each in pad.sittings]
    for index, dealer in enumerate(dealers):
        sitting = pad.sittings[index]
        usual = next_dealer(pad.lineup, dealers[index - 1] if index else None, sitting.out)
        sittings[index] = replace(sitting, dealer=None if dealer == usual or dealer in sitting.out else dealer)
    return _checked(replace(pad, sittings=tuple(sittings)))


def redealt(game: _AnyGame) -> _AnyGame:
    """The round under way starts again with the same dealer. Points on or off stay."""
    if game.finished or (isinstance(game, Game) and game.round.board.finished):
        raise ProphetError(Message("No round is under way."))
    if isinstance(game, Pad):
        index = game.current
        sitting = replace(game.sitting(index), counted=(), as_played=False, trump=None, trump_noted=False, circle=())
        return _rebid(game.with_round(index, Tally((None,) * game.lineup.seats), sitting))
    thrown_in, board, index = game.round, game.round.board, len(game.rounds) - 1
    rng = Random(f"deal {game.seed} {index} after {thrown_in.dealt} {board.turned}")
    fresh = Round.shuffled(board.rules, index, board.dealer, board.seats, board.cards, rng, board.out)
    return _rebid(replace(game, rounds=(*game.rounds[:-1], replace(fresh, adjust=thrown_in.adjust))))


def rescored(game: _AnyGame, scoring: AnyScoring) -> _AnyGame:
    """All rounds count by this scoring, the finished ones too. A latecomer's start is worked out again."""
    before = replace(game, ended=False).scoresheet()
    changed = _with_lineup(game, replace(game.lineup, rules=replace(game.lineup.rules, scoring=scoring)))
    for index, seat in product(range(len(game.rounds)), range(game.lineup.seats)):
        if game.lineup.players[seat].start == "zero" or seat in before.sittings[index].out:
            continue
        after = replace(changed, ended=False).scoresheet()
        if more := after.start_due(seat, index) - before.start_due(seat, index):
            changed = _with_sitting(changed, index, after.sittings[index].added(seat, more, game.lineup.seats))
    return changed


def with_pack(pad: Pad, deck: int | None) -> Pad:
    """The table takes a larger pack. Rounds that used up the smaller one stay without a trump."""
    rules = pad.lineup.rules
    if rules.deck is None or (deck is not None and deck < rules.deck):
        raise ProphetError(Message("In mid-game the pack can only grow."))
    larger = replace(pad, lineup=replace(pad.lineup, rules=replace(rules, deck=deck, hands=pad.lineup.hand_sizes)))
    for index, line in enumerate(replace(pad, ended=False).scoresheet().lines[: rounds_begun(pad)]):
        if line.trump_known and rules.trump == "turned":
            larger = _with_sitting(larger, index, replace(pad.sittings[index], trump=line.trump, trump_noted=True))
    return larger


def _with_sitting(game: _AnyGame, index: int, sitting: Sitting) -> _AnyGame:
    if isinstance(game, Pad):
        return replace(game, sittings=(*game.sittings[:index], sitting, *game.sittings[index + 1 :]))
    state = replace(game.rounds[index], adjust=sitting.adjust)
    return replace(game, rounds=(*game.rounds[:index], state, *game.rounds[index + 1 :]))


def ended(game: _AnyGame) -> _AnyGame:
    """The game ends after its last finished round."""
    if not game.scoresheet().finished_lines:
        raise ProphetError(Message("No round is finished yet, so there is no result."))
    return game if game.finished else replace(game, ended=True)


def carried_on(game: _AnyGame) -> _AnyGame:
    """Take back an early end."""
    return _checked(replace(game, ended=False))


def _check_name_is_free(name: str, players: Sequence[Player]) -> None:
    if name_key(name) in {name_key(each.name) for each in players}:
        raise ProphetError(Message("There is already a player called {name}.", name=name))


def _with_seating(game: _AnyGame, seating: Sequence[int | None]) -> _AnyGame:
    """`seating` gives each new seat's old number, or None for a newcomer. The lineup has yet to follow."""
    if isinstance(game, Game):
        return replace(game, rounds=tuple(_reseated_round(each, seating) for each in game.rounds))
    tallies = tuple(_reseated_tally(each, seating) for each in game.rounds)
    return replace(game, rounds=tallies, sittings=tuple(each.reseated(seating) for each in game.sittings))


def _with_lineup(game: _AnyGame, lineup: Lineup) -> _AnyGame:
    if isinstance(game, Pad) or lineup.rules == game.lineup.rules:
        return replace(game, lineup=lineup)
    rounds = tuple(replace(each, board=replace(each.board, rules=lineup.rules)) for each in game.rounds)
    return replace(game, lineup=lineup, rounds=rounds)


def _with_hands(game: _AnyGame, hands: tuple[int, ...]) -> _AnyGame:
    if hands == game.lineup.hand_sizes:
        return game
    return _with_lineup(game, replace(game.lineup, rules=replace(game.lineup.rules, hands=hands)))


def _reseated(game: _AnyGame, seat: int) -> _AnyGame:
    """The player at `seat` has just come or gone. The coming hands shrink if the pack needs it."""
    lineup, begun = game.lineup, rounds_begun(game)
    _check_numbers(game)
    if seat not in lineup.away and not _dealt_so_before(game):
        game = _with_hands(game, _shrunk(lineup, begun, _playing(lineup)))
    if isinstance(game, Pad) and begun < len(game.rounds):
        game = _reseat_waiting_round(game, seat)
    return _checked(game)


def _check_numbers(game: Game | Pad) -> None:
    """Also in the last round, since the game may yet be extended, or a move taken back."""
    allowed = PAD_SEATS if isinstance(game, Pad) else SEATS
    if _playing(game.lineup) < allowed[0]:
        raise ProphetError(Message("At least two must go on playing. You can end the game instead."))
    if _playing(game.lineup) > allowed[-1]:
        raise ProphetError(Message("The table is full: {most} can play at a time.", most=allowed[-1]))


def _dealt_so_before(game: Game | Pad) -> bool:
    """Whether the coming hands were meant for so many: a family may deal out the whole pack on purpose."""
    lineup, sheet, begun = game.lineup, game.scoresheet(), rounds_begun(game)
    most = max((lineup.seats - len(sitting.out) for sitting in sheet.sittings[:begun]), default=0)
    limit = lineup.rules.hand_limit(_playing(lineup))
    return _playing(lineup) <= most and all(cards <= limit for cards in lineup.hand_sizes[begun:])


def _playing(lineup: Lineup) -> int:
    return lineup.seats - len(lineup.away)


def _grown_back(game: _AnyGame, crowd: int) -> _AnyGame:
    """With the schedule's hands, if the present ones are just those cut down for a crowd of so many."""
    lineup, begun = game.lineup, rounds_begun(game)
    try:
        scheduled = replace(lineup, rules=replace(lineup.rules, hands=None))
    except ProphetError:  # these rules have no schedule for so many
        return game
    return _with_lineup(game, scheduled) if _shrunk(scheduled, begun, crowd) == lineup.hand_sizes else game


def _shrunk(lineup: Lineup, begun: int, players: int) -> tuple[int, ...]:
    """The hand sizes, with those of the rounds to come cut down to the pack."""
    rules, sizes = lineup.rules, lineup.hand_sizes
    if rules.deck is None:
        return sizes
    to_deal = rules.deck - 1 if rules.trump == "turned" else rules.deck
    return (*sizes[:begun], *(min(cards, to_deal // max(players, 1)) for cards in sizes[begun:]))


def _reseat_waiting_round(pad: Pad, seat: int) -> Pad:
    """What was already noted for it stays. A latecomer's start comes and goes with them."""
    index = pad.current
    sitting = pad.seating(index, pad.sittings[index], seat, out=seat in pad.lineup.away)
    return replace(pad, sittings=(*pad.sittings[:index], sitting))


def _checked(game: _AnyGame) -> _AnyGame:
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
