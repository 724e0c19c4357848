"""Which phone holds which player's cards. No file and no backup has this."""

from collections.abc import Mapping

from prophet_qt.storage.book.database import Book


def of(book: Book, game_id: str) -> dict[str, str]:
    return dict(book.rows("SELECT player, phone FROM secret_holders WHERE game = ?", game_id))


def put(book: Book, game_id: str, phones: Mapping[str, str]) -> None:
    with book.transaction():
        book.run("DELETE FROM secret_holders WHERE game = ?", game_id)
        for player, phone in phones.items():
            book.put("secret_holders", {"game": game_id, "player": player, "phone": phone})
