import re
import threading

import pytest
import shiboken6
from PySide6.QtWidgets import QAbstractButton, QApplication

from prophet_qt.engine import changes
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.book import Book, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings, SettingsStore
from prophet_qt.ui.change_table.dialog import ChangeTable
from prophet_qt.ui.change_table.length import hands_for
from tests.books import empty_pad, finished_games, games_and_wins, with_win
from tests.evenings import GUESTS, blank, filled
from tests.games import FAMILY, played
from tests.ui.fitting import assert_dialog_fits
from tests.ui.screen import choose, command, dialog, game_of, until

PEOPLE = (Player("Anna"), Player("Ben"), Player("Cleo"))


@pytest.fixture
def change_table(qtbot):
    """Opens the dialog on a host of its own, without the main window."""
    opened = []

    def change_table(game):
        autosave, store = Autosave.new(SavedGame(game)), SettingsStore()
        host = PadHost(autosave) if isinstance(game, Pad) else Host(autosave, Pace.of(Settings(pace="instant")))
        host.start()
        opened.append(table := ChangeTable(None, host, store))
        table.host, table.store = host, store
        table.open()
        return table

    yield change_table
    for table in opened:
        if shiboken6.isValid(table):  # some answers close it
            table.reject()
        table.host.close()


def buttons(table):
    QApplication.processEvents()
    shown = [each for each in table.findChildren(QAbstractButton) if each.isVisible()]
    return {each.accessibleName() or each.text(): each for each in shown}


def ask(table, name):
    until(lambda: buttons(table).get(name)).click()
    return dialog(table)


def agree(question):
    """Returns what has happened, in the dialog's words."""
    reports = []
    question.changed.connect(reports.append)
    question.confirm.click()
    return until(lambda: reports)[0]


def test_renaming_refuses_a_name_that_is_taken_or_empty(change_table):
    table = change_table(played(FAMILY, moves=0))
    question = ask(table, "Ben: Rename")
    for name, cause in (("ANNA ", "already a player called"), (" ", "needs a name"), ("x" * 120, "at most 100")):
        question.name.setText(name)
        assert (cause in question.warning.text(), question.confirm.isEnabled()) == (True, False)
    question.name.setText(" <b>Benno ")
    assert agree(question) == table.outcome.text() == "Ben is now called <b>Benno."
    assert game_of(table).lineup.names == ("Anna", "<b>Benno", "Merlin")
    assert "<b>Benno: Rename" in buttons(table)


def test_a_computer_takes_over_in_mid_round_and_gives_the_cards_back(change_table):
    game = played(PEOPLE, moves=3, hands=(3,))
    table = change_table(game)
    choose((question := ask(table, "Anna: Let a computer play")).level, "Beginner")
    agree(question)
    until(lambda: game_of(table).round.stand_in_moves)
    assert game_of(table).lineup.players[0].stand_in == "beginner"
    until(lambda: buttons(table).get("Anna: Give the cards back")).click()
    assert (game_of(table).lineup, game_of(table).round.stand_in_moves) == (game.lineup, {3})


def test_a_computer_s_level_and_style(change_table):
    question = ask(table := change_table(played(FAMILY, moves=0)), "Merlin: Level and style")
    choose(question.level, "Beginner")
    choose(question.manner, "Spoiler")
    agree(question)
    assert game_of(table).lineup.players[2] == Player("Merlin", "beginner", "spoiler")


def test_it_says_first_that_hands_will_shrink(change_table):
    game = played(PEOPLE, moves=10)
    people.add(Book(), people.Person("Oma", 9))
    table = change_table(game)
    question = ask(table, "Somebody joins…")
    warning = "Hands shrink in 5 rounds: with 4 players the pack allows 7 cards each, not 10."
    assert (question.warning.text(), question.confirm.isEnabled()) == (warning, False)
    choose(question.who, "Oma")
    choose(question.place, "after Anna, before Ben")
    choose(question.start, "The average score")
    assert (question.warning.text(), game_of(table)) == (warning, game)
    assert agree(question) == "Oma plays from round 3."
    lineup = game_of(table).lineup
    assert (lineup.players[1], max(lineup.hand_sizes)) == (Player("Oma", avatar=9, start="average"), 7)


def test_a_change_that_would_shrink_hands_unannounced_is_held_back(change_table):
    table = change_table(filled(blank(hands=(1, 2, 3)), 1))
    question = ask(table, "Somebody joins…")
    question.name.setText("D")
    clicked = threading.Event()
    table.host.change(lambda pad: clicked.wait(30) and changes.with_coming(pad, [10]))
    question.confirm.click()
    clicked.set()
    assert until(question.warning.text).startswith("Hands shrink in 1 round:")
    assert game_of(table).lineup.seats == 3
    agree(question)
    assert game_of(table).lineup.hand_sizes == (1, 7)


def test_computers_join_played_games_only_and_a_newcomer_becomes_known(change_table):
    question = ask(table := change_table(played(FAMILY, moves=0)), "Somebody joins…")
    choose(question.who, "Delphi (computer: Beginner, Bold)")
    agree(question)
    assert game_of(table).lineup.players[3].level == "beginner"
    table = change_table(filled(blank(), 1))
    assert not any("computer" in name for name in buttons(table))
    question = ask(table, "Somebody joins…")
    assert question.who.findText("Delphi (computer: Beginner, Bold)") == -1
    question.name.setText("Opa")
    agree(question)
    assert "Opa" in [person.name for person in people.everybody(Book())]


def test_sitting_out_and_coming_back(change_table):
    table = change_table(filled(blank(), 2))
    assert agree(ask(table, "B: Sit out or leave")) == "B is not dealt in from round 3."
    assert game_of(table).order(2) == (2, 0)
    question = ask(table, "C: Sit out or leave")
    assert (question.warning.text()[:12], question.confirm.isEnabled()) == ("At least two", False)
    question.reject()
    agree(ask(table, "B: Come back"))
    assert game_of(table).order(2) == (2, 0, 1)


def test_fewer_and_more_rounds(change_table):
    table = change_table(filled(blank(max_cards=3), 2))
    question = ask(table, "Fewer or more rounds…")
    question.rounds.setValue(7)
    assert question.hands.text() == "3, 2, 1, 2, 3"
    for text, cause in (("3, x", "'x' is not a number"), ("3 11", "1 to 10 cards each, not 11"), ("9;9 1", "")):
        question.hands.setText(text)
        question.hands.textEdited.emit(text)
        assert (cause in question.warning.text(), question.confirm.isEnabled()) == (True, not cause)
    assert agree(question) == "The game now has 5 rounds."
    assert game_of(table).lineup.hand_sizes == (1, 2, 9, 9, 1)
    (question := ask(table, "Fewer or more rounds…")).rounds.setValue(1)
    agree(question)
    assert (game_of(table).finished, game_of(table).lineup.hand_sizes) == (True, (1, 2))


@pytest.mark.parametrize(
    ("sizes", "limit", "hands"),
    [((1, 2, 3), 10, [1, 2, 3, 2, 1, 2]), ((5,), 10, [5] * 6), ((8, 9, 10), 7, [8, 9, 10, 7, 7, 7])],
)
def test_added_rounds_carry_the_pattern_on(sizes, limit, hands):
    assert hands_for(sizes, 6, limit) == hands


def test_ending_now_and_taking_it_back(launch):
    game = played(PEOPLE, moves=10)
    question = ask(command(window := launch(game), "change_table"), "End the game now…")
    assert "Round 2 is not finished and does not count." in question.consequence.text()
    agree(question)
    assert (game_of(window).ended, len(finished_games())) == (True, 1)
    buttons(command(window, "change_table"))["Take the end back and play on"].click()
    assert (game_of(window), len(finished_games())) == (game, 0)


def test_every_question_fits_a_small_screen_in_large_german_text(launch, any_font):
    players = (Player(GUESTS[2] * 4), Player(GUESTS[3], stand_in="beginner"), FAMILY[2])
    table = command(launch(played(players, moves=6), language="de", text_size=200), "change_table")
    assert_dialog_fits(table)
    for purpose in ("order", "scoring", "join", "length", "end", "name 0", "level 0", "level 2", "away 0"):
        table._buttons[purpose].click()
        assert_dialog_fits(question := dialog(table))
        question.reject()


def test_a_corrected_name_holds_everywhere_unless_it_is_somebody_elses(change_table, book):
    people.add(book, people.Person("Oma"))
    question = ask(table := change_table(played(PEOPLE, moves=0)), "Ben: Rename")
    question.name.setText("oma")
    assert (question.confirm.isEnabled(), question.warning.text()) == (False, "There is already a person called Oma.")
    question.name.setText("Benno")
    agree(question)
    assert game_of(table).lineup.names[1] == "Benno"
    assert [person.name for person in people.everybody(book)] == ["Anna", "Benno", "Cleo", "Oma"]


def test_bedtime_is_one_question_and_coming_back_returns_the_cards(change_table):
    table = change_table(played(PEOPLE, moves=0, hands=(3, 3)))
    (question := ask(table, "Cleo: Sit out or leave")).at_once.setChecked(True)
    agree(question)
    assert game_of(table).lineup.players[2] == Player("Cleo", stand_in="casual", away=True)
    agree(ask(table, "Cleo: Come back"))
    assert game_of(table).lineup.players[2] == Player("Cleo")


def test_a_mistaken_join_is_removed(change_table):
    table = change_table(game := played(PEOPLE, moves=0))
    people.add(Book(), people.Person("Absent", 3))
    question = ask(table, "Somebody joins…")
    question.focusWidget().insert("Ooma")
    agree(question)
    assert game_of(table).lineup.avatar(3) == 4  # the face that nobody in the family has
    question = ask(table, "Ooma: Remove")
    assert "as large again" in question.consequence.text()
    agree(question)
    assert (game_of(table).lineup.names, game_of(table).lineup.rules) == (game.lineup.names, game.lineup.rules)
    assert not any("Remove" in name for name in buttons(table))


def test_ending_early_does_not_rank_somebody_who_has_only_just_come(change_table):
    pad = changes.joined(filled(blank(), 2), 3, Player("Oma", start="average"))
    pad = pad.with_round(2, pad.tally(2)._replace(bids=(1, None, None, None)))
    said = ask(change_table(pad), "End the game now…").consequence.text()
    assert ("Round 3 is not finished" in said, "Oma" in said, "taken off" in said) == (True, False, False)


@pytest.mark.parametrize(("since", "winner"), [("From now on", "Anna"), ("All along: the name was wrong", "Opa")])
def test_somebody_else_in_a_seat_for_the_last_round(change_table, book, since, winner):
    table = change_table(with_win(with_win(empty_pad("Anna", "Ben", rounds=3), 0), 0))
    (question := ask(table, "Anna: Somebody else")).name.setText("Opa")
    choose(question.all_along, since)
    assert agree(question) == "Opa has taken the place of Anna."
    table.host.change(lambda pad: with_win(pad, 0)).result()
    assert [name for name, (_, wins) in games_and_wins(book).items() if wins] == [winner]


@pytest.mark.parametrize(("deck", "hands", "larger"), [(32, (1, 10, 2), 52), (52, (1, 13, 2), None)])
def test_a_pad_takes_a_larger_pack_rather_than_smaller_hands(change_table, deck, hands, larger):
    table = change_table(filled(blank(deck=deck, hands=hands), 1))
    (question := ask(table, "Somebody joins…")).name.setText("D")
    assert question.warning.text().startswith("Hands shrink")
    question.larger_pack.click()
    assert (question.warning.text(), question.larger_pack.isVisible()) == ("", True)
    agree(question)
    lineup = game_of(table).lineup
    assert (lineup.seats, lineup.rules.deck, lineup.hand_sizes) == (4, larger, hands)


def test_open_questions_mean_the_same_people_when_the_table_changes_meanwhile(change_table):
    table = change_table(filled(blank(deck=None), 1))
    (question := ask(table, "Somebody joins…")).name.setText("D")
    choose(question.place, "after A, before B")
    table.host.change(lambda pad: changes.joined(pad, 0, Player("E"))).result()
    agree(question)
    assert game_of(table).lineup.names == tuple("EADBC")
    question = ask(table, "B: Sit out or leave")
    table.host.change(lambda pad: changes.removed(pad, 0)).result()
    agree(question)
    assert [each.name for each in game_of(table).lineup.players if each.away] == ["B"]
    question = ask(table, "D: Rename")
    table.host.change(lambda pad: changes.removed(pad, 1)).result()
    assert (until(question.warning.text)[:21], question.confirm.isEnabled()) == ("The game has moved on", False)


@pytest.mark.parametrize("game", [played(PEOPLE, moves=0), filled(blank(("Anna", "Ben", "Cleo")), 2)], ids=type)
def test_seats_are_changed(change_table, game):
    question = ask(table := change_table(game), "Change seats…")
    question.down.click()
    agree(question)
    assert game_of(table).lineup.names == ("Ben", "Anna", "Cleo")


def test_the_scoring_is_corrected_after_a_look_at_the_totals(change_table):
    pad = blank().with_round(0, Tally((1, 1, 0), (1, 0, 0)))
    question = ask(table := change_table(pad), "Correct the scoring…")
    choose(question.scoring.kind, "In tens")
    assert re.sub("[\u2066-\u2069]", "", question.consequence.text()) == "1. A: 11 → 30\n2. C: 10 → 20\n3. B: 0 → −10"
    choose(question.scoring.kind, "Our own formula")
    question.scoring.missed.insertPlainText("1 / 2 + ")
    assert (question.confirm.isEnabled(), game_of(table)) == (False, pad)
    choose(question.scoring.kind, "In tens")
    agree(question)
    assert game_of(table).scoresheet().totals == (30, -10, 20)


def test_a_round_is_dealt_again_unless_it_has_ended_meanwhile(change_table):
    table = change_table(game := played(PEOPLE, moves=2, hands=(5,)))
    agree(ask(table, "Deal this round again…"))
    assert (game_of(table).round.board.moves, game_of(table).round.dealt == game.round.dealt) == ((), False)
    question = ask(table := change_table(blank().with_round(0, Tally((1, 1, 0)))), "Deal this round again…")
    table.host.type(1).result()
    assert (until(question.warning.text)[:21], question.confirm.isEnabled()) == ("The game has moved on", False)
