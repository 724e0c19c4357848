"""Starting games."""

from dataclasses import replace
from random import SystemRandom

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.storage import gamefile
from prophet_qt.storage.gamefile import SavedGame

ORACLES = ("Delphi", "Sibylle", "Merlin", "Pythia", "Mimir", "Kassandra", "Kalchas", "Manto")  # by seat


def first_players(name: str) -> tuple[Player, ...]:
    return Player(name), Player(ORACLES[1], "casual"), Player(ORACLES[2], "casual")


def deal_number() -> int:
    return SystemRandom().randrange(10**9)


def new_game(players: tuple[Player, ...], rules: Rules, aids: bool, seed: int | None = None) -> SavedGame:
    """The deal number also picks the first dealer, so that it repeats the whole game."""
    seed = deal_number() if seed is None else seed
    return SavedGame(Game.start(Lineup(rules, players, seed % len(players)), seed), gamefile.now(), aids)


def new_pad(lineup: Lineup) -> SavedGame:
    return SavedGame(Pad(lineup), gamefile.now())


def rematch(saved: SavedGame) -> SavedGame:
    lineup = saved.game.lineup
    if isinstance(saved.game, Pad):
        return new_pad(replace(lineup, first_dealer=lineup.dealer(1)))
    return new_game(lineup.players, lineup.rules, saved.aids)


def practice(game: Game, round_index: int, moves: int) -> SavedGame:
    """A branch from an earlier position. Later rounds are dealt afresh, so it gives none of the original away."""
    branch = replace(game.rewound(round_index, moves), seed=deal_number())
    return SavedGame(branch, gamefile.now(), practice=True)
