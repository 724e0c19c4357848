"""The points of a round, on a panel that leaves its last trick in view."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel

from prophet_qt.engine.scoresheet import Line, Scoresheet
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.widgets import Button, ElidedLabel, label, row
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.labels import Crown, Name, Portrait, figure
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import leaders

_FACE, _NAME, _BID, _TRICKS, _REASON, _POINTS, _TOTAL, _CROWN = range(8)


class Docked(Overlay):
    """Takes the place of the hand, and leaves the table above it bright, with the last trick on it."""

    padding = (18, 9)

    @property
    def floor(self) -> int:
        return self.panel.y()

    def lay_on(self, area: QRect, geometry: Geometry) -> None:
        self.setGeometry(area)
        room = QSize(area.width() - 12, round(0.76 * area.height()) - 6)
        self.panel.resize(self.size_within(room, 0.3 + 0.7 * min(area.width() / 760, area.height() / 578)))
        self.panel.move((area.width() - self.panel.width()) // 2, area.height() - self.panel.height() - 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Nothing is dimmed."""


class Summary(Docked):
    def __init__(self, sheet: Scoresheet, buttons: list[Button]) -> None:
        super().__init__("", 620)
        line = sheet.finished_lines[-1]
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(_REASON, 1)
        self._reasons: dict[int, QLabel] = {}  # by row of the grid; the one below it is kept free for a narrow panel
        self._is_narrow = False
        heads = {_BID: tr("Bid"), _TRICKS: tr("Tricks"), _POINTS: tr("Points"), _TOTAL: tr("Total")}
        for column, head in heads.items():
            self._grid.addWidget(label(head, "muted", centred=True), 0, column)
        title = words.round_text(line.number, len(sheet.lineup.hand_sizes))
        seats = [seat for seat, score in enumerate(line.scores) if score or sheet.sitting(line).adjustment(seat)]
        self.setAccessibleName(". ".join([title, *(self._add_row(sheet, line, seat) for seat in seats)]))
        self.column.addLayout(self._grid)
        self.buttons = buttons
        self._title = ElidedLabel(title, "heading")
        self.foot.addLayout(row(self._title, None, *reversed(buttons)))

    def _add_row(self, sheet: Scoresheet, line: Line, seat: int) -> str:
        """Returns the row as a sentence."""
        lineup, score, totals = sheet.lineup, line.scores[seat], sheet.totals_after(line.number)
        reason, hit, at = _reason(sheet, line, seat), score is not None and score.hit, 2 * len(self._reasons) + 1
        points = score.points if score else sheet.sitting(line).adjustment(seat)
        self._reasons[at] = label(reason, "" if hit else "muted")
        cells = {
            _FACE: Portrait(lineup, seat),
            _NAME: Name(lineup, seat, "heading"),
            _BID: figure(str(score.bid) if score else "–"),
            _TRICKS: figure(str(score.tricks) if score else "–"),
            _REASON: self._reasons[at],
            _POINTS: figure(words.signed(points), "good" if hit else ""),
            _TOTAL: figure(words.minus(totals[seat]), "heading"),
        }
        if seat in leaders(totals, [each for each, played in enumerate(line.scores) if played]):
            cells[_CROWN] = Crown()
        for column, cell in cells.items():
            self._grid.addWidget(cell, at, column)
        return f"{lineup.names[seat]}: {reason}, {tr('Total')} {words.minus(totals[seat])}"

    def reflow(self, is_narrow: bool) -> None:
        if is_narrow == self._is_narrow:
            return
        self._is_narrow = is_narrow
        self._title.setHidden(is_narrow)
        self._grid.setColumnStretch(_NAME, 1 if is_narrow else 0)
        self._grid.setColumnStretch(_REASON, 0 if is_narrow else 1)
        for at, reason in self._reasons.items():
            self._grid.removeWidget(reason)
            if is_narrow:
                self._grid.addWidget(reason, at + 1, _NAME, 1, _CROWN - _NAME)
            else:
                self._grid.addWidget(reason, at, _REASON)


def _reason(sheet: Scoresheet, line: Line, seat: int) -> str:
    score, adjustment = line.scores[seat], sheet.sitting(line).adjustment(seat)
    reason = words.score_reason(sheet.lineup.rules, score.bid, score.tricks, line.cards) if score else tr("Sat out")
    if not adjustment:
        return reason
    earlier = sheet.finished_lines[:-1]
    is_new = score and earlier and not any(each.scores[seat] for each in earlier)
    if is_new and sheet.lineup.players[seat].start != "zero":
        return tr("{reason}; joined with {points}", reason=reason, points=words.points_text(adjustment))
    return tr("{reason}; adjusted by {points}", reason=reason, points=words.signed(adjustment))
