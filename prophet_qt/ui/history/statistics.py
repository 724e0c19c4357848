"""One person's record."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from prophet_qt.engine.players import LEVELS
from prophet_qt.storage.book import people, statistics
from prophet_qt.storage.book.statistics import Record
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import Avatar, label
from prophet_qt.ui.history.statistics_charts import AccuracyBars, LatestPlaces
from prophet_qt.ui.study.habit import HabitCard
from prophet_qt.ui.study.skill import SkillCard


def _card(*parts: QWidget, spacing: int = 6) -> QFrame:
    card = QFrame()
    card.setObjectName("card")
    inside = QVBoxLayout(card)
    inside.setContentsMargins(14, 10, 14, 10)
    inside.setSpacing(spacing)
    for part in parts:
        inside.addWidget(part)
    inside.addStretch()
    return card


class Statistics(QWidget):
    def __init__(self, store: SettingsStore) -> None:
        super().__init__()
        self._book, self._worker = store.book, Worker(self)
        self._faces: dict[str, int] = {}
        self._face, self._places = Avatar(0, False, lines=3), LatestPlaces()
        self.person = Choice([("", "")], "", self._show)
        self.person.setAccessibleName(tr("Player"))
        self.person.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.person.setMinimumContentsLength(16)
        head = QHBoxLayout()
        head.addWidget(self._face)
        head.addWidget(self.person)
        head.addWidget(self._places, 1)
        captions = (tr("Games"), tr("Wins"), tr("Exact bids"), tr("Best score"), tr("With help"))
        self.figures: list[QLabel] = [label("", "title", centred=True) for _ in captions]
        self.captions = [label(caption, "muted", centred=True) for caption in captions]
        tiles = [_card(*parts, spacing=0) for parts in zip(self.figures, self.captions, strict=True)]
        tiles[-1].setToolTip(tr("Games with undo, hints or the card memory"))
        self.skill, self.habit = SkillCard(store), HabitCard(store.book)
        self._bars, self.tendency, self.rivals = AccuracyBars(), label(wrap=True), label(wrap=True)
        self._rivals_card = _card(label(tr("Finished ahead of the computer"), "heading"), self.rivals)
        page = QVBoxLayout(body := QWidget())
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(8)
        page.addLayout(head)
        page.addWidget(Flow(*tiles, even=True))
        page.addWidget(self.skill)
        page.addWidget(self.habit)
        page.addWidget(_card(label(tr("Exact bids by hand size"), "heading"), self._bars, self.tendency))
        page.addWidget(self._rivals_card)
        self._body = body
        self._empty = label(tr("Finish a game, and your figures appear here."), "muted", centred=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 10, 4, 0)
        column.addWidget(body, 0, Qt.AlignmentFlag.AlignTop)
        column.addWidget(self._empty, 1)
        body.hide()

    def refresh(self) -> None:
        """Whoever played last comes first."""
        played = statistics.people_with_rounds(self._book)
        known = [each for each in people.recent(self._book) if each.id in played]
        self._faces = {each.id: each.avatar or 0 for each in known}
        self.person.fill([(each.id, each.name) for each in known] or [("", "")], self.person.value)
        self._show()

    def choose(self, person_id: str) -> None:
        self.person.put(person_id)
        self._show()

    def _show(self) -> None:
        person_id = self.person.value
        self._empty.setVisible(not person_id)
        if person_id:
            self._worker.start(lambda _: statistics.record(self._book, person_id), self._show_record)
            self.skill.show_person(person_id)
            self.habit.show_person(person_id)
        else:
            self._worker.cancel()
            self._body.hide()

    def _show_record(self, record: Record) -> None:
        self._body.show()
        self._face.seat = self._faces[self.person.value]
        self._face.update()
        self._places.present(record.places)
        best = "–" if record.best is None else words.minus(record.best)
        figures = (record.games, record.wins, words.percent(record.exact_share), best, record.assisted)
        for figure, value in zip(self.figures, figures, strict=True):
            figure.setText(str(value))
        self.captions[0].setText(tr("Game") if record.games == 1 else tr("Games"))
        self.captions[1].setText(tr("Win") if record.wins == 1 else tr("Wins"))
        self._bars.present(record.accuracy())
        low, _, high = record.tendency()
        rounds = max(record.results.total(), 1)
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
        self.rivals.setText("   ·   ".join(results))
        self._rivals_card.setVisible(bool(results))
