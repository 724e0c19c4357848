"""House rules for bidding, trumps and play."""

from functools import partial

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.rules import MOST_ROUNDS, Rules
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, titled
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.widgets import Button, CheckBox, label
from prophet_qt.ui.setup.house_part import Edited, Part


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
