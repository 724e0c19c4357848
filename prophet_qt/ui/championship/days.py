"""A field for a day."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QDateEdit


class DayField(QDateEdit):
    """Typed in the order of the user's country, always with the whole year, or picked from a calendar."""

    def __init__(self, day: date) -> None:
        super().__init__()
        pattern = QLocale().dateFormat(QLocale.FormatType.ShortFormat)
        self.setDisplayFormat(pattern if "yyyy" in pattern else pattern.replace("yy", "yyyy"))
        self.setCalendarPopup(True)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # Qt's red cannot be read on the dark theme
            self.calendarWidget().setWeekdayTextFormat(weekend, QTextCharFormat())
        self.setMinimumDate(QDate(1900, 1, 1))
        self.setDate(QDate(day.year, day.month, day.day))

    @property
    def day(self) -> date:
        self.interpretText()
        chosen = self.date()
        return date(chosen.year(), chosen.month(), chosen.day())
