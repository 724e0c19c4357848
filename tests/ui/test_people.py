from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage.book import Book, removals
from prophet_qt.storage.book.people import everybody
from prophet_qt.storage.gamefile import SavedGame
from tests.books import games_and_wins, id_of
from tests.drivers import driver
from tests.games import AWKWARD, played
from tests.ui.fitting import assert_dialog_fits
from tests.ui.screen import choose, command, dialog, key, press, spoken
from tests.ui.test_files import finished, open_history


def names(people):
    return [people.list.item(row).text() for row in range(people.list.count())]


def test_somebody_new_gets_a_face_tips_and_a_permission_of_their_own(launch):
    press(people := command(window := launch(), "people"), "New person…")
    dialog(window).name.setText(" Mia ")
    press(dialog(window), "Add")
    driver.click(next(face for face in people.faces if face.accessibleName() == "Owl"))
    people.tips.click()
    choose(people.hints, "Always allowed")
    (mia,) = everybody(Book())
    assert (mia.name, mia.avatar, mia.tips, mia.hints) == ("Mia", 1, True, True)


def test_a_guest_with_a_finished_game_is_hidden_or_removed_and_brought_back(launch, book):
    finished(Player("Alf"), Player("Ben"))
    before, people = games_and_wins(book), command(window := launch(), "people")
    people.hidden.click()
    assert names(people) == ["Ben", "Alf (hidden)"]
    press(people, "Remove…")
    key(dialog(window), "Return")
    assert games_and_wins(book) == before
    press(people, "Remove…")
    press(dialog(window), "Remove")
    assert (names(people), games_and_wins(book)) == (["Ben"], {"Ben": before["Ben"]})
    press(people, "Take it back")
    people.reject()
    assert (games_and_wins(book), list(command(window, "together").seats.people)) == (before, ["Ben"])


def test_merge_and_return_merges_nobody_and_nor_are_rivals_merged(launch, book):
    finished(Player("Ana"), Player("Anna"))
    finished(Player("Anne"), Player("Ben"))
    press(people := command(window := launch(), "people"), "Merge…")
    key(question := dialog(window), "Return")
    assert question.other.value is None
    choose(question.other, "Anna")
    key(question, "Return")
    assert "Ana and Anna have played each other, so they are two people." in spoken(question)
    choose(question.other, "Anne")
    removals.remove_person(book, id_of(book, "Anne"), "Guest")
    press(question, "Merge")
    assert "This person has been removed meanwhile." in spoken(question)
    assert names(people)[:2] == ["Ana", "Anna"] == list(games_and_wins(book))[:2]


def test_merging_and_renaming_show_in_the_history_and_a_merge_is_taken_back_later(launch, book):
    finished(Player("Ana"), Player("Ben"))
    finished(Player("Anna"), Player("ben"))
    press(history := open_history(window := launch(), 2), "People…")
    press(people := dialog(window), "Merge…")
    choose(dialog(window).other, "Anna")
    press(dialog(window), "Merge")
    press(people, "Rename…")
    dialog(window).name.setText("BEN")
    press(dialog(window), "Rename")
    assert "There is already a person called Ben." in spoken(dialog(window))
    dialog(window).name.setText("Oma")
    press(dialog(window), "Rename")
    assert names(people) == ["Ben", "Oma"]
    people.reject()
    assert ["Oma" in history.games.model().index(row).data() for row in range(2)] == [True, True]
    press(history, "People…")
    press(dialog(window), "Earlier changes…")
    press(dialog(window), "Take it back")
    assert {name: games for name, (games, _) in games_and_wins(book).items()} == {"Ana": 1, "Ben": 2, "Oma": 1}


def test_history_and_people_fit_the_smallest_screen(launch, any_font):
    finished(*map(Player, ("Oma Hildegard von Bingen-Musterstadt" * 2, *AWKWARD[:6])), Player("Merlin", "expert"))
    Autosave.new(SavedGame(played(moves=3)))
    history = open_history(window := launch(language="de", text_size=200), 1)
    for tab in range(history.tabs.count()):
        history.tabs.setCurrentIndex(tab)
        assert_dialog_fits(history)
        assert not history.scroller.verticalScrollBar().isVisible(), "each tab scrolls by itself"
    history.reject()
    for name in ("resume", "people"):
        assert_dialog_fits(shown := command(window, name))
        shown.reject()
