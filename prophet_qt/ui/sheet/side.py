"""The panel beside the table or the pad: scoresheet, chart and card memory."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.sheet.chart import Chart
from prophet_qt.ui.sheet.scoresheet import NARROWEST, ROUND_WIDTH, SheetView
from prophet_qt.ui.study.memory import Memory
from prophet_qt.ui.text.language import tr


class Side(QWidget):
    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self.sheet_view, self.chart, self.memory = SheetView(sheet), Chart(sheet), Memory()
        self.setMinimumWidth(260)
        legend = label(tr("Bid · tricks · points · total. A ring marks a hit."), "muted", wrap=True, centred=True)
        legend.setStyleSheet("font-size: 12px")
        self._tabs = QTabWidget()
        self._tabs.setDocumentMode(True)
        self._tabs.setTabBarAutoHide(True)
        self._tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tabs.addTab(self.chart, tr("Chart"))
        self.memory.setParent(self)
        self.memory.hide()
        self.show_memory(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.sheet_view, 1)
        column.addWidget(legend)
        column.addWidget(self._tabs)

    def natural_width(self) -> int:
        seats = self.sheet_view.sheet.lineup.seats
        return ROUND_WIDTH + 18 + seats * {2: 104, 3: 96, 4: 72, 5: 68}.get(seats, NARROWEST)

    def present(self, sheet: Scoresheet, current: int) -> None:
        self.sheet_view.present(sheet, current)
        self.chart.present(sheet)

    def show_memory(self, wanted: bool) -> None:
        if wanted and self._tabs.count() == 1:
            self._tabs.setCurrentIndex(self._tabs.addTab(self.memory, tr("Card memory")))
        elif not wanted:
            self._tabs.removeTab(1)
        self._tabs.setFixedHeight(196 if wanted else 140)
