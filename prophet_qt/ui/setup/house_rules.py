"""The form for house rules: a preset, a family's rules under their name, or anything in between."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import name_key
from prophet_qt.engine.rules import Rules
from prophet_qt.play import hand_plan
from prophet_qt.storage.book import saved_rules
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import rule_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import ENTER, Button, label
from prophet_qt.ui.setup.house_hands import HandsPart
from prophet_qt.ui.setup.house_play import PlayPart
from prophet_qt.ui.setup.house_scoring import ScoringPart
from prophet_qt.ui.style.look import look

_LONGEST_NAME = 40


class _Loss(NamedTuple):
    """Saved rules that were forgotten or replaced."""

    name: str
    rules: Rules
    told: str


class HouseRules(QWidget):
    changed = Signal()

    def __init__(self, store: SettingsStore, rules: Rules, seats: int, pad: bool) -> None:
        super().__init__()
        self._store, self._seats, self._pad = store, seats, pad
        self._last_name = ""
        self._saved = saved_rules.by_name(store.book)
        self.wished = self._usable(rules)  # not yet fitted to the table, so that hands grow back when somebody leaves
        self.preset = Choice([], None, self._take_preset)
        self.preset.setAccessibleName(tr("Preset"))
        self.new_name = QLineEdit(maxLength=_LONGEST_NAME, placeholderText=tr("A name for these rules"))
        self.new_name.setAccessibleName(tr("A name for these rules"))
        self.new_name.setMinimumWidth(round(220 * look.text_scale))
        self.save = Button(tr("Save"), self._save)
        self.forget = Button(tr("Forget these rules"), self._forget, "quiet")
        self.problem = label("", "bad", wrap=True)
        self._lost: list[_Loss] = []  # the latest last
        self._loss, self.take_back = label("", "muted", wrap=True), Button(tr("Take it back"), self._take_back, "quiet")
        self._undo = Flow(self._loss, self.take_back)
        self.hands = HandsPart(self._edit, pad)
        self.play = PlayPart(self._edit)
        self.scoring = ScoringPart(self._edit)
        self._parts = (self.hands, self.play, self.scoring)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addWidget(Flow(self.preset, self.new_name, self.save, self.forget))
        column.addWidget(self._undo)
        column.addWidget(self.problem)
        column.addWidget(Flow(*self._parts, even=True, gap=22))
        self._show()

    @property
    def rules(self) -> Rules:
        return hand_plan.fitted(self.wished, self._seats)

    @property
    def name(self) -> str:
        return self.preset.currentText()

    @property
    def differences(self) -> list[str]:
        """Where this table cannot play the rules as they were chosen."""
        chosen = self._saved.get(self.preset.value, self.wished)
        return rule_words.differences(chosen, self.rules, self._seats)

    @property
    def with_larger_pack(self) -> Rules | None:
        return hand_plan.with_larger_pack(self.wished, self._seats, self._pad)

    def take_larger_pack(self) -> None:
        if larger := self.with_larger_pack:
            self._edit(larger)

    def set_seats(self, seats: int) -> None:
        if seats != self._seats:
            self._seats = seats
            self._show()

    def check(self) -> None:
        """Raises FieldError if something typed has not become part of the rules."""
        for part in self._parts:
            if part.fault:
                raise part.fault

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.new_name.hasFocus():  # or it would start the game
            self._save()
        else:
            super().keyPressEvent(event)

    def _usable(self, rules: Rules) -> Rules:
        return hand_plan.with_pack(rules, 52) if rules.deck is None and not self._pad else rules

    def _known(self) -> dict[str, Rules]:
        known = (*rule_words.presets(), *self._saved.items())
        return {name: self._usable(rules) for name, rules in known}

    def _take_preset(self) -> None:
        self._last_name = self.preset.value
        for part in self._parts:
            part.discard()
        self._edit(self._known()[self.preset.value])

    def _edit(self, rules: Rules) -> None:
        self.wished = rules
        self._show()

    def _show(self) -> None:
        known, rules = self._known(), self.rules
        matching = [
            name
            for name, each in known.items()
            if hand_plan.play_alike(hand_plan.fitted(each, self._seats), rules, self._seats)
        ]
        name = self._last_name if self._last_name in matching else next(reversed(matching), None)
        options: list[tuple[str | None, str]] = [(each, each) for each in known]
        self.preset.fill(options if name else [*options, (None, tr("Our own rules"))], name)
        self.new_name.setVisible(name is None)
        self.save.setVisible(name is None)
        self.forget.setVisible(name in self._saved)
        self._loss.setText(self._lost[-1].told if self._lost else "")
        self._undo.setVisible(bool(self._lost))
        self.problem.hide()
        for part in self._parts:
            part.present(rules, self._seats)
        self.changed.emit()

    def _save(self) -> None:
        name = " ".join(self.new_name.text().split())
        if not name or name_key(name) in {name_key(each) for each, _ in rule_words.presets()}:
            self._refuse(tr("Give the rules a name of their own."), self.new_name)
        elif fault := next((part.fault for part in self._parts if part.fault), None):
            self._refuse(tr("First correct what is marked below."), fault.field)
        else:
            earlier = next((each for each in self._saved.items() if name_key(each[0]) == name_key(name)), None)
            if not earlier:  # taking an older loss back would now destroy these
                self._lost = [each for each in self._lost if name_key(each.name) != name_key(name)]
            if self._put(name, hand_plan.pinned(self.wished, self._seats)):
                if earlier:
                    self._lose(earlier, tr("These rules replace the earlier “{name}”.", name=name))
                else:
                    confirm(self, tr("The rules are saved as “{name}”.", name=name))

    def _put(self, name: str, rules: Rules) -> bool:
        try:
            saved_rules.put(self._store.book, name, rules)
        except ProphetError as error:
            self._refuse(words.say(error.message), self.preset)
            return False
        self._last_name, self._saved = name, saved_rules.by_name(self._store.book)
        self.preset.setFocus(Qt.FocusReason.OtherFocusReason)
        self._edit(self._usable(rules))
        return True

    def _refuse(self, reason: str, field: QWidget) -> None:
        self.problem.setText(reason)
        self.problem.show()
        field.setFocus()

    def _forget(self) -> None:
        name = self.preset.value
        rules = self._saved[name]
        with self._store.noting_refusals():
            saved_rules.forget(self._store.book, name)
        self._saved = saved_rules.by_name(self._store.book)
        self.preset.setFocus()
        if name not in self._saved:
            self._lose((name, rules), tr("“{name}” is forgotten.", name=name))

    def _lose(self, lost: tuple[str, Rules], text: str) -> None:
        self._lost.append(_Loss(*lost, text))
        self._show()
        announce(self.take_back, text)

    def _take_back(self) -> None:
        for part in self._parts:
            part.discard()
        if self._lost and self._put(self._lost[-1].name, self._lost[-1].rules):
            self._lost.pop()
            self._show()
