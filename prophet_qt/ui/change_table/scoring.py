"""The question about a scoring that was set up wrongly."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.rules import Rules
from prophet_qt.play.base_host import BaseHost
from prophet_qt.text import words
from prophet_qt.text.language import isolated, tr
from prophet_qt.ui.change_table.question import AnyGame, Edit, Question
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.widgets import label, wish_size
from prophet_qt.ui.setup.house_scoring import ScoringPart


class Rescore(Question):
    def __init__(self, parent: QWidget, host: BaseHost[Any]) -> None:
        super().__init__(parent, host, tr("Correct the scoring"), tr("Score all rounds again"))
        self.scoring = ScoringPart(self._edited)
        self.scoring.complained.connect(self.try_out)
        totals = stacked(label(tr("The totals"), "heading"), self.consequence, least_width=220)
        self.fields.addRow(Flow(self.scoring, totals, even=True, gap=26))
        lineup = self.game.lineup
        self.scoring.present(replace(lineup.rules, hands=lineup.hand_sizes), lineup.seats)
        self.scoring.kind.setFocus()
        wish_size(self, 680, 0)

    def _edited(self, rules: Rules) -> None:
        self.scoring.present(rules, self.scoring.seats)
        self.try_out()

    def try_out(self) -> None:
        if self.scoring.fault:  # it stands beside its field
            self.explain("", "", possible=False)
        else:
            super().try_out()

    def edit(self) -> Edit:
        return partial(changes.rescored, scoring=self.scoring.rules.scoring)

    def describe(self, after: AnyGame) -> str:
        names, before, lines = after.lineup.names, self.game.scoresheet().totals, []
        for place, seat, total in after.scoresheet().standings():
            was = "" if total == before[seat] else f"{words.minus(before[seat])} → "
            lines.append(f"{place}. {isolated(names[seat])}: {was}{words.minus(total)}")
        return "\n".join(lines)

    def report(self) -> str:
        return tr("All rounds now count by the corrected scoring.")
