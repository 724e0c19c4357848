"""The form for a preset or custom house rules."""

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from prophet_qt.engine.rules import PRESETS, Rules
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.dialogs.base import Choice, form
from prophet_qt.ui.text.language import tr


def _choices() -> dict[str, tuple[str, dict[object, str]]]:
    return {
        "deck": (tr("Pack"), {32: tr("32 cards"), 52: tr("52 cards")}),
        "max_cards": (tr("Largest hand"), {None: ""}),
        "schedule": (
            tr("Hands"),
            {
                "up_down": tr("Grow, then shrink"),
                "down_up": tr("Shrink, then grow"),
                "up": tr("Only grow"),
                "down": tr("Only shrink"),
            },
        ),
        "opener": (
            tr("First to bid"),
            {"dealer": tr("The dealer"), "left_of_dealer": tr("Left of the dealer")},
        ),
        "trump": (tr("Trump"), {"turned": tr("A card is turned up"), "rotating": tr("The suits take turns")}),
        "scoring": (
            tr("Scoring"),
            {
                "classic": tr("10 + tricks; a miss keeps the tricks"),
                "exact": tr("10 + tricks; a miss scores 0"),
                "penalty": tr("10 + tricks; −1 per trick off"),
                "squares": tr("10 + tricks²; −(tricks off)²"),
                "tens": tr("20 + 10 per trick; −10 per trick off"),
            },
        ),
    }


class HouseRules(QWidget):
    def __init__(self, rules: Rules, seats: int) -> None:
        super().__init__()
        self._seats = seats
        names = (tr("Prophet"), tr("Short game"), tr("Stiche-Raten"), tr("Oh Hell"), tr("Custom"))
        self.preset = Choice(zip((*PRESETS, None), names, strict=True), None, self._take_preset)
        self.choices: dict[str, Choice] = {}
        self.switches = {
            "must_trump": QCheckBox(tr("Whoever cannot follow suit must trump")),
            "hook": QCheckBox(tr("The bids must not add up to the tricks")),
            "forehead": QCheckBox(tr("One-card rounds are forehead rounds")),
        }
        self.rounds = label("", "good")

        fields = form()
        fields.addRow(tr("Preset"), self.preset)
        for key, (title, options) in _choices().items():
            self.choices[key] = Choice(options.items(), None, self._edited)
            fields.addRow(title, self.choices[key])
        for switch in self.switches.values():
            switch.clicked.connect(self._edited)
            fields.addRow(switch)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label(tr("House rules"), "heading"))
        column.addLayout(fields)
        column.addWidget(self.rounds)
        column.addStretch()
        self._show(rules)

    @property
    def rules(self) -> Rules:
        values = {key: choice.value for key, choice in self.choices.items()}
        return Rules.from_mapping(values | {key: switch.isChecked() for key, switch in self.switches.items()})

    def set_seats(self, seats: int) -> None:
        self._seats = seats
        self._take_preset()

    def _take_preset(self) -> None:
        preset = self.preset.value
        self._show(Rules.preset(preset, self._seats) if preset else self.rules)
        self.preset.put(preset)

    def _edited(self) -> None:
        self._show(self.rules)

    def _show(self, rules: Rules) -> None:
        seats, rules = self._seats, rules.fitted(self._seats)
        usual = tr("Usual ({count})", count=Rules(deck=rules.deck).largest_hand(seats))
        sizes = [(None, usual), *((size, str(size)) for size in range(1, rules.hand_limit(seats) + 1))]
        self.choices["max_cards"].fill(sizes, rules.max_cards)
        for key, choice in self.choices.items():
            choice.put(getattr(rules, key))
        for key, switch in self.switches.items():
            switch.setChecked(getattr(rules, key))
        self.preset.put(next((name for name in PRESETS if Rules.preset(name, seats) == rules), None))
        count = len(rules.hand_sizes(seats))
        notes = [tr("1 round") if count == 1 else tr("{count} rounds", count=count)]
        if rules.trump == "turned" and not rules.turns_a_card(seats, rules.largest_hand(seats)):
            notes.append(tr("no trump when all cards are dealt"))
        self.rounds.setText(" · ".join(notes))
