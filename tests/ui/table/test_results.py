import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLabel, QScrollBar

from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.table import panels, results
from prophet_qt.ui.table.podium import Podium
from tests.games import played
from tests.ui.fitting import assert_fits
from tests.ui.screen import key, settle
from tests.ui.table.scenes import MEDIUM, SMALL, family, nothing, scene_of, sheet_of

ACTIONS = dict.fromkeys(("Revanche", "Aus Fehlern lernen", "Nachlese", "Als CSV exportieren…"), nothing)


def scrolls(overlay):
    return any(bar.isVisible() for bar in overlay.findChildren(QScrollBar))


@pytest.mark.parametrize("text_size", [100, 200])
def test_every_panel_fits_the_small_window(show, any_font, text_size):
    game = played(family(8), scoring="tens", deck=52, hands=(1, 2))
    sheet, table = game.scoresheet(), show(scene_of(game, 0), language="de", text_size=text_size)
    twelve = sheet_of(*[((0,) * 11 + (2,), (0,) * 10 + (1, 1))] * 3, players=family(12), coming=2)
    for panel in (
        results.round_summary(sheet, nothing, nothing, last=True),
        results.standings(sheet, "", ACTIONS, label("Du spielst etwa so gut wie ein starker Computer.")),
        results.standings(twelve, "", ACTIONS),
        panels.last_trick(game.round.board.tricks[-1], game.lineup, nothing),
        panels.tutor("Das kostet etwa 9 Punkte. " * 8, nothing, nothing, nothing),
        panels.undo_question(nothing, nothing),
    ):
        table.cover(panel)
        assert_fits(panel.panel, table.rect())


def test_a_panel_that_is_too_long_scrolls_by_keyboard(show):
    game = played(family(8), hands=(2,))
    table = show(scene_of(game, 0), (800, 320), text_size=200)
    table.cover(summary := results.round_summary(game.scoresheet(), nothing, nothing, last=True))
    assert_fits(summary.panel, table.rect())
    last = summary.rows.rect().bottomLeft()
    assert scrolls(summary) and not summary.rows.visibleRegion().contains(last)
    key(table, *["Down"] * 20)
    assert summary.rows.visibleRegion().contains(last) and summary.buttons[0].hasFocus()


@pytest.mark.parametrize("size", [SMALL, MEDIUM])
@pytest.mark.parametrize("seats", [3, 5, 8])
def test_the_summary_leaves_the_last_trick_in_view(show, size, seats):
    game = played(family(seats), hands=(2,))
    table = show(scene_of(game, None), size)
    table.cover(summary := results.round_summary(game.scoresheet(), nothing, nothing, last=True))
    assert_fits(summary.panel, table.rect())
    assert not scrolls(summary)
    free = QRect(0, 0, table.width(), summary.panel.y())
    for _, card in game.round.board.tricks[-1].plays:
        sprite = table.cards.sprites[card]
        assert sprite.isVisible() and free.contains(sprite.at.toRect()) and sprite.at.width() >= 44
    table.cover(None)
    assert all(seat.isVisible() for seat in table.seats)


def test_the_summary_accounts_for_latecomers_absentees_and_adjustments(qtbot):
    players = [Player("A"), Player("B"), Player("Late", start="lowest"), Player("Gone")]
    sittings = [Sitting(out=frozenset({2})), Sitting(out=frozenset({1, 3}), adjust=(-5, 3, 10, 0))]
    rounds = ((1, 0, None, 0), (1, 0, 0, 0)), ((1, None, 0, None), (1, 0, 0, 0))
    summary = results.round_summary(sheet_of(*rounds, players=players, sittings=sittings), nothing, None, last=True)
    qtbot.addWidget(summary)
    _, first, absent, late = summary.accessibleName().split(". ")
    assert first.endswith("adjusted by −5, Total 17")
    assert absent == "B: Sat out; adjusted by +3, Total 13"
    assert late.endswith("joined with 10 points, Total 20")


def test_the_summary_calls_a_head_start_by_its_name(qtbot):
    sheet = sheet_of(((1, 0), (1, 0)), players=[Player("A"), Player("B")], sittings=[Sitting(adjust=(10, 0))])
    qtbot.addWidget(summary := results.round_summary(sheet, nothing, None, last=True))
    assert "a head start of 10 points, Total 21" in summary.accessibleName()


@pytest.mark.parametrize(
    ("tricks", "places"),
    [
        ((1, 0), [1, 2]),
        ((4, 3, 2, 1), [1, 2, 3]),
        ((3, 3, 2, 1), [1, 1, 3]),
        ((3, 2, 2, 1), [1, 2, 2]),
        ((3, 2, 1, 1, 1, 1), [1, 2]),
        ((1,) * 12, [1] * 12),
    ],
)
def test_equals_stand_on_the_podium_together_and_nobody_is_left_out(qtbot, tricks, places):
    sheet = sheet_of((tricks, tricks))
    qtbot.addWidget(overlay := results.standings(sheet, "", ACTIONS))
    podium = overlay.findChild(Podium).standings
    assert [each.place for each in podium] == places
    listed = {each.text() for each in overlay.findChildren(QLabel)}
    assert all(each in podium or sheet.lineup.names[each.seat] in listed for each in sheet.standings())


def test_an_early_end_is_named(qtbot):
    qtbot.addWidget(overlay := results.standings(sheet_of(((1, 0), (1, 0)), coming=4), "", ACTIONS))
    assert "Ended after round 1 of 5" in overlay.accessibleName()


def test_a_summary_stops_scrolling_when_the_table_has_grown(show):
    sheet = sheet_of(((0, 0, 0), (0, 2, 0)), players=[Player("Ana"), Player("Großmutter Wilhelmine"), Player("Merlin")])
    table = show(scene_of(played(family(3), hands=(2,)), 0), language="de")
    table.cover(summary := results.round_summary(sheet, nothing, nothing, last=False))
    for width in range(780, 1000, 20):
        summary.lay_on(QRect(0, 0, 300, 130), table.places)
        settle()
        assert scrolls(summary)
        table.resize(width, 700)
        settle()
        assert_fits(summary.panel, table.rect())
        assert not scrolls(summary), width
