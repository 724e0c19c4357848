"""The three parts of the house rules' form. Each shows rules, and hands on the rules as its user has changed them."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QVBoxLayout, QWidget

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.rules import MOST_ROUNDS, Rules
from prophet_qt.engine.scoring import LARGEST_POINTS, NAMED_SCORINGS, Scoring
from prophet_qt.play import hand_plan
from prophet_qt.play.hand_plan import HandPlan
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button, CheckBox, label
from prophet_qt.ui.dialogs import rule_words
from prophet_qt.ui.dialogs.base import Choice, FieldError, titled
from prophet_qt.ui.style.look import look
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

Edited = Callable[[Rules], None]


class Part(QWidget):
    def __init__(self, heading: str, edited: Edited) -> None:
        super().__init__()
        self._report = edited
        self._typing = False  # typed text is left as it is
        self.rules, self.seats = Rules(), 2
        self.fault: FieldError | None = None  # in what is typed just now; the rules are as they were before it
        self.problem = label("", "bad", wrap=True)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addWidget(label(heading, "heading"))

    def _arrange(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.column.addWidget(widget)
        self.column.addStrut(round(230 * look.text_scale))
        self.column.addStretch(1)
        self.problem.hide()

    def present(self, rules: Rules, seats: int) -> None:
        self.rules, self.seats = rules, seats

    def complain(self, fault: FieldError | None) -> None:
        self.fault = fault
        self.problem.setText(words.say(fault.message) if fault else "")
        self.problem.setVisible(fault is not None)
        if fault:
            announce(fault.field, self.problem.text())

    def _edited(self, rules: Rules) -> None:
        self.complain(None)
        self._report(rules)

    def _typed(self, rules: Rules) -> None:
        self._typing = True
        self._edited(rules)
        self._typing = False

    def _change(self, **changes: object) -> None:
        self._edited(replace(self.rules, **changes))  # type: ignore[arg-type]


class HandsPart(Part):
    def __init__(self, edited: Edited, pad: bool) -> None:
        super().__init__(tr("Rounds"), edited)
        packs: dict[int | None, str] = {32: tr("32 cards"), 52: tr("52 cards")}
        if pad:
            packs[None] = tr("Any pack")
        self.pack = Choice(packs.items(), None, self._pack_changed)
        self.order = Choice([], None, self._plan_changed)
        self.smallest = Choice([], None, self._plan_changed)
        self.largest = Choice([], None, self._plan_changed)
        self.twice = CheckBox(tr("Play the turning round twice"))
        self.twice.clicked.connect(self._plan_changed)
        self.sizes = QLineEdit()
        self.sizes.textEdited.connect(self._read_sizes)
        self.note = label("", "muted", wrap=True)
        self._arrange(
            titled(tr("Pack"), self.pack),
            titled(tr("Size of the hands"), self.order),
            Flow(titled(tr("Smallest hand"), self.smallest), titled(tr("Largest hand"), self.largest), even=True),
            self.twice,
            titled(tr("Cards each, round by round"), self.sizes),
            self.problem,
            self.note,
        )

    def present(self, rules: Rules, seats: int) -> None:
        super().present(rules, seats)
        plan, sizes = HandPlan.of(rules, seats), rules.hand_sizes(seats)
        orders: dict[str | None, str] = {
            "up_down": tr("Up, then down"),
            "down_up": tr("Down, then up"),
            "up": tr("Only up"),
            "down": tr("Only down"),
        }
        if not plan:
            orders[None] = tr("As listed below")
        self.pack.put(rules.deck)
        self.order.fill(orders.items(), plan.order if plan else None)
        self.smallest.fill(((size, str(size)) for size in range(1, max(sizes) + 1)), min(sizes))
        self.largest.fill(((size, str(size)) for size in range(1, rules.hand_limit(seats) + 1)), max(sizes))
        self.twice.setChecked(bool(plan and plan.turn_twice))
        self.twice.setEnabled(bool(plan and plan.turns))
        self.smallest.setEnabled(plan is not None)
        self.largest.setEnabled(plan is not None)
        if not (self._typing or self.fault):
            self.sizes.setText(" ".join(map(str, sizes)))
            self.sizes.setCursorPosition(0)
        notes = [tr("%n round(s)", None, len(sizes))]
        if rules.trump == "turned" and not rules.turns_a_card(seats, max(sizes)):
            notes.append(tr("no trump when all cards are dealt"))
        self.note.setText(" · ".join(notes))

    def _pack_changed(self) -> None:
        self._edited(hand_plan.with_pack(self.rules, self.pack.value))

    def _plan_changed(self) -> None:
        plan = HandPlan(self.order.value, self.smallest.value, self.largest.value, self.twice.isChecked())
        self._edited(plan.up_to(plan.largest).applied(self.rules, self.seats))

    def _read_sizes(self, text: str) -> None:
        try:
            sizes = tuple(map(self._hand_size, re.findall(r"[^\s,;]+", text)))
            if not 1 <= len(sizes) <= MOST_ROUNDS:
                raise ProphetError(Message("A game has 1 to {limit} rounds.", limit=MOST_ROUNDS))
        except ProphetError as error:
            self.complain(FieldError(error.message, self.sizes))
            return
        listed = replace(self.rules, hands=sizes, max_cards=None)
        plan = HandPlan.of(listed, self.seats)
        self._typed(plan.applied(listed, self.seats) if plan else listed)

    def _hand_size(self, word: str) -> int:
        limit = self.rules.hand_limit(self.seats)
        if (size := _whole_number(word)) is None or not 1 <= size <= limit:
            raise ProphetError(
                Message("At this table a hand has 1 to {limit} cards, not {value}.", limit=limit, value=excerpt(word))
            )
        return size


class PlayPart(Part):
    def __init__(self, edited: Edited) -> None:
        super().__init__(tr("Bidding and play"), edited)
        openers = {"dealer": tr("The dealer"), "left_of_dealer": tr("Left of the dealer")}
        self.opener = Choice(openers.items(), None, lambda: self._change(opener=self.opener.value))
        kinds = {"turned": tr("A card is turned up"), "rotating": tr("The suits take turns"), None: tr("By our list")}
        self.trump = Choice(kinds.items(), None, lambda: self._change(trump=self.trump.value or (*Suit, None)))
        self.trumps: list[Choice] = []
        self._trump_flow = Flow(gap=4)
        self.more = Button("+", lambda: self._change(trump=(*self._listed(), None)))
        self.fewer = Button("−", lambda: self._change(trump=self._listed()[:-1]))
        self.more.setAccessibleName(tr("Make the list of trumps longer"))
        self.fewer.setAccessibleName(tr("Make the list of trumps shorter"))
        self.more.repeats = self.fewer.repeats = True
        repeating = label(tr("Then the list starts again."), "muted")
        self._trump_list = stacked(self._trump_flow, Flow(self.fewer, self.more, repeating, gap=4), gap=4)
        self.switches = {
            "must_trump": CheckBox(tr("Whoever cannot follow suit must trump")),
            "forehead": CheckBox(tr("One-card rounds are forehead rounds")),
            "hook": CheckBox(tr("The bids must not add up to the tricks")),
        }
        for key, switch in self.switches.items():
            switch.clicked.connect(partial(self._switched, key))
        self.hook_from = Choice([], None, lambda: self._change(hook_from=self.hook_from.value))
        self.hook_from.setAccessibleName(tr("In which rounds the bids must not add up"))
        self._arrange(
            titled(tr("First to bid"), self.opener),
            titled(tr("Trump"), self.trump),
            self._trump_list,
            *self.switches.values(),
            self.hook_from,
        )

    def present(self, rules: Rules, seats: int) -> None:
        super().present(rules, seats)
        self.opener.put(rules.opener)
        listed = rules.trump if isinstance(rules.trump, tuple) else ()
        self.trump.put(None if listed else rules.trump)
        self._show_trumps(listed)
        for key, switch in self.switches.items():
            switch.setChecked(getattr(rules, key))
        sizes = range(2, max(rules.largest_hand(seats), rules.hook_from) + 1)
        starts = [(size, tr("with {cards} cards or more", cards=size)) for size in sizes]
        self.hook_from.fill([(1, tr("in every round")), *starts], rules.hook_from)
        self.hook_from.setVisible(rules.hook)

    def _switched(self, key: str, _: bool = False) -> None:
        on = self.switches[key].isChecked()
        self._change(**{key: on}, hook_from=1 if key == "hook" else self.rules.hook_from)

    def _listed(self) -> tuple[Suit | None, ...]:
        return tuple(choice.value for choice in self.trumps if not choice.isHidden())

    def _show_trumps(self, listed: tuple[Suit | None, ...]) -> None:
        options = [*((suit, words.capital(words.suit_name(suit))) for suit in Suit), (None, tr("None", "trump"))]
        while len(self.trumps) < len(listed):
            choice = Choice(options, None, lambda: self._change(trump=self._listed()))
            choice.setAccessibleName(tr("Trump in round {number}", number=len(self.trumps) + 1))
            self._trump_flow.add(choice)
            self.setTabOrder(self.trumps[-1] if self.trumps else self.trump, choice)
            self.trumps.append(choice)
        for index, choice in enumerate(self.trumps):
            choice.setVisible(index < len(listed))
        for choice, suit in zip(self.trumps, listed, strict=False):
            choice.put(suit)
        self._trump_list.setVisible(bool(listed))
        self.fewer.setEnabled(len(listed) > 1)
        self.more.setEnabled(len(listed) < MOST_ROUNDS)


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
        self.kind = Choice(names.items(), None, lambda: self._change(scoring=self.kind.value or self.rules.formula))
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
                field = self.numbers[key] = QLineEdit(accessibleName=f"{heading}: {caption}")
                field.setFixedWidth(round(64 * look.text_scale))
                field.textEdited.connect(self._read_numbers)
                grid.addWidget(label(caption), row := grid.rowCount(), 0)
                grid.addWidget(field, row, 1)
        self.formula, self.example = label(wrap=True), label("", "good", wrap=True)
        example = stacked(label(tr("For example"), "muted"), self.example, gap=2)
        self._arrange(self.kind, self.formula, example, self.problem, self._grid)

    def present(self, rules: Rules, seats: int) -> None:
        super().present(rules, seats)
        own = rules.scoring not in NAMED_SCORINGS
        self.kind.put(None if own else rules.scoring)
        self._grid.setVisible(own)
        self.formula.setText("\n".join(rule_words.scoring_lines(rules)))
        self.example.setText("\n".join(rule_words.scoring_examples(rules)))
        self.kind.setAccessibleDescription(self.formula.text())
        self.numbers["zero_bonus"].setPlaceholderText(words.minus(rules.formula.bonus))
        if not (self._typing or self.fault):
            for key, field in self.numbers.items():
                value = getattr(rules.formula, key)
                field.setText("" if value is None else words.minus(value))

    def _read_numbers(self) -> None:
        numbers = {}
        for key, field in self.numbers.items():
            if text := field.text().strip():
                if (number := _whole_number(text)) is None or abs(number) > LARGEST_POINTS:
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


def _whole_number(text: str) -> int | None:
    plain = re.sub("[−–]", "-", text)
    return int(plain) if re.fullmatch(r"[-+]?\d{1,9}", plain) else None
