"""How long a game will take. The times that people need are rough guesses, in seconds."""

from prophet_qt.engine.lineup import Lineup
from prophet_qt.play.pace import Pace

_BID, _CARD, _BETWEEN_ROUNDS, _HAND_OVER = 6, 3, 6, 4
_REAL_CARD, _REAL_BID, _REAL_SHUFFLE = 5, 8, 45  # a real card is also dealt and sorted


def minutes_on_screen(lineup: Lineup, pace: Pace, passing: bool) -> int:
    """`passing`: people hand the computer on for each move."""
    rounds, tricks, people = len(lineup.hand_sizes), sum(lineup.hand_sizes), len(lineup.people)
    seconds = rounds * (people * _BID + _BETWEEN_ROUNDS) + tricks * (people * _CARD + pace.trick / 1000)
    seconds += (rounds + tricks) * (lineup.seats - people) * pace.turn / 1000
    if passing and people > 1:
        seconds += (rounds + tricks) * people * _HAND_OVER
    return _roughly(seconds)


def minutes_with_real_cards(lineup: Lineup) -> int:
    rounds, tricks = len(lineup.hand_sizes), sum(lineup.hand_sizes)
    return _roughly(rounds * _REAL_SHUFFLE + lineup.seats * (rounds * _REAL_BID + tricks * _REAL_CARD))


def _roughly(seconds: float) -> int:
    minutes = max(1, round(seconds / 60))
    return minutes if minutes <= 15 else 5 * round(minutes / 5)
