from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QTextDocumentFragment
from PySide6.QtWidgets import QLabel

from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import SEATS, Rules
from prophet_qt.ui.table.geometry import lay_out
from tests.games import AWKWARD, played
from tests.ui.screen import ready

TABLES = [
    (580, 480),
    (580, 580),
    (700, 580),
    (1024, 580),
    (912, 741),
    (1550, 1020),
    (3400, 2100),
    (3840, 1000),
    (800, 1900),
]


@pytest.mark.parametrize(("width", "height"), TABLES)
def test_nothing_overlaps_or_leaves_the_table(width, height):
    for seats, forehead in product(SEATS, (False, True)):
        g = lay_out(width, height, seats, forehead)
        parts = [*g.seats, g.middle, g.trump, g.status, g.prompt, g.hand, g.last_trick]
        assert all(QRectF(0, 0, width, height).contains(part) for part in parts)
        for group in (parts, g.trick):
            assert not any(a.intersects(b) for a, b in combinations(group, 2))
        fan = g.fan(Rules(deck=52).hand_limit(seats))
        inside = [(g.trump, g.turned), *((g.middle, c) for c in g.trick), *((g.hand, c) for c in fan)]
        inside += zip(g.seats[1:], g.heads[1:], strict=True) if forehead else []
        assert all(room.adjusted(-0.1, -0.1, 0.1, 0.1).contains(card) for room, card in inside)
        assert fan[1].x() - fan[0].x() >= 0.24 * fan[0].width(), "a corner index is covered"


def test_awkward_names_show_as_typed(launch):
    window = launch(played(map(Player, AWKWARD), max_cards=1))
    table = ready(window)
    labels = [label for label in table.overlay.findChildren(QLabel) if label.text()]
    assert set(AWKWARD) <= {label.text() for label in labels}
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    for name, seat in zip(AWKWARD, table.seats, strict=True):
        assert name in QTextDocumentFragment.fromHtml(seat.toolTip()).toPlainText()
        assert name in window.windowTitle()
    window.menus.actions["copy"].trigger()
    clipboard = QGuiApplication.clipboard().mimeData()
    assert "\t'=1+1 bid\t" in clipboard.text()
    assert "<b>Bob</b> bid" in QTextDocumentFragment.fromHtml(clipboard.html()).toPlainText()
    QGuiApplication.clipboard().clear()
