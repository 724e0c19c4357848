"""House rules for the pack and the size of the hands."""

import re
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit

from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.rules import MOST_ROUNDS, PACKS, Rules
from prophet_qt.play import hand_plan
from prophet_qt.play.hand_plan import HandPlan
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, FieldError, titled
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import CheckBox, label
from prophet_qt.ui.setup.house_part import Edited, Part, whole_number


class HandsPart(Part):
    def __init__(self, edited: Edited, pad: bool) -> None:
        super().__init__(tr("Rounds"), edited)
        packs: dict[int | None, str] = {deck: tr("{deck} cards", deck=deck) for deck in PACKS}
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
        if (size := whole_number(word)) is None or not 1 <= size <= limit:
            raise ProphetError(
                Message("At this table a hand has 1 to {limit} cards, not {value}.", limit=limit, value=excerpt(word))
            )
        return size
