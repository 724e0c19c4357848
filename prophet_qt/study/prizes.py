"""Card backs and felts that stars unlock. Settings belong to the computer, so anybody's stars unlock them."""

from dataclasses import dataclass

from prophet_qt.engine.message import Message
from prophet_qt.storage.book import progress
from prophet_qt.storage.book.database import Book
from prophet_qt.study.ladder import STAR_KEYS


@dataclass(frozen=True)
class Prize:
    stars: int
    setting: str
    value: str
    name: Message


PRIZES = (
    Prize(2, "card_back", "forest", Message("Oak leaf")),
    Prize(5, "felt", "lagoon", Message("Lagoon")),
    Prize(9, "card_back", "frost", Message("Snowflake")),
    Prize(14, "felt", "plum", Message("Plum")),
    Prize(20, "felt", "bronze", Message("Bronze")),
    Prize(27, "card_back", "sun", Message("Sun")),
)


def unlocked(book: Book) -> list[Prize]:
    stars = progress.most_keys(book, STAR_KEYS)
    return [prize for prize in PRIZES if prize.stars <= stars]
