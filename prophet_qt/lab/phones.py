"""Eight phones against the real window, on loopback: python -m prophet_qt.lab.phones speed | faults"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import MOST_ROUNDS, Rules
from prophet_qt.lab.phones_party import NAMES, Party
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.storage import gamefile
from prophet_qt.storage.settings import SettingsStore


def _prepare(home: Path, pace: str, seed: int) -> Path:
    store = SettingsStore()
    store.update(pace=pace, sound=False, tips=False)
    store.flush()
    lineup = Lineup(Rules(deck=52, hands=(6,) * MOST_ROUNDS), tuple(map(Player, NAMES)))
    path = home / "phones.prophet"
    path.write_bytes(gamefile.encode(gamefile.SavedGame(Game.start(lineup, seed))))
    return path


@contextmanager
def _app(*arguments: str | Path) -> Iterator[tuple[list[str], str]]:
    """The rest of its output, which is there once it has been killed at the end, and the link."""
    command, environment = [sys.executable, "-m", *arguments], {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as process:
        assert process.stdout
        output: list[str] = []
        try:
            link = process.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:"), link
            yield output, link
        finally:
            process.kill()
        output += process.stdout


def speed(moves: int, seed: int) -> str:
    with scratch_home() as home:
        path, party = _prepare(home, "normal", seed), Party(Random(seed), thinking=0.1)
        with _app("prophet_qt.lab.phones_window", path) as (output, link):
            party.join(link)
            party.moves(moves)
        party.leave()
    opening, stall, work = (1000 * float(each) for each in (output[0], *output[-1].split()))
    delays = [1000 * delay for delay in party.delays()]
    return (
        f"{len(delays)} moves reached all {len(NAMES)} phones in: median {statistics.median(delays):.1f} ms, "
        f"95% {statistics.quantiles(delays, n=20, method='inclusive')[-1]:.1f} ms, longest {max(delays):.1f} ms\n"
        f"the window's longest stall: {stall:.1f} ms, or {work:.1f} ms of processor time; "
        f"opening the table took it {opening:.1f} ms"
    )


def faults(disconnects: int, kills: int, seed: int) -> str:
    """Raises if a phone loses its seat, or a move is lost or made twice."""
    rng, with_a_move_open = Random(seed), 0
    party = Party(rng, thinking=0.02)

    def disconnect() -> bool:
        """Mostly of the phone on turn. Half the time it first talks into the void for a moment."""
        while True:
            time.sleep(rng.uniform(0, 0.05))
            moving = [guest for guest in party.guests if guest.is_moving]
            guest = rng.choice(moving if moving and rng.random() < 0.7 else party.guests)
            if guest.phone and rng.random() < 0.5:
                guest.mute = True
                time.sleep(rng.uniform(0, 0.05))
            if guest.cut():
                return guest.is_moving

    with scratch_home() as home:
        path = _prepare(home, "instant", seed)
        for life in range(kills + 1):
            # Only the first time does somebody have to confirm the seats.
            app = ("prophet_qt", path, "--phones", "127.0.0.1:0") if life else ("prophet_qt.lab.phones_window", path)
            with _app(*app) as (_, link):
                party.join(link)
                party.moves(len(NAMES))
                for _cut in range(life, disconnects, kills + 1):
                    with_a_move_open += disconnect()
                    party.moves(rng.randint(1, 3))
                time.sleep(rng.uniform(0, 0.05))
        party.leave()
        game = gamefile.load(path).game
    assert isinstance(game, Game)
    return (
        f"{disconnects} disconnects ({with_a_move_open} of a phone that was moving) and {kills} kills; "
        f"{party.resent} moves were sent again; all {_compare(game, party)} moves are in the saved game, once each"
    )


def _compare(game: Game, party: Party) -> int:
    """Only the last card of a hand is played without a phone, and only the very last move may be on its way."""
    saved = {
        (number, count): move if isinstance(move, int) else str(move)
        for number, state in enumerate(game.rounds, 1)
        for count, (_, move) in enumerate(state.board.moves[: state.board.cards * len(NAMES)])
    }
    chosen = list(party.decided.items())
    assert list(saved.items()) in (chosen, chosen[:-1]), "the saved game differs from what the phones chose"
    return len(saved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "faults"))
    parser.add_argument("--moves", type=int, default=240)
    parser.add_argument("--disconnects", type=int, default=200)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.what == "speed":
        print(speed(args.moves, args.seed))
    else:
        print(faults(args.disconnects, args.kills, args.seed))


if __name__ == "__main__":
    main()
