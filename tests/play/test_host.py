import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from prophet_qt.bots import levels
from prophet_qt.engine import changes
from prophet_qt.engine._settled import is_settled
from prophet_qt.engine.message import IllegalMoveError
from prophet_qt.engine.players import Player
from prophet_qt.play import computers, hotseat
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.hotseat import HotSeat
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Cause, Step, Undo
from prophet_qt.storage import gamefile
from tests.games import FAMILY, FIXTURES, SOLO, after, dealt, game_at, played, random_round, states
from tests.play.hosting import PATIENCE, Client, Gate

ASKED = (Step.BID, Step.PLAY)
NEVER = 10**7  # milliseconds


@pytest.fixture
def client():
    clients = []
    yield lambda *values: clients.append(Client(*values)) or clients[-1]
    for each in clients:
        each.host.close()


def whole_game(client, rng):
    """Every moment, with the people's answers given after each has been looked at."""
    while (moment := client.next()).step is not Step.GAME_OVER:
        yield moment
        if (seat := moment.snapshot(None).asked) is not None:
            move = rng.choice(moment.snapshot(seat).view.legal_moves())
            assert client.host.submit(seat, moment.revision, move).result()
        elif moment.step in (Step.LOOK, Step.ROUND_OVER):
            assert client.host.proceed(moment.revision).result()


def test_the_host_needs_no_qt():
    program = "import sys, prophet_qt.play.host, prophet_qt.play.hotseat; assert 'PySide6' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True, cwd=FIXTURES.parents[1])


def test_every_move_is_on_disk_before_anybody_is_told(client):
    solo, told = client(played(moves=0, max_cards=3)), []

    def check(moment):
        on_disk = gamefile.load(solo.host.kept.path).game
        told.append(on_disk.round.board.moves == moment.game.round.board.moves)

    solo.host.watch(check)
    assert all(HotSeat().snapshot(moment).view.seat == 0 for moment in whole_game(solo, Random(1)))
    assert (len(told) > 50, all(told)) == (True, True)


def test_a_slow_disk_holds_up_the_news_but_not_the_caller(client, monkeypatch):
    solo = client(played(moves=0))
    asked, disk = solo.until(Step.BID), Gate(monkeypatch, Autosave, "change")
    made = solo.host.submit(0, asked.revision, 1)
    assert disk.reached.wait(PATIENCE)
    assert (made.done(), solo.host.state) == (False, asked)
    disk.opened.set()
    assert solo.next().game.round.board.bids[0] == 1


def test_pass_and_play_shows_a_hand_only_between_lifting_the_curtain_and_moving(client, monkeypatch):
    monkeypatch.setattr(hotseat, "QUIET", 0)
    screen, curtains = HotSeat(), 0
    for moment in whole_game(client(played(FAMILY, moves=0, max_cards=4)), Random(2)):
        view = screen.snapshot(moment).view
        assert (view.seat, view.hand, view.foreheads) == (None, (), ())
        if (seat := screen.waits_for(moment)) is not None:
            assert view.board.bidding or view.board.held(seat) > 1  # the last card is no secret
            assert screen.lift(moment)
            assert screen.snapshot(moment).view.seat == seat == view.board.turn
            curtains += 1
    assert curtains == 2 * 7 + 2 * (1 + 2 + 3 + 2 + 1)


def test_only_a_press_after_a_quiet_second_lifts_the_curtain(client, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(hotseat, "monotonic", lambda: now[0])
    moment, screen = client(played(FAMILY, moves=0)).next(), HotSeat()

    def press(after):
        now[0] += after
        screen.press()
        return screen.lift(moment)

    assert [press(after=0.9) for _ in range(5)] == [False] * 5
    now[0] += 0.9
    screen.stir()
    assert (press(after=0.9), press(after=1.01)) == (False, True)


def test_a_forehead_round_is_watched_together_and_judged_last(client):
    moments = list(whole_game(client(played(FAMILY, moves=0, hands=(1, 2))), Random(1)))
    start = [moment.step for moment in moments].index(Step.LOOK)
    shown = [
        (moment.step, len(seen.view.board.plays), seen.trick_lies, any(seen.sheet.totals))
        for moment in moments[start : start + 6]
        for seen in [moment.snapshot(None)]
    ]
    assert shown == [
        (Step.LOOK, 0, False, False),
        *((Step.FORCED, cards, False, False) for cards in range(3)),
        (Step.TURN_OVER, 3, False, False),
        (Step.TRICK, 3, True, True),
    ]


def test_seats_on_phones_need_no_curtain_and_keep_their_tickets(client):
    family = client(played(FAMILY, moves=0))
    family.host.set_phones({0: True}).result()
    assert HotSeat().waits_for(family.host.state) is None
    family.host.change(lambda game: changes.joined(game, 0, Player("Oma"))).result()
    assert (family.host.state.tickets, family.host.state.phones) == ((3, 0, 1, 2), {1: True})


def test_undo_goes_back_to_the_last_real_decision(client):
    solo, decided = client(played(SOLO, moves=0, max_cards=4)), []
    for moment in whole_game(solo, Random(3)):
        if len(moment.game.rounds) == 6 and moment.step is Step.BID:
            break
        if moment.step in ASKED and len(moment.game.round.legal_moves()) > 1:
            decided.append(moment.game)
    for game in reversed(decided):
        assert solo.host.state.undo is Undo.FREE
        assert solo.host.undo(solo.host.state.revision).result()
        assert solo.host.state.game == game
    assert (solo.host.state.undo, solo.host.kept.saved.used_undo) == (Undo.NOTHING, True)


@pytest.mark.parametrize(("moves", "undo"), [((1,), Undo.FREE), ((1, 0, 0, "HA"), Undo.SHOWN)])
def test_among_people_an_undo_past_a_shown_card_is_told_apart(client, moves, undo):
    game = game_at(["HA H7", "C7 C8", "D7 D8"], "S7", *moves, players=FAMILY)
    assert client(game).next().undo is undo


def test_late_foreign_and_illegal_answers_change_nothing(client):
    family = client(game := played(FAMILY, moves=0))
    host, first = family.host, family.next().revision
    with pytest.raises(IllegalMoveError):
        host.submit(0, first, 5).result()
    assert not host.submit(1, first, 0).result()
    assert host.submit(0, first, 0).result()
    assert not host.undo(first).result()
    assert host.undo(first + 1).result()
    assert not host.submit(0, first, 1).result()
    assert host.state.game == game


def test_the_answer_of_a_computer_that_was_overtaken_is_dropped(client, monkeypatch):
    thinking = Gate(monkeypatch, computers, "decide")
    solo = client(played(moves=1, schedule="down"))
    assert thinking.reached.wait(PATIENCE)
    solo.host.undo(solo.next().revision).result()
    solo.host.set_pace(Pace(turn=NEVER))
    solo.host.submit(0, solo.host.state.revision, 10).result()
    first, second = thinking.threads[0], solo.host.state
    monkeypatch.setattr(levels, "choose", lambda view, *_, **__: view.board.bids[0])
    thinking.opened.set()
    first.join(PATIENCE)
    solo.host.proceed(second.revision).result()
    while (moment := solo.next()).game.round.board.bids[1] is None:
        pass
    assert moment.game.round.board.bids[:2] == (10, 10)


@pytest.mark.parametrize("fault", [lambda *_, **__: 1 / 0, lambda *_, **__: 99])
def test_the_game_goes_on_after_a_fault_in_a_bot(client, monkeypatch, fault):
    monkeypatch.setattr(levels, "choose", fault)
    solo = client(played(moves=1))
    assert solo.until(Step.ROUND_OVER).game.round.board.bids[1:] == (0, 0)
    assert "Sibylle ran into an error" in str(solo.host.notices.get())


def test_being_stopped_is_no_fault_of_a_bot():
    def stop():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        computers.decide(played(moves=1, schedule="down").view(1), Player("Sibylle", "expert"), stop)


def test_a_computer_takes_a_seat_over_in_mid_round_and_gives_it_back(client, monkeypatch):
    monkeypatch.setattr(hotseat, "QUIET", 0)

    def stand_in(level):
        return lambda game: changes.with_player(game, 0, replace(game.lineup.players[0], stand_in=level))

    family = client(played(FAMILY, moves=0, schedule="down"))
    family.host.change(stand_in("casual"))
    while (moment := family.next()).snapshot(None).asked != 1:
        pass
    assert (moment.game.round.stand_in_moves, moment.undo) == ({0}, Undo.NOTHING)
    screen = HotSeat()
    assert screen.waits_for(moment) == 1, "Anna may still be at the screen"
    assert screen.lift(moment)
    family.host.submit(1, moment.revision, 0).result()
    assert screen.snapshot(family.host.state).view.seat == 1, "Ben plays on alone, without a curtain"
    family.host.change(stand_in(None)).result()
    assert screen.snapshot(family.host.state).view.seat is None
    family.host.change(stand_in("casual")).result()
    assert screen.snapshot(family.host.state).view.seat is None


def test_a_game_ended_early_is_over_and_can_go_on(client):
    solo = client(played(moves=7), Pace(turn=NEVER))
    before = solo.next()
    solo.host.change(changes.ended)
    assert solo.next().step is Step.GAME_OVER
    solo.host.change(changes.carried_on)
    assert ((moment := solo.next()).step, moment.cause, moment.game) == (before.step, Cause.CHANGED, before.game)


def test_a_forced_move_takes_as_long_as_a_free_one(client):
    def pause(hand):
        game = game_at(["HA H7", hand, "D7 D8"], "S7", 1, 0, 0, "HA")
        return [(moment.step, moment.pause) for moment in [client(game, Pace(turn=NEVER)).next()]]

    assert pause("H8 C7") == pause("H8 H9") == [(Step.THINK, NEVER)]


def test_a_settled_round_is_played_out_without_crediting_the_person(client):
    solo = client(game_at(["HA HK HQ", "C7 C8 C9", "D7 D8 D9"], "H7", 3, 0, 0))
    asked = solo.until(Step.PLAY)
    assert is_settled(asked.snapshot(0).view)
    solo.host.play_out(asked.revision)
    assert solo.until(*ASKED, Step.ROUND_OVER).game.round.stand_in_moves == {3, 6, 9}


def results(state, seat):
    """The points that `seat` can still end with, whatever anybody plays."""
    board = state.board
    if board.finished:
        return {board.rules.points(board.bids[seat], board.won(seat), board.cards)}
    return set().union(*(results(state.after(card), seat) for card in state.legal_moves()))


def test_a_round_is_called_settled_only_if_no_play_changes_the_points():
    rng, settled = Random(5), 0
    for _ in range(300):
        for state in states(random_round(rng, played(moves=0).lineup.rules, 3), rng):
            seat = state.board.turn
            if state.board.held(seat) <= 3 and is_settled(state.view(seat)):
                assert len(results(state, seat)) == 1
                settled += 1
    assert settled > 10
    lost = after(dealt(["HA C9 D9", "H7 C7 CA", "H8 C8 DA"], "S7", scoring="exact"), 0, 0, 0, "HA", "H7", "H8")
    assert is_settled(lost.view(0))
    assert not is_settled(replace(lost, board=replace(lost.board, bids=(2, 0, 0))).view(0))
