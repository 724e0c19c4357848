"""The panels that end a round and a game."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.ui.common.widgets import Avatar, Button, Line, label
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.text import narration, words
from prophet_qt.ui.text.language import tr

Action = Callable[[], object]


def _figure(text: str, kind: str = "") -> QLabel:
    return label(text, kind, centred=True)


def _grid(overlay: Overlay, rows: list[list[QWidget | None]], name_column: int) -> None:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(5)
    grid.setColumnStretch(name_column, 1)
    for y, cells in enumerate(rows):
        for x, cell in enumerate(cells):
            if cell:
                grid.addWidget(cell, y, x, Qt.AlignmentFlag.AlignVCenter)
    overlay.column.addLayout(grid)
    overlay.column.addSpacing(6)


def round_summary(sheet: Scoresheet, proceed: Action, review: Action | None, last: bool) -> Overlay:
    line, lineup = sheet.finished_lines[-1], sheet.lineup
    title = words.round_text(line.number, len(sheet.lines))
    heads = (tr("Bid"), tr("Tricks"), "", tr("Points"), tr("Total"))
    rows: list[list[QWidget | None]] = [[None, None, *(_figure(head, "muted") for head in heads)]]
    spoken = [title]
    for seat, (player, score) in enumerate(zip(lineup.players, line.scores, strict=True)):
        reason = words.score_reason(lineup.rules, score.bid, score.tricks)
        rows.append(
            [
                Avatar(seat, not player.is_person),
                Line(player.name, "heading"),
                _figure(str(score.bid)),
                _figure(str(score.tricks)),
                label(reason, "good" if score.hit else "muted", wrap=True),
                _figure(words.signed(score.points), "good" if score.hit else ""),
                _figure(words.minus(score.total), "heading"),
            ]
        )
        spoken.append(f"{player.name}: {reason}, {tr('Total')} {score.total}")
    overlay = Overlay(". ".join(spoken), 480)
    overlay.column.addWidget(label(title, "title", centred=True))
    _grid(overlay, rows, name_column=1)
    onward = Button(tr("Final standings") if last else tr("Next round"), proceed, "primary")
    overlay.add_buttons(onward, *([Button(tr("Review this round"), review)] if review else []))
    return overlay


def standings(sheet: Scoresheet, note: str, actions: dict[str, Action], extra: QWidget | None = None) -> Overlay:
    lineup, lines, headline = sheet.lineup, sheet.finished_lines, narration.outcome(sheet)
    rows: list[list[QWidget | None]] = []
    spoken = [headline]
    for place, seat, total in sheet.standings():
        player, hits = lineup.players[seat], sum(line.scores[seat].hit for line in lines)
        rows.append(
            [
                _figure(f"{place}.", "title" if place == 1 else "heading"),
                Avatar(seat, not player.is_person, 2.3 if place == 1 and lineup.seats < 6 else 1.6),
                Line(player.name, "heading"),
                label(tr("{hits} of {rounds} bids exact", hits=hits, rounds=len(lines)), "muted"),
                _figure(words.minus(total), "title" if place == 1 else "heading"),
            ]
        )
        spoken.append(f"{place}. {player.name}, {words.points_text(total)}")
    overlay = Overlay(". ".join(spoken), 460)
    overlay.column.addWidget(Line(headline, "title", centred=True))
    if note:
        overlay.column.addWidget(label(note, "muted", centred=True))
    _grid(overlay, rows, name_column=2)
    if extra:
        overlay.column.addWidget(extra)
    kinds = ["primary", *[""] * len(actions)]
    overlay.add_buttons(*(Button(*item, kind) for item, kind in zip(actions.items(), kinds, strict=False)))
    return overlay
