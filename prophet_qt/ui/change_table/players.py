"""The questions about who plays."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.players import LEVELS, LONGEST_NAME, STYLES
from prophet_qt.play.keeper import Keeper
from prophet_qt.storage.settings import Person, SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.change_table.question import Edit, Question, Table, of_player
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.widgets import CheckBox
from prophet_qt.ui.setup.cast import style_name

_STAND_IN = "casual"


def _levels() -> list[tuple[str, str]]:
    return [(level, words.level_name(level)) for level in LEVELS]


def name_field(text: str = "") -> QLineEdit:
    field = QLineEdit(text)
    field.setMaxLength(LONGEST_NAME + 1)  # one more, so that a name that is too long is refused and not cut
    field.selectAll()
    return field


class _AboutPlayer(Question):
    def __init__(self, parent: QWidget, keeper: Keeper[Any], seat: int, title: str, confirm: str) -> None:
        self.seat, self.player = seat, keeper.kept.saved.game.lineup.players[seat]
        super().__init__(parent, keeper, title, confirm)

    def setting(self, **values: Any) -> Edit:
        return of_player(self.seat, self.player.name, lambda player: replace(player, **values))


class Rename(_AboutPlayer):
    def __init__(self, parent: QWidget, keeper: Keeper[Any], seat: int, store: SettingsStore) -> None:
        super().__init__(parent, keeper, seat, tr("Rename a player"), tr("Rename"))
        self.name = name_field(self.player.name)
        self.name.textChanged.connect(self.try_out)
        self.fields.addRow(tr("Name"), self.name)
        self._store, self._started = store, keeper.kept.saved.started
        self.same_person = CheckBox(tr("It is still the same person"))
        self.same_person.setChecked(True)
        self.same_person.toggled.connect(self.try_out)
        self.fields.addRow(self.same_person)
        self.fields.setRowVisible(self.same_person, self._person() is not None)
        self.name.setFocus()
        self.changed.connect(lambda: store.meet(self.game.lineup.players[seat : seat + 1]))

    def _person(self) -> Person | None:
        return self._store.values.people.find(self.player.name, self._started) if self.player.is_person else None

    def _somebody_else(self) -> Person | None:
        """Another known person who has the typed name."""
        other = self._store.values.people.named(self.name.text()) if self.player.is_person else None
        return None if other == self._person() else other

    def _person_to_rename(self) -> Person | None:
        return self._person() if self.same_person.isChecked() and not self._somebody_else() else None

    def try_out(self) -> None:
        self.same_person.setEnabled(not self._somebody_else())
        super().try_out()

    def prepare(self) -> None:
        """First, or the window would take the new name for a stranger's."""
        if (person := self._person_to_rename()) and person.name != self.name.text().strip():
            self._store.rename_person(person.name, self.name.text().strip())

    def edit(self) -> Edit:
        return self.setting(name=self.name.text().strip())

    def describe(self, after: Table) -> str:
        if other := self._somebody_else():
            return tr(
                "This game will count for {other}. If {name} was only another spelling, merge the two under People.",
                other=other.name,
                name=self.player.name,
            )
        if self._person_to_rename():
            return tr(
                "{name} gets the new name everywhere: in this game, in the history and in new games.",
                name=self.player.name,
            )
        return tr("The new name holds for all of this game. Earlier games keep the old one.")

    def report(self) -> str:
        return tr("{old} is now called {new}.", old=self.player.name, new=self.name.text().strip())


class StandIn(_AboutPlayer):
    def __init__(self, parent: QWidget, keeper: Keeper[Any], seat: int) -> None:
        super().__init__(parent, keeper, seat, tr("Let a computer play"), tr("Let it play"))
        self.level = Choice(_levels(), _STAND_IN)
        self.fields.addRow(tr("Level"), self.level)

    def edit(self) -> Edit:
        return self.setting(stand_in=self.level.value)

    def describe(self, after: Table) -> str:
        return tr(
            "From now on a computer plays for {name}, who keeps the points and can have the cards back at any time.",
            name=self.player.name,
        )

    def report(self) -> str:
        return tr("A computer now plays for {name}.", name=self.player.name)


class LevelAndStyle(_AboutPlayer):
    def __init__(self, parent: QWidget, keeper: Keeper[Any], seat: int) -> None:
        super().__init__(parent, keeper, seat, tr("Level and style"), tr("Change"))
        self.level = Choice(_levels(), self.player.level)
        self.manner = Choice([(style, style_name(style)) for style in STYLES], self.player.style)
        self.fields.addRow(tr("Level"), self.level)
        self.fields.addRow(tr("Style"), self.manner)

    def edit(self) -> Edit:
        return self.setting(level=self.level.value, style=self.manner.value)

    def describe(self, after: Table) -> str:
        return tr("{name} plays like this from the next move on.", name=self.player.name)

    def report(self) -> str:
        level, style = words.level_name(self.level.value), style_name(self.manner.value)
        return tr("{name} now plays as: {level}, {style}.", name=self.player.name, level=level, style=style)


class Absence(_AboutPlayer):
    """Sitting out and leaving are one: nobody has to know in advance whether they will be back."""

    def __init__(self, parent: QWidget, keeper: Keeper[Any], seat: int) -> None:
        text = tr("Come back") if keeper.kept.saved.game.lineup.players[seat].away else tr("Sit out or leave")
        super().__init__(parent, keeper, seat, text, text)
        self.at_once = CheckBox(tr("Leaves now: a computer finishes this round"))
        self.at_once.toggled.connect(self.try_out)
        self.fields.addRow(self.at_once)
        self.fields.setRowVisible(self.at_once, not self.player.away and self._holds_cards(self.game))

    def _holds_cards(self, game: Table) -> bool:
        return isinstance(game, Game) and bool(game.round.hand(self.seat)) and not self.player.plays_at

    def edit(self) -> Edit:
        if self.player.away:
            return self.setting(away=False, stand_in=None)
        return self.setting(away=True, stand_in=_STAND_IN if self.at_once.isChecked() else self.player.stand_in)

    def describe(self, after: Table) -> str:
        name, said = self.player.name, [self.report()]
        if self.player.away:
            return said[0]
        said.append(tr("The points stay on the sheet, and {name} can come back at any time.", name=name))
        if self._holds_cards(after) and not self.at_once.isChecked():
            said.append(tr("{name} still finishes this round.", name=name))
        return " ".join(said)

    def report(self) -> str:
        name, number = self.player.name, changes.rounds_begun(self.game) + 1
        if number > len(self.game.lineup.hand_sizes):
            return tr("This is the last round, so it matters only if you add rounds.")
        if self.player.away:
            return tr("{name} plays again from round {number}.", name=name, number=number)
        return tr("{name} is not dealt in from round {number}.", name=name, number=number)


class Remove(_AboutPlayer):
    def __init__(self, parent: QWidget, keeper: Keeper[Any], seat: int) -> None:
        super().__init__(parent, keeper, seat, tr("Remove"), tr("Remove"))

    def edit(self) -> Edit:
        still_there = self.setting()
        return lambda game: changes.removed(still_there(game), self.seat)

    def shrinking(self, before: Table, after: Table) -> bool:
        return False

    def describe(self, after: Table) -> str:
        said = tr("{name} has not played yet, and is taken off the sheet.", name=self.player.name)
        if after.lineup.hand_sizes != self.game.lineup.hand_sizes:
            return said + " " + tr("The hands are as large again as they were planned.")
        return said

    def report(self) -> str:
        return tr("{name} is no longer at the table.", name=self.player.name)
