"""Remarks, the ladder, the duel and the habit, in the real window."""

from dataclasses import replace
from datetime import date
from itertools import count
from random import Random
from threading import Event

import pytest

from prophet_qt.bots.cast import BY_NAME
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.rules import Rules
from prophet_qt.play.snapshot import Step
from prophet_qt.storage.book import Book, games
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.study import daily
from prophet_qt.study.rungs import RUNGS
from prophet_qt.ui.game.states import RoundOver, Standings
from prophet_qt.ui.style.look import look
from tests.games import played, with_other_secrets
from tests.study.test_ladder import finish, game_worth, stars_of
from tests.text.test_remarks import TABLE, moments
from tests.ui.fitting import assert_dialog_fits
from tests.ui.screen import command, dialog, game_of, press, ready, saved, settle, spoken, until

DAY = date(2026, 1, 1)


def bubbles(window):
    return [(each.seat, each.text) for each in window.page.table.bubbles.shown]


def overlay_saying(window, words):
    table = window.page.table
    return until(lambda: table.overlay and words in table.overlay.accessibleName() and table.overlay.accessibleName())


def play_until(window, state, pick=min):
    presenter = window.page.presenter
    while ready(window) and not isinstance(presenter.state, state):
        if isinstance(presenter.state, RoundOver):
            presenter.go_on()
        else:
            presenter.send(pick(presenter.snapshot.view.legal_moves()))


@pytest.mark.parametrize("remarks", [True, False])
def test_a_character_greets_unless_remarks_are_off(launch, remarks):
    table = ready(window := launch(played(TABLE[:2], moves=0, schedule="down"), remarks=remarks))
    greeting = [(1, "Hello, Anna! I am new here. How exciting!")] * remarks
    assert bubbles(window) == greeting
    table.bubbles.speak(1, "2")
    assert bubbles(window) == (greeting or [(1, "2")])


@pytest.mark.parametrize("seats", [3, 4])
def test_no_remark_covers_the_dealers_tag_in_large_text(launch, seats):
    players = (TABLE[0], *(each.facing("Anna") for each in list(BY_NAME.values())[: seats - 1]))
    window = launch(text_size=200)
    window.resize(1366, 768)
    for dealer in range(seats):
        window.start(SavedGame(Game.start(Lineup(Rules(hands=(3,)), players, dealer), 1)))
        table = ready(window)
        tag = table.seats[dealer].dealer_tag.translated(table.seats[dealer].pos())
        for speaker in range(1, seats):
            table.bubbles.clear()
            table.bubbles.speak(speaker, "Hello, Anna! I am new here.")
            table._arrange_bubbles(table.places)
            assert not table.bubbles.shown[0].body.intersects(tag)


def test_hidden_cards_change_no_remark_and_no_face_on_the_table(launch):
    seed, after, remark = next(
        (seed, game, remark)
        for seed in count()
        for game, remark in moments(seed)
        if remark and game.round.board.moves and game.round.board.moves[-1][0] == 0
    )
    game = after.rewound(len(after.rounds) - 1, len(after.round.board.moves) - 1)
    twin = replace(game, seed=99, rounds=(*game.rounds[:-1], with_other_secrets(game.round, 0, Random(0))))
    assert twin.round.dealt != game.round.dealt
    seen = []
    for each in (game, twin):
        (window := launch(confirm_tricks=True, play_forced=False)).start(SavedGame(each, str(seed)))
        ready(window)
        window.page.presenter.send(after.round.board.moves[-1][1])
        until(lambda window=window: window.page.presenter.latest.step is Step.TRICK)
        settle()
        assert bubbles(window) == [(remark.seat, remark.text)]
        seen.append((window.page.table.grab().toImage(), spoken(window.page.table)))
        window.close()
    assert seen[0] == seen[1]


def test_the_ladder_is_behind_play_alone_and_a_second_try_keeps_the_head_start(launch):
    setup = command(window := launch(), "new")
    setup.seats.rows[0].field.setText("Ida")
    press(setup, "Or climb the ladder")
    ladder = dialog(window)
    ladder.map.steps[1].click()
    assert (ladder.play.isEnabled(), ladder.remark.text()) == (False, "Win rung 1 first.")
    ladder.map.steps[0].click()
    press(ladder, "Play")
    first = game_of(window)
    window.run("rematch")
    assert first.seed != game_of(window).seed
    for game in (first, game_of(window)):
        assert (game.lineup.names, game.round.adjust) == (("Ida", "Delphi"), (10, 0))


def test_a_win_brings_stars_the_next_rung_and_a_card_back(launch):
    won = game_worth(2)
    window = launch(won.rewound(6, len(won.round.board.moves) - 2))
    play_until(window, Standings)
    assert "2 stars. Rung 2 is open!" in overlay_saying(window, "Unlocked: Oak leaf.")
    assert stars_of(Book()) == [2, 0, 0]
    press(window, "To the ladder")
    ladder = dialog(window)
    assert ladder.title.text() == "Rung 2: Only foreheads"
    assert [tile.isEnabled() for tile in ladder.prizes.values()] == [True] + [False] * 5
    press(ladder, "Oak leaf")
    assert look.back == window.store.values.card_back == "forest"
    press(ladder, "Play")
    assert game_of(window).lineup.rules == RUNGS[1].rules
    assert [len(command(window, "settings").previews[key].tiles) for key in ("card_back", "felt")] == [2, 4]


def test_the_ladder_fits_a_small_screen_in_large_german(launch, any_font):
    finish(Book(), 3)
    window = launch(language="de", text_size=200)
    assert_dialog_fits(setup := command(window, "new"))
    setup.reject()
    ladder = command(window, "ladder")
    for step in ladder.map.steps:
        step.click()
        assert_dialog_fits(ladder)


@pytest.fixture
def duel(launch, monkeypatch):
    monkeypatch.setattr(daily, "RULES", Rules(hands=(3, 2)))
    (window := launch()).start(daily.begin(Book(), DAY, "Anna"))
    return window


def test_the_duel_is_told_after_each_round_and_decides_the_podium(duel):
    experts = daily.experts_game(DAY).scoresheet()
    play_until(duel, RoundOver, max)
    hers, mine = experts.lines[0].scores[0], game_of(duel).scoresheet().totals[0]
    told = overlay_saying(duel, f"The duel: you {mine}, Pythia {hers.points}.")
    assert f"Pythia bid {hers.bid}, took {hers.tricks} and" in told
    play_until(duel, Standings, max)
    assert game_of(duel).scoresheet().totals[0] < experts.totals[0]
    assert "Pythia: “" in overlay_saying(duel, "Pythia wins!")


def test_the_history_tells_of_a_duel_and_a_rung_as_their_podiums_do(duel):
    def lines():
        model = (listed := command(duel, "history")).games.model()
        found = [model.index(row).data().replace("\u2068", "").replace("\u2069", "") for row in range(model.rowCount())]
        listed.reject()
        return found

    finish(Book(), 1)
    play_until(duel, Standings, max)
    mine, hers = game_of(duel).scoresheet().totals[0], daily.experts_game(DAY).scoresheet().totals[0]
    daily.settle(Book(), saved(duel), lambda: None)
    of_duel, of_rung = sorted(lines(), key=lambda line: "deal of the day" not in line)
    assert f" · Pythia {hers}, Anna {mine} · " in of_duel and "ladder" not in of_duel
    assert "ladder, rung 1" in of_rung


def test_the_podium_waits_for_the_expert(launch, monkeypatch):
    monkeypatch.setattr(daily, "RULES", Rules(hands=(2,)))
    experts, gate = daily.experts_game(DAY), Event()
    monkeypatch.setattr(daily, "experts_game", lambda *_: gate.wait(30) and experts)
    (window := launch()).start(daily.begin(Book(), DAY, "Anna"))
    play_until(window, Standings)
    overlay_saying(window, "Pythia is still playing")
    gate.set()
    overlay_saying(window, f". Pythia, {experts.scoresheet().totals[0]} point")


def test_the_experts_game_can_be_watched_only_afterwards(duel):
    def calendar():
        today = command(duel, "daily")
        today.calendar.setSelectedDate(DAY)
        until(lambda: "Thinking" not in today.outcome.text())
        return today

    today = calendar()
    assert today.watch.isHidden()
    today.reject()
    play_until(duel, Standings)
    saved(duel)
    today = calendar()
    assert "1 January 2026 · played late" in spoken(today)
    press(today, "Watch Pythia play")
    until((page := duel.page).run.isEnabled)
    for state in daily.experts_game(DAY).rounds:
        for _ in state.board.moves:
            press(page, " › ")
        assert page.table.scene.board == state.board
        page.run.click()
    assert (page.round.value, page.moves_shown) == (0, 0)


def test_the_statistics_name_a_habit(launch):
    def overbidding(seed):
        game = played(TABLE, moves=0, seed=seed, hands=(4,) * 6)
        while not game.finished:
            game = game.dealt() if game.round.board.finished else game
            game = game.after(game.round.legal_moves()[-1])
        return game

    for seed in range(2):
        games.put(Book(), SavedGame(overbidding(seed), f"2026-01-0{seed + 1}T12:00:00"))
    history = command(launch(), "history")
    history.tabs.setCurrentIndex(1)
    until((card := history.statistics.habit).isVisible)
    assert card.habit.text() == "You bid more than your cards hold."
    assert "12 times out of 12" in card.count.text()
