"""The panels that end a round and a game."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from prophet_qt.engine.scoresheet import Line, Scoresheet, Standing
from prophet_qt.ui.common.widgets import Button, ElidedLabel, label, row
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.highlights import highlights
from prophet_qt.ui.table.labels import Crown, Name, Portrait
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.podium import Podium, throw_confetti
from prophet_qt.ui.table.scene import leaders
from prophet_qt.ui.text import narration, words
from prophet_qt.ui.text.language import tr

Action = Callable[[], object]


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


class _Festive(Overlay):
    """The table is cleared for it."""

    padding = (20, 12)

    def __init__(self, name: str) -> None:
        super().__init__(name, 620)
        self._backdrop = _Confetti()
        self._backdrop.setParent(self)
        self._backdrop.lower()

    def fit(self, area: QRect, unit: float) -> None:
        super().fit(area, 1.12 * unit)
        self._backdrop.setGeometry(self.rect())


class _Confetti(Felt):
    def decorate(self, painter: QPainter) -> None:
        throw_confetti(painter, QRectF(self.rect()), self.height() / 48, 170)


def _figure(text: str, kind: str = "") -> QLabel:
    return label(text, kind, centred=True)


def round_summary(sheet: Scoresheet, proceed: Action, review: Action | None, last: bool) -> Overlay:
    line, lineup = sheet.finished_lines[-1], sheet.lineup
    title, totals = words.round_text(line.number, len(lineup.hand_sizes)), sheet.totals_after(line.number)
    playing = [seat for seat, score in enumerate(line.scores) if score]
    grid, spoken = QGridLayout(), [title]
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(4, 1)
    for column, head in ((2, tr("Bid")), (3, tr("Tricks")), (5, tr("Points")), (6, tr("Total"))):
        grid.addWidget(_figure(head, "muted"), 0, column)
    for seat, score in enumerate(line.scores):
        adjustment = sheet.sitting(line).adjustment(seat)
        if not score and not adjustment:
            continue
        reason, hit = _reason(sheet, line, seat), score is not None and score.hit
        cells = (
            Portrait(lineup, seat),
            Name(lineup, seat, "heading"),
            _figure(str(score.bid) if score else "–"),
            _figure(str(score.tricks) if score else "–"),
            label(reason, "" if hit else "muted"),
            _figure(words.signed(score.points if score else adjustment), "good" if hit else ""),
            _figure(words.minus(totals[seat]), "heading"),
        )
        for column, cell in enumerate(cells):
            grid.addWidget(cell, len(spoken), column)
        if seat in leaders(totals, playing):
            grid.addWidget(Crown(), len(spoken), len(cells))
        spoken.append(f"{lineup.names[seat]}: {reason}, {tr('Total')} {totals[seat]}")

    overlay = Docked(". ".join(spoken), 620)
    overlay.column.addLayout(grid)
    overlay.buttons.append(Button(tr("Final standings") if last else tr("Next round"), proceed, "primary"))
    if review:
        overlay.buttons.append(Button(tr("Review this round"), review))
    overlay.foot.addLayout(row(ElidedLabel(title, "heading"), None, *reversed(overlay.buttons)))
    return overlay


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


def standings(sheet: Scoresheet, note: str, actions: dict[str, Action], extra: QWidget | None = None) -> Overlay:
    """`extra` goes above the buttons. The first of `actions` is the main one."""
    lineup, headline, podium = sheet.lineup, narration.outcome(sheet), Podium(sheet)
    if sheet.ended and not note:
        note = tr("Ended after round {number} of {rounds}", number=len(sheet.lines), rounds=len(lineup.hand_sizes))
    spoken = [headline, note] if note else [headline]
    spoken += [f"{place}. {lineup.names[seat]}, {words.points_text(total)}" for place, seat, total in sheet.standings()]

    moments = QVBoxLayout()
    moments.addStretch()
    for seat, title, detail in highlights(sheet):
        text = QVBoxLayout()
        text.setSpacing(0)
        text.addWidget(label(title, "good", wrap=True))
        text.addWidget(Name(lineup, seat))
        text.addWidget(label(detail, "muted", wrap=True))
        moment = row(Portrait(lineup, seat, ems=2.4))
        moment.addLayout(text, 1)
        moments.addLayout(moment)
        spoken.append(f"{title}: {lineup.names[seat]}, {detail}")
    moments.addStretch()
    stage = QHBoxLayout()
    stage.addWidget(podium, 4, Qt.AlignmentFlag.AlignBottom)
    if moments.count() > 2:
        stage.addSpacing(10)
        stage.addLayout(moments, 3)

    overlay = _Festive(". ".join(spoken))
    overlay.column.addWidget(ElidedLabel(headline, "title", centred=True))
    if note:
        overlay.column.addWidget(label(note, "muted", wrap=True, centred=True))
    overlay.column.addLayout(stage)
    overlay.column.addLayout(_field(sheet, sheet.standings()[len(podium.standings) :]))
    if extra:
        overlay.column.addWidget(extra)
    overlay.column.addSpacing(4)
    kinds = {text: "" if index else "primary" for index, text in enumerate(actions)}
    overlay.add_buttons(*(Button(text, action, kinds[text]) for text, action in actions.items()))
    return overlay


def _field(sheet: Scoresheet, behind: list[Standing]) -> QGridLayout:
    """Those who are not on the podium, down up to three columns."""
    grid, rows = QGridLayout(), math.ceil(len(behind) / 3)
    grid.setHorizontalSpacing(5)
    grid.setVerticalSpacing(2)
    for index, (place, seat, total) in enumerate(behind):
        group, line = divmod(index, rows)
        cells = (
            label(f"{place}.", "muted"),
            Portrait(sheet.lineup, seat),
            Name(sheet.lineup, seat),
            label(words.minus(total), "heading"),
        )
        for column, cell in enumerate(cells, start=1):
            grid.addWidget(cell, line, 5 * group + column)
        for gap in (5 * group, 5 * group + 5):
            grid.setColumnStretch(gap, 1)
            grid.setColumnMinimumWidth(gap, 6)
    return grid
