"""Whole games between the levels with every decision analysed, kept on disk so that one run serves all figures."""

import pickle
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from random import Random

from prophet_qt.bots.levels import choose
from prophet_qt.coach.review import RoundReview, Verdict, review_game
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import LEVELS, Player
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring

_NAMES = ("Delphi", "Sibylle", "Merlin", "Pythia", "Mimir", "Kassandra")
# Rules, seats, and how many of them sit the game out.
_OTHER_TABLES = (
    (Rules(hook=True, opener="left_of_dealer", must_trump=False, forehead=False, scoring="penalty"), 4, 0),
    (Rules(scoring="tens", max_cards=5), 5, 1),
    (Rules(deck=52, hands=(9, 6, 3, 1), hook=True, trump="rotating", scoring="squares"), 4, 0),
    (Rules(hands=(7, 5, 3, 2, 1), scoring=Scoring(bonus=5, per_trick=1, zero_per_card=1)), 4, 0),
    (Rules(hands=(5, 4, 3, 1), trump=(None,), scoring=Scoring(bonus=10, per_trick=3, per_off=-3)), 6, 0),
    (Rules(hands=(8, 6, 4, 2), scoring=Scoring(bonus=1, per_trick=4, miss_per_trick=4)), 2, 0),
)


@dataclass(frozen=True)
class Analysed:
    game: Game
    reviews: dict[int, list[RoundReview]]  # by seat
    seconds: dict[int, float]  # of CPU, to review each seat

    def level(self, seat: int) -> str:
        return self.game.lineup.players[seat].level or ""

    def decisions(self) -> Iterator[tuple[Verdict, Round]]:
        """Each with the round as it really went."""
        for reviews in self.reviews.values():
            for each in reviews:
                yield from ((verdict, self.game.rounds[each.index]) for verdict in each.verdicts)


def default_games(count: int, seed: int, folder: Path) -> Iterator[Analysed]:
    """Three of the four levels in turn, by the default rules."""
    tables = list(combinations(LEVELS, 3))
    for number in range(seed, seed + count):
        levels = Random(number).sample(tables[number % len(tables)], 3)
        yield _kept(folder / f"default-{number}.pickle", Lineup(Rules(), _players(levels, away=0)), number)


def other_games(count: int, seed: int, folder: Path) -> Iterator[Analysed]:
    """Other rules, scorings and numbers of players."""
    for number in range(seed, seed + count):
        rules, seats, away = _OTHER_TABLES[number % len(_OTHER_TABLES)]
        levels = [LEVELS[-1 - seat % len(LEVELS)] for seat in range(seats)]
        yield _kept(folder / f"other-{number}.pickle", Lineup(rules, _players(levels, away)), number)


def _players(levels: list[str], away: int) -> tuple[Player, ...]:
    players = [Player(name, level) for name, level in zip(_NAMES, levels[: len(levels) - away], strict=False)]
    players[1:1] = [Player(f"Absent {number}", away=True) for number in range(away)]
    return tuple(players)


def _kept(path: Path, lineup: Lineup, seed: int) -> Analysed:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(_analysed(_played(lineup, seed))))
        unfinished.replace(path)
    kept: Analysed = pickle.loads(path.read_bytes())
    return kept


def _played(lineup: Lineup, seed: int) -> Game:
    game = Game.start(lineup, seed)
    while not game.finished:
        if game.round.board.finished:
            game = game.dealt()
        legal, seat = game.round.legal_moves(), game.round.board.turn
        level = lineup.players[seat].level or ""
        # The analysis has seed 0: with another, the expert does not imagine the deals that it is judged by.
        game = game.after(legal[0] if len(legal) == 1 else choose(game.view(seat), level, seed=1))
    return game


def _analysed(game: Game) -> Analysed:
    reviews, seconds = {}, {}
    for seat in game.round.board.playing:
        started = time.process_time()
        reviews[seat] = list(review_game(game, seat))
        seconds[seat] = time.process_time() - started
    return Analysed(game, reviews, seconds)
