from itertools import product

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QPushButton

from prophet_qt.engine.players import Player
from prophet_qt.play import lineups
from prophet_qt.ui.common.widgets import Line
from prophet_qt.ui.style import theme
from tests.games import played
from tests.ui.screen import dialog, key, ready


def assert_fits(panel, room):
    assert room.contains(panel.geometry())
    for child in panel.findChildren(QLabel) + panel.findChildren(QPushButton):
        if child.isVisible() and child.text().strip() and not isinstance(child, Line):
            wraps = isinstance(child, QLabel) and child.wordWrap()
            assert wraps or child.width() >= child.sizeHint().width(), child.text()
            assert child.height() >= (child.heightForWidth(child.width()) if wraps else child.fontMetrics().height())


@pytest.mark.parametrize("language", ["en", "de"])
def test_panels_and_dialogs_fit_the_smallest_screen(launch, language):
    players = [Player(f"{seat} Großmutter Wilhelmine von Hohenzollern") for seat in range(8)]
    window = launch(played(players, scoring="tens", deck=52, max_cards=2), language=language)
    window.resize(1024, 640)
    table = ready(window)
    for _ in ("summary", "standings"):
        window.grab()
        assert window.size().toTuple() == (1024, 640)
        assert_fits(table.overlay.panel, table.rect())
        key(window, "L" if _ == "standings" else "Return")
    assert_fits(table.overlay.panel, table.rect())
    assert window.page.side.sheet_view.horizontalScrollBar().maximum() == 0
    for name in ("new", "pad", "settings", "shortcuts", "history", "resume", "review_game", "rules", "export"):
        window.commands(name)
        assert QRect(0, 0, 1024, 610).contains(QRect(window.rect().topLeft(), dialog(window).minimumSizeHint())), name
        dialog(window).reject()
    window.start(lineups.new_pad(played(players, deck=52).lineup))
    window.grab()
    assert_fits(window.page.panel.form.panel, window.page.panel.rect())


def contrast(one, other):
    def luminance(name):
        channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def over(top, alpha, ground):
    mixed = (alpha * a + (1 - alpha) * b for a, b in zip(QColor(top).getRgbF(), QColor(ground).getRgbF(), strict=True))
    return QColor.fromRgbF(*mixed).name()


def test_text_contrast_meets_wcag_aa():
    pairs = [(theme.NIGHT, ground) for ground in (theme.GOLD, theme.CREAM, theme.MET, theme.OVER)]
    for lit, _ in theme.FELTS.values():
        pairs += [(theme.CREAM, lit)]
        pairs += [(ink, over(theme.PLATE, 150 / 255, lit)) for ink in (theme.CREAM, theme.DIM, theme.GOLD)]
    for t in (theme.LIGHT, theme.DARK):
        pairs += product((t.ink, t.muted, t.accent, t.bad), (t.window, t.paper, t.band, t.hit, t.current))
        pairs += [(colour, t.paper) for colour in t.series]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
