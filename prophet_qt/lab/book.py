"""Does a full book slow the window down? python -m prophet_qt.lab.book [--games 50000] [--people 500]

Each figure comes from a process of its own, so that it includes the imports, and the memory is that process's peak.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from random import Random
from typing import Any

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.storage.book import Book, games, new_id, people
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile import SavedGame

_MODELS = 40  # games that are really played; the others are copies with other people and dates
_UNFINISHED = 10  # one game in so many
_KEENEST = 0.4  # the share of the games that one person is in
_STARTS = 7
_SCREENS = {
    "History": ("history", 0),
    "its Statistics": ("history", -1),
    "People": ("people", 0),
    "Continue": ("resume", 0),
}


def fill(book: Book, game_count: int, people_count: int) -> None:
    """With whole games of 3 to 5 seats, one of them a computer's."""
    rng, first_day = Random(1), datetime(2000, 1, 1, 20)
    with book.transaction() as connection:
        names = ["Anna", *(f"Person {number}" for number in range(1, people_count))]
        family = [people.add(book, Person(name, number % 12)) for number, name in enumerate(names)]
        models = [_model(book, family, number) for number in range(_MODELS)]
        book.run("DELETE FROM games")
        for number in range(game_count):
            head, document, seats = models[number % _MODELS]
            game_id, date = new_id(), (first_day + timedelta(hours=4 * number)).isoformat()
            chosen = rng.sample(family[1:], len(seats))
            chosen[0] = family[0] if rng.random() < _KEENEST else chosen[0]
            ids = {row["person"]: person.id for row, person in zip(seats, chosen, strict=True) if row["person"]}
            for old, new in {head["id"]: game_id, head["date"]: date}.items():
                document = document.replace(old, new)
            document = json.dumps(_with_ids(json.loads(document), ids))
            book.put("games", head | {"id": game_id, "origin": game_id, "date": date, "touched": date})
            book.put("documents", {"game": game_id, "document": document})
            for row in seats:
                who = {"person": ids[row["person"]], "player": ids[row["person"]]} if row["person"] else {}
                book.put("seats", row | {"game": game_id} | who)
        connection.execute("UPDATE people SET last_seen = '2100' WHERE name = 'Anna'")


def _with_ids(document: dict[str, Any], ids: dict[str, str]) -> dict[str, Any]:
    return document | {"players": [each | {"id": ids.get(each["id"], each["id"])} for each in document["players"]]}


def _model(book: Book, family: list[Person], seed: int) -> tuple[dict[str, Any], str, list[dict[str, Any]]]:
    rng, players = Random(seed), (*(each.player for each in family[: 2 + seed % 3]), Player("Merlin", "casual"))
    game = Game.start(Lineup(Rules(), players), seed)
    while not game.finished and (seed % _UNFINISHED or len(game.rounds) < 6):
        game = game.dealt() if game.round.board.finished else game.after(rng.choice(game.round.legal_moves()))
    game_id = games.put(book, SavedGame(game, "1999-12-31T20:00:00")).id
    (head,) = book.rows("SELECT * FROM games WHERE id = ?", game_id)
    seats = book.rows("SELECT * FROM seats WHERE game = ? ORDER BY position", game_id)
    return dict(head), games.stored(book, game_id) or "", list(map(dict, seats))


def show(command: str, tab: int) -> None:
    """In the process that is measured: start, run the command if there is one, print what that took, and quit."""
    import resource

    from PySide6.QtWidgets import QApplication, QDialog, QTabWidget

    from prophet_qt.ui.shell.app import open_window

    def wait(is_there: Callable[[], object]) -> None:
        while not is_there():
            application.processEvents()
            time.sleep(0.001)

    application, began = QApplication([]), (0.0, 0.0)
    window = open_window(None)
    wait(window.windowHandle().isExposed)
    if command:
        began = time.perf_counter(), time.process_time()
        window.run(command)
        (dialog,) = (each for each in window.findChildren(QDialog) if each.isVisible())
        if tab and (tabs := dialog.findChild(QTabWidget)):
            tabs.setCurrentIndex(tab % tabs.count())
            wait(vars(dialog)["statistics"].figures[0].text)
        wait(dialog.windowHandle().isExposed)
        dialog.grab()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
    print(time.perf_counter() - began[0], time.process_time() - began[1], megabytes, flush=True)
    os._exit(0)


def _measured(home: str, command: str = "", tab: int = 0) -> tuple[float, float, float]:
    """Seconds, CPU seconds and megabytes."""
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "PROPHET_HOME": home}
    program, began = f"from prophet_qt.lab.book import show; show({command!r}, {tab})", time.perf_counter()
    printed = subprocess.run(
        [sys.executable, "-c", program], env=environment, check=True, stdout=subprocess.PIPE
    ).stdout
    seconds, cpu, megabytes = map(float, printed.split())
    return seconds if command else time.perf_counter() - began, cpu, megabytes


def measure(game_count: int = 50_000, people_count: int = 500) -> None:
    with scratch_home() as folder:
        home, book = str(folder), Book()
        fill(book, game_count, people_count)
        print(f"{game_count:,} games and {people_count} people: {book.path.stat().st_size / 1e6:.0f} MB on disk")
        starts = [(_measured(home + "/empty"), _measured(home)) for _ in range(_STARTS)]
        for index, clock in enumerate(("seconds", "CPU seconds")):
            empty, full = (statistics.median(each[index] for each in runs) for runs in zip(*starts, strict=True))
            print(f"start: {full:.3f} {clock}, {empty:.3f} with no book, ratio {full / empty:.2f}")
        for title, (command, tab) in _SCREENS.items():
            seconds, cpu, megabytes = _measured(home, command, tab)
            print(f"{title}: {seconds:.2f} s, {cpu:.2f} CPU seconds, {megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--people", type=int, default=500)
    args = parser.parse_args()
    measure(args.games, args.people)


if __name__ == "__main__":
    main()
