from itertools import product

import pytest
from PySide6.QtGui import QColor

from prophet_qt.engine.players import Player
from prophet_qt.ui.style import theme
from tests.games import played
from tests.ui.fitting import assert_dialog_fits, assert_fits
from tests.ui.screen import command, key, ready


@pytest.mark.parametrize("language", ["en", "de"])
def test_panels_and_dialogs_fit_the_smallest_screen(launch, any_font, language):
    players = [Player(f"{seat} Großmutter Wilhelmine von Hohenzollern") for seat in range(8)]
    window = launch(played(players, scoring="tens", deck=52, max_cards=2), language=language)
    window.resize(1024, 640)
    table = ready(window)
    for leave in ("Return", "L", None):  # the summary, the standings, the last trick
        assert window.size().toTuple() == (1024, 640)
        assert_fits(table.overlay.panel, table.rect())
        if leave:
            key(window, leave)
    for name in ("new", "pad", "settings", "shortcuts", "history", "resume", "review_game", "rules", "export"):
        assert_dialog_fits(shown := command(window, name))
        shown.reject()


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
