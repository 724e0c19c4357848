import math
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF

from prophet_qt.engine.rules import SEATS, Rules
from prophet_qt.ui.table.geometry import above, lay_out
from tests.ui.table.scenes import MEDIUM, SMALL

TABLES = [(560, 380), SMALL, (580, 580), MEDIUM, (1024, 580), (1020, 740), (3400, 2100), (3840, 1000), (800, 1900)]
every_table = pytest.mark.parametrize(("width", "height"), TABLES)


def holds(room, part):
    return room.adjusted(-0.1, -0.1, 0.1, 0.1).contains(part)


def are_apart(parts):
    return not any(one.intersects(other) for one, other in combinations(parts, 2))


@every_table
def test_nothing_overlaps_or_leaves_the_table(width, height):
    for seats, text_scale, is_open in product(SEATS, (1, 1.5, 2), (False, True)):
        g = lay_out(width, height, seats, text_scale, is_open)
        parts = [*g.seats, g.middle, g.trump, g.status, g.last_trick]
        parts += [g.banner] if is_open else [g.prompt, g.hand, g.action]
        assert all(holds(QRectF(0, 0, width, height), part) for part in parts)
        assert are_apart(parts) and are_apart(g.trick) and are_apart(g.heads)
        assert holds(g.trump, g.turned) and holds(g.banner, g.action)
        assert all(holds(g.middle, card) for card in (*g.trick, *g.heads))
        for strip in (0.25, 0.34):
            fan = g.fan(Rules(deck=52).hand_limit(seats), strip)
            assert all(holds(g.hand, card.translated(0, -g.lift)) for card in fan)
            assert fan[1].x() - fan[0].x() >= 0.99 * strip * fan[0].width(), "an index is covered"


@every_table
def test_seats_go_clockwise_and_each_card_lies_towards_its_player(width, height):
    def bearing(rect, centre):
        """In degrees, clockwise from the bottom."""
        offset = rect.center() - centre
        return round(math.degrees(math.atan2(-offset.x(), offset.y())), 3) % 360

    for seats in SEATS:
        g = lay_out(width, height, seats, 1, True)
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
        shown = [*g.trick, g.trump] if g.lined_up else [*g.trick, g.trump, *g.seats[1:]]
        assert all(holds(QRectF(0, 0, width, share * height), part) for part in shown)
        assert are_apart(shown) and g.trick[0].width() >= 40
