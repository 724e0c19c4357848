"""The panels that end a round and a game."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QVBoxLayout, QWidget

from prophet_qt.engine.scoresheet import Scoresheet, Standing
from prophet_qt.text import narration, words
from prophet_qt.text.awards import awards
from prophet_qt.text.language import tr
from prophet_qt.ui.common.widgets import Button, ElidedLabel, label, row
from prophet_qt.ui.table import summary
from prophet_qt.ui.table.button import CornerButton
from prophet_qt.ui.table.curtain import Banner
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.labels import Name, Portrait, figure
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.podium import MOST_STEPS, Podium, throw_confetti

Action = Callable[[], object]


class _Festive(Overlay):
    """The table is cleared for it."""

    padding = (20, 12)
    fills_table = True

    def __init__(self, name: str, has_wide_podium: bool) -> None:
        super().__init__(name, 620)
        self._has_wide_podium = has_wide_podium
        self._backdrop = _Confetti()
        self._backdrop.setParent(self)
        self._backdrop.lower()
        self.stage = QBoxLayout(QBoxLayout.Direction.LeftToRight)

    def reflow(self, is_narrow: bool) -> None:
        stacks = is_narrow or self._has_wide_podium
        self.stage.setDirection(QBoxLayout.Direction.TopToBottom if stacks else QBoxLayout.Direction.LeftToRight)

    def fit(self, area: QRect, unit: float) -> None:
        super().fit(area, min(1.12 * unit, area.width() / 660))
        self._backdrop.setGeometry(self.rect())


class _Confetti(Felt):
    def decorate(self, painter: QPainter) -> None:
        throw_confetti(painter, QRectF(self.rect()), self.height() / 48, 170)


def round_summary(sheet: Scoresheet, proceed: Action, review: Action | None, last: bool, note: str = "") -> Overlay:
    """After a forehead round the players themselves show the points, and only a banner is added."""
    onward, back = tr("Final standings") if last else tr("Next round"), tr("Review this round")
    if not sheet.lineup.rules.is_forehead(sheet.finished_lines[-1].cards):
        buttons = [Button(onward, proceed, "primary"), *([Button(back, review)] if review else [])]
        return summary.Summary(sheet, buttons, note)
    corners = [CornerButton(onward, proceed), *([CornerButton(back, review, plain=True)] if review else [])]
    title, reason = _who_was_right(sheet)
    banner = Banner(title, note or reason, *corners)
    banner.setAccessibleName(summary.spoken(sheet, note))
    return banner


def _who_was_right(sheet: Scoresheet) -> tuple[str, str]:
    hits = {each: each.score.hit for each in summary.results_of(sheet) if each.score}
    for each, hit in hits.items():
        if sheet.lineup.people == (each.seat,):
            return tr("You were right!") if hit else tr("Not this time."), each.reason
    right = sum(hits.values())
    title = tr("Right: {right} of {players}", right=right, players=len(hits))
    return tr("Everybody was right!") if right == len(hits) else title, summary.title_of(sheet)


def standings(sheet: Scoresheet, note: str, actions: dict[str, Action], *extras: QWidget | None) -> Overlay:
    """`extras` go above the buttons. The first of `actions` is the main one."""
    credited = sheet.credited()
    lineup, headline, podium = credited.lineup, narration.outcome(sheet), Podium(credited)
    if sheet.ended and not note:
        note = tr("Ended after round {number} of {rounds}", number=len(sheet.lines), rounds=len(lineup.hand_sizes))
    notes = list(filter(None, (note, narration.shared_seats(sheet))))
    spoken = [headline, *notes]
    spoken += [f"{place}. {lineup.names[seat]}, {words.points_text(total)}" for place, seat, total in sheet.standings()]

    moments = QVBoxLayout()
    moments.addStretch()
    for seats, title, detail in awards(sheet):
        text = QVBoxLayout()
        text.setSpacing(0)
        text.addWidget(label(title, "good", wrap=True))
        for seat in seats:
            text.addLayout(holder := row(Portrait(lineup, seat, ems=1.5), Name(lineup, seat), None))
            holder.setSpacing(5)
        text.addWidget(label(words.with_numbers_tied(detail), "muted", wrap=True))
        moments.addLayout(text)
        spoken.append(f"{title}: {words.listed([lineup.names[seat] for seat in seats])}, {detail}")
    moments.addStretch()

    overlay = _Festive(". ".join(spoken), has_wide_podium=len(podium.standings) > MOST_STEPS)
    overlay.stage.addWidget(podium, 4, Qt.AlignmentFlag.AlignBottom)
    if moments.count() > 2:
        overlay.stage.addSpacing(10)
        overlay.stage.addLayout(moments, 3)
    is_tie = sum(each.place == 1 for each in podium.standings) > 1  # the podium names them; a line could not
    overlay.column.addWidget(ElidedLabel(tr("A shared victory!") if is_tie else headline, "title", centred=True))
    for each in notes:
        overlay.column.addWidget(label(each, "muted", wrap=True, centred=True))
    overlay.column.addLayout(overlay.stage)
    overlay.column.addLayout(_field(credited, sheet.standings()[len(podium.standings) :]))
    for extra in filter(None, extras):
        overlay.column.addWidget(extra)
    overlay.column.addSpacing(4)
    kinds = {text: "" if index else "primary" for index, text in enumerate(actions)}
    overlay.add_buttons(*(Button(text, action, kinds[text]) for text, action in actions.items()))
    return overlay


def _field(sheet: Scoresheet, behind: list[Standing]) -> QGridLayout:
    """Those who are not on the podium, down up to three columns."""
    grid, rows = QGridLayout(), math.ceil(len(behind) / 3)
    grid.setHorizontalSpacing(7)
    grid.setVerticalSpacing(2)
    for index, (place, seat, total) in enumerate(behind):
        group, line = divmod(index, rows)
        cells = (
            figure(f"{place}.", "muted"),
            Portrait(sheet.lineup, seat),
            Name(sheet.lineup, seat),
            figure(words.minus(total), "heading"),
        )
        for column, cell in enumerate(cells, start=1):
            grid.addWidget(cell, line, 5 * group + column)
        for gap in (5 * group, 5 * group + 5):
            grid.setColumnStretch(gap, 1)
            grid.setColumnMinimumWidth(gap, 14)
    return grid
