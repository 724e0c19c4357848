"""The review, mistakes, the course, the skill figure, the deal of the day and the card memory, in the real window."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from prophet_qt.coach.rating import GameGrade
from prophet_qt.engine import changes
from prophet_qt.engine.cards import Card
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.storage.book import Book, games
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.study import daily, grades, marking, mistakes
from prophet_qt.study.course import LESSONS
from prophet_qt.ui.common.sounds import Sounds
from prophet_qt.ui.game.states import Standings
from prophet_qt.ui.sheet.memory import Where, whereabouts
from prophet_qt.ui.study import grader
from prophet_qt.ui.study.game_end import Progress
from tests.books import contents, id_of
from tests.drivers import driver
from tests.games import FAMILY, SOLO, cards, dealt, game_at, played
from tests.play.hosting import Gate
from tests.studying import played_on
from tests.ui.fitting import SMALL_WINDOW, assert_dialog_fits, assert_fits
from tests.ui.screen import choose, command, dialog, game_of, key, press, ready, saved, settle, spoken, sprite, until

HANDS = ["HA HK CA", "H9 S8 D9", "HT C9 DJ"]


def blunder(players=SOLO):
    """A game of one round. Anna bids 3 and leads her ace into a trump, which is her only slip."""
    moves = (3, 1, 0, "CA", "H9", "C9", "S8", "HT", "HK", "HA", "D9", "DJ")
    return changes.with_coming(game_at(HANDS, "H7", *moves, players=players), [])


@pytest.fixture
def grading(launch, monkeypatch):
    monkeypatch.setattr(grader, "PAUSE_MS", 0)


def reviewed(window):
    window.run("review_game")
    return until(lambda: window.page.is_judged and window.page.told and window.page)


def end_line(window):
    progress = until(lambda: window.page.table.overlay and window.page.table.overlay.findChild(Progress))
    until(lambda: "going through" not in progress.line.text())
    return progress


def play(table, code):
    until(lambda: table.scene.asking)
    settle()
    driver.click(sprite(table, code))


def files():
    return contents(Book())["documents"]


def test_the_review_opens_on_the_slip_beside_the_better_move(launch):
    review = reviewed(window := launch(blunder()))
    mine, better = review.comparison.tiles
    assert (review.grade.text(), str(mine.move), better.move in cards("HA HK")) == ("Blunder", "CA", True)
    assert better.chance > 0.99 > 0.8 > mine.chance
    assert "less likely to be trumped" in review.reason.text()
    assert set(review.table.cards.sprites) == {*cards(" ".join(HANDS)), Card.parse("H7")}
    assert review.places == [(0, 0), (0, 3)]  # the other cards left no choice
    QTest.mouseClick(review.timeline, Qt.MouseButton.LeftButton, pos=review.timeline.centres()[0].toPoint())
    assert (until(lambda: review.told).verdict.move, review.grade.text()) == (3, "Good")
    key(review, "Right")
    assert until(lambda: review.told).verdict.move == mine.move
    key(review, "Escape")
    assert isinstance(window.page.presenter.state, Standings)
    assert not window.findChildren(QDialog)


def test_the_reason_is_in_view_with_the_largest_text_on_a_laptop(launch):
    (window := launch(blunder(), text_size=200, language="de")).resize(1366, 700)
    review = reviewed(window)
    settle()
    assert review.reason.geometry().bottom() <= review.scroller.viewport().height()


def test_a_slip_is_played_out_and_then_the_better_move_on_the_same_cards(launch):
    reviewed(window := launch(blunder()))
    press(window, "Show how it goes wrong")
    show, seen = window.page, []
    for _ in show.pictures:
        seen.append((show.table.caption.text, show.table.scene.board.plays, set(show.table.cards.sprites)))
        key(show, "Right")
    captions = [caption for caption, _, _ in seen]
    turn = captions.index("The bid is lost: too few tricks.")
    assert captions[turn - 1] == "Here it goes wrong: you needed a trick with the ace of clubs."
    assert [len(plays) for _, plays, _ in seen[: turn + 2]] == [0, 1, 2, 3, 3, 0]
    assert (seen[0][2], captions[-1]) == (seen[turn + 1][2], "You made your bid.")


def test_a_review_after_an_undo_that_leaves_no_finished_round_does_nothing(launch):
    window = launch(played(hands=(1, 2), moves=6))
    assert window.host.undo(window.host.state.revision).result()
    window.run("review_game")
    assert window.game_page


def test_the_review_copes_with_a_latecomer_a_stand_in_and_an_early_end(launch):
    game = changes.joined(played(hands=(2, 2, 2), moves=2), 1, Player("Ben"))
    game = changes.with_player(game, 0, replace(game.lineup.players[0], stand_in="casual"))
    game = changes.ended(played_on(game, Random(1)).rewound(2, 1))
    review = reviewed(window := launch(game))
    assert review.places == [(0, 0)]
    review.player.setCurrentIndex(1)
    until(lambda: review.is_judged and review.told)
    assert {index for index, _ in review.places} == {1}
    assert review.reviews[1].verdicts[0].move == game.rounds[1].board.bids[1]
    press(review, "‹ Back")
    press(window, "Carry on")
    assert not game_of(window).finished


def test_a_review_from_the_history_leads_back_to_it_and_outlives_a_change_of_language(launch):
    window = launch(blunder())
    window.run("home")
    press(command(window, "history"), "Review")
    window.change_settings(language="de")
    until(lambda: window.page.is_judged and window.page.told)
    assert window.page.grade.text() == "Patzer"
    press(window, "‹ Zurück")
    assert (dialog(window).games.chosen.finished, window.pages.studies) == (True, [])


def test_an_open_hand_is_covered_again_after_a_review(launch):
    window = launch(played(FAMILY, hands=(1, 2, 2), moves=9))
    press(window, "Show my cards")
    assert window.page.table.scene.hand
    window.run("review_game")
    assert not window.menus.commands["hint"].enabled()
    key(window.page, "Escape")
    assert not window.page.table.scene.hand


def test_try_again_plays_one_round_compares_it_and_leaves_nothing(launch):
    window = launch(blunder(FAMILY))
    review, before = reviewed(window), files()
    play(review.table, "HA")
    replay = window.page
    until(lambda: replay.presenter.latest is replay.host.state and replay.table.scene.asking)
    replay.presenter.choose(Card.parse("HK"))
    until(lambda: replay.table.overlay)
    assert "11 points more than in the game." in spoken(replay)
    assert replay.now.text() == "Bid 3, took 3: 13 points."
    press(replay, "Once more")
    assert len(replay.table.scene.hand) == 3
    press(replay, "‹ Back")
    assert window.page is review
    assert (files(), game_of(window)) == (before, blunder(FAMILY))


def test_one_button_walks_through_the_slips_and_a_missed_one_comes_back(launch):
    window = launch(blunder())
    press(window, "Learn from your mistakes")
    until(lambda: window.page.judged)
    drill = window.page
    assert set(drill.table.cards.sprites) == {*cards(HANDS[0]), Card.parse("H7")}
    play(drill.table, "CA")
    assert (drill.verdict.text(), drill.comparison.isVisible()) == ("Not this one: ace of clubs.", False)
    play(drill.table, "HA")
    assert drill.title.text().startswith("Right!")
    assert "trump" in drill.reason.text()
    assert drill.note.text() == "This one comes back tomorrow."
    key(drill, "Return")
    assert drill.task.text() == "You found 0 of 1 at the first try."
    press(drill, "Done")

    assert mistakes.due(Book(), date.today()) == []
    (mistake,) = mistakes.due(Book(), date.today() + timedelta(1))
    mistakes.keep(Book(), mistake, date.today())
    window.run("home")
    press(window, until(lambda: next((text for text in spoken(window) if "1 mistake" in text), None)))
    until(lambda: window.page.judged)
    play(window.page.table, "HK")
    assert window.page.note.text() == "This one comes back in 3 days."
    window.run("mistakes")
    until(lambda: window.page.title.text() == "Nothing is due")


def test_a_stored_mistake_that_is_no_slip_any_more_is_dropped(launch):
    window = launch(blunder())
    (bid,) = mistakes.of_game(saved(window), [(0, 0)])
    mistakes.keep(Book(), bid, date.today())
    window.run("mistakes")
    until(lambda: window.page.title.text() == "No slips")
    assert mistakes.count_due(Book(), date.today()) == 0


def test_the_course_can_be_played_from_start_to_end(launch):
    (window := launch()).run("course")
    course = window.page
    play(course.table, "D7")
    assert "must follow suit" in course.table.caption.text
    play(course.table, "S7")
    assert "beat the king of spades" in course.clue.text()
    for lesson in LESSONS:
        move = lesson.right[0]
        play(course.table, str(move)) if isinstance(move, Card) else key(course, str(move))
        assert course.title.text() == "Right!"
        if lesson is not LESSONS[-1]:
            press(course, "Next lesson")
    press(course, "Play it to the end")
    until(lambda: "You made your bid." in spoken(window))
    press(window, "Back to the course")
    assert (window.page, files()) == (course, [])


def test_the_course_remembers_each_persons_own_progress(launch):
    (window := launch(blunder(FAMILY))).run("course")
    choose(window.page.person, "Ben")
    press(window, "Show the answer")
    window.close()
    (window := launch()).run("course")
    for name, lesson in (("Ben", 1), ("Anna", 0)):
        choose(window.page.person, name)
        assert window.page.lesson is LESSONS[lesson]
        assert window.page.lessons.itemText(0).endswith("✓") == (name == "Ben")


@pytest.mark.parametrize(("sound", "last"), [(True, ["hit"]), (False, [])])
def test_a_round_played_for_study_sounds_like_a_round_and_not_like_a_won_game(launch, monkeypatch, sound, last):
    heard = []
    monkeypatch.setattr(Sounds, "prepare", lambda _: None)
    monkeypatch.setattr(Sounds, "play", lambda _, name: heard.append(name))
    (window := launch(sound=sound)).run("course")
    window.page.lessons.setCurrentIndex(len(LESSONS) - 1)
    press(window, "Show the answer")
    press(window, "Play it to the end")
    until(lambda: "You made your bid." in spoken(window))
    assert heard[-1:] == last


def test_the_standings_and_the_statistics_show_the_skill(launch, grading):
    for day in range(1, 10):
        saved = games.put(Book(), SavedGame(blunder(), f"2020-01-0{day}T10:00:00"))
        grades.keep(Book(), saved, {id_of(Book(), "Anna"): GameGrade(80, 0, 0)}, counts=True)
    window = launch(blunder())
    progress = end_line(window)
    assert "(Expert), probably between" in progress.line.text()
    assert "Costs most: Letting needed tricks go." in progress.line.text()
    press(window, "Try opponents that fit you better: Expert…")
    dialog(window).reject()
    history = command(window, "history")
    history.tabs.setCurrentIndex(1)
    until(lambda: "in the last 10 games. Trend: " in history.statistics.skill.summary.text())
    assert [caption.text() for caption in history.statistics.captions[:2]] == ["Games", "Wins"]


def test_a_familys_podium_rates_nobody(launch, grading):
    for day in range(1, 10):
        saved = games.put(Book(), SavedGame(blunder(FAMILY), f"2020-01-0{day}T10:00:00"))
        grades.keep(Book(), saved, {id_of(Book(), name): GameGrade(80, 0, 0) for name in ("Anna", "Ben")}, counts=True)
    window = launch(blunder(FAMILY))
    assert all(until(lambda: grader.Grader.of(window, window.store).report).skills.values())
    assert end_line(window).line.text() == ""


def test_a_tutored_game_says_that_it_does_not_count(launch):
    (window := launch()).start(SavedGame(blunder(), used_hints=True))
    assert "The coach helped" in end_line(window).line.text()


def test_grading_leaves_the_window_free_stops_at_quit_and_is_caught_up(launch, grading, monkeypatch):
    gate = Gate(monkeypatch, marking, "review_game")
    window = launch(blunder())
    until(gate.reached.is_set)
    command(window, "about").reject()
    window.close()
    gate.release()
    assert grades.ungraded(Book())
    launch()
    until(lambda: not grades.ungraded(Book()))


def test_the_deal_of_the_day_resumes_counts_once_and_is_copied(launch, grading, monkeypatch):
    monkeypatch.setattr(daily, "RULES", Rules(hands=(2, 1)))

    def opened(button):
        today = dialog(window)
        until(getattr(today, button).isVisible)
        return today

    press(window := launch(), "Deal of the day")
    press(opened("play"), "Play")
    ready(window)
    begun = saved(window)
    window.run("home")
    press(window, "Deal of the day")
    press(opened("play"), "Continue")
    assert saved(window) == begun
    window.run("change_table")
    assert not (QApplication.activeModalWidget() or window.page.presenter.can_hint)
    while not isinstance(window.page.presenter.state, Standings):
        until(lambda: driver.act(window, Random(0)))
    assert "Pythia made with your cards" in end_line(window).daily.text()
    total = game_of(window).scoresheet().totals[0]
    press(window, "Result and calendar")
    press(today := opened("copy"), "Copy the result")
    head, mine, experts = QApplication.clipboard().text().splitlines()
    assert head == f"Prophet · Deal of the day · {date.today()}"
    assert mine[2:].startswith(f" Me: {total} (")
    assert set(mine[:2] + experts[:2]) <= set("✅❌")
    press(today, "Play again, just for fun")
    assert (saved(window).daily, game_of(window).seed) == ("", begun.game.seed)


def test_the_card_memory_tells_own_and_visible_cards_from_those_still_out(launch):
    def placed(where, places):
        return {str(card) for card, place in places.items() if place is where}

    window = launch(game_at(HANDS, "H7", 1, 0, 3, "H9", "HT", dealer=1), card_memory=True)
    ready(window)
    shown = window.page.side.memory.cards
    assert (placed(Where.OWN, shown), placed(Where.IN_SIGHT, shown)) == ({"HA", "HK", "CA"}, {"H7", "H9", "HT"})
    assert {"S8", "DJ", "SA"} <= placed(Where.OUT, shown)  # held by others or not dealt, all alike
    play(window.page.table, "HA")
    until(lambda: placed(Where.GONE, window.page.side.memory.cards) == {"H9", "HT", "HA"})
    foreheads = whereabouts(dealt(["C9", "HA", "CA"], "CT").view(0))
    assert (placed(Where.IN_SIGHT, foreheads), foreheads[Card.parse("C9")]) == ({"HA", "CA", "CT"}, Where.OUT)


def test_every_screen_fits_a_small_window_in_german_with_large_text(launch, any_font):
    def assert_page_fits():
        assert_fits(window.page)
        assert window.size() == SMALL_WINDOW

    (window := launch(blunder(), language="de", text_size=200)).resize(SMALL_WINDOW)
    review = reviewed(window)
    assert_page_fits()
    for button in (review.show_me, review.again):
        button.click()
        assert_page_fits()
        window.page.left.emit()
    review.learn.click()
    until(lambda: window.page.judged)
    assert_page_fits()
    window.page.give_up()
    assert_page_fits()
    window.run("course")
    for index in (1, 7):  # the longest words and the longest title
        window.page.lessons.setCurrentIndex(index)
        assert_page_fits()
    window.page.give_up()
    assert_page_fits()
    today = command(window, "daily")
    until(today.play.isVisible)
    assert_dialog_fits(today)
