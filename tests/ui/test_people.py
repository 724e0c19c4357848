from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from tests.drivers import driver
from tests.games import AWKWARD, played
from tests.ui.fitting import assert_dialog_fits
from tests.ui.screen import choose, command, dialog, press, spoken, until
from tests.ui.test_files import finished, open_history


def names(people):
    return [people.list.item(row).text() for row in range(people.list.count())]


def ranked(history):
    table = history.ranking.table
    return {table.item(row, 1).text(): table.item(row, 3).text() for row in range(table.rowCount())}


def test_somebody_new_gets_a_face_tips_and_a_permission_of_their_own(launch):
    press(people := command(window := launch(), "people"), "New person…")
    dialog(window).name.setText(" Mia ")
    press(dialog(window), "Add")
    driver.click(next(face for face in people.faces if face.accessibleName() == "Owl"))
    people.tips.click()
    choose(people.hints, "Always allowed")
    (mia,) = SettingsStore().people()
    assert (mia.name, mia.avatar, mia.tips, mia.hints) == ("Mia", 1, True, True)
    until(people.buttons["remove"].isVisible)
    press(people, "Remove")
    assert SettingsStore().people() == ()


def test_merging_somebody_who_is_gone_says_so(launch):
    finished(Player("Ana"), Player("Anna"))
    people = command(window := launch(), "people")
    until(lambda: people.list.count() == 2 and people._in_history)
    press(people, "Merge…")
    window.store.forget_person("Ana")
    press(dialog(window), "Merge")
    assert "Nobody is called 'Ana'." in spoken(dialog(window))


def test_merging_and_renaming_show_in_the_history_and_the_ranking(launch):
    finished(Player("Ana"), Player("Ben"))
    finished(Player("Anna"), Player("ben"))
    (history := open_history(window := launch(), 2)).tabs.setCurrentWidget(history.ranking)
    assert ranked(history) == {"Ana": "1", "Anna": "1", "ben": "2"}
    press(history, "People…")
    press(people := dialog(window), "Merge…")
    assert dialog(window).other.value == "Anna"
    press(dialog(window), "Merge")
    press(people, "Rename…")
    dialog(window).name.setText("BEN")
    press(dialog(window), "Rename")
    assert "There is already a person called 'ben'." in spoken(dialog(window))
    dialog(window).name.setText("Oma")
    press(dialog(window), "Rename")
    assert (names(people), people.buttons["remove"].isVisible()) == (["ben", "Oma"], False)
    people.reject()
    until(lambda: ranked(history) == {"Oma": "2", "ben": "2"})
    assert ["Oma" in history.games.model().index(row).data() for row in range(2)] == [True, True]
    history.ranking.table.itemActivated.emit(history.ranking.table.item(1, 3))
    assert history.statistics.isVisible()
    assert history.statistics.person.value == history.ranking.table.item(1, 1).text()


def test_history_and_people_fit_the_smallest_screen(launch, any_font):
    finished(*map(Player, ("Oma Hildegard von Bingen-Musterstadt" * 2, *AWKWARD[:6])), Player("Merlin", "expert"))
    Autosave.new(SavedGame(played(moves=3)))
    history = open_history(window := launch(language="de", text_size=200), 1)
    for tab in range(history.tabs.count()):
        history.tabs.setCurrentIndex(tab)
        assert_dialog_fits(history)
        assert not history.scroller.verticalScrollBar().isVisible(), "each tab scrolls by itself"
    history.tabs.setCurrentWidget(history.ranking)
    assert history.ranking.table.columnWidth(1) > 3 * history.ranking.table.iconSize().width()
    history.reject()
    for name in ("resume", "people"):
        assert_dialog_fits(shown := command(window, name))
        shown.reject()
