"""One person's record."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from prophet_qt.engine.players import LEVELS
from prophet_qt.storage import statistics
from prophet_qt.storage.history import Entry
from prophet_qt.storage.statistics import Record
from prophet_qt.ui.common.widgets import label, row
from prophet_qt.ui.dialogs.base import Choice
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import rounded, smooth, write
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


class _Bars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shares: dict[int, float] = {}
        self.setMinimumHeight(120)

    def present(self, accuracy: dict[int, tuple[int, int]]) -> None:
        self._shares = {cards: made / played for cards, (made, played) in accuracy.items()}
        spoken = (f"{words.cards_text(cards)}: {words.percent(share)}" for cards, share in self._shares.items())
        self.setAccessibleName(", ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, step = look.theme, min(90, self.width() / max(len(self._shares), 1))
        with smooth(self) as painter:
            for index, (cards, share) in enumerate(self._shares.items()):
                track = QRectF((index + 0.2) * step, 20, 0.6 * step, self.height() - 42)
                rounded(painter, track, 4, theme.band)
                rounded(painter, track.adjusted(0, (1 - share) * track.height(), 0, 0), 4, theme.accent)
                write(painter, QRectF(index * step, 0, step, 18), words.percent(share), 13, theme.ink, bold=True)
                write(painter, QRectF(index * step, track.bottom() + 2, step, 18), str(cards), 13, theme.muted)


class Statistics(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[Entry] = ()
        self._records: dict[str, Record] = {}
        self.person = Choice([("", "")], "", self._show)
        self.person.setAccessibleName(tr("Player"))
        self.person.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.person.setMinimumContentsLength(20)
        tiles, self.figures = QHBoxLayout(), []
        for caption in (
            tr("Games"),
            tr("Wins"),
            tr("Exact bids"),
            tr("Best score"),
            tr("With undo or hints"),
        ):
            tile = QFrame()
            tile.setObjectName("card")
            self.figures.append(label("", "title", centred=True))
            inside = QVBoxLayout(tile)
            inside.setSpacing(0)
            inside.addWidget(self.figures[-1])
            inside.addWidget(label(caption, "muted", centred=True))
            tiles.addWidget(tile, 1)
        self._bars, self.tendency, self.rivals = _Bars(), label(wrap=True), label(wrap=True)
        column = QVBoxLayout(self)
        column.addLayout(row(label(tr("Player")), self.person, None))
        column.addLayout(tiles)
        column.addWidget(label(tr("Exact bids by hand size"), "heading"))
        column.addWidget(self._bars, 1)
        column.addWidget(self.tendency)
        column.addWidget(self.rivals)

    def present(self, entries: Sequence[Entry]) -> None:
        self._entries, self._records = entries, {}
        if self.isVisible():
            self._count()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._records:
            self._count()

    def _count(self) -> None:
        self._records = statistics.records(self._entries)
        self.person.fill([(name, name) for name in self._records or [""]], self.person.value)
        self._show()

    def _show(self) -> None:
        record = self._records.get(self.person.value, Record())
        low, exact, high = record.tendency()
        rounds = max(low + exact + high, 1)
        best = "–" if record.best is None else words.minus(record.best)
        figures = (record.games, record.wins, words.percent(exact / rounds), best, record.assisted)
        for figure, value in zip(self.figures, figures, strict=True):
            figure.setText(str(value))
        self._bars.present(record.accuracy())
        self.tendency.setText(
            tr(
                "Bid too high in {high} of the rounds, and too low in {low}.",
                high=words.percent(high / rounds),
                low=words.percent(low / rounds),
            )
        )
        results = [
            f"{words.level_name(level)}: " + tr("{ahead} of {met}", ahead=record.beaten[level], met=record.met[level])
            for level in LEVELS
            if record.met[level]
        ]
        self.rivals.setText(tr("Finished ahead of the computer: {results}", results=" · ".join(results or ["–"])))
