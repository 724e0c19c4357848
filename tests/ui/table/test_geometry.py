import math
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF

from prophet_qt.engine.rules import SEATS, Rules
from prophet_qt.ui.table.geometry import Layout
from prophet_qt.ui.table.layouts import above, lay_out
from tests.ui.table.scenes import MEDIUM, SMALL

TABLES = [
    (560, 320),
    (589, 368),
    SMALL,
    (580, 580),
    MEDIUM,
    (1024, 580),
    (1020, 740),
    (3400, 2100),
    (3840, 1000),
    (800, 1900),
]
every_table = pytest.mark.parametrize(("width", "height"), TABLES)


def holds(room, part):
    return room.adjusted(-0.1, -0.1, 0.1, 0.1).contains(part)


def are_apart(parts):
    return not any(one.intersects(other) for one, other in combinations(parts, 2))


@every_table
def test_nothing_overlaps_or_leaves_the_table(width, height):
    for seats, text_scale, is_open, all_open in product(SEATS, (1, 1.5, 2), (False, True), (False, True)):
        g = lay_out(width, height, seats, text_scale, is_open, open_hands=all_open)
        parts = [*g.seats, *g.open_hands, g.middle, g.trump, g.status, g.last_trick]
        assert are_apart([*parts, g.banner] if is_open else [*parts, g.prompt, g.hand, g.action])
        assert not is_open or are_apart([*parts, g.prompt, g.code])
        assert all(holds(QRectF(0, 0, width, height), part) for part in (*parts, g.banner, g.prompt, g.hand, g.code))
        assert holds(g.trump, g.turned) and holds(g.banner, g.action)
        assert are_apart(g.trick) and all(holds(g.middle, card) for card in g.trick)
        for strip in (0.25, 0.34):
            fan = g.fan(Rules(deck=52).hand_limit(seats), strip)
            assert all(holds(g.hand, card.translated(0, -g.lift)) for card in fan)
            assert fan[1].x() - fan[0].x() >= 0.99 * strip * fan[0].width(), "an index is covered"


@every_table
def test_a_forehead_round_has_room_for_everybody_and_their_cards(width, height):
    for seats, text_scale in product(SEATS, (1, 1.5, 2)):
        g = lay_out(width, height, seats, text_scale, forehead=True)
        places = [seat.adjusted(0.1, 0, -0.1, 0) for seat in g.seats]
        for parts in ([*g.trick, g.prompt, g.action], [g.middle, g.banner]):
            assert are_apart([*places, *parts, g.trump])
            assert all(holds(QRectF(0, 0, width, height), part) for part in (*places, *parts))
        for seat, face, card, lying in zip(g.seats, g.faces, g.foreheads, g.trick, strict=True):
            assert holds(seat, card) and face.top() < card.bottom() < face.center().y()
            assert lying.center().x() == pytest.approx(face.center().x())
        assert g.faces[0].width() >= 68 and g.foreheads[0].width() >= 47 and g.middle.height() >= 60


@every_table
def test_seats_go_clockwise_and_each_card_lies_towards_its_player(width, height):
    def bearing(rect, centre):
        """In degrees, clockwise from the bottom."""
        offset = rect.center() - centre
        return round(math.degrees(math.atan2(-offset.x(), offset.y())), 3) % 360

    for seats in SEATS:
        g = lay_out(width, height, seats, 1, True)
        if g.layout is not Layout.RING:
            assert [card.center().x() for card in g.trick] == pytest.approx([seat.center().x() for seat in g.seats])
            continue
        players, cards = ([bearing(each, g.middle.center()) for each in group] for group in (g.seats, g.trick))
        assert players == sorted(players) and cards == sorted(cards)
        assert all(
            abs(player - card) < (45 if width >= height else 60) for player, card in zip(players, cards, strict=True)
        )
        if seats > 3:
            assert g.seats[1].right() < g.middle.left() and g.seats[-1].left() > g.middle.right()


def test_ordinary_text_is_not_shrunk_in_the_small_window():
    assert min(lay_out(*SMALL, seats).text for seats in SEATS) >= 0.87


@pytest.mark.parametrize("seats", SEATS)
def test_text_follows_the_setting_as_far_as_there_is_room(seats):
    assert lay_out(1640, 1000, seats, 2).text >= 2
    for size in (SMALL, MEDIUM, (1020, 740)):
        usual, larger, largest = (lay_out(*size, seats, scale).text for scale in (1, 1.25, 2))
        assert larger > 1.05 * usual and largest > 0.96 * larger


@every_table
def test_the_trick_stays_above_a_panel(width, height):
    for seats, text_scale, share in product(SEATS, (1, 2), (0.24, 0.4, 0.55, 0.7)):
        g = above(lay_out(width, height, seats, text_scale), share * height)
        shown = [*g.trick, g.trump] if g.layout is Layout.LINED_UP else [*g.trick, *g.seats[1:]]
        assert all(holds(QRectF(0, 0, width, share * height), part) for part in shown)
        assert are_apart(shown) and g.trick[0].width() >= 40
