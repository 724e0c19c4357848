"""The three pages of the family table: places, head to head, and evenings."""

from PySide6.QtCore import QDate, QLocale, QModelIndex, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.storage.book.people import Person
from prophet_qt.storage.championship.evenings import Evening
from prophet_qt.storage.championship.table import Rivalry, Row
from prophet_qt.text import championship, words
from prophet_qt.text.language import isolated, tr
from prophet_qt.ui.championship.lines import Lines, RankedLine
from prophet_qt.ui.championship.report import SeasonReport
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.style.look import look


class _Page(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.lines = name, Lines(name)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 8, 0, 0)
        self.column.addWidget(self.lines, 1)


class Places(_Page):
    picked = Signal(object)  # a Person

    def __init__(self) -> None:
        super().__init__(tr("Places"))
        self._rows: list[Row] = []
        self.lines.clicked.connect(self._pick)
        self.lines.activated.connect(self._pick)

    def present(self, report: SeasonReport) -> None:
        self._rows = rows = report.rows
        self.lines.fill(len(rows), lambda index: _place_line(rows[index]))

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(self._rows[index.row()].person)


def _place_line(row: Row) -> RankedLine:
    name, points, note = row.person.name, words.decimal(row.points), championship.record(row)
    spoken = tr("{name}, {points} points, {record}", name=name, points=points, record=note)
    colour = look.theme.accent if row.place else look.theme.line
    bar = ((row.points / 100, colour),)
    return RankedLine(
        row.person, name, note, points, f"{row.place}. {spoken}" if row.place else spoken, bar, row.place or 0
    )


class HeadToHead(_Page):
    def __init__(self) -> None:
        super().__init__(tr("Head to head"))
        self._report: SeasonReport | None = None
        self.person = Choice([], None, self._compare)
        self.person.setAccessibleName(tr("Person"))
        self.column.insertWidget(0, Flow(self.person, label(tr("against each of the others"))))

    def present(self, report: SeasonReport) -> None:
        chosen = self.person.value if self.person.count() else None
        self._report = report
        self.person.fill([(row.person, row.person.name) for row in report.rows], chosen)
        self._compare()

    def choose(self, person: Person) -> None:
        self.person.put(person)
        self._compare()

    def _compare(self) -> None:
        person = self.person.value if self.person.count() else None
        rivalries = self._report.rivalries(person) if self._report and person else []
        self.lines.fill(len(rivalries), lambda index: _rivalry_line(self.person.value, rivalries[index]))


def _rivalry_line(person: Person, rivalry: Rivalry) -> RankedLine:
    rival, theme = rivalry.rival.name, look.theme
    parts = [tr("{name} ahead %n time(s)", None, rivalry.ahead, name=person.name)]
    parts.append(tr("{name} ahead %n time(s)", None, rivalry.behind, name=rival))
    if rivalry.level:
        parts.append(tr("level %n time(s)", None, rivalry.level))
    note = " · ".join(parts)
    shares = (count / rivalry.games for count in (rivalry.ahead, rivalry.level, rivalry.behind))
    bar = tuple(zip(shares, (theme.accent, theme.line, theme.series[0]), strict=True))
    return RankedLine(rivalry.rival, rival, note, f"{rivalry.ahead} : {rivalry.behind}", note, bar)


class Evenings(_Page):
    def __init__(self) -> None:
        super().__init__(tr("Evenings"))

    def present(self, report: SeasonReport) -> None:
        self.lines.fill(len(report.evenings), lambda index: _evening_line(report.evenings[-1 - index], report.people))


def _evening_line(evening: Evening, people: dict[str, Person]) -> RankedLine:
    totals, began = evening.totals(people), evening.began
    day = QLocale().toString(QDate(began.year, began.month, began.day), QLocale.FormatType.LongFormat)
    winner = next((each.person for each in totals if each.leads), None)
    names = ", ".join(str(isolated(each.person.name)) for each in totals if each.leads)
    note, games = championship.totals_text(totals), championship.games_text(len(evening.contests))
    spoken = ". ".join(filter(None, (day, games, championship.winner_of_the_night(totals), note)))
    return RankedLine(winner, f"{day}: {names}" if names else day, note, games, spoken, crowned=True)
