"""How long somebody who plays alone only waits, in a default game: python -m prophet_qt.lab.waiting

It adds up the pauses that the real host asks for, without sitting through them.
"""

import argparse
import statistics
from collections import Counter
from queue import SimpleQueue
from random import Random

from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play import lineups
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Snapshot, Step
from prophet_qt.storage.settings import Settings

_PLAYERS = (Player("Anna"), Player("Sibylle", "casual"), Player("Merlin", "casual"))


def one_game(seed: int) -> Counter[str]:
    """The seconds of waiting, and the person's inputs. They never skip a wait, or have a round played out."""
    host = Host(Autosave.nowhere(lineups.new_game(_PLAYERS, Rules(), True, seed)), Pace.of(Settings()), dealing=True)
    snapshots, rng, counts = SimpleQueue[Snapshot](), Random(seed), Counter[str]()
    host.watch(snapshots.put)
    host.start()
    while (snapshot := snapshots.get()).step is not Step.GAME_OVER:
        counts["milliseconds"] += snapshot.pause or 0
        counts["inputs"] += snapshot.pause is None
        if snapshot.step in (Step.BID, Step.PLAY):
            legal = snapshot.view.legal_moves()
            counts["forced"] += len(legal) == 1
            host.submit(snapshot.revision, rng.choice(legal))
        else:
            host.proceed(snapshot.revision)
    host.close()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = [one_game(seed) for seed in range(parser.parse_args().games)]
    waiting, inputs, forced = (
        statistics.mean(game[key] for game in games) for key in ("milliseconds", "inputs", "forced")
    )
    print(f"{waiting / 1000:.0f} s of waiting and {inputs:.0f} inputs a game, {forced:.0f} of them forced cards")


if __name__ == "__main__":
    main()
