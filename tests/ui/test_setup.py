"""The first screen, setting up, and house rules."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Formula, Scoring
from prophet_qt.storage.book import Book, people, saved_rules
from prophet_qt.storage.gamefile import SavedGame
from tests.games import played
from tests.ui.screen import choose, command, dialog, game_of, key, press, ready, saved, settle, spoken, until


def type_into(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def name(setup, *names):
    while len(setup.seats.rows) < len(names):
        setup.seats.add_person.click()
    for row, text in zip(setup.seats.rows, names, strict=True):
        row.field.setText(text)


def test_a_solo_game_is_two_clicks_away(launch):
    press(window := launch(), "Play alone")
    press(dialog(window), "Start")
    assert game_of(window).lineup.names == ("Me", "Sibylle", "Merlin")
    assert (game_of(window).lineup.rules, saved(window).typed_deal) == (Rules(), False)


def test_the_first_screen_can_be_reached_again_and_leads_back(launch):
    ready(window := launch(played(moves=20)))
    game = game_of(window)
    press(window, "Start screen")
    until(window.page.carry_on.isVisible)
    assert window.host is None
    assert window.page.carry_on.accessibleDescription().endswith(f"Round {len(game.rounds)} of 19")
    press(window, "Continue")
    assert game_of(window) == game


def test_opponents_length_and_deal_number_are_taken_and_remembered(launch):
    setup = command(window := launch(), "new")
    assert [tile.detail.text().split("\n")[0] for tile in setup.length.tiles] == ["19 rounds", "9 rounds"]
    press(setup, "Short game")
    setup.seats.rows[1].control.click()
    chooser = dialog(window)
    assert [tile.text() for tile in chooser.cast.tiles if not tile.isEnabled()] == ["Merlin · Casual"]
    press(chooser, "Mimir · Strong")
    choose(chooser.level, "Beginner")
    press(chooser, "Choose")
    setup.deal_number.setText("4x")
    press(setup, "Start")
    assert (setup.complaint.text(), setup.deal_number.isVisible()) == ("A deal number has 1 to 15 digits.", True)
    setup.deal_number.setText("42")
    press(setup, "Start")
    game = game_of(window)
    assert (game.seed, saved(window).typed_deal, game.lineup.rules) == (42, True, Rules(max_cards=5))
    assert game.lineup.players[1] == Player("Mimir", "beginner", "cautious", avatar=4)
    window.close()
    again = command(launch(), "new")
    assert (
        tuple(replace(each, id="") for each in again.seats.players()),
        again.length.chosen,
        again.house_rules.name,
    ) == (game.lineup.players, 1, "Prophet")


def test_a_person_is_one_person_however_the_name_is_typed(launch):
    window = launch()
    people.add(Book(), people.Person("Anna", 7))
    people.add(Book(), people.Person("Oma", 3))
    setup = command(window, "together")
    press(setup, "Oma")
    press(setup, "Start")
    assert setup.complaint.text() == "Every player needs a name."
    name(setup, "Oma", "anna", " ANNA")
    press(setup, "Start")
    assert setup.complaint.text() == "Two players are called ANNA."
    name(setup, "Oma", "anna", "Ben")
    press(setup, "Start")
    assert game_of(window).lineup.players == (
        Player("Oma", avatar=3),
        Player("Anna", avatar=7),
        Player("Ben", avatar=0),
    )
    assert [(each.name, each.avatar) for each in people.everybody(Book())] == [("Anna", 7), ("Ben", 0), ("Oma", 3)]
    assert not saved(window).aids


def test_the_pad_seats_twelve_with_any_pack_and_played_games_keep_their_rules(launch):
    name(setup := command(window := launch(), "pad"), *"ABCDEFGHIJKL")
    assert not setup.seats.add_person.isEnabled()
    for choice, text in ((setup.house_rules.hands.pack, "Any pack"), (setup.house_rules.hands.order, "Only up")):
        choose(choice, text)
    choose(setup.house_rules.hands.largest, "20")
    choose(setup.dealer, "C")
    setup.seats.rows[0].remove.click()
    press(setup, "Start")
    lineup = game_of(window).lineup
    assert (lineup.seats, lineup.hand_sizes, lineup.names[lineup.first_dealer]) == (11, tuple(range(1, 21)), "C")
    assert command(window, "new").house_rules.rules == Rules()


def test_house_rules_of_every_kind_are_saved_under_a_name(launch):
    form = (setup := command(window := launch(), "new")).house_rules
    assert not form.isVisible()
    press(setup, "House rules: Prophet")
    choose(form.hands.order, "Down, then up")
    choose(form.hands.smallest, "8")
    form.hands.twice.click()
    assert form.hands.sizes.text() == "10 9 8 8 9 10"
    choose(form.play.trump, "By our list")
    choose(form.play.trumps[0], "Hearts")
    for _ in range(3):
        form.play.fewer.click()
    form.play.switches["hook"].click()
    choose(form.play.hook_from, "with 9 cards or more")
    choose(form.scoring.kind, "A bid of 0 counts by the cards")
    for number, text in {"bonus": "5", "per_off": "-3", "zero_per_card": "2"}.items():
        type_into(form.scoring.numbers[number], text)
    choose(form.scoring.hand, "For example with 8 cards each")
    assert form.scoring.examples.shown[:2] == ((21, -3, -6, -9, -12), (-3, 6, -3, -6, -9))
    setup.activateWindow()
    form.new_name.setFocus()
    until(form.new_name.hasFocus)
    type_into(form.new_name, "Oma & Opa")
    key(setup, "Return")
    assert setup.rules_fold.button.text() == "House rules: Oma && Opa"
    ours = Rules(hands=(10, 9, 8, 8, 9, 10), schedule="down_up", trump=(Suit.HEARTS, Suit.SPADES), hook=True)
    ours = replace(ours, hook_from=9, scoring=Scoring(bonus=5, per_trick=1, zero_bonus=5, zero_per_card=2, per_off=-3))
    assert saved_rules.by_name(Book()) == {"Oma & Opa": ours}
    choose(form.preset, "Oh Hell")
    choose(form.preset, "Oma & Opa")
    press(setup, "Start")
    assert game_of(window).lineup.rules == ours


@pytest.mark.parametrize(
    ("field", "text", "complaint"),
    [
        ("sizes", "3, 11", "At this table a hand has 1 to 10 cards, not '11'."),
        ("sizes", "1-5", "At this table a hand has 1 to 10 cards, not '1-5'."),
        ("sizes", "1 " * 61, "A game has 1 to 60 rounds."),
        ("bonus", "1001", "Points are whole numbers from −1000 to 1000, not '1001'."),
        ("miss_per_trick", "2.5", "Points are whole numbers from −1000 to 1000, not '2.5'."),
    ],
)
def test_a_number_out_of_range_names_the_limit_and_starts_nothing(launch, field, text, complaint):
    form = (setup := command(window := launch(), "new")).house_rules
    typed = form.scoring.numbers.get(field, form.hands.sizes)
    typed.selectAll()
    typed.insert(text)
    form.play.switches["hook"].click()  # another change must not wipe it in silence
    press(setup, "Start")
    assert (setup.complaint.text(), typed.text(), typed.isVisible(), window.host) == (complaint, text, True, None)


def test_hands_shrink_for_a_larger_table_and_grow_back(launch):
    form = (setup := command(launch(), "new")).house_rules
    choose(form.hands.smallest, "4")
    for _ in range(3):
        setup.seats.add_computer.click()
    assert form.hands.sizes.text() == "4 5 4"
    for _ in range(3):
        setup.seats.rows[-1].remove.click()
    assert max(form.rules.hands) == 10


def test_help_follows_every_house_rule(launch):
    scoring = Scoring(bonus=5, per_trick=2, zero_per_card=1, miss=-10, per_off_squared=-1)
    game = played(moves=0, hands=(4, 2, 4), trump=(Suit.SPADES, None), hook=True, hook_from=3, scoring=scoring)
    text = " ".join(spoken(shown := command(launch(game), "rules")))
    for expected in ("4, 2, 4", "spades, no trump", "3 cards or more", "5 + 2 × tricks", "−10 − tricks off²"):
        assert expected in text
    assert "Bid 1, took 3: −14 points" in text
    assert "forehead" not in text
    press(shown, "Play together")
    assert "scan the code" in " ".join(spoken(shown))


def test_setting_up_by_keyboard_alone(launch):
    key(window := launch(), "Tab", "Tab", "Return")
    (setup := dialog(window)).activateWindow()
    until(setup.isActiveWindow)
    for letter in "ABC":
        key(setup, letter, "Tab", "Tab")
    key(setup, "Tab", "Tab", "Tab", "Space")  # past "+ Person" to the arrows: the third player moves up
    key(setup, "Tab", "Tab", "Right", "Tab", "Down", "Return")
    lineup = game_of(window).lineup
    assert (lineup.names, lineup.rules.max_cards, lineup.first_dealer) == (("a", "c", "b"), 5, 1)


def test_the_first_screen_leads_to_the_deal_of_the_day(launch):
    home = (window := launch()).page
    until(lambda: "duel" in home.daily.accessibleDescription())
    assert not home.mistakes.isVisible()
    press(home, "Deal of the day")
    shown = dialog(window)
    assert shown.windowTitle() == "Deal of the day"
    shown.reject()
    window.start(SavedGame(played(moves=0), aids=False, daily="2026-12-24"))
    assert [window.menus.actions[name].isEnabled() for name in ("change_table", "aids")] == [False, False]


def test_the_set_up_grows_to_show_known_people_and_a_complaint(launch):
    for known in ("Oma", "Opa", "Anna", "Ben", "Lea", "Maximilian"):
        people.add(Book(), people.Person(known))
    setup = command(launch(), "together")
    for _ in range(2):
        settle()
        assert setup.scroller.verticalScrollBar().maximum() == 0
        press(setup, "Start")


def test_a_formula_is_typed_in_the_reader_s_words_and_refused_in_them(launch):
    setup = command(window := launch(language="de"), "new")
    setup.rules_fold.unfold()
    choose((scoring := setup.house_rules.scoring).kind, "Unsere eigene Formel")
    assert (scoring.made.toPlainText(), scoring.missed.toPlainText()) == ("10 + Stiche", "Stiche")
    for text, told in (("10 Stiche", "'Stiche'"), ("10 + Stich", "'stich'"), ("Stiche : 2", "Ansage 1, Stiche 1")):
        type_into(scoring.made, text)
        setup.accept()
        assert (told in scoring.problem.text(), scoring.examples.isVisible(), window.host) == (True, False, None)
    settle()
    one_line = scoring.made.height()
    type_into(scoring.made, "wenn(ansage == 0; wenn(Karten >= 6; 15; 5); max(0; 10 + 2x Stiche))")
    assert [scoring.examples.shown[bid][bid] for bid in range(3)] == [15, 12, 14]
    settle()
    assert (scoring.made.height() > one_line, scoring.made.verticalScrollBar().maximum()) == (True, 0)
    for kind in ("In Zehnern", "Unsere eigene Formel"):
        choose(scoring.kind, kind)
        settle()
    assert scoring.made.height() > one_line
    QTest.keyClick(scoring.made, Qt.Key.Key_Return)
    made = "when(bid == 0; when(cards >= 6; 15; 5); max(0; 10 + 2* tricks))"
    assert game_of(window).lineup.rules.scoring == Formula(made, "tricks")


def test_romanian_whist_follows_the_table(launch):
    name(setup := command(window := launch(), "pad"), *"ABC")
    choose(setup.house_rules.preset, "Romanian whist")
    assert setup.house_rules.hands.pack.currentText() == "24 cards"
    name(setup, *"ABCDEFG")
    assert setup.differences.text().startswith("Romanian whist is made for 3 to 6 players.")
    for _ in range(2):
        setup.seats.rows[-1].remove.click()
    assert (setup.house_rules.name, setup.differences.text()) == ("Romanian whist", "")
    press(setup, "Start")
    assert game_of(window).lineup.rules == Rules.preset("romanian", 5)


def test_saved_rules_keep_their_hands_or_the_set_up_says_what_differs(launch):
    name(setup := command(window := launch(), "pad"), *"ABCDE")
    form = setup.house_rules
    for choice, text in ((form.hands.pack, "Any pack"), (form.hands.order, "Only up"), (form.hands.largest, "15")):
        choose(choice, text)
    form.new_name.setText("Wizard")
    form.save.click()
    choose(form.preset, "Prophet")
    form.play.switches["hook"].click()
    form.new_name.setText("Five of us")
    form.save.click()
    setup.reject()
    setup = command(window, "new")
    choose(setup.house_rules.preset, "Five of us")
    assert (max(setup.house_rules.rules.hand_sizes(3)), setup.differences.text()) == (6, "")
    choose(setup.house_rules.preset, "Wizard")
    assert setup.differences.text() == (
        "Prophet deals from 52 cards, since any pack is for the score pad only. "
        "With 3 players hands go up to 13, not 15. That makes 13 rounds, not 15."
    )
    press(setup, "Start")
    assert saved_rules.by_name(Book())["Wizard"] == Rules(deck=None, max_cards=15, schedule="up")


def test_every_forgetting_and_replacing_of_saved_rules_can_be_taken_back(launch):
    ours = {"Oma": Rules(max_cards=3), "Opa": Rules(max_cards=4), "Club": Rules(deck=None, max_cards=20)}
    for title, rules in ours.items():
        saved_rules.put(Book(), title, rules)
    form = (setup := command(launch(), "new")).house_rules
    setup.rules_fold.unfold()
    for title in ("Club", "Oma"):
        choose(form.preset, title)
        press(setup, "Forget these rules")
    form.new_name.setText("Opa")
    press(setup, "Save")
    assert saved_rules.by_name(Book()) == {"Opa": ours["Oma"]}
    for _ in ours:
        press(setup, "Take it back")
    assert (saved_rules.by_name(Book()), form.take_back.isVisible()) == (ours, False)


def test_a_large_table_is_offered_a_larger_pack(launch):
    name(setup := command(window := launch(), "pad"), *"ABCD")
    assert not setup.larger_pack.isVisible()
    name(setup, *"ABCDEFGHI")
    press(setup, "Play with 52 cards")
    assert setup.larger_pack.detail.text() == "Then hands go up to 10, not just 5."
    press(setup, "Play with a second pack")
    press(setup, "Start")
    assert max(game_of(window).lineup.hand_sizes) == 10
