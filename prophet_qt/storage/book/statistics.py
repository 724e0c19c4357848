"""What the games that count say about one person."""

from collections import Counter
from dataclasses import dataclass

from prophet_qt.storage.book import results
from prophet_qt.storage.book.database import Book

_THEIR_GAMES = "seats AS own JOIN games ON games.id = own.game AND counts WHERE own.person = ?"


@dataclass(frozen=True)
class Record:
    places: list[int]  # in the games that they are credited with, the latest first
    assisted: int  # of those, with undo, hints or the card memory
    best: int | None  # of the games that they played from beginning to end
    results: Counter[tuple[int, int, int]]  # hand size, bid and tricks of every round that they played themselves
    met: Counter[str]  # computer players, by level
    beaten: Counter[str]  # and finished ahead of

    @property
    def games(self) -> int:
        return len(self.places)

    @property
    def wins(self) -> int:
        """Shared ones included."""
        return self.places.count(1)

    @property
    def exact_share(self) -> float:
        return self.tendency()[1] / max(self.results.total(), 1)

    def accuracy(self) -> dict[int, tuple[int, int]]:
        """Bids made and rounds played, by hand size."""
        made: Counter[int] = Counter()
        played: Counter[int] = Counter()
        for (cards, bid, tricks), count in self.results.items():
            played[cards] += count
            if bid == tricks:
                made[cards] += count
        return {cards: (made[cards], played[cards]) for cards in sorted(played)}

    def tendency(self) -> tuple[int, int, int]:
        """Rounds bid too low, exactly and too high."""
        low = sum(count for (_, bid, tricks), count in self.results.items() if bid < tricks)
        high = sum(count for (_, bid, tricks), count in self.results.items() if bid > tricks)
        return low, self.results.total() - low - high, high


def people_with_rounds(book: Book) -> set[str]:
    theirs = "SELECT 1 FROM seats JOIN games ON games.id = game AND counts WHERE person = people.id AND own_bids"
    return set(book.column(f"SELECT id FROM people WHERE EXISTS ({theirs})"))


def games_and_wins(book: Book, person_id: str) -> tuple[int, int]:
    games, wins = book.rows(f"SELECT count(*), total(place = 1) FROM {_THEIR_GAMES} AND credited", person_id)[0]
    return games, int(wins)


def record(book: Book, person_id: str) -> Record:
    with book.reading():
        rows = book.rows(
            f"""SELECT credited, place, assisted, iif(own_bids = rounds, total, NULL) AS whole, results
            FROM {_THEIR_GAMES} ORDER BY date DESC, touched DESC""",
            person_id,
        )
        rivals = book.rows(
            f"""SELECT rival.level, count(*), sum(own.total > rival.total) FROM seats AS rival, {_THEIR_GAMES}
            AND own.credited AND rival.game = own.game AND rival.level IS NOT NULL AND rival.credited
            GROUP BY rival.level""",
            person_id,
        )
    credited = [row for row in rows if row["credited"]]
    return Record(
        places=[row["place"] for row in credited],
        assisted=sum(bool(row["assisted"]) for row in credited),
        best=max((row["whole"] for row in credited if row["whole"] is not None), default=None),
        results=results.counted("".join(row["results"] for row in rows)),
        met=Counter({level: met for level, met, _ in rivals}),
        beaten=Counter({level: beaten for level, _, beaten in rivals}),
    )
