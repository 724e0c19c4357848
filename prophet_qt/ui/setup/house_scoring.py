"""House rules for scoring: a known one, its numbers, or a formula, with a table of examples that follows them."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from prophet_qt.engine.message import Message, excerpt
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import LARGEST_POINTS, AnyScoring, Formula, FormulaError, points_table
from prophet_qt.text import scorings, words
from prophet_qt.text.language import tr
from prophet_qt.text.scorings import KnownScoring
from prophet_qt.ui.common.dialog import Choice, FieldError, titled
from prophet_qt.ui.common.layouts import stacked
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.setup.formula_field import FormulaField
from prophet_qt.ui.setup.house_part import Edited, Part, whole_number
from prophet_qt.ui.setup.points_grid import PointsGrid
from prophet_qt.ui.style.look import look


class ScoringPart(Part):
    def __init__(self, edited: Edited) -> None:
        super().__init__(tr("Scoring"), edited)
        self._scoring: AnyScoring | None = None  # that which the fields show
        self._own: AnyScoring | None = None  # kept, so that a look at the known scorings loses no typed formula
        kinds = [*((kind, kind.name) for kind in scorings.known()), (None, tr("Our own formula"))]
        self.kind = Choice(kinds, None, self._kind_changed)
        self.kind.setAccessibleName(tr("Scoring"))
        self.summary = label(wrap=True)

        self.numbers: dict[str, QLineEdit] = {}
        self._captions: dict[str, QWidget] = {}
        grid = QGridLayout(numbers := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        for row, (key, caption) in enumerate(scorings.captions().items()):
            field, self._captions[key] = self.numbers.setdefault(key, QLineEdit()), label(caption)
            field.setAccessibleName(caption)
            field.setFixedWidth(round(64 * look.text_scale))
            field.textEdited.connect(self._read_numbers)
            grid.addWidget(self._captions[key], row, 0)
            grid.addWidget(field, row, 1)

        self.made, self.missed = FormulaField(), FormulaField()
        for formula in (self.made, self.missed):
            formula.edited.connect(self._read_formulas)
        self._formulas = stacked(titled(tr("Exact bid"), self.made), titled(tr("Missed bid"), self.missed), gap=4)
        self._help = label(_help(), "muted", wrap=True)

        self.hand = Choice([], None, self._show_examples)
        self.hand.setAccessibleName(tr("Hand size of the examples"))
        self.examples = PointsGrid()
        self._arrange(
            self.kind, self.summary, numbers, self._formulas, self.problem, self.hand, self.examples, self._help
        )

    def present(self, rules: Rules, seats: int) -> None:
        super().present(rules, seats)
        if rules.scoring != self._scoring:
            self.kind.put(scorings.kind_of(rules.scoring))
            self._fill()
        elif self.kind.value is None:
            self._check_formulas()  # what was typed may hold for other hands, or no longer
        self.summary.setText("\n".join(scorings.lines(rules.scoring)))
        self.kind.setAccessibleDescription(self.summary.text())
        self._offer_hands()

    def discard(self) -> None:
        super().discard()
        self._scoring = self._own = None

    def _fill(self) -> None:
        kind: KnownScoring | None = self.kind.value
        self._scoring = self.rules.scoring
        numbers = (kind and kind.numbers_of(self._scoring)) or {}
        for key, field in self.numbers.items():
            field.setText(words.minus(numbers.get(key, 0)))
            field.setVisible(key in numbers)
            self._captions[key].setVisible(key in numbers)
        for formula, text in zip((self.made, self.missed), scorings.as_formulas(self._scoring), strict=True):
            formula.fill(text)
        self.summary.setVisible(bool(kind and kind.pattern))  # otherwise the captions say it all
        for part in (self._formulas, self._help):
            part.setVisible(kind is None)
        self.complain(None)
        self._holds(self._scoring)

    def _kind_changed(self) -> None:
        kind: KnownScoring | None = self.kind.value
        if isinstance(self.rules.scoring, Formula) and scorings.kind_of(self.rules.scoring) is None:
            self._own = self.rules.scoring
        self._take(kind.with_numbers(kind.usual) if kind else self._own or self.rules.scoring)
        self._fill()

    def _take(self, scoring: AnyScoring) -> None:
        self._scoring = scoring
        self._typed(replace(self.rules, scoring=scoring))

    def _read_numbers(self) -> None:
        kind: KnownScoring = self.kind.value
        numbers = {}
        for key in kind.usual:
            text = self.numbers[key].text().strip() or "0"
            if (number := whole_number(text)) is None or abs(number) > LARGEST_POINTS:
                message = Message(
                    "Points are whole numbers from −{limit} to {limit}, not {value}.",
                    limit=LARGEST_POINTS,
                    value=excerpt(text),
                )
                self.complain(FieldError(message, self.numbers[key]))
                return
            numbers[key] = number
        self._take(kind.with_numbers(numbers))

    def _read_formulas(self) -> None:
        try:
            formula = Formula(*(scorings.typed(field.toPlainText()) for field in (self.made, self.missed)))
        except FormulaError as error:
            self._refuse(error)
        else:
            if self._holds(formula):
                self._take(formula)

    def _check_formulas(self) -> None:
        if self.fault and not self._typing:
            self._read_formulas()
        elif not self.fault:
            self._holds(self.rules.scoring)

    def _holds(self, scoring: AnyScoring) -> bool:
        try:
            for cards in sorted(set(self.rules.hand_sizes(self.seats))):
                points_table(scoring, cards)
        except FormulaError as error:
            self._refuse(error)
            return False
        return True

    def _refuse(self, error: FormulaError) -> None:
        self.complain(FieldError(scorings.in_readers_words(error.message), self.made if error.made else self.missed))

    def complain(self, fault: FieldError | None) -> None:
        super().complain(fault)
        self.examples.setVisible(fault is None)  # they would be those of another scoring
        if fault:
            self.hand.hide()

    def _offer_hands(self) -> None:
        """There is a choice only if the examples depend on it."""
        if self.fault:
            return
        sizes = sorted(set(self.rules.hand_sizes(self.seats)))
        chosen = self.hand.value if self.hand.isVisibleTo(self) and self.hand.count() else None
        offers = [(cards, tr("For example with {cards}", cards=words.cards_text(cards))) for cards in sizes]
        self.hand.fill(offers, chosen if chosen in sizes else sizes[-1])
        largest = self.rules.points_table(sizes[-1])
        alike = (
            row == largest[bid][: cards + 1]
            for cards in sizes
            for bid, row in enumerate(self.rules.points_table(cards))
        )
        self.hand.setVisible(not all(alike))
        if self.hand.isHidden():
            self.hand.put(sizes[-1])
        self._show_examples()

    def _show_examples(self) -> None:
        self.examples.present(self.rules.points_table(self.hand.value))


def _help() -> str:
    return tr(
        "Use numbers, + − × / and brackets, and the words {bid}, {tricks}, {off} (how far the bid was missed by) and "
        "{cards} (in a hand). There are also min(a, b), max(a, b) and {when}({bid} == 0, then, otherwise).",
        **scorings.vocabulary(),
    )
