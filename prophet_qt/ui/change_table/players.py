"""The questions about who plays."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LEVELS, LONGEST_NAME, STYLES, Player
from prophet_qt.play.base_host import BaseHost
from prophet_qt.storage.book import Book, people
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import ANIMAL_COUNT
from prophet_qt.ui.change_table.question import AnyGame, Edit, Question, of_player, seat_of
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


def typed_player(book: Book, lineup: Lineup, name: str) -> Player:
    """A name that is known means that person. Somebody new gets a face that is free at the table, and in the family."""
    if known := people.named(book, name):
        return known.player
    seated, family = set(map(lineup.avatar, range(lineup.seats))), {each.avatar for each in people.recent(book)}
    return Player(name.strip(), avatar=min(range(2 * ANIMAL_COUNT), key=lambda face: (face in seated, face in family)))


class _AboutPlayer(Question):
    def __init__(self, parent: QWidget, host: BaseHost[Any], player: Player, title: str, confirm: str) -> None:
        self.player = player
        super().__init__(parent, host, title, confirm)

    def setting(self, **values: Any) -> Edit:
        return of_player(self.player, lambda player: replace(player, **values))


class Rename(_AboutPlayer):
    def __init__(self, parent: QWidget, host: BaseHost[Any], player: Player, store: SettingsStore) -> None:
        super().__init__(parent, host, player, tr("Rename a player"), tr("Rename"))
        self._book = store.book
        self.name = name_field(self.player.name)
        self.name.textChanged.connect(self.try_out)
        self.fields.addRow(tr("Name"), self.name)
        self.name.setFocus()

    def edit(self) -> Edit:
        return self.setting(name=self.name.text().strip())

    def try_out(self) -> None:
        name = self.name.text().strip()

        def tried(game: AnyGame) -> AnyGame:
            after: AnyGame = self.edit()(game)
            other = people.named(self._book, name) if self.player.is_person else None
            if other and other.id != self.player.id:
                raise ProphetError(Message("There is already a person called {name}.", name=other.name))
            return after

        self.try_edit(tried)

    def describe(self, after: AnyGame) -> str:
        if self.player.is_person:
            return tr(
                "{name} gets the new name everywhere: in this game, in the history and in new games.",
                name=self.player.name,
            )
        return tr("The new name holds for all of this game. Earlier games keep the old one.")

    def report(self) -> str:
        return tr("{old} is now called {new}.", old=self.player.name, new=self.name.text().strip())


class StandIn(_AboutPlayer):
    def __init__(self, parent: QWidget, host: BaseHost[Any], player: Player) -> None:
        super().__init__(parent, host, player, tr("Let a computer play"), tr("Let it play"))
        self.level = Choice(_levels(), _STAND_IN)
        self.fields.addRow(tr("Level"), self.level)

    def edit(self) -> Edit:
        return self.setting(stand_in=self.level.value)

    def describe(self, after: AnyGame) -> str:
        return tr(
            "From now on a computer plays for {name}, who keeps the points and can have the cards back at any time.",
            name=self.player.name,
        )

    def report(self) -> str:
        return tr("A computer now plays for {name}.", name=self.player.name)


class LevelAndStyle(_AboutPlayer):
    def __init__(self, parent: QWidget, host: BaseHost[Any], player: Player) -> None:
        super().__init__(parent, host, player, tr("Level and style"), tr("Change"))
        self.level = Choice(_levels(), self.player.level)
        self.manner = Choice([(style, style_name(style)) for style in STYLES], self.player.style)
        self.fields.addRow(tr("Level"), self.level)
        self.fields.addRow(tr("Style"), self.manner)

    def edit(self) -> Edit:
        return self.setting(level=self.level.value, style=self.manner.value)

    def describe(self, after: AnyGame) -> str:
        return tr("{name} plays like this from the next move on.", name=self.player.name)

    def report(self) -> str:
        level, style = words.level_name(self.level.value), style_name(self.manner.value)
        return tr("{name} now plays as: {level}, {style}.", name=self.player.name, level=level, style=style)


class Absence(_AboutPlayer):
    """Sitting out and leaving are one: nobody has to know in advance whether they will be back."""

    def __init__(self, parent: QWidget, host: BaseHost[Any], player: Player) -> None:
        text = tr("Come back") if player.away else tr("Sit out or leave")
        super().__init__(parent, host, player, text, text)
        self.at_once = CheckBox(tr("Leaves now: a computer finishes this round"))
        self.at_once.toggled.connect(self.try_out)
        self.fields.addRow(self.at_once)
        self.fields.setRowVisible(self.at_once, not self.player.away and self._holds_cards(self.game))

    def _holds_cards(self, game: AnyGame) -> bool:
        if not isinstance(game, Game) or self.player.plays_at:
            return False
        return any(game.round.hand(seat) for seat, each in enumerate(game.lineup.players) if each.id == self.player.id)

    def edit(self) -> Edit:
        if self.player.away:
            return self.setting(away=False, stand_in=None)
        return self.setting(away=True, stand_in=_STAND_IN if self.at_once.isChecked() else self.player.stand_in)

    def describe(self, after: AnyGame) -> str:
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
    def __init__(self, parent: QWidget, host: BaseHost[Any], player: Player) -> None:
        super().__init__(parent, host, player, tr("Remove"), tr("Remove"))

    def edit(self) -> Edit:
        return lambda game: changes.removed(game, seat_of(game, self.player))

    def shrinking(self, before: AnyGame, after: AnyGame) -> bool:
        return False

    def describe(self, after: AnyGame) -> str:
        said = tr("{name} has not played yet, and is taken off the sheet.", name=self.player.name)
        if after.lineup.hand_sizes != self.game.lineup.hand_sizes:
            return said + " " + tr("The hands are as large again as they were planned.")
        return said

    def report(self) -> str:
        return tr("{name} is no longer at the table.", name=self.player.name)
