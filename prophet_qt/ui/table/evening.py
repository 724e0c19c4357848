"""The evening's running total, under the podium."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.book import Book
from prophet_qt.storage.championship import evenings
from prophet_qt.storage.championship.evenings import Total
from prophet_qt.text import championship, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import Avatar, Button, ElidedLabel, label, row
from prophet_qt.ui.style.look import look
from prophet_qt.ui.table.labels import figure


def tonight(book: Book, game_id: str, lineup: Lineup, show_family_table: Callable[[], object]) -> QWidget | None:
    """From an evening's second game on."""
    with suppress(ProphetError):  # whoever saves the game says what is wrong with the book
        games, totals = evenings.running_total(book, game_id)
        if games > 1 and totals:
            return Tonight(games, totals, lineup, show_family_table)
    return None


class Tonight(QFrame):
    def __init__(
        self, games: int, totals: list[Total], lineup: Lineup, show_family_table: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName("tonight")
        self.setStyleSheet(f"#tonight {{ background: {look.theme.current}; border-radius: 10px; }}")
        title = championship.evening_title(games, totals)
        self.setAccessibleName(f"{title}. {championship.totals_text(totals)}")
        heading = label(title, "heading", centred=True)
        faces = {lineup.players[seat].id: lineup.avatar(seat) for seat in lineup.people}  # as on the podium above
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 4, 10, 6)
        column.setSpacing(2)
        column.addWidget(Flow(heading, Button(tr("Family table…"), show_family_table, "quiet"), centred=True))
        column.addWidget(
            Flow(
                *(_chip(each, faces.get(each.person.id, each.person.avatar or 0)) for each in totals),
                centred=True,
                gap=4,
            )
        )


def _chip(total: Total, face: int) -> QWidget:
    name = total.person.name
    shown = ElidedLabel(name if len(name) <= 20 else name[:19] + "…")
    parts = row(Avatar(face, False, lines=1.2), shown, figure(words.minus(total.points), "heading"))
    parts.setContentsMargins(6, 0, 6, 0)
    parts.setSpacing(5)
    (chip := QWidget()).setLayout(parts)
    return chip
