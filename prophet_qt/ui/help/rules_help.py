"""How to play, with pictures."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.text import how_to_play, words
from prophet_qt.text.how_to_play import Cards, Section
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.layouts import stacked
from prophet_qt.ui.common.tiles import OneOf, Tile
from prophet_qt.ui.common.widgets import label, wish_size
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import rounded, smooth, write
from prophet_qt.ui.style.theme import CREAM, FELTS


class RulesHelp(Dialog):
    def __init__(self, parent: QWidget, lineup: Lineup) -> None:
        super().__init__(parent, tr("How to play"))
        topics = {
            tr("The rules"): list(how_to_play.the_game(lineup)),
            tr("Play together"): list(how_to_play.playing_together()),
            tr("Score pad"): list(how_to_play.keeping_score()),
        }
        self._texts = [" ".join(f"{each.heading}. {each.text}" for each in topic) for topic in topics.values()]
        self._pages = [stacked(*map(_section, topic), gap=16) for topic in topics.values()]
        self.topics = OneOf([Tile(title) for title in topics], 0, self._turn_to)
        self.head.setContentsMargins(18, 12, 18, 2)
        self.head.addWidget(self.topics)
        for page in self._pages:
            self.column.addWidget(page)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scroller.setAccessibleName(tr("How to play"))
        self.scroller.setFocus()
        self.add_buttons()
        self._turn_to(0)
        wish_size(self, 740, 720)

    def grow(self) -> None:
        """It is meant to scroll."""

    def _turn_to(self, topic: int) -> None:
        for index, page in enumerate(self._pages):
            page.setVisible(index == topic)
        self.scroller.setAccessibleDescription(self._texts[topic])
        self.scroller.verticalScrollBar().setValue(0)


def _section(section: Section) -> QWidget:
    parts: list[QWidget] = [label(section.heading, "title"), label(section.text, wrap=True)]
    if section.cards:
        parts.append(_Example(section.cards))
    return stacked(*parts, gap=6)


class _Example(QWidget):
    def __init__(self, cards: Cards) -> None:
        super().__init__()
        self._cards = cards
        self._caption_height = 22 * look.text_scale if any(caption for _, caption in cards) else 0
        self.setFixedHeight(round(124 + self._caption_height))
        names = (f"{words.card_name(card) if card else ''} {caption}" for card, caption in cards)
        self.setAccessibleName(", ".join(names))

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._cards)
        if self._caption_height:
            step = min(132 * look.text_scale, self.width() / count)
        else:
            step = min(78, (self.width() - 96) / (count - 1))
        left = (self.width() - 70 - step * (count - 1)) / 2
        with smooth(self) as painter:
            rounded(painter, QRectF(self.rect()), 12, FELTS[look.felt][0])
            for index, (card, caption) in enumerate(self._cards):
                rect = QRectF(left + index * step, 12, 70, 70 * CARD_RATIO)
                pixmaps.draw_card(painter, rect, card)
                below = QRectF(rect.center().x() - step / 2, 116, step, self._caption_height)
                write(painter, below, caption, 13 * look.text_scale, CREAM, bold=True)
