"""Eight phones against the real window, on loopback: python -m prophet_qt.lab.phones speed | faults"""

import argparse
import asyncio
import os
import statistics
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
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


@asynccontextmanager
async def _app(*arguments: str | Path) -> AsyncIterator[tuple[asyncio.StreamReader, str]]:
    """Its output, and the link. It is killed at the end."""
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *arguments, stdout=asyncio.subprocess.PIPE, env=environment
    )
    try:
        assert process.stdout
        link = (await process.stdout.readline()).decode().strip()
        assert link.startswith("http://127.0.0.1:"), link
        yield process.stdout, link
    finally:
        process.kill()
        await process.wait()


async def _while_playing(party: Party, script: Callable[[], Awaitable[None]]) -> None:
    async with asyncio.TaskGroup() as group:
        phones = [group.create_task(phone.run()) for phone in party.phones]
        await script()
        for phone in phones:
            phone.cancel()


async def speed(moves: int, seed: int) -> str:
    with scratch_home() as home:
        path = _prepare(home, "normal", seed)
        async with _app("prophet_qt.lab.phones_window", path) as (output, link):
            party = Party(Random(seed), thinking=0.1)
            party.join(link)
            await _while_playing(party, lambda: party.moves(moves))
        opening, *stalls = (1000 * float(line) for line in (await output.read()).split())
    delays = [1000 * delay for delay in party.delays()]
    return (
        f"{len(delays)} moves reached all {len(NAMES)} phones in: median {statistics.median(delays):.1f} ms, "
        f"95% {statistics.quantiles(delays, n=20, method='inclusive')[-1]:.1f} ms, longest {max(delays):.1f} ms\n"
        f"the window's longest stall: {max(stalls):.1f} ms; opening the table took it {opening:.1f} ms"
    )


async def faults(disconnects: int, kills: int, seed: int) -> str:
    """Raises if a phone loses its seat, or a move is lost or made twice."""
    rng, with_a_move_open = Random(seed), 0

    async def disconnect() -> None:
        """Mostly of the phone on turn. Half the time it first talks into the void for a moment."""
        nonlocal with_a_move_open
        while True:
            await asyncio.sleep(rng.uniform(0, 0.05))
            moving = [phone for phone in party.phones if phone.unconfirmed or phone.is_thinking]
            phone = rng.choice(moving if moving and rng.random() < 0.7 else party.phones)
            if phone.socket and rng.random() < 0.5:
                phone.mute = True
                await asyncio.sleep(rng.uniform(0, 0.05))
            if phone.cut():
                with_a_move_open += bool(phone.unconfirmed or phone.is_thinking)
                return

    async def live(life: int) -> None:
        await party.moves(len(NAMES))
        for _ in range(life, disconnects, kills + 1):
            await disconnect()
            await party.moves(rng.randint(1, 3))
        await asyncio.sleep(rng.uniform(0, 0.05))

    async def lives() -> None:
        for life in range(kills + 1):
            async with _app("prophet_qt", path, "--phones", "127.0.0.1:0") as (_, link):
                party.join(link)
                await live(life)

    with scratch_home() as home:
        path, party = _prepare(home, "instant", seed), Party(rng, thinking=0.02)
        await _while_playing(party, lives)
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
        print(asyncio.run(speed(args.moves, args.seed)))
    else:
        print(asyncio.run(faults(args.disconnects, args.kills, args.seed)))


if __name__ == "__main__":
    main()
