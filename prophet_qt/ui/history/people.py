"""The people who play here: their faces, tips and hints, and putting names right."""

from difflib import SequenceMatcher
from functools import cache, partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QListWidgetItem, QVBoxLayout, QWidget

from prophet_qt.engine.players import name_key
from prophet_qt.storage.book import people, removals, statistics
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import ANIMAL_COUNT
from prophet_qt.ui.common import messages
from prophet_qt.ui.common.dialog import Choice, Dialog, form
from prophet_qt.ui.common.faces import face_icon, face_size
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button, CheckBox, ElidedLabel, label, tooltip, wish_size
from prophet_qt.ui.history.lists import plain_list
from prophet_qt.ui.history.people_questions import AskMerge, AskName
from prophet_qt.ui.history.taking_back import TakingBack
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import GOLD

_FEW = 12  # people, who need no search


class People(Dialog):
    """Every change holds at once."""

    def __init__(self, parent: QWidget, store: SettingsStore) -> None:
        super().__init__(parent, tr("People"))
        self._store, self._book = store, store.book
        self._people: list[Person] = []
        self._icon = cache(face_icon)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(lambda: self._fill())
        self.list = plain_list(tr("People"))
        self.list.setIconSize(face_size(34))
        self.list.setUniformItemSizes(True)
        self._name, self._games = ElidedLabel("", "title"), label("", "muted", wrap=True)
        names = words.animal_names()
        self.faces = [self._make_face(avatar, names[avatar]) for avatar in range(ANIMAL_COUNT)]
        self.tips = CheckBox(tr("Show tips for beginners"))
        self.tips.clicked.connect(self._switch_tips)
        self.hidden = CheckBox(tr("Hide from new games and the family table"))
        self.hidden.clicked.connect(lambda on: self._change(hidden=on))
        permissions = [(None, tr("As set for each game")), (True, tr("Always allowed")), (False, tr("Never"))]
        self.hints = Choice(permissions, None, lambda: self._change(hints=self.hints.value))
        self.buttons = {
            "rename": Button(tr("Rename…"), self._ask_rename),
            "merge": Button(tr("Merge…"), self._ask_merge),
            "remove": Button(tr("Remove…"), self._ask_remove),
        }
        self._page, self._empty = self._make_page(), label("", "muted", True, True)
        both, left = QHBoxLayout(), QVBoxLayout()
        left.addWidget(self.search)
        left.addWidget(self.list, 1)
        both.addLayout(left, 2)
        both.addWidget(self._page, 4)
        both.addWidget(self._empty, 4)
        self.column.addLayout(both, 1)
        self._actions = Flow(*self.buttons.values())  # outside the card, which scrolls with large text
        self.column.addWidget(self._actions)
        self.taking_back = TakingBack(self, self._book, tr("Earlier changes…"), removals.MERGE, removals.PERSON)
        self.add_buttons("", Button(tr("New person…"), self._ask_new), self.taking_back.earlier)
        self.list.currentRowChanged.connect(self._show_person)
        self.taking_back.changed.connect(self._fill)
        self.taking_back.offer()
        self.list.setFocus()
        wish_size(self, 780, 500)

    @property
    def person(self) -> Person:
        return self._people[self.list.currentRow()]

    def _make_face(self, avatar: int, name: str) -> Button:
        button = Button("", partial(self._choose_face, avatar))
        button.setCheckable(True)
        button.setIcon(self._icon(avatar))
        button.setIconSize(face_size(50))
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setStyleSheet(
            f"""QPushButton {{ padding: 4px; background: transparent; border-color: transparent; }}
            QPushButton:hover {{ background: {look.theme.band}; }} QPushButton:checked {{ background: {GOLD}; }}
            QPushButton:focus {{ border-color: {look.theme.ink}; }}"""
        )
        return button

    def _make_page(self) -> QWidget:
        card = QFrame()
        card.setObjectName("card")
        column, fields = QVBoxLayout(card), form()
        column.setContentsMargins(16, 12, 16, 14)
        fields.addRow(tr("Hints"), self.hints)
        for part in (self._name, self._games, Flow(*self.faces, even=True, gap=2), self.tips, self.hidden):
            column.addWidget(part)
        column.addLayout(fields)
        column.addStretch()
        return Scroller(card)

    def _fill(self, chosen: str = "") -> None:
        """Those who are hidden come last."""
        chosen = chosen or (self.person.id if self._people else "")
        everybody, wanted = people.everybody(self._book), name_key(self.search.text())
        self._people = sorted((each for each in everybody if wanted in each.key), key=lambda each: each.hidden)
        row = next((row for row, each in enumerate(self._people) if each.id == chosen), max(self.list.currentRow(), 0))
        self.list.blockSignals(True)
        self.list.clear()
        for person in self._people:
            icon = self._icon(None, person.name[0]) if person.avatar is None else self._icon(person.avatar)
            item = QListWidgetItem(icon, tr("{name} (hidden)", name=person.name) if person.hidden else person.name)
            item.setToolTip(tooltip(person.name))
            if person.hidden:
                item.setForeground(QColor(look.theme.muted))
            self.list.addItem(item)
        self.list.setCurrentRow(min(row, len(self._people) - 1))
        self.list.blockSignals(False)
        self.search.setVisible(len(everybody) > _FEW or bool(self.search.text()))
        self.list.setVisible(bool(everybody))
        self.buttons["merge"].setEnabled(len(everybody) > 1)
        self._page.setVisible(bool(self._people))
        self._actions.setVisible(bool(self._people))
        self._empty.setVisible(not self._people)
        nobody = tr("Everybody who plays is remembered here, with a face of their choice.")
        self._empty.setText(tr("Nobody has such a name.") if everybody else nobody)
        if self._people:
            self._show_person()

    def _show_person(self) -> None:
        person = self.person
        games, wins = statistics.games_and_wins(self._book, person.id)
        self._name.setText(person.name)
        facts = [tr("%n game(s)", None, games), tr("%n win(s)", None, wins)] if games else [tr("No finished game yet")]
        if former := [name for name in people.former_names(self._book, person.id) if name != person.name]:
            facts.append(tr("formerly {names}", names=", ".join(former)))
        self._games.setText(" · ".join(facts))
        for avatar, button in enumerate(self.faces):
            button.setChecked(person.avatar is not None and avatar == person.avatar % ANIMAL_COUNT)
        self.tips.setChecked(self._store.values.tips if person.tips is None else person.tips)
        self.hidden.setChecked(person.hidden)
        self.hints.put(person.hints)

    def _change(self, **changes: object) -> None:
        self.taking_back.attempt(partial(people.change, self._book, self.person.id, **changes))

    def _choose_face(self, avatar: int) -> None:
        self._change(avatar=avatar)

    def _switch_tips(self, on: bool) -> None:
        """Switching them on starts them from the beginning."""
        self._change(tips=on, tips_seen=() if on else self.person.tips_seen)

    def _show_again(self, person_id: str) -> None:
        self.search.clear()
        self._fill(person_id)

    def _ask_new(self) -> None:
        def add(name: str) -> None:
            self._show_again(people.add(self._book, Person(name, people.free_avatar(self._book))).id)

        AskName(self, tr("Add"), tr("What is the new person called?"), "", add).open()

    def _ask_rename(self) -> None:
        person = self.person

        def rename(name: str) -> None:
            people.rename(self._book, person.id, name)
            self._show_again(person.id)

        AskName(self, tr("Rename"), tr("Earlier games will count under the new name."), person.name, rename).open()

    def _ask_merge(self) -> None:
        person = self.person

        def merge(into: Person) -> None:
            self.taking_back.offer(removals.merge(self._book, person.id, into.id))
            self._show_again(into.id)

        others = [each for each in people.everybody(self._book) if each.id != person.id]
        others.sort(key=lambda each: -SequenceMatcher(None, each.key, person.key).ratio())
        AskMerge(self, person, others, removals.met_by(self._book, person.id), merge).open()

    def _ask_remove(self) -> None:
        person = self.person
        text = tr(
            "Their results and their progress go. The others keep the games that they played together, with a nameless "
            "guest in that seat. You can take it back for %n day(s).",
            None,
            removals.KEPT_DAYS,
        )
        remove = partial(self.taking_back.attempt, partial(removals.remove_person, self._book, person.id, tr("Guest")))
        messages.ask_first(self, tr("Remove {name}?", name=person.name), text, tr("Remove"), remove)
