"""The score pad, for an evening with real cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from prophet_qt.play.padsession import PadSession
from prophet_qt.ui.common.digits import Digits
from prophet_qt.ui.common.widgets import Avatar, Button, Line, announce, label, row
from prophet_qt.ui.table import results
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


class _Key(Button):
    repeats = True


class _Form(Overlay):
    """One row for each player in bidding order, and a keypad."""

    def __init__(self, session: PadSession, act: Callable[..., None], turn_to: Callable[[int], None]) -> None:
        super().__init__(tr("Score pad"), 560)
        seats = session.pad.lineup.seats
        self.back = _Key("←", lambda: turn_to(session.round - 1))
        self.onward = _Key("→", lambda: turn_to(session.round + 1))
        self.back.setAccessibleName(tr("Previous round"))
        self.onward.setAccessibleName(tr("Next round"))
        self.title, self.deal = label("", "title", centred=True), Line("", "heading", centred=True)
        self.column.addLayout(row(self.back, None, self.title, None, self.onward))
        self.column.addWidget(self.deal)

        self.avatars = [Avatar(0, False) for _ in range(seats)]
        self.names = [Line("", "heading") for _ in range(seats)]
        self.cells = [_Key("", partial(act, session.select, cell), "cell") for cell in range(2 * seats)]
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for column, head in ((2, tr("Bid")), (3, tr("Tricks"))):
            grid.addWidget(label(head, "muted", centred=True), 0, column)
        for place in range(seats):
            widgets = (self.avatars[place], self.names[place], self.cells[place], self.cells[seats + place])
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, place + 1, column)
        for column, stretch in ((1, 2), (2, 1), (3, 1)):
            grid.setColumnStretch(column, stretch)
        self.column.addLayout(grid)
        self.question, self.problem = Line("", "heading", centred=True), Line("", "bad", centred=True)
        self.column.addWidget(self.question)
        self.column.addWidget(self.problem)
        for line in (self.deal, self.question, self.problem, *self.names):  # so that the keys stay where they are
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

        largest = max(session.pad.lineup.hand_sizes)
        self.keys = [_Key(str(n), partial(act, session.enter, n), "key") for n in range(largest + 1)]
        self.erase = _Key(tr("Erase"), partial(act, session.erase))
        self.erase.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        keypad, per_row = QGridLayout(), largest + 2 if largest < 8 else (largest + 3) // 2
        for index, key in enumerate((*self.keys, self.erase)):
            keypad.addWidget(key, *divmod(index, per_row))
        self.column.addLayout(keypad)
        for button in self.findChildren(Button):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for cell in self.cells:
            cell.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The felt stays bright."""


class PadPanel(Felt):
    changed = Signal()
    requested = Signal(str)

    def __init__(self, session: PadSession) -> None:
        super().__init__()
        self.session, self._digits = session, Digits()
        self.setMinimumSize(580, 480)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.form = _Form(session, self._act, self.turn_to)
        self.form.setParent(self)
        self.standings: Overlay | None = None
        self._refresh()
        if session.pad.finished:
            self._show_standings()

    def take_focus(self) -> None:
        self.standings.take_focus() if self.standings else self.setFocus()

    def _act(self, action: Callable[..., None], *values: int) -> None:
        before, self._digits = self.session.pad, Digits()
        action(*values)
        if self.standings:
            self.standings.hide()
            self.standings.deleteLater()
            self.standings = None
        self._refresh()
        self._fit()
        if self.session.pad.finished and not before.finished:
            self._show_standings()
        self.take_focus()
        announce(self, self.accessibleName())
        self.changed.emit()

    def _refresh(self) -> None:
        session, form = self.session, self.form
        lineup, line = session.pad.lineup, session.pad.scoresheet().lines[session.round]
        form.show()
        if session.correcting:
            form.title.setText(tr("Correcting round {number}", number=line.number))
        else:
            form.title.setText(words.round_text(line.number, len(lineup.hand_sizes)))
        deal = [words.cards_text(line.cards), tr("{name} deals", name=lineup.names[line.dealer])]
        deal += [words.trump_text(line.trump)] * line.trump_known
        form.deal.setText(" · ".join(deal + [tr("Forehead round")] * lineup.rules.is_forehead(line.cards)))
        form.back.setEnabled(session.round > 0)
        form.onward.setEnabled(session.correcting)
        for place, seat in enumerate(session.order):
            form.names[place].setText(lineup.names[seat])
            form.avatars[place].seat = seat
            form.avatars[place].update()
        for index, (cell, number) in enumerate(zip(form.cells, session.cells, strict=True)):
            cell.setText(" " if number is None else str(number))
            cell.setChecked(index == session.cursor)
            cell.setAccessibleName(f"{self._question(index)} {cell.text()}")
        for number, key in enumerate(form.keys):
            key.setEnabled(number <= line.cards)
        form.question.setText(self._question(session.cursor))
        form.problem.setText(words.say(session.problem) if session.problem else " ")
        lines = (form.problem, form.title, form.deal, form.question)
        self.setAccessibleName(". ".join(each.text() for each in lines if each.text().strip()))

    def _question(self, cell: int) -> str:
        order = self.session.order
        name = self.session.pad.lineup.names[order[cell % len(order)]]
        if cell < len(order):
            return tr("What does {name} bid?", name=name)
        return tr("How many tricks did {name} take?", name=name)

    def _show_standings(self) -> None:
        actions: dict[str, Callable[[], object]] = {
            tr("Rematch"): partial(self.requested.emit, "rematch"),
            tr("Correct a round"): partial(self.turn_to, self.session.round),
            tr("Export CSV…"): partial(self.requested.emit, "export"),
        }
        self.standings = results.standings(self.session.pad.scoresheet(), "", actions)
        self.standings.setParent(self)
        self.standings.show()
        self.form.hide()
        self._fit()

    def _fit(self) -> None:
        (self.standings or self.form).fit(self.rect(), min(self.width() / 680, self.height() / 572))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session, key = self.session, Qt.Key
        seats = len(session.order)
        moves = {key.Key_Up: -1, key.Key_Down: 1, key.Key_Left: -seats, key.Key_Right: seats}
        pages = {key.Key_PageUp: -1, key.Key_PageDown: 1, key.Key_End: len(session.pad.lineup.hand_sizes)}
        pressed = key(event.key())
        if self._digits.wants(event):
            if (number := self._digits.feed(event, session.cards)) is not None:
                self._act(session.enter, number)
            elif self._digits.pending:
                self.form.cells[session.cursor].setText("1…")
                self.form.question.setText(tr("Press Enter for 1, or type a second digit."))
        elif pressed in (key.Key_Backspace, key.Key_Delete):
            if self._digits.pending:  # take back only the half-typed number
                self._act(session.select, session.cursor)
            else:
                self._act(session.erase)
        elif pressed in moves:
            self._act(session.select, session.cursor + moves[pressed])
        elif pressed in pages:
            self.turn_to(session.round + pages[pressed])
        else:
            super().keyPressEvent(event)

    def turn_to(self, index: int) -> None:
        """Past the last round of a finished game lie the standings."""
        self._act(self.session.go_to, index)
        if self.session.pad.finished and index > self.session.round and not self.session.problem:
            self._show_standings()
            self.take_focus()
