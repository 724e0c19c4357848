import pytest
from PySide6.QtWidgets import QScrollArea

from prophet_qt.storage.book import games
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.style.look import look
from tests.games import played
from tests.ui.screen import key, ready, settle, spoken, until
from tests.ui.table.scenes import family

LAPTOP = (1366, 697)  # 1366×768, less the task bar and the title bar
LARGE_INDEX = 1.75  # times as high as the usual one, at least; see test_art


def game_at_first_seat(seats, cards):
    """With cards in the trick or on the foreheads, and a hand unless it is a forehead round."""
    game = played(family(seats), moves=0, hands=(cards, 2))
    for _ in range(0 if cards == 1 else 2 * seats + 1):
        game = game.after(game.round.legal_moves()[0])
    return game


def cards_in_sight(window):
    """For each card, its width and the height of its rank."""
    settle()
    spots = {card: each.spot for card, each in window.page.table.cards.sprites.items() if each.isVisible()}
    return {
        card: (spot.rect.width(), spot.rect.height() * (LARGE_INDEX if spot.large or look.deck.large else 1))
        for card, spot in spots.items()
    }


def with_the_hand_open(window):
    ready(window)
    key(window, "Return")
    return cards_in_sight(window)


@pytest.mark.parametrize(
    ("seats", "cards", "size"),
    [(5, 6, LAPTOP), (3, 10, LAPTOP), (8, 3, LAPTOP), (8, 1, LAPTOP), (2, 1, LAPTOP), (7, 4, (800, 430))],
)
def test_larger_text_never_makes_a_rank_smaller(launch, seats, cards, size):
    window = launch(game_at_first_seat(seats, cards))
    window.resize(*size)
    usual = with_the_hand_open(window)
    assert len(usual) > cards
    for text_size in (110, 125, 150, 200):
        window.change_settings(text_size=text_size)
        larger = with_the_hand_open(window)
        assert window.size().toTuple() == size and larger.keys() == usual.keys()
        for card, (width, rank) in larger.items():
            assert rank >= usual[card][1], (card, text_size)
            assert size != LAPTOP or width >= usual[card][0], (card, text_size)
    assert size != LAPTOP or window.page.table.places.text >= 1.6


def test_tool_bar_and_sheet_give_way_to_the_cards_and_the_sheet_comes_when_asked_for(launch):
    window = launch(game_at_first_seat(5, 6), text_size=200)
    window.resize(*LAPTOP)
    ready(window)
    settle()
    assert window.menus.tools.isHidden() and window.page.side.isHidden()
    assert not window.menus.actions["show_sheet"].isChecked()
    key(window, "S")
    assert window.page.side.isVisible() and window.menus.actions["show_sheet"].isChecked()
    window.resize(2560, 1400)
    settle()
    assert window.menus.tools.isVisible()


def test_the_first_step_of_larger_text_keeps_the_tool_bar_on_a_laptop(launch):
    window = launch(game_at_first_seat(5, 6), text_size=125)
    window.resize(*LAPTOP)
    ready(window)
    settle()
    assert window.menus.tools.isVisible()


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_first_screen_needs_no_scrolling_on_a_laptop(launch, book, language):
    for seats in (3, 4):
        games.take_in(book, SavedGame(played(family(seats), moves=7)))
    window = launch(language=language, text_size=200)
    window.resize(*LAPTOP)
    until(window.page.carry_on.isVisible)
    until(lambda: "Pythia" in " ".join(spoken(window.page)))
    window.page.mistakes.setText("12 Fehler zum Üben")
    window.page.mistakes.show()
    settle()
    assert window.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
