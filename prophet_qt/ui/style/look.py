"""The language, deck and colours in force. Like Qt's own translators and palette, they are app-wide."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from prophet_qt.storage.settings import Settings
from prophet_qt.ui.art import Deck
from prophet_qt.ui.style import theme, translators


@dataclass
class _Look:
    deck: Deck
    theme: theme.Theme
    felt: str
    back: str = "night"  # of the cards
    text_scale: float = 1.0  # up to 2

    def apply(self, settings: Settings) -> None:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = settings.theme == "dark" or (settings.theme == "system" and system_is_dark)
        language = translators.install(settings.language, german_suits=settings.suits == "german")
        self.deck = Deck(settings.suits, language, settings.large_indices or settings.text_size > 100)
        self.theme = theme.DARK if dark else theme.LIGHT
        self.felt, self.back = settings.felt, settings.card_back
        self.text_scale = settings.text_size / 100
        QApplication.setPalette(theme.palette(self.theme))


look = _Look(Deck(), theme.LIGHT, "green")
