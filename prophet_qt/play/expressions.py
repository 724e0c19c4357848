"""What a seat's face shows. It is read from the board alone, so that no face can give a card away."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prophet_qt.engine.board import Board


class Expression(StrEnum):
    WAITING = "waiting"
    THINKING = "thinking"
    PLEASED = "pleased"
    DISMAYED = "dismayed"


def expression(board: Board, seat: int, trick_lies: bool = False) -> Expression:
    """`trick_lies` says that the last finished trick is still on the table."""
    if seat in board.out:
        return Expression.WAITING
    if board.finished:
        return _verdict(board, seat)
    if trick_lies:
        return _after_trick(board, seat)
    if board.forehead and not board.bidding:
        return _as_the_cards_come_down(board, seat)
    return Expression.THINKING if seat == board.turn else Expression.WAITING


def _verdict(board: Board, seat: int) -> Expression:
    return Expression.PLEASED if board.need(seat) == 0 else Expression.DISMAYED


def _after_trick(board: Board, seat: int) -> Expression:
    need, tricks_left = board.need(seat), board.cards - len(board.tricks)
    if seat == board.tricks[-1].winner:
        return Expression.DISMAYED if need < 0 else Expression.PLEASED if need <= tricks_left else Expression.WAITING
    return Expression.DISMAYED if need == tricks_left + 1 else Expression.WAITING


def _as_the_cards_come_down(board: Board, seat: int) -> Expression:
    """A beaten card settles its bid, and the best so far keeps its owner guessing. The last waits for the verdict."""
    down = replace(board.trick, plays=(), best=None)
    for player, card in board.trick.plays[: len(board.playing) - 1]:
        down = down.add(player, card, board.trump)
    if seat not in dict(down.plays):
        return Expression.WAITING
    return Expression.THINKING if seat == down.winner else _verdict(board, seat)
