"""The deal of the day: play it, see the results of all days, and copy one."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QApplication, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.book import company, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import daily
from prophet_qt.study.daily import Attempt
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.dialog import Choice, Dialog
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button, ElidedLabel, label, row, wish_size
from prophet_qt.ui.study import daily_words
from prophet_qt.ui.study.daily_calendar import Calendar, Rounds
from prophet_qt.ui.study.paragraphs import put

_Found = tuple[dict[date, Attempt], dict[date, str]]  # and the games of those that can be carried on


class Daily(Dialog):
    """It opens on `name`, or else on whoever last played alone."""

    def __init__(
        self,
        parent: QWidget,
        store: SettingsStore,
        start: Callable[[SavedGame], object],
        reopen: Callable[[str], object],
        watch: Callable[[Attempt], object],
        name: str = "",
    ) -> None:
        super().__init__(parent, tr("Deal of the day"))
        self._store, self._start, self._reopen, self._watch = store, start, reopen, watch
        self._today, self._worker = date.today(), Worker(self)
        self._attempts: dict[date, Attempt] | None = None  # None until they are read
        self._unfinished: dict[date, str] = {}
        usual = people.named(store.book, name) or company.usual_person(store.book)
        name = usual.name if usual else tr("Me")
        names = dict.fromkeys([name, *(person.name for person in people.recent(store.book))])
        self.person = Choice([(each, each) for each in names], name, self._read)
        self.person.setAccessibleName(tr("Player"))
        self._date, self.outcome, self._rounds = label("", "title"), label("", "heading", wrap=True), Rounds()
        self._rules = label("", "muted", wrap=True)
        self.play, self.copy = Button("", self._play, "primary"), Button(tr("Copy the result"), self._copy, "primary")
        self.for_fun = Button(tr("Play again, just for fun"), self._play)
        self.watch, self.streak = Button(tr("Watch Pythia play"), self._watch_expert), label("", "good", wrap=True)
        actions = Flow(self.play, self.copy, self.watch, self.for_fun)
        parts = self.person, self._date, self.outcome, self._rounds, actions, self._rules, self.streak
        day = stacked(*parts, gap=10, least_width=300)
        self.person.setVisible(len(names) > 1)
        self.column.addWidget(Flow(day, self._build_calendar(), even=True, gap=24))
        self.column.addStretch()
        self.add_buttons()
        self.finished.connect(self._worker.cancel)
        wish_size(self, 780, 400)
        self._read()

    def _build_calendar(self) -> QWidget:
        self.calendar, self._month = Calendar(self._today), ElidedLabel("", "heading", centred=True)
        earlier, later = Button("‹", self.calendar.showPreviousMonth), Button("›", self.calendar.showNextMonth)
        for button, name in ((earlier, tr("Previous month")), (later, tr("Next month"))):
            button.setAccessibleName(name)
            button.repeats = True
        head, line = QWidget(), row(earlier, self._month, later)
        line.setContentsMargins(0, 0, 0, 0)
        line.setStretch(1, 1)
        head.setLayout(line)
        self.calendar.currentPageChanged.connect(self._show_month)
        self.calendar.selectionChanged.connect(self._choose_day)
        self._show_month()
        return stacked(head, self.calendar)

    def _show_month(self) -> None:
        self._month.setText(f"{QLocale().standaloneMonthName(self.calendar.monthShown())} {self.calendar.yearShown()}")

    def _read(self) -> None:
        self._attempts = None
        self._show()
        self._worker.start(partial(self._find, self.person.value), self._found, self._failed)

    def _find(self, name: str, job: Job) -> _Found:
        """A game that is over but not scored yet is scored here."""
        book, unfinished = self._store.book, {}
        attempts = daily.attempts(book, person.id) if (person := people.named(book, name)) else {}
        for day, attempt in attempts.items():
            if not attempt.is_settled and (found := daily.find_game(book, attempt)):
                attempts[day] = daily.settle(book, found, job.checkpoint) or attempt
                if not attempts[day].is_settled:
                    unfinished[day] = found.id
        return attempts, unfinished

    def _found(self, found: _Found) -> None:
        self._attempts, self._unfinished = found
        self.calendar.present(self._attempts)
        streak = daily.streak(self._attempts, self._today)
        put(self.streak, tr("{days} days in a row", days=streak) if streak > 1 else "")
        self._show()
        if main := next((button for button in (self.play, self.copy) if not button.isHidden()), None):
            main.setFocus()
        self.grow()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.complain(words.say(error.message))

    def _choose_day(self) -> None:
        self._show()
        announce(self, f"{self._date.text()}. {self.outcome.text()}")

    def _show(self) -> None:
        day, is_read = self.calendar.day, self._attempts is not None
        attempt = (self._attempts or {}).get(day)
        is_new, is_open = is_read and not attempt, bool(attempt) and day in self._unfinished
        written = QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMMM yyyy"))
        self._date.setText(f"{written} · {tr('played late')}" if attempt and attempt.is_late else written)
        if attempt:
            outcome = tr("Begun, and waiting for you") if is_open else daily_words.outcome(attempt)
        elif is_read:
            outcome = tr("Can you beat Pythia?") if day == self._today else tr("You can still play this day.")
        else:
            outcome = tr("Thinking…")
        put(self.outcome, outcome)
        self._rounds.present(attempt)
        self.play.setText(tr("Continue") if is_open else tr("Play"))
        self.play.setVisible(is_new or is_open)
        self.copy.setVisible(bool(attempt and attempt.mine))
        for button in (self.watch, self.for_fun):  # either shows the cards
            button.setVisible(bool(attempt) and not is_open)
        rules = tr(
            "Seven rounds, about five minutes, with the same cards for everybody. Pythia, the expert, plays your cards "
            "too, without seeing any others. Only your first try counts, and there is no undo and no hint."
        )
        if is_new and day < self._today:
            rules = tr("It will be marked as late, and does not count for your days in a row.")
        put(self._rules, rules if is_new or is_open else "")

    def _play(self) -> None:
        if game_id := self._unfinished.get(self.calendar.day):
            self.accept()
            self._reopen(game_id)
            return
        try:
            saved = daily.begin(self._store.book, self.calendar.day, self.person.value)
        except ProphetError as error:
            self._failed(error)
        else:
            self.accept()
            self._start(saved)

    def _watch_expert(self) -> None:
        assert self._attempts
        self.accept()
        self._watch(self._attempts[self.calendar.day])

    def _copy(self) -> None:
        assert self._attempts
        QApplication.clipboard().setText(daily_words.to_share(self._attempts[self.calendar.day]))
        confirm(self, tr("The result is copied. It gives no card away."))
