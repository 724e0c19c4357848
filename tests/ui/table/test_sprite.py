from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.ui.style.theme import GOLD
from prophet_qt.ui.table.sprite import Spot, Sprite

START, END = QRectF(20, 20, 200, 280), QRectF(22, 20, 200, 280)


def lay(qtbot, spot, duration):
    table = QWidget()
    qtbot.addWidget(table)
    table.resize(260, 340)
    sprite = Sprite(table, Card.parse("H8"), START)
    with qtbot.waitExposed(table):
        table.show()
    sprite.go(spot, duration)
    qtbot.waitUntil(lambda: not sprite.time_to_rest)
    return table


def test_a_card_shows_its_marks_once_it_has_landed(qtbot):
    table = lay(qtbot, Spot(END, held=True, dimmed=True), 300)

    def on_screen():
        return table.screen().grabWindow(table.winId()).toImage().pixelColor(122, 30)

    qtbot.waitUntil(lambda: 100 < on_screen().lightness() < 200, timeout=2000)


def test_the_winners_ring_does_not_cross_the_led_tag(qtbot):
    def ring(led):
        table = lay(qtbot, Spot(END, marked=True, led=led), 0)
        return table.grab().toImage().pixelColor(110, 302) == QColor(GOLD)

    assert ring(led=False)
    assert not ring(led=True)
