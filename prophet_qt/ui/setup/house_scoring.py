"""House rules for scoring, with a worked example."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from prophet_qt.engine.message import Message, excerpt
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import LARGEST_POINTS, NAMED_SCORINGS, Scoring, spelled_out
from prophet_qt.text import rule_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, FieldError
from prophet_qt.ui.common.layouts import stacked
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.setup.house_part import Edited, Part, whole_number
from prophet_qt.ui.style.look import look


class ScoringPart(Part):
    def __init__(self, edited: Edited) -> None:
        super().__init__(tr("Scoring"), edited)
        names = {
            "classic": tr("Tricks always count"),
            "exact": tr("Only exact bids count"),
            "penalty": tr("A miss costs points"),
            "squares": tr("In squares"),
            "tens": tr("In tens"),
            None: tr("By our own numbers"),
        }
        self.kind = Choice(
            names.items(), None, lambda: self._change(scoring=self.kind.value or spelled_out(self.rules.scoring))
        )
        self.kind.setAccessibleName(tr("Scoring"))
        self.numbers: dict[str, QLineEdit] = {}
        self._grid = QWidget()
        grid = QGridLayout(self._grid)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        for heading, captions in _number_captions().items():
            grid.addWidget(label(heading, "good"), grid.rowCount(), 0, 1, 2)
            for key, caption in captions.items():
                field = self.numbers[key] = QLineEdit()
                field.setAccessibleName(f"{heading}: {caption}")
                field.setFixedWidth(round(64 * look.text_scale))
                field.textEdited.connect(self._read_numbers)
                grid.addWidget(label(caption), row := grid.rowCount(), 0)
                grid.addWidget(field, row, 1)
        self.formula, self.example = label(wrap=True), label(wrap=True)
        example = stacked(label(tr("For example"), "muted"), self.example, gap=2)
        self._arrange(self.kind, self.formula, example, self.problem, self._grid)

    def present(self, rules: Rules, seats: int) -> None:
        super().present(rules, seats)
        own = rules.scoring not in NAMED_SCORINGS
        self.kind.put(None if own else rules.scoring)
        self._grid.setVisible(own)
        self.formula.setText("\n".join(rule_words.scoring_lines(rules)))
        self.example.setText("\n".join(rule_words.scoring_examples(rules, seats)))
        self.kind.setAccessibleDescription(self.formula.text())
        self.numbers["zero_bonus"].setPlaceholderText(words.minus(getattr(spelled_out(rules.scoring), "bonus", 0)))
        if not (self._typing or self.fault):
            for key, field in self.numbers.items():
                value = getattr(spelled_out(rules.scoring), key, None)
                field.setText("" if value is None else words.minus(value))

    def _read_numbers(self) -> None:
        numbers = {}
        for key, field in self.numbers.items():
            if text := field.text().strip():
                if (number := whole_number(text)) is None or abs(number) > LARGEST_POINTS:
                    message = Message(
                        "Points are whole numbers from −{limit} to {limit}, not {value}.",
                        limit=LARGEST_POINTS,
                        value=excerpt(text),
                    )
                    self.complain(FieldError(message, field))
                    return
                numbers[key] = number
        self._typed(replace(self.rules, scoring=Scoring(**numbers)))


def _number_captions() -> dict[str, dict[str, str]]:
    return {
        tr("Exact bid"): {"bonus": tr("Bonus"), "per_trick": tr("Per trick"), "per_trick_squared": tr("Times tricks²")},
        tr("Exact bid of 0"): {"zero_bonus": tr("Bonus"), "zero_per_card": tr("Per card in the hand")},
        tr("Missed bid"): {
            "miss": tr("In any case"),
            "miss_per_trick": tr("Per trick"),
            "per_off": tr("Per trick off"),
            "per_off_squared": tr("Times tricks off²"),
        },
    }
