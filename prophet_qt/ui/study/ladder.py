"""The ladder: choose a rung and play it, and see what the stars have unlocked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMargins, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from prophet_qt.storage.book import company, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings, SettingsStore
from prophet_qt.study import ladder, prizes
from prophet_qt.study.prizes import PRIZES, Prize
from prophet_qt.study.rungs import RUNGS, Rung
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import samples
from prophet_qt.ui.common.dialog import Choice, Dialog
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.tiles import Picture, Tile
from prophet_qt.ui.common.widgets import Avatar, label, row, wish_size
from prophet_qt.ui.study.ladder_map import LadderMap, paint_stars
from prophet_qt.ui.style.look import look


class Ladder(Dialog):
    """It opens on `name`, or else on whoever last played alone. `change` sets a setting."""

    def __init__(
        self,
        parent: QWidget,
        store: SettingsStore,
        start: Callable[[SavedGame], object],
        change: Callable[..., None],
        name: str = "",
    ) -> None:
        super().__init__(parent, tr("The ladder"))
        self._store, self._start, self._change, self._rung = store, start, change, RUNGS[0]
        usual = company.usual_person(store.book)
        name = name or (usual.name if usual else tr("Me"))
        names = dict.fromkeys([name, *(person.name for person in people.recent(store.book))])
        self.person = Choice([(each, each) for each in names], name, self._read)
        self.person.setAccessibleName(tr("Player"))
        self.map = LadderMap(self._show)
        self.title, self._twist = label("", "title", wrap=True), label(wrap=True)
        self._rivals, self.goals = Flow(gap=14), [label(wrap=True) for _ in range(ladder.MOST_STARS)]
        self.remark = label("", "muted", wrap=True)
        goals = [_beside(_stars(count), goal) for count, goal in enumerate(self.goals, start=1)]
        parts = self.person, self.title, self._twist, self._rivals, stacked(*goals, gap=3), self.remark
        self.column.addWidget(Flow(self.map, stacked(*parts, gap=10, least_width=330), even=True, gap=22))
        self.person.setVisible(len(names) > 1)
        self.total = label("", "heading", wrap=True)
        self.prizes = {prize: self._prize_tile(prize) for prize in PRIZES}
        self.column.addWidget(self.total)
        self.column.addWidget(Flow(*self.prizes.values(), even=True))
        self.column.addStretch()
        self.play = self.add_buttons(tr("Play"))
        wish_size(self, 860, 0)
        self._read()
        self.play.setFocus()

    def accept(self) -> None:
        if self.play.isEnabled():
            super().accept()
            self._start(ladder.begin(self._store.book, self._rung, self.person.value, self._store.values.aids))

    def _prize_tile(self, prize: Prize) -> Tile:
        is_unlocked = prize in prizes.unlocked(self._store.book)

        def paint(painter: QPainter, room: QRectF) -> None:
            painter.setOpacity(1 if is_unlocked else 0.3)
            (samples.paint_felt if prize.setting == "felt" else samples.paint_card_back)(prize.value, painter, room)

        picture = Picture(paint, round(38 * look.text_scale), round(52 * look.text_scale))
        title = words.say(prize.name) if is_unlocked else tr("%n star(s)", None, prize.stars)
        tile = Tile(title, action=partial(self._use, prize), picture=picture)
        tile.title.setObjectName("")
        tile.box.setContentsMargins(QMargins(7, 7, 7, 4) * look.text_scale)
        tile.setAccessibleName(f"{tr('Felt') if prize.setting == 'felt' else tr('Card back')}: {title}")
        tile.setCheckable(True)
        tile.setChecked(getattr(self._store.values, prize.setting) == prize.value)
        tile.setEnabled(is_unlocked)
        return tile

    def _use(self, chosen: Prize) -> None:
        """A second click goes back to the usual one."""
        value = chosen.value if self.prizes[chosen].isChecked() else getattr(Settings(), chosen.setting)
        self._change(**{chosen.setting: value})
        for prize, tile in self.prizes.items():
            tile.setChecked(getattr(self._store.values, prize.setting) == prize.value)

    def _read(self) -> None:
        person = people.named(self._store.book, self.person.value)
        self._climb = ladder.climb(self._store.book, person.id if person else "")
        most = ladder.MOST_STARS * len(RUNGS)
        self.total.setText(
            tr("{stars} of {most} stars. They unlock card backs and felts:", stars=self._climb.total, most=most)
        )
        self.map.present(self._climb)
        self._show(self._climb.next_rung)

    def _show(self, rung: Rung) -> None:
        self._rung, is_open = rung, self._climb.is_open(rung)
        self.title.setText(words.say(rung.heading))
        start = tr("You start with {points}.", points=words.points_text(rung.head_start)) if rung.head_start else ""
        self._twist.setText(f"{words.say(rung.twist)} {start}".strip())
        self._rivals.clear()
        for rival in rung.company:
            about = stacked(label(rival.name, "heading"), label(words.level_name(rival.level), "muted"), gap=0)
            self._rivals.add(_beside(Avatar(rival.avatar, True, lines=2), about))
        rounds = len(rung.rules.hand_sizes(1 + len(rung.company)))
        wishes = [tr("Win with {exact} exact bids of {rounds}", exact=each, rounds=rounds) for each in rung.exact_bids]
        for goal, text in zip(self.goals, [tr("Win the game"), *wishes], strict=True):
            goal.setText(text)
        locked = tr("Win rung {number} first.", number=rung.number - 1)
        self.remark.setText(tr("With undo or help, a win earns one star.") if is_open else locked)
        self.play.setEnabled(is_open)
        if self.isVisible():
            announce(self, self._twist.text())


def _stars(count: int) -> Picture:
    side = round(17 * look.text_scale)
    return Picture(partial(paint_stars, count), round(3.2 * side), side)


def _beside(picture: QWidget, text: QWidget) -> QWidget:
    whole, line = QWidget(), row(picture, text)
    line.setContentsMargins(0, 0, 0, 0)
    line.setStretch(1, 1)
    whole.setLayout(line)
    return whole
