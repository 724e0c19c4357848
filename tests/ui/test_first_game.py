"""The first game, played in the real window as a child would: by tapping, and often the wrong thing."""

import re

import pytest

from prophet_qt.engine.cards import Card
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play import lineups
from prophet_qt.study.first_game import CHAPTERS
from prophet_qt.text import words
from prophet_qt.ui.shell.studying import Studying
from prophet_qt.ui.study.course import Course
from prophet_qt.ui.study.first_game import FirstGame, Offer
from tests.drivers import driver
from tests.games import FAMILY, SOLO, played
from tests.ui.fitting import SMALL_WINDOW, assert_fits
from tests.ui.screen import key, press, settle, spoken, sprite, until

IDEAS = {
    "en": ("trick", "suit", "trump", "bid", "point", "forehead"),
    "de": ("stich", "farbe", "trumpf", "ansage", "punkt", "stirn"),
}


def start(window, players):
    Studying(window.store, window.game, window.pages).start_with_offer(lineups.new_game(players, Rules(), True))


def tap(page, move):
    settle()
    driver.click(sprite(page.table, str(move)) if isinstance(move, Card) else page.table.bidding.chips[move])


def play_through(page, look=lambda: None):
    """Every wrong card and bid is tried first."""
    walk = page.walk
    while until(lambda: not walk.is_moving) and not walk.is_over:
        look()
        step, state, answer = walk.step, walk.state, walk.answer
        if answer is None:
            driver.click(page.next)
        else:
            for wrong in set(state.legal_moves() if state.board.bidding else state.hand(0)) - {answer}:
                tap(page, wrong)
                assert (walk.step, walk.state, page.words.text()) == (step, state, words.say(step.clue or step.words))
                look()
            tap(page, answer)
        assert walk.step is not step
    look()


def test_a_new_person_is_offered_it_once_and_their_game_waits(launch):
    (window := launch(tips=True)).run("quick")
    begun = window.game.saved.id
    press(window, "Yes, show me how to play")
    play_through(page := window.page)
    assert page.walk.totals == (32, 23, 20)
    key(page, "Return")
    press(page, "Play a game")
    assert (window.game_page is not None, window.game.saved.id) == (True, begun)
    window.run("quick")
    assert window.game_page
    window.run("learn")
    assert isinstance(window.page, Course)


def test_return_pressed_again_while_the_others_play_skips_nothing(launch):
    (window := launch(pace="leisurely")).run("first_game")
    page = window.page
    key(page, "Return")
    assert page.walk.is_moving
    assert window.focusWidget() is page


def test_only_newcomers_are_asked_and_no_is_an_answer(launch):
    window = launch(played(SOLO, hands=(1,)), tips=True)
    start(window, (*FAMILY, Player("Lena")))
    assert [text for text in spoken(window.page) if text.startswith("Show")] == [
        "Show Ben how to play",
        "Show Lena how to play",
    ]
    press(window, "Show Lena how to play")
    assert window.page.table.scene.lineup.names[0] == "Lena"
    press(window, "Skip")
    assert isinstance(window.page, Offer)
    press(window, "No, start the game")
    start(window, FAMILY)
    assert window.game_page


@pytest.mark.parametrize("language", IDEAS)
def test_ideas_come_one_by_one_and_no_word_before_its_turn_in_a_small_window_with_large_text(launch, language):
    (window := launch(language=language, text_size=200)).resize(SMALL_WINDOW)
    window.run("learn")
    page, taught = window.page, []
    assert isinstance(page, FirstGame)

    def look():
        said = page.words.text().lower()
        new = [idea for idea in IDEAS[language] if idea in said and idea not in taught]
        taught.extend(new)
        shown = " ".join(spoken(page)).lower()
        assert len(new) <= 1
        assert not [idea for idea in IDEAS[language] if idea in shown and idea not in taught]
        assert not re.search(r"%", shown)
        assert_fits(page)
        assert page.words.fontInfo().pixelSize() >= 18

    play_through(page, look)
    assert tuple(taught) == IDEAS[language]
    key(page, "Return")
    driver.click(page.table.overlay.buttons[1])
    assert isinstance(window.page, Course)
    assert window.pages.studies == [window.page]


def test_a_sentence_is_short_enough_for_a_child():
    texts = [each for chapter in CHAPTERS for step in chapter.steps for each in (step.words, step.clue) if each]
    for language in IDEAS:
        said = [words.say_in(language, text) for text in texts]
        assert max(len(sentence.split()) for text in said for sentence in re.split(r"[.!?:]", text)) <= 18
        assert not [text for text in said if re.search("hearts|spades|clubs|diamonds|Herz|Pik|Kreuz|Karo", text)]
        assert sum(len(text.split()) for text in said) < 650


def test_an_arrow_key_pressed_too_early_does_not_lead_to_skip(launch):
    (window := launch()).run("first_game")
    for arrow in ("Right", "Left", "Up", "Down"):
        key(window, arrow)
        assert window.focusWidget() is window.page.next
