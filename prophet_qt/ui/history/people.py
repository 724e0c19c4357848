"""The people who play here: their faces, tips and hints, and putting names right."""

from difflib import SequenceMatcher
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.storage import history, statistics
from prophet_qt.storage.settings import Person, SettingsStore
from prophet_qt.text.language import tr
from prophet_qt.ui.art import ANIMAL_COUNT
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.dialog import Choice, Dialog, form
from prophet_qt.ui.common.faces import face_icon, face_size
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button, CheckBox, ElidedLabel, label, tooltip, wish_size
from prophet_qt.ui.history.people_questions import AskMerge, AskName
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import GOLD


def _animal_names() -> list[str]:
    """In the order of the avatars."""
    return [
        *(tr("Fox"), tr("Owl"), tr("Bear"), tr("Cat"), tr("Frog"), tr("Rabbit")),
        *(tr("Panda"), tr("Penguin"), tr("Lion"), tr("Pig"), tr("Elephant"), tr("Dog")),
    ]


class People(Dialog):
    """Every change holds at once."""

    def __init__(self, parent: QWidget, store: SettingsStore) -> None:
        super().__init__(parent, tr("People"))
        self._store = store
        self._in_history: set[str] | None = None  # their names, once it has been read
        self._records: dict[str, statistics.Record] = {}
        self.list = self._make_list()
        self._name, self._games = ElidedLabel("", "title"), label("", "muted")
        names = _animal_names()
        self.faces = [self._make_face(avatar, names[avatar]) for avatar in range(ANIMAL_COUNT)]
        self.tips = CheckBox(tr("Show tips for beginners"))
        self.tips.clicked.connect(self._switch_tips)
        permissions = [(None, tr("As set for each game")), (True, tr("Always allowed")), (False, tr("Never"))]
        self.hints = Choice(permissions, None, lambda: self._change(hints=self.hints.value))
        self.buttons = {
            "rename": Button(tr("Rename…"), self._ask_rename),
            "merge": Button(tr("Merge…"), self._ask_merge),
            "remove": Button(tr("Remove"), self._remove),
        }
        self._page = self._make_page()
        self._empty = label(
            tr("Everybody who plays is remembered here, with a face of their choice."), "muted", True, True
        )
        both = QHBoxLayout()
        both.addWidget(self.list, 2)
        both.addWidget(self._page, 4)
        self.column.addLayout(both, 1)
        self.column.addWidget(self._empty, 1)
        self.add_buttons("", Button(tr("New person…"), self._ask_new))
        self.list.currentRowChanged.connect(self._show_person)
        self.list.setFocus()
        wish_size(self, 760, 470)
        self._worker = Worker(self)
        self.finished.connect(self._worker.cancel)
        self._recount()

    @property
    def person(self) -> Person:
        return self._store.person(self.list.currentItem().text())

    def _make_list(self) -> QListWidget:
        people, theme = QListWidget(), look.theme
        people.setAccessibleName(tr("People"))
        people.setIconSize(face_size(34))
        people.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # long names tend to differ at their ends
        people.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        people.setStyleSheet(
            f"""QListView {{ background: {theme.paper}; border: 1px solid {theme.line}; border-radius: 14px;
                padding: 6px; outline: 0; }}
            QListView:focus {{ border-color: {theme.ink}; }}
            QListView::item {{ padding: 4px; border-radius: 8px; }}
            QListView::item:selected {{ background: {theme.current}; color: {theme.ink}; }}"""
        )
        return people

    def _make_face(self, avatar: int, name: str) -> Button:
        button = Button("", partial(self._choose_face, avatar))
        button.setCheckable(True)
        button.setIcon(face_icon(avatar))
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
        for part in (self._name, self._games, Flow(*self.faces, even=True, gap=2), self.tips):
            column.addWidget(part)
        column.addLayout(fields)
        column.addStretch()
        column.addWidget(Flow(*self.buttons.values()))
        return Scroller(card)

    def _recount(self, chosen: str = "") -> None:
        self._in_history = None
        self._fill(chosen)
        self._worker.start(self._read_history, self._counted)

    def _read_history(self, job: Job) -> tuple[dict[str, statistics.Record], set[str]]:
        listing = history.listing(lambda done, total: job.checkpoint())
        self._store.problems.extend(listing.problems)
        history.meet_people(self._store, listing.entries)
        family = self._store.values.people
        players = ((each, entry.started) for entry in listing.entries for each in entry.finishers)
        names = {family.resolve(each.name, started) for each, started in players if each.level is None}
        return statistics.records(listing.entries, family), names

    def _counted(self, found: tuple[dict[str, statistics.Record], set[str]]) -> None:
        self._records, self._in_history = found
        self._fill()

    def _fill(self, chosen: str = "") -> None:
        if not chosen and self.list.count():
            chosen = self.list.currentItem().text()
        people = self._store.people()
        self.list.blockSignals(True)
        self.list.clear()
        for person in people:
            item = QListWidgetItem(face_icon(person.avatar, person.name[0]), person.name, self.list)
            item.setToolTip(tooltip(person.name))
        self.list.setCurrentRow(next((row for row, each in enumerate(people) if each.name == chosen), 0))
        self.list.blockSignals(False)
        self.list.setVisible(bool(people))
        self._page.setVisible(bool(people))
        self._empty.setVisible(not people)
        if people:
            self._show_person()

    def _show_person(self) -> None:
        person = self.person
        record = self._records.get(person.name)
        self._name.setText(person.name)
        facts = [tr("%n game(s)", None, record.games), tr("%n win(s)", None, record.wins)] if record else []
        if former := list(dict.fromkeys(each.name for each in person.former if each.name != person.name)):
            facts.append(tr("formerly {names}", names=", ".join(former)))
        self._games.setText(" · ".join(facts) or tr("No finished game yet"))
        for avatar, button in enumerate(self.faces):
            button.setChecked(avatar == person.avatar)
        self.tips.setChecked(person.tips)
        self.hints.put(person.hints)
        self.buttons["merge"].setEnabled(self.list.count() > 1)
        # The history would bring back anybody who is in it.
        self.buttons["remove"].setVisible(self._in_history is not None and person.name not in self._in_history)

    def _change(self, **changes: object) -> None:
        self._store.update_person(self.person.name, **changes)
        self._fill()

    def _choose_face(self, avatar: int) -> None:
        self._change(avatar=avatar)

    def _switch_tips(self, on: bool) -> None:
        """Switching them on starts them from the beginning."""
        self._change(tips=on, tips_seen=() if on else self.person.tips_seen)

    def _ask_new(self) -> None:
        def add(name: str) -> None:
            if other := self._store.values.people.named(name):
                raise ProphetError(Message("There is already a person called {name}.", name=excerpt(other.name)))
            self._store.add_people([Person(name, tips=self._store.values.tips)])
            self._fill(name)

        AskName(self, tr("Add"), tr("What is the new person called?"), "", add).open()

    def _ask_rename(self) -> None:
        old = self.person.name

        def rename(new: str) -> None:
            if new != old:
                self._store.rename_person(old, new)
                self._recount(new)

        AskName(self, tr("Rename"), tr("Earlier games will count under the new name."), old, rename).open()

    def _ask_merge(self) -> None:
        person = self.person

        def merge(into: str) -> None:
            self._store.merge_people(person.name, into)
            self._recount(into)
            confirm(self, tr("The games of {name} now count for {other}.", name=person.name, other=into))

        others = [each for each in self._store.people() if each != person]
        others.sort(key=lambda each: -SequenceMatcher(None, each.key, person.key).ratio())
        AskMerge(self, person.name, [each.name for each in others], merge).open()

    def _remove(self) -> None:
        self._store.forget_person(self.person.name)
        self._fill()
