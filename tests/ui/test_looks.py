from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics
from PySide6.QtWidgets import QLabel, QScrollArea

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring
from prophet_qt.storage.book import Book, company
from prophet_qt.ui.art import Deck
from prophet_qt.ui.common.dialog import Fold
from prophet_qt.ui.style import theme
from prophet_qt.ui.style.look import look
from tests.games import played
from tests.ui.fitting import SMALL_WINDOW, assert_dialog_fits, assert_fits
from tests.ui.screen import choose, command, dialog, press, ready, until


@pytest.mark.parametrize("language", ["en", "de"])
def test_panels_and_dialogs_fit_the_smallest_screen(launch, any_font, language):
    players = [Player(f"{seat} Großmutter Wilhelmine von Hohenzollern") for seat in range(8)]
    window = launch(played(players, scoring="tens", deck=52, max_cards=2), language=language)
    window.resize(SMALL_WINDOW)
    table = ready(window)
    assert_fits(table.overlay, table.rect())
    assert window.size() == SMALL_WINDOW
    for name in ("people", "history", "resume", "export", "change_table", "daily", "family_table", "backups"):
        assert_dialog_fits(shown := command(window, name))
        shown.reject()
    for name in ("course", "review_game"):
        window.run(name)
        assert_fits(window.page)
        assert window.size() == SMALL_WINDOW
        window.page.left.emit()


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("de", 200)])
def test_the_way_in_fits_the_smallest_screen_at_any_text_size(qtbot, launch, any_font, language, text_size):
    players = (Player("Anna"), *(Player(f"{seat} Großmutter Wilhelmine von Hohenzollern") for seat in range(7)))
    rules = Rules(hook=True, trump=(*Suit, None), scoring=Scoring(bonus=5, zero_per_card=2, per_off_squared=-1000))
    for kind in ("together", "pad"):
        company.keep(Book(), kind, players)
    window = launch(played(players, moves=1), language=language, text_size=text_size, rules=rules)
    window.run("home")
    window.resize(SMALL_WINDOW)
    until(lambda: window.page.carry_on.isVisible() and window.page.daily.detail.text().strip())  # they come later
    qtbot.waitUntil(lambda: assert_fits(window.page))  # each lays the page out anew
    assert window.size() == SMALL_WINDOW
    assert window.menuBar().font().pixelSize() == 14 * text_size // 100
    for name in ("together", "pad", "settings", "shortcuts", "rules", "new"):
        for fold in (shown := command(window, name)).findChildren(Fold):
            fold.unfold()
        assert_dialog_fits(shown)
        assert min(each.font().pixelSize() for each in shown.findChildren(QLabel)) == 14 * text_size // 100
        if name == "new":
            shown.seats.rows[1].control.click()
            assert_dialog_fits(dialog(window))
        shown.reject()


def test_settings_take_effect_from_their_previews(launch):
    settings = command(window := launch(), "settings")
    before = settings.previews["suits"].grab().toImage()
    press(settings, "Large numbers and suits on the cards")
    assert settings.previews["suits"].grab().toImage() != before
    press(settings, "Blue")
    press(settings, "German")
    choose(settings.choices["text_size"], "150%")
    assert (look.felt, look.deck, look.text_scale) == ("blue", Deck("german", "en", large=True), 1.5)
    assert dialog(window).choices["text_size"].value == 150


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_an_unticked_box_stands_out(launch, colours):
    settings = command(launch(theme=colours), "settings")
    box = settings.switches["tutor"]
    settings.findChild(QScrollArea).ensureWidgetVisible(box)
    picture = settings.grab(QRect(box.mapTo(settings, QPoint()), QSize(18, box.height()))).toImage()
    across = [picture.pixelColor(x, picture.height() // 2).name() for x in range(picture.width())]
    assert max(contrast(colour, look.theme.window) for colour in across) >= 3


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


def test_the_wider_font_reaches_styled_labels(launch, any_font):
    title = launch().page.doors[0].title
    plain = QFont(title.font())
    plain.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
    widths = [QFontMetrics(font).horizontalAdvance(title.text()) for font in (title.font(), plain)]
    assert widths[0] / widths[1] == pytest.approx(any_font / 100, abs=0.03)
