"""The panel beside the table or the pad: the scoresheet or just the standings, the chart and the card memory."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QVBoxLayout, QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text.language import tr
from prophet_qt.ui.common.widgets import Button, label
from prophet_qt.ui.sheet.chart import Chart
from prophet_qt.ui.sheet.memory import Memory
from prophet_qt.ui.sheet.ranking import Ranking
from prophet_qt.ui.sheet.scoresheet import SheetView
from prophet_qt.ui.style.look import look

_CHART_FROM_ROUND = 3  # finished rounds; before that its lines say nothing
_CHART_FROM_HEIGHT = 540
_CHART_TAB, _MEMORY_TAB = range(2)


class Side(QWidget):
    switched = Signal()  # between all rounds and the standings
    reseated = Signal()  # it has another number of columns

    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self.sheet_view, self.ranking = SheetView(sheet), Ranking(sheet)
        self.chart, self.memory = Chart(sheet), Memory()
        self._heading = label(tr("Points so far"), "muted", centred=True)
        self._heading.setStyleSheet(f"font-size: {round(12 * look.text_scale)}px; padding: 2px")
        self.compact = self._remembering = False
        self.setMinimumWidth(180)
        self.switch = Button("", self.switched.emit)
        self.switch.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.switch.setStyleSheet(f"font-size: {round(12 * look.text_scale)}px; padding: 2px; border-radius: 0")
        self._tabs = QTabBar()
        self._tabs.setDocumentMode(True)
        self._tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self._tabs.addTab(tr("Chart"))
        self._tabs.addTab(tr("Card memory"))
        self._tabs.setAccessibleName(tr("Chart or card memory"))
        self._tabs.currentChanged.connect(self._arrange)
        for control in (self.switch, self._tabs):  # a click must not take the keys away from the table
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._code = QWidget(self, visible=False)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._heading)
        for view in (self.sheet_view, self.ranking):
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            column.addWidget(view, 1)
        for widget in (self.switch, self._tabs, self.chart, self.memory):
            column.addWidget(widget)
        self.set_compact(False)

    def present(self, sheet: Scoresheet, current: int) -> None:
        seats = self.sheet_view.sheet.lineup.seats
        self.sheet_view.present(sheet, current)
        self.ranking.present(sheet)
        self.chart.present(sheet)
        self._arrange()
        if sheet.lineup.seats != seats:
            self.reseated.emit()

    def show_code(self, code: QWidget | None) -> None:
        """The phones' code, at the foot."""
        self._code.hide()
        self._code.deleteLater()
        self._code = code or QWidget()
        self._column.addWidget(self._code)

    def set_compact(self, compact: bool) -> None:
        self.compact = compact
        self.switch.setText(tr("All rounds") if compact else tr("Show standings only"))
        self.sheet_view.setVisible(not compact)
        self.ranking.setVisible(compact)
        self._heading.setVisible(compact)
        self._arrange()

    def show_memory(self, wanted: bool) -> None:
        if wanted != self._remembering:
            self._remembering = wanted
            self._tabs.setCurrentIndex(_MEMORY_TAB if wanted else _CHART_TAB)
            self._arrange()

    def _arrange(self) -> None:
        worth_a_chart = len(self.sheet_view.sheet.finished_lines) >= _CHART_FROM_ROUND
        charting = worth_a_chart and self.height() >= _CHART_FROM_HEIGHT * look.text_scale
        remembering = self._remembering and (self._tabs.currentIndex() == _MEMORY_TAB or not charting)
        self._tabs.setVisible(charting and self._remembering)
        self.chart.setVisible(charting and not remembering)
        self.memory.setVisible(remembering)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = round(170 * look.text_scale)
        for widget in (self.chart, self.memory):
            widget.setFixedHeight(min(height, self.height() // 2))
        self._arrange()
