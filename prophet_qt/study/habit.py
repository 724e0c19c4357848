"""What the expert has noticed in a person's latest games."""

from prophet_qt.bots.acquaintance.evidence import Choice, evidence
from prophet_qt.bots.acquaintance.tells import Tell, tell
from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.engine.game import Game
from prophet_qt.storage.book import games, rivalry
from prophet_qt.storage.book.database import Book

_ROUNDS = 60  # the latest, so that a habit that has been dropped is soon forgotten
_MOST_GAMES = 12


def habit_of(book: Book, person_id: str, checkpoint: Checkpoint) -> tuple[Tell | None, int]:
    """And the number of rounds that it rests on. Those in which a computer moved for the person are left out."""
    choices: list[Choice] = []
    rounds = 0
    for game_id in rivalry.latest_played(book, person_id, _MOST_GAMES):
        game = games.load(book, game_id).game
        assert isinstance(game, Game)
        for index, state in reversed(list(enumerate(game.rounds))):
            board = state.board
            helped = {board.moves[count][0] for count in state.stand_in_moves}
            for seat in set(board.playing) - helped if board.finished and not board.forehead else ():
                if game.lineup.players[seat].in_round(index).id == person_id:
                    checkpoint()
                    choices += evidence(board, seat).choices
                    rounds += 1
            if rounds == _ROUNDS:
                return tell(choices), rounds
    return tell(choices), rounds
