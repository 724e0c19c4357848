"""The page shown when no game is on the table."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QFont, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common.widgets import Button, row
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import CENTRE, font, smooth, tint, write
from prophet_qt.ui.style.theme import CREAM, GOLD, style_sheet
from prophet_qt.ui.table import pixmaps
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.text.language import tr

_FAN = ("CJ", "DQ", None, "SK", "HA")


class Home(Felt):
    requested = Signal(str)

    def __init__(self, store: SettingsStore) -> None:
        super().__init__()
        run, can_resume = self.requested.emit, True
        self.setAccessibleName("Prophet")
        self.play = Button(tr("Play"), partial(run, "quick"), "primary")
        commands = {tr("Continue…"): "resume"} if can_resume else {}
        commands |= {tr("New game…"): "new", tr("Score pad…"): "pad", tr("How to play"): "rules"}
        self._menu = QWidget(self)
        column = QVBoxLayout(self._menu)
        column.addLayout(row(None, self.play, None))
        column.addStretch()
        column.addLayout(row(None, *(Button(text, partial(run, c)) for text, c in commands.items()), None))

    @property
    def _unit(self) -> float:
        return min(self.width() / 760, self.height() / 600)

    def take_focus(self) -> None:
        self.play.setFocus()

    def refresh(self) -> None:
        """Nothing here depends on a setting."""

    def stop(self) -> None:
        """Nothing here runs."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        u = self._unit
        large = f"QPushButton#primary {{ font-size: {round(24 * u)}px; padding: {round(8 * u)}px {round(70 * u)}px; }}"
        self._menu.setStyleSheet(style_sheet(look.theme, 1.1 * u) + large)
        self._menu.setGeometry(QRect(0, round(self.height() / 2 + 122 * u), self.width(), round(142 * u)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        u, middle = self._unit, self.height() / 2
        if event.rect().top() > middle + 116 * u:
            return
        with smooth(self) as painter:
            for index in (0, 1, 4, 3, 2):
                code, step, width = _FAN[index], index - 2, 132 * u
                left, top = self.width() / 2 + 96 * u * step - width / 2, middle - (250 - 9 * step**2) * u
                card = Card.parse(code) if code else None
                pixmaps.draw_card(painter, QRectF(left, top, width, width * CARD_RATIO), card, 11 * step)
            title, area = font(74 * u, bold=True), QRectF(0, middle - 26 * u, self.width(), 96 * u)
            title.setFamilies(["Georgia", "Noto Serif", "DejaVu Serif"])
            title.setStyleHint(QFont.StyleHint.Serif)
            painter.setFont(title)
            for offset, colour in ((3 * u, tint("black", 90)), (0, tint(GOLD, 255))):
                painter.setPen(colour)
                painter.drawText(area.translated(0, offset), CENTRE, "Prophet")
            motto = tr("Predict your tricks exactly, whatever your cards.")
            write(painter, QRectF(0, middle + 74 * u, self.width(), 30 * u), motto, 19 * u, CREAM)
