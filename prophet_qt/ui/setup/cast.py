"""Choosing a computer player: one of the cast, at any level and in any style."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QLineEdit, QWidget

from prophet_qt.bots.cast import CAST, character_of
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LEVELS, LONGEST_NAME, STYLES, Player, name_key
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, Dialog, titled
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.tiles import OneOf, Tile
from prophet_qt.ui.common.widgets import Avatar, wish_size
from prophet_qt.ui.style.look import look


def style_name(style: str) -> str:
    names = {"balanced": tr("Balanced"), "bold": tr("Bold"), "cautious": tr("Cautious"), "spoiler": tr("Spoiler")}
    return names[style]


def line_of(player: Player) -> str:
    """The character's own line, as long as it plays in character."""
    character = character_of(player)
    if character and (character.level, character.style) == (player.level, player.style):
        return words.say(character.line)
    return tr("Style: {style}", style=style_name(player.style))


class ChooseComputer(Dialog):
    def __init__(
        self, parent: QWidget, player: Player, taken: Collection[str], chosen: Callable[[Player], object]
    ) -> None:
        """`taken` are the names of the others at the table."""
        super().__init__(parent, tr("Choose a computer player"))
        self._taken, self._chosen, self._avatar = set(map(name_key, taken)), chosen, player.avatar
        self._cast = sorted(CAST, key=lambda each: LEVELS.index(each.level))
        tiles = []
        for each in self._cast:
            title, face = f"{each.name} · {words.level_name(each.level)}", Avatar(each.avatar, True, lines=2.6)
            tiles.append(tile := Tile(title, words.say(each.line), picture=face, beside=True))
            tile.detail.setMinimumWidth(round(220 * look.text_scale))
            tile.setEnabled(name_key(each.name) not in self._taken)
        current = character_of(player)
        self.cast = OneOf(tiles, self._cast.index(current) if current else None, self._take)
        self.name = QLineEdit(player.name, maxLength=LONGEST_NAME)
        self.level = Choice([(level, words.level_name(level)) for level in LEVELS], player.level)
        self.manner = Choice([(style, style_name(style)) for style in STYLES], player.style)
        fields = titled(tr("Name"), self.name), titled(tr("Level"), self.level), titled(tr("Style"), self.manner)
        self.column.addWidget(self.cast)
        self.column.addWidget(Flow(*fields, even=True))
        self.column.addStretch(1)
        self.add_buttons(tr("Choose"))
        wish_size(self, 760, 470)
        if current:
            tiles[self.cast.chosen].setFocus()

    def _take(self, index: int) -> None:
        character = self._cast[index]
        self._avatar = character.avatar
        self.name.setText(character.name)
        self.level.put(character.level)
        self.manner.put(character.style)

    def accept(self) -> None:
        try:
            player = Player(self.name.text().strip(), self.level.value, self.manner.value, self._avatar)
            if name_key(player.name) in self._taken:
                raise ProphetError(Message("Two players are called {name}.", name=player.name))
        except ProphetError as error:
            self.complain(words.say(error.message), self.name)
        else:
            super().accept()
            self._chosen(player)
