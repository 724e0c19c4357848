"""The free choices of a finished round, each with all that its player could see."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from prophet_qt.bots.acquaintance.traits import CARD_TRAITS, SITUATIONS, Traits, situation
from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.network.layers import Question
from prophet_qt.bots.network.policy import Head
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Floats, Ints, count, higher_than
from prophet_qt.bots.simulation.choices import Choices
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.board import Board
from prophet_qt.engine.view import View


@dataclass(frozen=True)
class Choice:
    situation: int
    instincts: Floats  # the mimic's scores, by head and legal move
    traits: Floats  # by legal move and trait
    made: int  # which of the moves

    @property
    def is_bid(self) -> bool:
        return self.situation == SITUATIONS


@dataclass(frozen=True)
class Pick:
    """Of one among several cards that are worth the same."""

    occasion: int
    highest: bool
    lowest: bool
    among: int


@dataclass(frozen=True)
class Evidence:
    choices: list[Choice]
    picks: list[Pick]


@lru_cache(maxsize=256)
def evidence(board: Board, seat: int) -> Evidence:
    """A forehead round tells nothing of how somebody plays a hand."""
    seen = Evidence([], [])
    if board.forehead or seat in board.out:
        return seen
    mover = board.order.index(seat)
    for before, move in _replayed(board):
        if before.turn[0] != mover or (before.tricks_left == 1 and not before.bidding):
            continue
        choices = Choices.of(before)
        place = choices.place_of(move)
        if choices.counts()[0] > 1:
            seen.choices.append(_choice(before, choices, int(place[0])))
        if not before.bidding and count(before.legal_cards())[0] > len(choices.moves):
            occasion, highest, lowest, among = (each[0] for each in picked(before, choices.at(place), move))
            if among > 1:
                seen.picks.append(Pick(int(occasion), bool(highest), bool(lowest), int(among)))
    return seen


@lru_cache(maxsize=32)
def _replayed(board: Board) -> list[tuple[Batch, int]]:
    return Position(View(board, board.dealer).compact()).past


def picked(batch: Batch, listed: Ints, card: int) -> tuple[np.ndarray, ...]:
    """The fields of a Pick, by round. `listed` stands for the card among the Choices."""
    equals = batch.equals(listed)
    loses = batch.beating() >> card & 1 == 0
    return 2 * situation(batch) + loses, listed == card, equals & ~higher_than(np.array(2 << card)) == 0, count(equals)


def _choice(batch: Batch, choices: Choices, place: int) -> Choice:
    mimic, question, traits = shipped_network().mimic, Question.of(batch, choices), Traits.of(batch, choices)
    hidden, legal = mimic.hidden(question.features), choices.valid[:, 0]
    instincts = np.array([mimic.read(hidden, question, head)[legal, 0] for head in Head])
    amounts = traits.of_choices if traits.bidding else CARD_TRAITS[traits.of_choices]
    return Choice(int(traits.situation[0]), instincts, amounts[legal, 0], int(legal[:place].sum()))
