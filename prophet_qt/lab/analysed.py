"""Whole games with the coach's analysis of each decision, kept on disk so that one run serves all figures."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from random import Random

from prophet_qt.bots.analysis import Prospect, analyse
from prophet_qt.bots.levels import choose
from prophet_qt.cli.protocol import read_move, write_move
from prophet_qt.coach import certain, judge
from prophet_qt.coach.review import Verdict
from prophet_qt.engine.board import Board
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import LEVELS, Player
from prophet_qt.engine.rules import Rules

PUPIL = "pupil"  # makes every move that the coach advises
_NAMES = ("Anna", "Sibylle", "Merlin", "Pythia", "Mimir")


@dataclass(frozen=True)
class Decision:
    player: str  # a level, or PUPIL
    verdict: Verdict
    end: Board  # of its round


@dataclass(frozen=True)
class Analysed:
    decisions: list[Decision]  # the real choices, in order of play
    seconds: float  # of CPU, for the analysis


def lineup_of(players: Sequence[str], rules: Rules) -> Lineup:
    return Lineup(
        rules,
        tuple(Player(name, each if each in LEVELS else None) for name, each in zip(_NAMES, players, strict=False)),
    )


def analysed(players: Sequence[str], watched: Sequence[str], seed: int, folder: Path) -> Analysed:
    """A game by the default rules, in which the decisions of the `watched` kinds of player are analysed."""
    players = Random(seed).sample(list(players), len(players))
    path = folder / f"{'-'.join(players)}-{seed}.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_text(json.dumps(list(_play(players, watched, seed))))
        path.with_suffix(".part").replace(path)
    game, found, seconds = Game.start(lineup_of(players, Rules()), seed), [], 0.0
    for move, prospects, spent in json.loads(path.read_text()):
        game = game.dealt() if game.round.board.finished else game
        if prospects:
            seat, known = game.round.board.turn, tuple(Prospect(read_move(row[0]), *row[1:]) for row in prospects)
            found.append((players[seat], Verdict(game.view(seat), read_move(move), known), len(game.rounds) - 1))
        game, seconds = game.after(read_move(move)), seconds + spent
    return Analysed([Decision(player, verdict, game.rounds[index].board) for player, verdict, index in found], seconds)


def _play(players: list[str], watched: Sequence[str], seed: int) -> Iterator[object]:
    game = Game.start(lineup_of(players, Rules()), seed)
    while not game.finished:
        game = game.dealt() if game.round.board.finished else game
        legal, seat, started = game.round.legal_moves(), game.round.board.turn, time.process_time()
        view = game.view(seat)
        prospects = analyse(view) if players[seat] in watched and certain.is_real_choice(view) else []
        spent = time.process_time() - started
        if not certain.is_real_choice(view):
            move = legal[0]
        elif players[seat] == PUPIL:
            move = judge.advised(view, prospects).move
        else:  # the analysis has seed 0: with another, the expert does not imagine the deals that it is judged by
            move = choose(view, players[seat], seed=1)
        yield write_move(move), [[write_move(each.move), *astuple(each)[1:]] for each in prospects], spent
        game = game.after(move)
