"""The forehead round, in the smallest window."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from prophet_qt.engine.players import Player
from prophet_qt.ui.style import painting
from prophet_qt.ui.table import seat
from tests.games import played
from tests.ui.screen import key, ready, settle, until

SMALLEST = (800, 430)
NAMES = ("Onkel Jürgen", "Oma Käthe", "Ben", "Lena", "Max", "Dora", "Paul", "Anna")


def small(launch, seats, moves, **rules):
    window = launch(played(map(Player, NAMES[:seats]), moves, **rules))
    window.resize(*SMALLEST)
    settle()
    return window, ready(window)


@pytest.mark.parametrize("seats", [2, 5, 8])
def test_every_card_and_face_is_large_and_clear_of_a_remark(launch, seats):
    window, table = small(launch, seats, 1)
    key(window, "Return")
    table.speak(seats // 2, "So you are Anna. I shall get to know you.")
    worn = [each.spot for each in table.cards.sprites.values() if each.spot.worn_by]
    faces, (remark,) = table.places.faces, table.bubbles.shown
    assert len(worn) == seats and [spot.guessed for spot in worn].count(True) == 1
    assert min(spot.rect.width() for spot in worn) >= 58 and min(face.width() for face in faces) >= 82
    taken = [remark.body, QRectF(table.bidding.geometry())]
    for things in ([spot.rect for spot in worn], faces):
        assert not any(one.intersects(other) for one, other in combinations([*things, *taken], 2))


@pytest.mark.parametrize(("opener", "leader"), [("dealer", "Onkel Jürgen"), ("left_of_dealer", "Oma Käthe")])
def test_the_card_that_will_be_led_is_marked(launch, opener, leader):
    _, table = small(launch, 3, 0, opener=opener)
    (led,) = (each for each in table.cards.sprites.values() if each.spot.led)
    assert leader in led.spot.name


def test_the_sheet_gives_way_to_a_crowd_without_cutting_the_deal_short(launch):
    window, table = small(launch, 8, 24, hands=(2, 1))
    assert window.page.side.isVisible()
    window.change_settings(pace="leisurely")
    key(window, "Return")
    until(lambda: table.scene.board.forehead)
    settle()
    assert table.width() == window.width() and table.cards.time_to_rest


def test_the_standings_bring_the_sheet_back_and_take_the_focus(launch):
    window, table = small(launch, 8, 8, hands=(1,))
    until(lambda: table.scene.board.finished or key(window, "Return"))
    ready(window)
    assert window.page.side.isHidden()
    window.change_settings(pace="brisk")
    table.present(table.scene, glide=170)
    key(window, "Return")
    until(lambda: table.overlay.fills_table and table.overlay.buttons[0].hasFocus(), 5)
    assert window.page.side.isVisible() and table.overlay.isVisible() and table.overlay.size() == table.size()


def test_no_name_is_cut_off_on_a_narrow_plate(launch, any_font, monkeypatch):
    written = set()

    def write(painter, rect, text, size, colour, bold=False, *rest):
        written.add(painting._fitted(text, int(rect.width()), round(size), bold)[1])

    monkeypatch.setattr(seat, "write", write)
    window, _ = small(launch, 8, 0, hands=(3,))
    for width in range(800, 1040, 20):
        window.resize(width, SMALLEST[1])
        settle()
    assert "Jürgen" in written and not [text for text in written if text.startswith("Onkel") and "…" in text]
