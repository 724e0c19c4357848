"""Asking for points on or off: a penalty, or a bonus that the family has agreed on."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.roster import LONGEST_REASON
from prophet_qt.engine.scoring import LARGEST_POINTS
from prophet_qt.play.padhost import PadHost
from prophet_qt.play.padsession import PadSession
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, Dialog, form
from prophet_qt.ui.common.widgets import label, wish_size


class Points(Dialog):
    def __init__(self, parent: QWidget, host: PadHost, adding: bool) -> None:
        super().__init__(parent, tr("Add or take off points"))
        self._host, self._session = host, host.state.session
        self.player = Choice(enumerate(self._session.pad.lineup.names), self._session.cursor.seat, self._explain)
        self.direction = Choice([(-1, tr("Take off")), (1, tr("Add", "points"))], 1 if adding else -1, self._explain)
        self.points = QSpinBox()
        self.points.setRange(1, LARGEST_POINTS)
        self.points.setValue(5)
        self.points.valueChanged.connect(self._explain)
        self.reason = QLineEdit(maxLength=LONGEST_REASON, placeholderText=tr("Optional, such as “dealt wrong”"))
        fields = form()
        fields.addRow(tr("Player"), self.player)
        fields.addRow(tr("Add or take off"), self.direction)
        fields.addRow(tr("Points"), self.points)
        fields.addRow(tr("Reason"), self.reason)
        self.column.addLayout(fields)
        self.outcome = label("", "muted", wrap=True)
        self.column.addWidget(self.outcome)
        self.add_buttons(tr("Write it down"))
        self._explain()
        wish_size(self, 420, 250)

    @property
    def _change(self) -> int:
        return int(self.direction.value) * self.points.value()

    def _explain(self) -> None:
        total = self._session.sheet.totals[self.player.value]
        self.outcome.setText(
            tr(
                "It is noted in round {number}. The total goes from {before} to {after}.",
                number=self._session.round + 1,
                before=words.minus(total),
                after=words.minus(total + self._change),
            )
        )

    def accept(self) -> None:
        """It stays open if the pad would refuse, so that a typed reason is not lost."""
        values = (self.player.value, self._change, self.reason.text())
        try:
            problem = replace(self._session, problem=None).with_points(*values).problem
        except ProphetError as error:
            problem = error.message
        if problem:
            self.complain(words.say(problem))
            return
        self._host.act(PadSession.with_points, *values)
        super().accept()
