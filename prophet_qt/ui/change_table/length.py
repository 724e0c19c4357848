"""The questions about which rounds are played."""

import re
from typing import Any

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.rules import MOST_ROUNDS
from prophet_qt.play.base_host import BaseHost
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.change_table.question import AnyGame, Edit, Question, overtaken


def hands_for(sizes: tuple[int, ...], rounds: int, limit: int) -> list[int]:
    """Cut short, or carried on as they went: up and down between the smallest and the largest hand."""
    hands, largest = list(sizes[:rounds]), min(max(sizes), limit)
    smallest = min(*sizes, largest)
    while len(hands) < rounds:
        last = hands[-1]
        rising = last <= smallest or (last < largest and hands[-2:-1] < [last])
        hands.append(max(smallest, min(largest, last + 1 if rising else last - 1)))
    return hands


def _read_hands(text: str) -> list[int]:
    parts = [part for part in re.split(r"[\s,;]+", text) if part]
    for part in parts:
        if not re.fullmatch("[0-9]{1,4}", part):
            raise ProphetError(
                Message("{text} is not a number of cards. Write them like this: 3, 2, 1", text=excerpt(part))
            )
    return [int(part) for part in parts]


class Length(Question):
    def __init__(self, parent: QWidget, host: BaseHost[Any]) -> None:
        super().__init__(parent, host, tr("Fewer or more rounds"), tr("Change"))
        self._sizes, self._begun = self.game.lineup.hand_sizes, changes.rounds_begun(self.game)
        self.rounds, self.hands = QSpinBox(), QLineEdit()
        self.rounds.setRange(max(1, self._begun), MOST_ROUNDS)
        self.rounds.setValue(len(self._sizes))
        self.rounds.valueChanged.connect(self._propose)
        self.hands.textEdited.connect(self._typed)
        self.fields.addRow(
            tr("Rounds in all ({least} to {most})", least=self.rounds.minimum(), most=MOST_ROUNDS), self.rounds
        )
        self.fields.addRow(tr("Cards from round {number}", number=self._begun + 1), self.hands)
        self.rounds.setFocus()
        self.rounds.selectAll()
        self._propose()

    def _propose(self) -> None:
        lineup = self.game.lineup
        hands = hands_for(
            self._sizes, self.rounds.value(), lineup.rules.hand_limit(max(2, lineup.seats - len(lineup.away)))
        )
        self.hands.setText(", ".join(map(str, hands[self._begun :])))
        self.hands.setCursorPosition(0)
        self.try_out()

    def _typed(self) -> None:
        self.rounds.blockSignals(True)
        self.rounds.setValue(self._begun + len(re.findall(r"[^\s,;]+", self.hands.text())))
        self.rounds.blockSignals(False)
        self.try_out()

    def edit(self) -> Edit:
        hands = [*self._sizes[: self._begun], *_read_hands(self.hands.text())]
        return lambda game: changes.with_coming(game, hands[changes.rounds_begun(game) :])

    def shrinking(self, before: AnyGame, after: AnyGame) -> bool:
        return False  # the hands are the very answer

    def describe(self, after: AnyGame) -> str:
        sizes = after.lineup.hand_sizes
        if after.finished:
            return tr("No round is left, so the game is over.")
        return tr(
            "The last round will be round {number}, with {cards}.", number=len(sizes), cards=words.cards_text(sizes[-1])
        )

    def report(self) -> str:
        return tr("The game now has %n round(s).", None, self.rounds.value())


class DealAgain(Question):
    def __init__(self, parent: QWidget, host: BaseHost[Any]) -> None:
        super().__init__(parent, host, tr("Deal this round again"), tr("Deal again"))
        self._index = _round_under_way(self.game)

    def edit(self) -> Edit:
        def deal_again(game: Any) -> Any:
            if _round_under_way(game) != self._index:
                raise overtaken()
            return changes.redealt(game)

        return deal_again

    def describe(self, after: AnyGame) -> str:
        dealer = after.lineup.names[after.scoresheet().lines[self._index].dealer]
        said = tr(
            "{name} deals round {number} again. Its bids and tricks are dropped.", name=dealer, number=self._index + 1
        )
        if isinstance(after, Game):
            return said + " " + tr("It cannot be undone, and the history notes it like a move taken back.")
        return said

    def report(self) -> str:
        return tr("The round is dealt again.")


def _round_under_way(game: AnyGame) -> int:
    return len(game.rounds) - 1 if isinstance(game, Game) else game.current


class EndNow(Question):
    def __init__(self, parent: QWidget, host: BaseHost[Any]) -> None:
        super().__init__(parent, host, tr("End the game now"), tr("End the game"))

    def edit(self) -> Edit:
        return changes.ended

    def describe(self, after: AnyGame) -> str:
        sheet, game = after.scoresheet(), self.game
        last = len(sheet.lines)
        said = [tr("The game ends after round {number} and goes into the history.", number=last)]
        if len(game.rounds) > last and (isinstance(game, Game) or game.begun(last)):
            said.append(tr("Round {number} is not finished and does not count.", number=last + 1))
        placed = [each.seat for each in sheet.standings()]
        if sheet.totals != game.scoresheet().totals_after(last):
            said.append(tr("Points added or taken off in round {number} still count.", number=last + 1))
        standings = words.totals_text(
            [sheet.lineup.names[seat] for seat in placed], [sheet.totals[seat] for seat in placed]
        )
        return "\n\n".join([" ".join(said), standings, tr("You can take this back and play on later.")])

    def report(self) -> str:
        return tr("The game has been ended.")
