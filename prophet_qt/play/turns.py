"""Whose move it is, and what can be taken back. Pure functions of a game."""

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card
from prophet_qt.engine.game import Game
from prophet_qt.engine.round import Round
from prophet_qt.play import snapshot
from prophet_qt.play.snapshot import Step


def people_at_table(game: Game) -> tuple[int, ...]:
    return snapshot.people_at_table(game.lineup, game.round.board)


def is_shared(game: Game) -> bool:
    return len(people_at_table(game)) > 1


def next_step(game: Game, play_forced: bool, sharing: str) -> Step:
    board = game.round.board
    if game.finished:
        return Step.GAME_OVER
    if board.finished:
        return Step.ROUND_OVER
    if game.lineup.players[board.turn].plays_at:
        return Step.FORCED if _openly_forced(board) else Step.THINK
    if is_shared(game):  # among people, a card that plays itself gives away that it was forced
        forced = _is_made_for_them(game.round, sharing)
    else:
        forced = (board.forehead and not board.bidding) or (play_forced and len(game.round.legal_moves()) == 1)
    if forced:
        return Step.FORCED
    return Step.BID if board.bidding else Step.PLAY


def last_decision(game: Game, sharing: str) -> tuple[int, int] | None:
    """The round and the number of moves before the last real choice of a person at the table."""
    if game.finished:
        return None
    people, shared = people_at_table(game), is_shared(game)
    for index, state in reversed(list(enumerate(game.rounds))):
        for count, (seat, _) in reversed(list(enumerate(state.board.moves))):
            if seat in people and count not in state.stand_in_moves:
                before = state.rewound(count)
                forced = _is_made_for_them(before, sharing) if shared else len(before.legal_moves()) == 1
                if not forced:
                    return index, count
    return None


def shown_since(game: Game, round_index: int, moves: int) -> bool:
    """Whether a card has been shown after so many moves of that round."""
    later = game.rounds[round_index].board.moves[moves:]
    return round_index < len(game.rounds) - 1 or any(isinstance(move, Card) for _, move in later)


def _is_made_for_them(state: Round, sharing: str) -> bool:
    return len(state.legal_moves()) == 1 if sharing == "only_card" else _openly_forced(state.board)


def _openly_forced(board: Board) -> bool:
    """Everybody knows that there is only one move."""
    return len(board.legal_bids()) == 1 if board.bidding else board.held(board.turn) == 1
