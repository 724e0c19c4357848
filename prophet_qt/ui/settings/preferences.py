"""Settings. Each takes effect at once."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMargins, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.storage.book import people
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import prizes
from prophet_qt.text import words
from prophet_qt.text.language import LANGUAGES, tr
from prophet_qt.ui.art import CARD_RATIO, CORNER, paint_face
from prophet_qt.ui.common import samples
from prophet_qt.ui.common.dialog import Choice, Dialog, titled
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.tiles import OneOf, Picture, Tile
from prophet_qt.ui.common.widgets import CheckBox, label, wish_size
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import pen, rounded
from prophet_qt.ui.style.theme import FELTS

_TEXT_SIZES = (100, 125, 150, 175, 200)
_SAMPLE = ("C7", "S8", "D9", "HK")
_SAMPLE_HEIGHT = 80


class Preferences(Dialog):
    def __init__(self, parent: QWidget, store: SettingsStore, change: Callable[..., None]) -> None:
        super().__init__(parent, tr("Settings"))
        self._parent, self._store, self._change = parent, store, change
        self.choices: dict[str, Choice] = {}
        self.switches: dict[str, CheckBox] = {}
        self.previews: dict[str, OneOf] = {}
        self.column.addWidget(Flow(self._looks(), self._play(), even=True, gap=26))
        self.column.addStretch(1)
        self.add_buttons()
        wish_size(self, 880, 0)

    def _looks(self) -> QWidget:
        sizes = sorted({*_TEXT_SIZES, self._store.values.text_size})
        themes = {"system": tr("Like the system"), "light": tr("Light"), "dark": tr("Dark")}
        felts = {"green": tr("Green"), "blue": tr("Blue"), "wine": tr("Wine red"), "slate": tr("Slate")}
        offered = {"felt": felts, "card_back": {"night": tr("Starry night")}}
        unlocked = prizes.unlocked(self._store.book)
        for prize in prizes.PRIZES:  # one that is in use stays on offer, whatever has become of its stars
            if prize in unlocked or getattr(self._store.values, prize.setting) == prize.value:
                offered[prize.setting][prize.value] = words.say(prize.name)
        backs = offered["card_back"]
        suits = {"french": tr("French"), "four_colour": tr("Four colours"), "german": tr("German", "suits")}
        return stacked(
            label(tr("Look"), "title"),
            Flow(
                self._choice("language", tr("Language"), {"system": tr("Like the system"), **LANGUAGES}),
                self._choice("text_size", tr("Text size"), {size: words.percent(size / 100) for size in sizes}),
                self._choice("theme", tr("Colours"), themes),
            ),
            self._previews("felt", tr("Felt"), felts, samples.paint_felt, 34),
            *(
                [self._previews("card_back", tr("Card back"), backs, samples.paint_card_back, 56)]
                if len(backs) > 1
                else []
            ),
            self._previews("suits", tr("Cards"), suits, _paint_cards, _SAMPLE_HEIGHT),
            self._switch("large_indices", tr("Large numbers and suits on the cards")),
            least_width=390,
        )

    def _play(self) -> QWidget:
        paces = {"leisurely": tr("Leisurely"), "normal": tr("Normal"), "brisk": tr("Brisk"), "instant": tr("Instant")}
        orders = {
            "trumps_right": tr("Trumps on the right"),
            "trumps_left": tr("Trumps on the left"),
            "fixed": tr("Always the same"),
        }
        return stacked(
            label(tr("At the table"), "title"),
            Flow(self._choice("pace", tr("Pace"), paces), self._choice("hand_order", tr("Hand order"), orders)),
            self._switch("high_first", tr("High cards on the left")),
            self._switch("confirm_tricks", tr("Leave each trick until I go on")),
            self._switch("play_forced", tr("When I play alone and only one card is allowed, play it for me")),
            self._switch("sound", tr("Sound")),
            self._switch("remarks", tr("The computer players make remarks")),
            label(tr("Help"), "heading"),
            self._switch("tips", tr("Show tips for beginners")),
            self._switch("tutor", tr("Tutor: stop me before a clear blunder")),
            self._switch("card_memory", tr("Card memory: show the cards that are gone")),
        )

    def _choice(self, key: str, title: str, options: Mapping[str, str] | Mapping[int, str]) -> QWidget:
        self.choices[key] = Choice(options.items(), getattr(self._store.values, key), partial(self._chosen, key))
        return titled(title, self.choices[key])

    def _previews(
        self, key: str, title: str, names: dict[str, str], paint: Callable[[str, QPainter, QRectF], None], height: int
    ) -> QWidget:
        values, tiles = list(names), []
        for value, name in names.items():
            tiles.append(
                tile := Tile(name, picture=Picture(partial(paint, value), height=round(height * look.text_scale)))
            )
            tile.title.setObjectName("")
            tile.box.setContentsMargins(QMargins(7, 7, 7, 5) * look.text_scale)
            tile.setAccessibleName(f"{title}: {name}")
        chosen = values.index(getattr(self._store.values, key))
        self.previews[key] = OneOf(tiles, chosen, lambda index: self._set(key, values[index]))
        return titled(title, self.previews[key])

    def _switch(self, key: str, text: str) -> CheckBox:
        switch = self.switches[key] = CheckBox(text, getattr(self._store.values, key))
        switch.toggled.connect(partial(self._set, key))
        return switch

    def _chosen(self, key: str) -> None:
        self._set(key, self.choices[key].value)
        if key in ("language", "text_size"):
            self.reject()
            again = Preferences(self._parent, self._store, self._change)
            again.choices[key].setFocus()
            again.open()

    def _set(self, key: str, value: object) -> None:
        if key == "tips":  # for everybody; the list of people has a switch for each
            with self._store.noting_refusals():
                people.restart_tips(self._store.book)
        self._change(**{key: value})
        self.update()


def _paint_cards(suits: str, painter: QPainter, room: QRectF) -> None:
    rounded(painter, room, 7, FELTS[look.felt][0])
    width = (room.height() - 12) / CARD_RATIO
    step = min(0.7 * width, (room.width() - width - 10) / (len(_SAMPLE) - 1))
    left = room.center().x() - (width + step * (len(_SAMPLE) - 1)) / 2
    for index, code in enumerate(_SAMPLE):
        rect = QRectF(left + index * step, 6, width, width * CARD_RATIO)
        paint_face(painter, rect, Card.parse(code), replace(look.deck, suits=suits))
        rounded(painter, rect, CORNER * width, None, pen(FELTS[look.felt][1], 0.5))
