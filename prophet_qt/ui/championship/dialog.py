"""The family table."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.championship import seasons
from prophet_qt.storage.championship.seasons import ALL_TIME, Season
from prophet_qt.storage.formats import ranking, spreadsheet
from prophet_qt.storage.formats.exports import safe_in_a_name
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import championship, words
from prophet_qt.text.language import tr
from prophet_qt.ui.championship import printout
from prophet_qt.ui.championship.banner import Banner
from prophet_qt.ui.championship.pages import Evenings, HeadToHead, Places
from prophet_qt.ui.championship.paper import PaperResult
from prophet_qt.ui.championship.report import SeasonReport
from prophet_qt.ui.championship.season import SeasonEditor
from prophet_qt.ui.common import files
from prophet_qt.ui.common.dialog import Choice, Dialog
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import Button, label, wish_size
from prophet_qt.ui.export.printing import Pages, PrintOrPdf
from prophet_qt.ui.style.look import look

_ROOM_FOR_THE_BANNER = 480  # of height, at the usual text size


class FamilyTable(Dialog):
    def __init__(self, parent: QWidget, store: SettingsStore) -> None:
        super().__init__(parent, tr("Family table"))
        self._store, self._worker = store, Worker(self)
        self.report: SeasonReport | None = None
        self.season = Choice([], None, self._count)
        self.season.setAccessibleName(tr("Season"))
        self._change_season = Button(tr("Change season…"), lambda: self._edit_season(self.season.value), "quiet")
        new_season = Button(tr("New season…"), partial(self._edit_season, None), "quiet")
        self.banner = Banner()
        self.places, self.head_to_head, self.evenings = self._pages = Places(), HeadToHead(), Evenings()
        self.places.picked.connect(self._compare)
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        for page in self._pages:
            self.tabs.addTab(page, page.name)
        self._rule = label(championship.how_it_is_counted(), "muted", wrap=True)  # tabs would not let it wrap
        self.tabs.currentChanged.connect(lambda: self._rule.setVisible(self.tabs.currentWidget() is self.places))
        invitation = tr(
            "Finish a game or a score pad with at least two people and two rounds, or enter an old result from paper."
        )
        self._empty = label(invitation, "muted", wrap=True, centred=True)
        self._empty.hide()
        self._outputs = [
            Button(tr("Print or PDF…"), self._print, "quiet"),
            Button(tr("Export CSV…"), self._export, "quiet"),
        ]
        self.column.addWidget(Flow(self.season, self._change_season, new_season, *self._outputs))
        self.column.addWidget(self.banner)
        self.column.addWidget(self.tabs, 1)
        self.column.addWidget(self._empty, 1)
        self.column.addWidget(self._rule)
        self.add_buttons("", Button(tr("Enter a paper result…"), self._enter_paper))
        wish_size(self, 780, 740)
        self.finished.connect(self._worker.cancel)
        self._offer_seasons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.banner.setVisible(self.height() >= _ROOM_FOR_THE_BANNER * look.text_scale)

    def _offer_seasons(self, wanted: Season | None = None) -> None:
        """At first, the season that is running. In a year without a game yet, the last one that had any."""
        book, today = self._store.book, date.today()
        named, years = seasons.named(book), seasons.years_played(book)
        latest = [each for each in years if each.first <= today]
        wanted = wanted or [*(each for each in named if each.covers(today)), *latest, seasons.year(today.year)][0]
        offered = dict.fromkeys([seasons.year(today.year), *named, *years, ALL_TIME])
        self.season.fill([(each, championship.season_name(each)) for each in offered], wanted)
        self._count()

    def _count(self) -> None:
        book, season = self._store.book, self.season.value
        self._change_season.setVisible(bool(season.id))
        for button in self._outputs:
            button.setEnabled(False)
        self._worker.start(lambda _: SeasonReport.of(book, season), self._present, self._failed)

    def _present(self, report: SeasonReport) -> None:
        self.report = report
        leaders = [row.person for row in report.rows if row.place == 1]
        self.banner.present(leaders, championship.headline(report.rows, report.season, date.today()), report.extent)
        for page in self._pages:
            page.present(report)
        self.tabs.setVisible(bool(report.rows))
        self._empty.setVisible(not report.rows)
        for button in self._outputs:
            button.setEnabled(bool(report.rows))

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.complain(words.say(error.message))

    def _compare(self, person: Person) -> None:
        self.head_to_head.choose(person)
        self.tabs.setCurrentWidget(self.head_to_head)

    def _edit_season(self, season: Season | None) -> None:
        SeasonEditor(self, self._store.book, season, self._offer_seasons).open()

    def _enter_paper(self) -> None:
        def show(day: date) -> None:
            self._offer_seasons(self.season.value if self.season.value.covers(day) else seasons.year(day.year))

        PaperResult(self, self._store.book, show).open()

    def _file_name(self) -> str:
        return f"Prophet {tr('Family table')} {safe_in_a_name([championship.season_name(self.season.value)])}"

    def _print(self) -> None:
        assert self.report
        pages = Pages(tr("Family table"), self._file_name(), partial(printout.draw, report=self.report))
        PrintOrPdf(self, pages).open()

    def _export(self) -> None:
        assert self.report
        system, separator = QLocale.system(), self._store.values.separator
        if separator == "system":
            separator = spreadsheet.usual_separator(system.name(), system.decimalPoint())
        rows = list(ranking.rows(self.report.rows, look.deck.language, system.decimalPoint()))
        files.ask_write(
            self, self._file_name() + ".csv", tr("CSV tables"), partial(spreadsheet.as_csv, rows, separator)
        )
