"""Settings. Each takes effect at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from prophet_qt.storage.settings import OPTIONS, SettingsStore
from prophet_qt.ui.dialogs.base import Choice, Dialog, form
from prophet_qt.ui.text.language import LANGUAGES, tr


def _options() -> dict[str, tuple[str, tuple[str, ...]]]:
    """The names of the values, in the order of OPTIONS."""
    return {
        "language": (tr("Language"), (tr("Like the system"), *LANGUAGES.values())),
        "theme": (tr("Colours"), (tr("Like the system"), tr("Light"), tr("Dark"))),
        "felt": (tr("Felt"), (tr("Green"), tr("Blue"), tr("Wine red"), tr("Slate"))),
        "suits": (tr("Cards"), (tr("French suits"), tr("French suits in four colours"), tr("German suits"))),
        "pace": (tr("Pace"), (tr("Leisurely"), tr("Normal"), tr("Brisk"), tr("Instant"))),
        "hand_order": (
            tr("Hand order"),
            (tr("Trumps on the right"), tr("Trumps on the left"), tr("Always the same")),
        ),
    }


def _switches() -> dict[str, str]:
    return {
        "high_first": tr("High cards on the left"),
        "confirm_tricks": tr("Wait for a click after each trick"),
        "play_forced": tr("Play a forced card for me (in solo games)"),
        "tutor": tr("Tutor: stop me before a clear blunder"),
        "card_memory": tr("Card memory: show the cards that are gone"),
        "tips": tr("Show tips for beginners"),
        "sound": tr("Sound"),
    }


class Preferences(Dialog):
    def __init__(self, parent: QWidget, store: SettingsStore, change: Callable[..., None]) -> None:
        super().__init__(parent, tr("Settings"))
        self._parent, self._store, self._change = parent, store, change
        self.choices: dict[str, Choice] = {}
        self.switches: dict[str, QCheckBox] = {}
        fields = form()
        for key, (title, names) in _options().items():
            options = zip(OPTIONS[key], names, strict=True)
            self.choices[key] = Choice(options, getattr(store.values, key), partial(self._chosen, key))
            fields.addRow(title, self.choices[key])
        self.column.addLayout(fields)
        for key, text in _switches().items():
            switch = self.switches[key] = QCheckBox(text)
            switch.setChecked(getattr(store.values, key))
            switch.toggled.connect(partial(self._switched, key))
            self.column.addWidget(switch)
        self.add_buttons()

    def _chosen(self, key: str) -> None:
        self._change(**{key: self.choices[key].value})
        if key == "language":
            self.reject()
            Preferences(self._parent, self._store, self._change).open()

    def _switched(self, key: str, on: bool) -> None:
        self._change(**{key: on}, **({"tips_seen": ()} if key == "tips" else {}))
