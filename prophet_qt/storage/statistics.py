"""What the history says about each person."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from prophet_qt.storage.history import Entry


@dataclass
class Record:
    games: int = 0
    wins: int = 0  # shared ones included
    assisted: int = 0  # games with undo or hints
    best: int | None = None
    results: Counter[tuple[int, int, int]] = field(default_factory=Counter)  # hand size, bid, tricks
    met: Counter[str] = field(default_factory=Counter)  # computer players met, by level
    beaten: Counter[str] = field(default_factory=Counter)  # and finished ahead of

    def accuracy(self) -> dict[int, tuple[int, int]]:
        """Bids made and rounds played, by hand size."""
        made: Counter[int] = Counter()
        played: Counter[int] = Counter()
        for (cards, bid, tricks), count in self.results.items():
            made[cards] += count * (bid == tricks)
            played[cards] += count
        return {cards: (made[cards], played[cards]) for cards in sorted(played)}

    def tendency(self) -> tuple[int, int, int]:
        """Rounds bid too low, exactly and too high."""
        signs: Counter[int] = Counter()
        for (_, bid, tricks), count in self.results.items():
            signs[(bid > tricks) - (bid < tricks)] += count
        return signs[-1], signs[0], signs[1]


def records(entries: Iterable[Entry]) -> dict[str, Record]:
    """By name, the keenest player first. Practice games do not count."""
    people: defaultdict[str, Record] = defaultdict(Record)
    for entry in entries:
        for seat, player in enumerate(() if entry.practice else entry.players):
            if "level" in player:
                continue
            record, total = people[player["name"]], entry.totals[seat]
            record.games += 1
            record.wins += total == max(entry.totals)
            record.assisted += entry.used_undo or entry.used_hints
            record.best = total if record.best is None else max(total, record.best)
            record.results.update(entry.results(seat))
            for rival, rival_total in zip(entry.players, entry.totals, strict=True):
                if level := rival.get("level"):
                    record.met[level] += 1
                    record.beaten[level] += total > rival_total
    return dict(sorted(people.items(), key=lambda item: -item[1].games))
