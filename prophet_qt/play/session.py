"""A game at the table: what happens next, and who may look."""

from dataclasses import dataclass
from enum import Enum, auto

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.view import View
from prophet_qt.play.autosave import Autosave


class Step(Enum):
    CURTAIN = auto()  # the computer must change hands
    BID = auto()
    PLAY = auto()
    THINK = auto()  # a computer player's turn
    FORCED = auto()  # everybody knows that there is one move, so it is made for the player
    ROUND_OVER = auto()
    GAME_OVER = auto()


@dataclass(frozen=True)
class Prompt:
    step: Step
    seat: int
    revision: int  # an answer to an earlier prompt is dropped


class Session:
    def __init__(self, autosave: Autosave) -> None:
        self.autosave = autosave
        self._revision = 0
        self._viewer: int | None = None  # the person at the screen
        self._hide_hands()

    @property
    def game(self) -> Game:
        game = self.autosave.saved.game
        assert isinstance(game, Game)
        return game

    @property
    def lineup(self) -> Lineup:
        return self.game.lineup

    @property
    def shared(self) -> bool:
        """Whether several people pass the computer round."""
        return len(self.lineup.people) > 1

    @property
    def prompt(self) -> Prompt:
        return Prompt(self._step(), self.game.round.board.turn, self._revision)

    def _step(self) -> Step:
        board = self.game.round.board
        if board.finished:
            return Step.GAME_OVER if self.game.finished else Step.ROUND_OVER
        if not self.lineup.players[board.turn].is_person:
            return Step.FORCED if _openly_forced(board) else Step.THINK
        if _openly_forced(board) and (self.shared or (board.forehead and not board.bidding)):
            return Step.FORCED
        if self._viewer != board.turn:
            return Step.CURTAIN
        return Step.BID if board.bidding else Step.PLAY

    def view(self) -> View:
        """What the screen may show."""
        return self.game.round.view(None if self._step() is Step.CURTAIN else self._viewer)

    def computer_view(self) -> View:
        assert self._step() is Step.THINK
        return self.game.round.view(self.game.round.board.turn)

    def move(self, prompt: Prompt, move: Move) -> bool:
        """Commit and save a move. False if the prompt is stale; IllegalMoveError if the rules forbid it."""
        return self._answers(prompt, Step.BID, Step.PLAY, Step.THINK) and self._commit(self.game.after(move))

    def proceed(self, prompt: Prompt) -> bool:
        """Answer a prompt that offers no choice."""
        if self._answers(prompt, Step.FORCED):
            return self._commit(self.game.after(self.game.round.legal_moves()[0]))
        if self._answers(prompt, Step.ROUND_OVER):
            self._hide_hands()
            return self._commit(self.game.dealt())
        if self._answers(prompt, Step.CURTAIN):
            self._viewer = prompt.seat
            self._revision += 1
            return True
        return False

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    def undo(self) -> bool:
        if (decision := self._last_decision()) is None:
            return False
        self._hide_hands()
        return self._commit(self.game.rewound(*decision), used_undo=True)

    def _last_decision(self) -> tuple[int, int] | None:
        if self.game.finished:
            return None
        people = self.lineup.people
        for index, state in reversed(list(enumerate(self.game.rounds))):
            for count, (seat, _) in reversed(list(enumerate(state.board.moves))):
                if seat in people:
                    before = state.rewound(count)
                    # Among people, skipping a card would give away that it was forced.
                    if not _openly_forced(before.board) if self.shared else len(before.legal_moves()) > 1:
                        return index, count
        return None

    def _answers(self, prompt: Prompt, *steps: Step) -> bool:
        return prompt == self.prompt and prompt.step in steps

    def _commit(self, game: Game, **marks: bool) -> bool:
        self._revision += 1
        self.autosave.change(game=game, **marks)
        return True

    def _hide_hands(self) -> None:
        people = self.lineup.people
        self._viewer = people[0] if len(people) == 1 else None


def _openly_forced(board: Board) -> bool:
    return len(board.legal_bids()) == 1 if board.bidding else board.held(board.turn) == 1
