"""The work after a game: its grade, each person's skill, and the score of a deal of the day. It takes seconds."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.coach.grading import grade_reviews
from prophet_qt.coach.rating import GameGrade, Skill
from prophet_qt.coach.review import RoundReview, review_game
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import archive, gamefile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.people import Family
from prophet_qt.storage.writing import WriteError
from prophet_qt.study import daily, grades
from prophet_qt.study.grades import Graded
from prophet_qt.study.records import Owner

Progress = Callable[[int, int], object]  # rounds done, and of how many


@dataclass(frozen=True)
class Report:
    counts: bool
    grades: dict[int, GameGrade]  # by seat
    skills: dict[int, Skill | None]


def report(
    saved: SavedGame, family: Family, problems: list[Message], checkpoint: Checkpoint, progress: Progress
) -> Report:
    graded, owners = grade(saved, problems, checkpoint, progress), _owners(saved)
    return Report(
        graded.counts,
        {seat: graded.grades[owner] for seat, owner in owners.items()},
        {seat: grades.skill(owner.today(family), family, problems) for seat, owner in owners.items()},
    )


def grade(
    saved: SavedGame, problems: list[Message], checkpoint: Checkpoint, progress: Progress = lambda done, total: None
) -> Graded:
    """Kept for the games of the history. Of two endings of one game the first counts, unless it was an early end."""
    game, key, owners = saved.game, grades.key_of(saved), _owners(saved)
    assert isinstance(game, Game)
    known, ending = grades.SHELF.get(key, problems), _ending(game)
    if known and known.ending == ending and _fits(known, game, owners):
        return known

    def reviews(seats_done: int, seat: int) -> Iterator[RoundReview]:
        """One at a time, since the deals behind them take much memory."""
        for each in review_game(game, seat, checkpoint):
            yield each
            progress(seats_done * len(game.rounds) + each.index + 1, len(owners) * len(game.rounds))

    by_owner = {owner: grade_reviews(reviews(done, seat)) for done, (seat, owner) in enumerate(owners.items())}
    graded = Graded(ending, game.ended, grades.why_not_counted(saved) is None, by_owner)
    is_second_ending = known and known.ending != ending and not known.ended
    if is_second_ending or not archive.find(saved, gamefile.encode(saved)):
        return replace(graded, counts=False)
    try:
        grades.SHELF.put(key, graded)
    except WriteError as error:  # the next start tries again
        problems.append(error.message)
    return graded


def catch_up(problems: list[Message], checkpoint: Checkpoint) -> None:
    """Whatever a quit or another game has interrupted."""
    for path in grades.ungraded():
        checkpoint()
        with suppress(ProphetError):  # whoever opens that game is told
            saved = gamefile.load(path)
            if isinstance(saved.game, Game) and saved.game.finished and not _is_graded_for_good(saved, problems):
                daily.settle(saved, problems, checkpoint)
                grade(saved, problems, checkpoint)


def _is_graded_for_good(saved: SavedGame, problems: list[Message]) -> bool:
    known = grades.SHELF.get(grades.key_of(saved), problems)
    return known is not None and not known.ended


def _fits(graded: Graded, game: Game, owners: dict[int, Owner]) -> bool:
    """Whether it is about these people, and its slips are moves that they made."""
    made = {
        (owners[seat], index, count, move)
        for index, state in enumerate(game.rounds)
        for count, (seat, move) in enumerate(state.board.moves)
        if seat in owners
    }
    return graded.grades.keys() == set(owners.values()) and all(
        (owner, slip.round_index, slip.moves_before, slip.move) in made
        for owner, grade in graded.grades.items()
        for slip in grade.slips
    )


def _owners(saved: SavedGame) -> dict[int, Owner]:
    lineup = saved.game.lineup
    return {seat: Owner(lineup.names[seat].strip(), saved.started) for seat in lineup.people}


def _ending(game: Game) -> str:
    return f"{zlib.crc32(repr([state.board.moves for state in game.rounds]).encode()):08x}"
