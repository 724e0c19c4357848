"""The way from Play alone to the ladder, with how far the person has got."""

from collections.abc import Callable

from prophet_qt.storage.book import Book, people
from prophet_qt.study import ladder
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.tiles import Tile
from prophet_qt.ui.common.widgets import Avatar


class LadderTile(Tile):
    def __init__(self, book: Book, action: Callable[[], object]) -> None:
        face = Avatar(0, True, lines=2.6)
        super().__init__(tr("Or climb the ladder"), "", action, face, beside=True)
        self._book, self._face = book, face

    def show_person(self, name: str) -> None:
        person = people.named(self._book, name)
        climb = ladder.climb(self._book, person.id if person else "")
        progress = f"{words.say(climb.next_rung.heading)} · {tr('%n star(s)', None, climb.total)}"
        self.explain(progress if climb.total else tr("Twelve short games, from Delphi to Kassandra."))
        self._face.seat = climb.next_rung.company[-1].avatar
        self._face.update()
