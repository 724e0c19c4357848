"""A person against the computer players. It is derived from the games that count, so it follows merges and backups."""

from prophet_qt.storage.book.database import Book

_THEIR_GAMES = "seats AS own JOIN games ON games.id = own.game AND counts WHERE own.person = ? AND kind = 'played'"


def head_to_head(book: Book, person_id: str, computer_id: str) -> tuple[int, int]:
    """In how many games the person finished ahead, and in how many the computer did."""
    ahead, behind = book.rows(
        f"""SELECT total(own.place < rival.place), total(own.place > rival.place) FROM seats AS rival, {_THEIR_GAMES}
        AND own.credited AND rival.game = own.game AND rival.player = ? AND rival.credited""",
        person_id,
        computer_id,
    )[0]
    return int(ahead), int(behind)


def latest_played(book: Book, person_id: str, count: int) -> list[str]:
    """The ids of games with cards, the newest first."""
    return book.column(
        f"SELECT DISTINCT id FROM {_THEIR_GAMES} ORDER BY date DESC, touched DESC LIMIT ?", person_id, count
    )
