"""Who plays, and by which rules."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LEVELS, LONGEST_NAME, Player
from prophet_qt.engine.rules import SEATS
from prophet_qt.play import lineups
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.widgets import Avatar, Line, label
from prophet_qt.ui.dialogs.base import Choice, Dialog, form
from prophet_qt.ui.dialogs.house_rules import HouseRules
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

Start = Callable[[SavedGame], None]


class _SeatRow(QWidget):
    def __init__(self, seat: int, name: str, level: str | None, changed: Callable[[], None]) -> None:
        super().__init__()
        self._seat, self._changed = seat, changed
        self.avatar = Avatar(seat, level is not None)
        self.name = QLineEdit(name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setMinimumWidth(150)
        self.name.setPlaceholderText(tr("Name"))
        self.name.setAccessibleName(tr("Name of player {number}", number=seat + 1))
        self.name.textChanged.connect(lambda: changed())
        options = [
            (None, tr("Person")),
            *((v, tr("Computer: {level}", level=words.level_name(v))) for v in LEVELS),
        ]
        self.level = Choice(options, level, self._switched)
        self.level.setAccessibleName(tr("Who is player {number}", number=seat + 1))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.avatar, self.name, self.level):
            layout.addWidget(widget)

    def _switched(self) -> None:
        self.avatar.computer = self.level.value is not None
        self.avatar.update()
        oracle = lineups.ORACLES[self._seat]
        if self.name.text() == ("" if self.avatar.computer else oracle):
            self.name.setText(oracle if self.avatar.computer else "")
        self._changed()


class _Setup(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        store: SettingsStore,
        seats: list[tuple[str, str | None]],
        count: int,
    ) -> None:
        super().__init__(parent, title)
        self._store = store
        self.count = Choice([(n, str(n)) for n in SEATS], count, self._count_changed)
        counting = form()
        counting.addRow(tr("Number of players"), self.count)
        self.rows = [_SeatRow(seat, *each, self._players_changed) for seat, each in enumerate(seats)]
        self.extras = form()
        left = QVBoxLayout()
        left.setSpacing(5)
        left.addWidget(label(tr("Players, clockwise"), "heading"))
        left.addLayout(counting)
        for each in self.rows:
            left.addWidget(each)
        left.addStretch()
        left.addLayout(self.extras)
        self.house_rules = HouseRules(store.values.rules, count)
        both = QHBoxLayout()
        both.setSpacing(28)
        both.addLayout(left, 1)
        both.addWidget(self.house_rules)
        self.column.addLayout(both)
        self.problem = Line("", "bad")
        self.column.addWidget(self.problem)
        self.add_buttons(tr("Start"))
        for each in self.rows:  # so that the dialog keeps its size
            policy = each.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            each.setSizePolicy(policy)

    @property
    def _seated(self) -> list[_SeatRow]:
        return self.rows[: self.count.value]

    def _count_changed(self) -> None:
        for seat, each in enumerate(self.rows):
            each.setVisible(seat < self.count.value)
        self.house_rules.set_seats(self.count.value)
        self._players_changed()

    def _players_changed(self) -> None:
        self.problem.clear()

    def _begin(self, players: tuple[Player, ...]) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        players: list[Player] = []
        for each in self._seated:
            try:
                player = Player(each.name.text().strip(), each.level.value)
                if any(other.name == player.name for other in players):
                    raise ProphetError(Message("Two players are called {name}.", name=player.name))
            except ProphetError as error:
                self.problem.setText(words.say(error.message))
                each.name.setFocus()
                return
            players.append(player)
        super().accept()
        self._begin(tuple(players))


class NewGame(_Setup):
    def __init__(self, parent: QWidget, store: SettingsStore, players: tuple[Player, ...], start: Start) -> None:
        seats = [(player.name, player.level) for player in players]
        seats += [(name, "casual") for name in lineups.ORACLES[len(players) :]]
        super().__init__(parent, tr("New game"), store, seats, len(players))
        self._start, self._aids_key = start, ""
        self.deal_number = QLineEdit()
        self.deal_number.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), self))
        self.deal_number.setPlaceholderText(tr("Optional: repeats the same deals"))
        self.aids = QCheckBox(tr("Allow hints, tutor and card memory"))
        self.extras.addRow(tr("Deal number"), self.deal_number)
        self.extras.addRow(self.aids)
        self.setTabOrder(self.rows[-1].level, self.deal_number)
        self.setTabOrder(self.deal_number, self.aids)
        self._count_changed()

    def _players_changed(self) -> None:
        super()._players_changed()
        key = "shared_aids" if sum(each.level.value is None for each in self._seated) > 1 else "aids"
        if key != self._aids_key:
            self._aids_key = key
            self.aids.setChecked(getattr(self._store.values, key))
            # "Me" will do when playing alone, but the curtain cannot say "Pass to Me".
            stale, fitting = (tr("Me"), "") if key == "shared_aids" else ("", tr("Me"))
            if self.rows[0].name.text() == stale and self.rows[0].level.value is None:
                self.rows[0].name.setText(fitting)

    def _begin(self, players: tuple[Player, ...]) -> None:
        rules, aids, number = self.house_rules.rules, self.aids.isChecked(), self.deal_number.text()
        self._store.update(players=players, rules=rules, **{self._aids_key: aids})
        self._start(lineups.new_game(players, rules, aids, int(number) if number else None))


class NewPad(_Setup):
    def __init__(self, parent: QWidget, store: SettingsStore, start: Start) -> None:
        names = [player.name for player in store.values.pad_players] or [""] * 4
        seats: list[tuple[str, str | None]] = [(name, None) for name in (names + [""] * SEATS[-1])[: SEATS[-1]]]
        super().__init__(parent, tr("Score pad for real cards"), store, seats, len(names))
        self._start = start
        for each in self.rows:
            each.level.hide()
        self.dealer = Choice([(0, "")], 0)
        self.dealer.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.dealer.setMinimumContentsLength(14)
        self.extras.addRow(tr("First dealer"), self.dealer)
        self.setTabOrder(self.rows[-1].name, self.dealer)
        self._count_changed()
        self.rows[0].name.setFocus()

    def _players_changed(self) -> None:
        super()._players_changed()
        names = [each.name.text() or str(seat + 1) for seat, each in enumerate(self._seated)]
        self.dealer.fill(enumerate(names), self.dealer.value)

    def _begin(self, players: tuple[Player, ...]) -> None:
        self._store.update(pad_players=players, rules=self.house_rules.rules)
        self._start(lineups.new_pad(Lineup(self.house_rules.rules, players, self.dealer.value)))
