"""Kill the real window at random moments, and check that it resumes: python -m prophet_qt.lab.kills"""

import argparse
import os
import subprocess
import sys
import time
from random import Random

from prophet_qt.engine.game import Game
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.storage import folders, gamefile
from prophet_qt.storage.settings import SettingsStore


def _log(game: Game) -> str:
    """Of two states of a game, the earlier one's log is a prefix of the later one's."""
    return f"{game.seed}:" + "".join(f"{each.dealt}{''.join(map(str, each.board.moves))}" for each in game.rounds)


def _play() -> None:
    """The victim: plays on for ever, and prints the game whenever the table has been told to show more of it."""
    from PySide6.QtCore import QTimer

    from prophet_qt.lab import driver
    from prophet_qt.ui.shell import app, launch

    application, rng = launch.application(), Random()
    window = app.open_window(None)
    if window.notices.queue:
        raise SystemExit(str(window.notices.queue[0]))
    print(_log(window.game_page.session.game) if window.game_page else "welcome", flush=True)

    def tick() -> None:
        if page := window.game_page:
            print(_log(page.session.game), flush=True)
            driver.act(window, rng)
        else:
            window.commands("quick")

    timer = QTimer()
    timer.timeout.connect(tick)
    timer.start(0)
    application.exec()


def survive(kills: int, seed: int) -> int:
    """Returns how many of the kills fell in the middle of a trick. Raises AssertionError if a move is lost."""
    rng, shown, mid_trick = Random(seed), "", 0
    command = [sys.executable, "-m", "prophet_qt.lab.kills", "--victim"]
    with scratch_home():
        players = (Player("Anna"), Player("Sibylle", "casual"), Player("Merlin", "beginner"))
        SettingsStore().update(pace="instant", players=players, rules=Rules(schedule="down_up"))
        for number in range(kills + 1):
            environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as victim:
                assert victim.stdout
                lines = [victim.stdout.readline()]
                # Count moves rather than seconds, so that a slow machine gets as far, and then wait a moment more.
                wanted = rng.randrange(1, 25) if number < kills else 1
                while len(set(lines)) < wanted and lines[-1]:
                    lines.append(victim.stdout.readline())
                time.sleep(rng.uniform(0, 0.02))
                assert victim.poll() is None, "the window ended by itself"
                victim.kill()
                lines += victim.stdout.readlines()
            if not lines[0].startswith(shown):
                finished = (gamefile.load(path).game for path in folders.history().glob("*.prophet"))
                assert any(isinstance(game, Game) and _log(game).startswith(shown) for game in finished), shown
            shown = [line for line in lines if line.endswith("\n")][-1].strip().removeprefix("welcome")
            games = [gamefile.load(path).game for path in folders.unfinished().glob("*.prophet")]
            mid_trick += number < kills and any(isinstance(g, Game) and g.round.board.trick.plays for g in games)
    return mid_trick


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        _play()
    else:
        mid_trick = survive(args.kills, args.seed)
        print(f"{args.kills} kills, {mid_trick} of them in the middle of a trick: no move was lost")


if __name__ == "__main__":
    main()
