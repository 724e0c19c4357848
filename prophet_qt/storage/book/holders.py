"""Which phone holds which player's cards. No file and no backup has this."""

from collections.abc import Mapping

from prophet_qt.storage.book.database import Book


def of(book: Book, game_id: str) -> dict[str, str]:
    """By the ids of today, whoever has been merged since."""
    sql = """SELECT coalesce(person, player), phone FROM secret_holders
        LEFT JOIN seats USING (game, player) WHERE game = ?"""
    return dict(book.rows(sql, game_id))


def put(book: Book, game_id: str, phones: Mapping[str, str]) -> None:
    with book.transaction():
        book.run("DELETE FROM secret_holders WHERE game = ?", game_id)
        for player, phone in phones.items():
            book.put("secret_holders", {"game": game_id, "player": player, "phone": phone})
