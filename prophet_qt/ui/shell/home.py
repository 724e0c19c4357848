"""The first screen: three doors, and beside them the ways back into what was begun."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from prophet_qt.storage.book import history
from prophet_qt.storage.book.history import Entry
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.tiles import Picture, Tile
from prophet_qt.ui.common.widgets import Button, label
from prophet_qt.ui.shell import door_pictures
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import CENTRE, font, tint
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, LIGHT, NIGHT
from prophet_qt.ui.table.felt import Felt

if TYPE_CHECKING:
    from prophet_qt.study.agenda import Agenda

_LONGEST_NAMES = 44  # letters on the button that carries on
_ROW_OF_DOORS = 680  # pixels at ordinary text size. With less room the doors stand one above the other
_BEFORE_THE_AGENDA = 30  # milliseconds. It loads the engine, which would hold up the first picture
_DIRECTION = QBoxLayout.Direction


class Home(Felt):
    requested = Signal(str)  # the name of a command
    chosen = Signal(str)  # the id of a game to carry on

    def __init__(self, store: SettingsStore) -> None:
        super().__init__()
        self.setAccessibleName("Prophet")
        self._store, self._worker, self._scale = store, Worker(self), 0.0
        self._soon = QTimer(self, singleShot=True, interval=_BEFORE_THE_AGENDA)
        self._soon.timeout.connect(lambda: self._worker.start(self._read_agenda, self._show_agenda))
        self._title = Picture(_paint_title)
        self._motto = label(tr("Predict your tricks exactly, whatever your cards."), "motto", centred=True)
        self._pictures: list[Picture] = []
        self.doors: list[Tile] = []
        for command, title, detail, paint in (
            ("new", tr("Play alone"), tr("against the computer"), door_pictures.alone),
            ("together", tr("Play together"), tr("on phones or at one screen"), door_pictures.together),
            ("pad", tr("Score pad"), tr("for real cards"), door_pictures.keeping_score),
        ):
            self._pictures.append(picture := Picture(paint))
            self.doors.append(Tile(title, detail, partial(self.requested.emit, command), picture, kind="door"))
        self._latest = ""
        self.carry_on = Tile(tr("Continue"), action=lambda: self.chosen.emit(self._latest), kind="side")
        self._more_games = self._link(tr("Other unfinished games"), "resume")
        self.daily = Tile(tr("Deal of the day"), " ", partial(self.requested.emit, "daily"), kind="side")
        self.mistakes = self._link("", "mistakes")
        links = [
            self._more_games,
            self.mistakes,
            self._link(tr("How to play"), "rules"),
            self._link(tr("Learn to play"), "learn"),
            self._link(tr("Family table"), "family_table"),
            self._link(tr("History"), "history"),
            self._link(tr("People"), "people"),
            self._link(tr("Settings"), "settings"),
        ]

        self._column = QVBoxLayout(content := QWidget())
        self._column.addStretch(2)
        self._column.addWidget(self._title)
        self._column.addWidget(self._motto)
        self._column.addWidget(Flow(*self.doors, even=True, gap=16))
        self._column.addWidget(Flow(self.carry_on, self.daily, even=True, gap=16))
        self._column.addWidget(Flow(*links, centred=True, gap=2))
        self._column.addStretch(3)
        self._scroller = Scroller(content)
        self._scroller.setParent(self)
        content.setAutoFillBackground(False)
        self.carry_on.hide()
        self._more_games.hide()
        self.mistakes.hide()

    def take_focus(self) -> None:
        self.doors[0].setFocus()

    def refresh(self) -> None:
        self._worker.start(self._read_unfinished, self._offer)

    def stop(self) -> None:
        self._soon.stop()
        self._worker.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroller.setGeometry(self.rect())
        self._fit()

    def _link(self, text: str, command: str) -> Button:
        return Button(text, partial(self.requested.emit, command), "link")

    def _read_unfinished(self, job: Job) -> tuple[Entry | None, int]:
        unfinished = history.unfinished(self._store.book)
        return unfinished[0] if unfinished else None, len(unfinished) - 1

    def _read_agenda(self, job: Job) -> "Agenda":
        from prophet_qt.study import agenda

        return agenda.today(self._store.book)

    def _show_agenda(self, agenda: "Agenda") -> None:
        self.daily.explain(words.say(agenda.daily))
        self.mistakes.setText(tr("%n mistake(s) to practise", None, agenda.due))
        self.mistakes.setVisible(agenda.due > 0)

    def _offer(self, unfinished: tuple[Entry | None, int]) -> None:
        latest, others = unfinished
        self._soon.start()
        self._latest = latest.id if latest else ""
        self.carry_on.explain(_described(latest) if latest else "")
        self.carry_on.setVisible(latest is not None)
        self._more_games.setVisible(others > 0)
        self._fit()

    def _fit(self) -> None:
        """Words keep their size and the pictures take what room is left. In a low window the motto goes."""
        unit = min(self.width() / 1000, self.height() / 680)
        scale = round(max(unit, 0.9 * look.text_scale, unit * look.text_scale * 0.75), 1)
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(_style_sheet(scale))
        side = max(16, round((self.width() - 880 * max(unit, scale)) / 2))
        self._column.setContentsMargins(side, 6, side, 6)
        self._column.setSpacing(round(22 * unit) - 6)
        self._title.setFixedHeight(round(92 * unit))
        self._motto.setVisible(self.height() > 560 * scale)
        abreast = self.width() >= _ROW_OF_DOORS * scale
        height = max(60, round(min(170 * unit, self.height() - 200 * unit - 200 * scale)))
        margin = round(18 * unit) if abreast else 8
        for door, picture in zip(self.doors, self._pictures, strict=True):
            door.box.setDirection(_DIRECTION.TopToBottom if abreast else _DIRECTION.LeftToRight)
            door.box.setContentsMargins(12, margin, 12, margin)
            door.setMinimumWidth(0 if abreast else self.width() // 2)
            picture.setFixedHeight(height if abreast else round(48 * scale))
            picture.setMinimumWidth(0 if abreast else round(80 * scale))


def _described(entry: Entry) -> str:
    names = words.listed([each.name for each in sorted(entry.finishers)])
    if len(names) > _LONGEST_NAMES:
        names = tr("%n player(s)", None, len(entry.finishers))
    return f"{names} · {words.round_text(entry.current, entry.planned)}"


def _paint_title(painter: QPainter, room: QRectF) -> None:
    letters = font(0.78 * room.height(), bold=True)
    letters.setFamilies(["Georgia", "Noto Serif", "DejaVu Serif"])
    letters.setStyleHint(QFont.StyleHint.Serif)
    painter.setFont(letters)
    for offset, colour in ((room.height() / 32, tint("black", 90)), (0, tint(GOLD, 255))):
        painter.setPen(colour)
        painter.drawText(room.translated(0, offset), CENTRE | Qt.TextFlag.TextDontClip, "Prophet")


def _style_sheet(scale: float) -> str:
    """On the felt the colours are the same by day and by night."""

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    return f"""
    QScrollArea, #qt_scrollarea_viewport {{ background: transparent; }}
    #motto {{ color: {CREAM}; font-size: {px(18)}; padding-bottom: {px(6)}; }}
    #door {{ background: {CREAM}; border: {px(4)} solid {CREAM}; border-radius: {px(18)}; }}
    #door:hover {{ background: white; border-color: white; }}
    #door:focus {{ border-color: {GOLD}; }}
    #door #heading {{ color: {NIGHT}; font-size: {px(22)}; }}
    #door #muted {{ color: {LIGHT.muted}; font-size: {px(15)}; }}
    #side, #link {{ border: 2px solid transparent; border-radius: {px(12)}; }}
    #side {{ background: rgba(10, 16, 14, 130); }}
    #side #heading {{ color: {GOLD}; font-size: {px(18)}; }}
    #side #muted {{ color: {DIM}; font-size: {px(15)}; }}
    #link {{ background: transparent; color: {CREAM}; font-size: {px(15)}; padding: {px(4)} {px(12)}; }}
    #side:hover, #link:hover {{ background: rgba(10, 16, 14, 180); border-color: transparent; }}
    #side:focus, #link:focus {{ border-color: {GOLD}; }}
    """
