"""The list of who plays, clockwise: people by name, computers from the cast."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from prophet_qt.bots.cast import character_of
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LONGEST_NAME, Player, name_key
from prophet_qt.play import lineups
from prophet_qt.storage.book import people
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import ANIMAL_COUNT, paint_avatar
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.dialog import FieldError
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Avatar, Button, ElidedButton, ElidedLabel, label
from prophet_qt.ui.setup.cast import ChooseComputer, line_of
from prophet_qt.ui.style.look import look

_OFFERED_PEOPLE = 12  # those who played last; the others are known once their name is typed


def _with_faces(known: Sequence[Person]) -> dict[str, Person]:
    """By their key. Whoever has no face yet is offered one that is still free."""
    taken = {each.avatar for each in known}
    free = (face for face in range(2 * ANIMAL_COUNT) if face not in taken)
    return {each.key: replace(each, avatar=next(free, 0)) if each.avatar is None else each for each in known}


class _Row(QWidget):
    def __init__(self, avatar: int, computer: bool) -> None:
        super().__init__()
        self.face = Avatar(avatar, computer, lines=2.2)
        self.remove = Button("×", lambda: None, "quiet")
        self.earlier = Button("↑", lambda: None, "quiet")
        self.line = QHBoxLayout(self)
        self.line.setContentsMargins(0, 0, 0, 0)
        self.line.addWidget(self.face)
        self.control: QWidget = self.remove

    @property
    def name(self) -> str:
        raise NotImplementedError

    def player(self) -> Player:
        raise NotImplementedError

    def show_face(self, avatar: int) -> None:
        self.face.seat = avatar
        self.face.update()


class PersonRow(_Row):
    def __init__(self, name: str, avatar: int) -> None:
        super().__init__(avatar, computer=False)
        self.control = self.field = QLineEdit(name, maxLength=LONGEST_NAME, placeholderText=tr("Name"))
        self.line.addWidget(self.field, 1)
        self.line.addWidget(self.earlier)
        self.line.addWidget(self.remove)

    @property
    def name(self) -> str:
        return self.field.text().strip()

    def player(self) -> Player:
        return Player(self.name, avatar=self.face.seat)


class ComputerRow(_Row):
    def __init__(self, player: Player, seat: int, change: Callable[["ComputerRow"], None]) -> None:
        super().__init__(seat, computer=True)
        self._title, self._manner = ElidedLabel("", "heading"), label("", "muted", wrap=True)
        self.control = Button(tr("Change…"), partial(change, self), "quiet")
        texts = QVBoxLayout()
        texts.setSpacing(0)
        texts.addWidget(self._title)
        texts.addWidget(self._manner)
        self.line.addLayout(texts, 1)
        self.line.addWidget(self.control)
        self.line.addWidget(self.earlier)
        self.line.addWidget(self.remove)
        self.take(player)

    def take(self, player: Player) -> None:
        character = character_of(player)
        if player.avatar is None:
            player = replace(player, avatar=character.avatar if character else self.face.seat)
        self._player = player
        self.show_face(player.avatar or 0)
        self._title.setText(f"{player.name} · {words.level_name(player.level)}")
        self._manner.setText(line_of(player))
        self.control.setAccessibleName(tr("Change {name}", name=self._title.text()))
        self.control.setAccessibleDescription(self._manner.text())

    @property
    def name(self) -> str:
        return self._player.name

    def player(self) -> Player:
        return self._player


class Seats(QWidget):
    """With `alone` there is exactly one person, and a known person who is picked takes that seat."""

    changed = Signal()

    def __init__(
        self, store: SettingsStore, players: Sequence[Player | None], sizes: range, alone: bool, computers: bool
    ) -> None:
        """None among `players` is a seat for a person who has no name yet."""
        super().__init__()
        self._sizes, self._alone = sizes, alone
        self._known = _with_faces(people.everybody(store.book))
        self.rows: list[_Row] = []
        self._list = QVBoxLayout()
        self._list.setSpacing(8)
        self.add_person = Button(tr("+ Person"), partial(self._add_by_hand, None))
        self.add_computer = Button(tr("+ Computer"), lambda: self._add_by_hand(lineups.next_computer(self._named())))
        # "Me" will do when playing alone, but the curtain cannot say "Pass to Me".
        latest = [each.key for each in people.recent(store.book) if alone or each.name != tr("Me")][:_OFFERED_PEOPLE]
        offered = [each for each in self._known.values() if each.key in latest]
        self.people = {each.name: self._person_button(each.name, each.avatar or 0) for each in offered}
        self._known_people = Flow(*self.people.values(), gap=6)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addLayout(self._list)
        column.addWidget(self._known_people)
        column.addWidget(Flow(self.add_person, self.add_computer, gap=6))
        self.add_person.setHidden(alone)
        self.add_computer.setVisible(computers)
        for player in players:
            self._add(player)
        if alone:
            column.removeWidget(self._known_people)
            self._list_rows()

    @property
    def unnamed(self) -> tuple[Player, ...]:
        """The table as far as its length depends on it, while names may still be missing."""
        return tuple(row.player() if isinstance(row, ComputerRow) else Player("?") for row in self.rows)

    def players(self) -> tuple[Player, ...]:
        """Raises FieldError. A known person is spelt as they are known."""
        players: list[Player] = []
        for row in self.rows:
            try:
                player = row.player()
                if name_key(player.name) in {name_key(other.name) for other in players}:
                    raise ProphetError(Message("Two players are called {name}.", name=player.name))
            except ProphetError as error:
                raise FieldError(error.message, row.control) from None
            known = self._known.get(name_key(player.name)) if player.is_person else None
            players.append(replace(player, name=known.name, id=known.id) if known else player)
        return tuple(players)

    def _named(self) -> list[Player]:
        return [row.player() for row in self.rows if isinstance(row, ComputerRow)]

    def _person_button(self, name: str, avatar: int) -> Button:
        button = ElidedButton(name, partial(self._pick, name))
        button.setAccessibleName(tr("Play as {name}", name=name) if self._alone else tr("Add {name}", name=name))
        side = round(22 * look.text_scale)
        room = QRectF(0, 0, side, side)
        face = pixmaps.baked(f"chip {avatar}", room.size(), 3, lambda on: paint_avatar(on, room, avatar, False))
        button.setIcon(QIcon(face))
        button.setIconSize(QSize(side, side))
        return button

    def _open_row(self) -> PersonRow | None:
        people = (row for row in self.rows if isinstance(row, PersonRow))
        return next((row for row in people if self._alone or not row.name), None)

    def _pick(self, name: str) -> None:
        row = self._open_row() or self._add(None)
        assert isinstance(row, PersonRow)
        row.field.setFocus()  # since the button goes
        row.field.setText(name)

    def _add_by_hand(self, player: Player | None) -> None:
        self._add(player).control.setFocus()

    def _add(self, player: Player | None) -> _Row:
        row: _Row
        if player and player.level:
            row = ComputerRow(player, len(self.rows), self._change_computer)
        else:
            row = PersonRow(player.name if player else "", self._free_face())
            row.field.textChanged.connect(partial(self._renamed, row))
        row.remove.clicked.connect(lambda: self._remove(row))
        row.earlier.clicked.connect(lambda: self._move_up(row))
        self.rows.append(row)
        self._list.addWidget(row)
        row.show()
        self._renamed(row)
        return row

    def _remove(self, row: _Row) -> None:
        at = self.rows.index(row)
        self.rows.remove(row)
        self.rows[max(at - 1, 0)].control.setFocus()
        row.hide()
        row.deleteLater()
        self._update()

    def _move_up(self, row: _Row) -> None:
        """The list is a circle, so the first goes to its end."""
        at = self.rows.index(row)
        self.rows.remove(row)
        self.rows.insert(at - 1 if at else len(self.rows), row)
        self._list_rows()
        self._update()
        announce(row.earlier, tr("Now player {number}", number=self.rows.index(row) + 1))

    def _list_rows(self) -> None:
        """Alone, the known people stand below the seat that they would take."""
        for row in self.rows:
            below = [self._known_people] if self._alone and row is self._open_row() else []
            for part in (row, *below):
                self._list.removeWidget(part)
                self._list.addWidget(part)

    def _change_computer(self, row: ComputerRow) -> None:
        def chosen(player: Player) -> None:
            row.take(player)
            self._update()

        ChooseComputer(self, row.player(), [other.name for other in self.rows if other is not row], chosen).open()

    def _free_face(self, besides: _Row | None = None) -> int:
        """One that nobody at the table has and, as long as they last, nobody in the family."""
        seated = {row.face.seat for row in self.rows if isinstance(row, PersonRow) and row is not besides}
        family = {person.avatar for person in self._known.values()}
        return min(range(2 * ANIMAL_COUNT), key=lambda face: (face in seated, face in family))

    def _renamed(self, row: _Row, _: str = "") -> None:
        if isinstance(row, PersonRow):
            known = self._known.get(name_key(row.name))
            row.show_face(known.avatar if known and known.avatar is not None else self._free_face(row))
        self._update()

    def _update(self) -> None:
        full, seated = len(self.rows) == self._sizes[-1], {name_key(row.name) for row in self.rows}
        self.add_person.setEnabled(not full)
        self.add_computer.setEnabled(not full)
        for name, button in self.people.items():
            button.setHidden(name_key(name) in seated)
            button.setEnabled(not full or self._open_row() is not None)
        self._known_people.setHidden(all(button.isHidden() for button in self.people.values()))
        for number, row in enumerate(self.rows, start=1):
            row.remove.setEnabled(len(self.rows) > self._sizes[0])
            row.remove.setAccessibleName(tr("Remove player {number}", number=number))
            row.earlier.setAccessibleName(tr("Move player {number} up", number=number))
            row.earlier.setToolTip(tr("Move up"))
            if isinstance(row, PersonRow):
                row.field.setAccessibleName(tr("Name of player {number}", number=number))
                row.remove.setHidden(self._alone)
        self._order_tabs()
        self.changed.emit()

    def _order_tabs(self) -> None:
        stops = [stop for row in self.rows for stop in (row.control, row.remove)]
        arrows = [row.earlier for row in self.rows]  # last, so that typing the names stays quick
        for first, second in pairwise([*stops, *self.people.values(), self.add_person, self.add_computer, *arrows]):
            self.setTabOrder(first, second)

    def showEvent(self, event: QShowEvent) -> None:
        self._order_tabs()  # joining the dialog has undone it
