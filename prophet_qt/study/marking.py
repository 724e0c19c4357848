"""The work after a game: its grade, each person's skill, and the score of a deal of the day. It takes seconds."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.coach.grading import grade_reviews
from prophet_qt.coach.rating import GameGrade, Skill
from prophet_qt.coach.review import RoundReview, review_game
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.book import Book, games
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.writing import WriteError
from prophet_qt.study import daily, grades

Progress = Callable[[int, int], object]  # rounds done, and of how many


@dataclass(frozen=True)
class Report:
    counts: bool
    grades: dict[int, GameGrade]  # by seat, of the person who owns its result
    skills: dict[int, Skill | None]


def report(book: Book, saved: SavedGame, problems: list[Message], checkpoint: Checkpoint, progress: Progress) -> Report:
    by_person, sheet = grade(book, saved, problems, checkpoint, progress), saved.game.scoresheet()
    owners = {seat: sheet.owner(seat).id for seat in range(sheet.lineup.seats) if sheet.owner(seat).is_person}
    return Report(
        games.counts(book, saved.id) and grades.why_not_counted(saved) is None,
        {seat: by_person[owner] for seat, owner in owners.items()},
        {seat: grades.skill(book, owner) for seat, owner in owners.items()},
    )


def grade(
    book: Book,
    saved: SavedGame,
    problems: list[Message],
    checkpoint: Checkpoint,
    progress: Progress = lambda done, total: None,
) -> dict[str, GameGrade]:
    """By person, each for the rounds that they played. The game's players must have ids."""
    game, seats = saved.game, defaultdict(set)
    assert isinstance(game, Game)
    for seat, holder in enumerate(game.lineup.players):
        for player in holder.holders:
            if player.is_person:
                seats[player.id].add(seat)
    known = grades.kept(book, saved)
    missing = [person for person in seats if person not in known]

    def reviews(people_done: int, person: str) -> Iterator[RoundReview]:
        """One at a time, since the deals behind them take much memory."""
        for seat in seats[person]:
            for each in review_game(game, seat, checkpoint):
                if game.lineup.players[seat].in_round(each.index).id == person:
                    yield each
                progress(people_done * len(game.rounds) + each.index + 1, len(missing) * len(game.rounds))

    new = {person: grade_reviews(reviews(done, person), saved.hinted) for done, person in enumerate(missing)}
    try:
        if new:
            grades.keep(book, saved, new, grades.why_not_counted(saved) is None)
    except WriteError as error:  # the next start tries again
        problems.append(error.message)
    return known | new


def catch_up(book: Book, problems: list[Message], checkpoint: Checkpoint) -> None:
    """Whatever a quit or another game has interrupted."""
    for game_id in grades.ungraded(book):
        checkpoint()
        with suppress(ProphetError):  # whoever opens that game is told
            saved = games.load(book, game_id)
            daily.settle(book, saved, checkpoint)
            grade(book, saved, problems, checkpoint)
