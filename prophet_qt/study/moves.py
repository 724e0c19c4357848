"""A bid or a card, as JSON."""

from typing import Any

from prophet_qt.engine.cards import Card, Move
from prophet_qt.storage import reading


def read_move(value: Any, field: str) -> Move:
    is_card = isinstance(value, str) and not value.strip().isdigit()
    return Card.parse(value) if is_card else reading.number(value, field)


def write_move(move: Move) -> int | str:
    return str(move) if isinstance(move, Card) else move
