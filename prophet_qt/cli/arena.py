"""`prophet-cli arena`: one player against copies of another, on deals replayed from every seat."""

import multiprocessing
import os
import signal
import statistics
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from random import Random

from prophet_qt.cli.contestants import Contestant, contestant
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules

_MOST_JOBS = 61  # Windows cannot wait for more processes at once


@dataclass(frozen=True)
class Match:
    player: str
    opponent: str
    rules: Rules
    seats: int
    sizes: tuple[int, ...]
    seed: int
    recruit: Callable[[str, int], Contestant] = contestant

    def deal(self, number: int) -> Round:
        cycle, place = divmod(number, len(self.sizes))
        rng = Random(f"arena {self.seed} {number}")
        return Round.shuffled(self.rules, cycle, 0, self.seats, self.sizes[place], rng)


@dataclass
class Result:
    """One deal, played with the player in each seat. Lists of two are for the player and the opponent."""

    margin: float = 0.0
    hits: list[float] = field(default_factory=lambda: [0.0, 0.0])
    seconds: list[list[float]] = field(default_factory=lambda: [[], []])  # for each move with a choice


@cache
def _contestants(match: Match) -> tuple[Contestant, Contestant]:
    return match.recruit(match.player, match.seed), match.recruit(match.opponent, match.seed + 1)


def play_deal(match: Match, number: int) -> Result:
    result, rules, sides = Result(), match.rules, _contestants(match)
    for seat in range(match.seats):
        state = match.deal(number)
        while not state.board.finished:
            if len(legal := state.legal_moves()) == 1:
                state = state.after(legal[0])
                continue
            side, started = state.board.turn != seat, time.perf_counter()
            move = sides[side](state)
            result.seconds[side].append(time.perf_counter() - started)
            state = state.after(move)
        for each, bid in enumerate(state.board.bids):
            share = 1 / match.seats if each == seat else 1 / match.seats / (match.seats - 1)
            points = rules.points(bid or 0, state.board.won(each), state.board.cards)
            result.margin += share * (points if each == seat else -points)
            result.hits[each != seat] += share * (bid == state.board.won(each))
    return result


def play(match: Match, numbers: Iterable[int], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(partial(play_deal, match), numbers)
        return
    jobs = min(jobs, _MOST_JOBS)
    pending: deque[Future[Result]] = deque()
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _obey_parent) as pool:
        try:
            for number in numbers:
                pending.append(pool.submit(play_deal, match, number))
                if len(pending) > 16 * jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenExecutor:
            raise ProphetError(Message("One of the arena's processes was killed.")) from None
        finally:
            if pending:  # stopped early: do not wait for the rest
                for worker in multiprocessing.active_children():
                    worker.terminate()


def _obey_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it."""
    parent = multiprocessing.parent_process()

    def follow() -> None:
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def interval(samples: Sequence[float]) -> str:
    """The mean, with its 95% interval."""
    if len(samples) < 2:
        return f"{samples[0]:+z.2f}"
    return f"{statistics.fmean(samples):+z.2f} ±{1.96 * statistics.stdev(samples) / len(samples) ** 0.5:.2f}"


def report(match: Match, results: Sequence[Result]) -> str:
    lines = [
        f"{match.player} against {match.opponent}: {match.seats} seats, {len(results)} deals from every seat",
        f"margin {interval([result.margin for result in results])} points per round (95% interval over deals)",
    ]
    for side, name in enumerate((match.player, match.opponent)):
        hits = statistics.fmean(result.hits[side] for result in results)
        times = sorted(1000 * each for result in results for each in result.seconds[side]) or [0.0]
        lines.append(
            f"{name}: hit rate {hits:.1%}; ms per move: mean {statistics.fmean(times):.1f}, "
            f"95% under {times[int(0.95 * len(times))]:.1f}, longest {times[-1]:.1f}"
        )
    return "\n".join(lines)


def run(match: Match, deals: int, jobs: int) -> str:
    results: list[Result] = []
    live = sys.stderr.isatty()
    for result in play(match, range(deals), min(jobs, deals)):
        results.append(result)
        if len(results) % max(1, deals // (200 if live else 10)) == 0 or len(results) == deals:
            so_far = f"{len(results)}/{deals} deals, {interval([each.margin for each in results])}  "
            print(so_far, end="\r" if live and len(results) < deals else "\n", file=sys.stderr, flush=True)
    return report(match, results)
