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
from prophet_qt.play.holders import SCREEN
from prophet_qt.play.hotseat import HotSeat
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Cause, Step, Undo
from prophet_qt.storage.book import Book, games
from tests.books import without_ids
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
    """Every snapshot, with the people's answers given after each has been looked at."""
    while (snapshot := client.next()).step is not Step.GAME_OVER:
        yield snapshot
        if snapshot.asked is not None:
            move = rng.choice(snapshot.view.legal_moves())
            assert client.host.submit(snapshot.revision, move).result()
        elif snapshot.step in (Step.LOOK, Step.ROUND_OVER):
            assert client.host.proceed(snapshot.revision).result()


def test_the_host_needs_no_qt():
    program = "import sys, prophet_qt.play.host, prophet_qt.play.hotseat; assert 'PySide6' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True, cwd=FIXTURES.parents[1])


def test_every_move_is_on_disk_before_anybody_is_told(client):
    solo, told = client(played(moves=0, max_cards=3)), []

    def check(snapshot):
        on_disk = games.load(Book(), solo.host.kept.saved.id).game
        told.append(on_disk.round.board.moves == snapshot.view.board.moves)

    solo.host.watch(check)
    assert all(HotSeat().shown(snapshot).view.seat == 0 for snapshot in whole_game(solo, Random(1)))
    assert (len(told) > 50, all(told)) == (True, True)


def test_a_slow_disk_holds_up_the_news_but_not_the_caller(client, monkeypatch):
    solo = client(played(moves=0))
    asked, disk = solo.until(Step.BID), Gate(monkeypatch, Autosave, "change")
    made = solo.host.submit(asked.revision, 1)
    assert disk.reached.wait(PATIENCE)
    assert (made.done(), solo.host.state) == (False, asked)
    disk.opened.set()
    assert solo.next().view.board.bids[0] == 1


def test_pass_and_play_shows_a_hand_only_between_lifting_the_curtain_and_moving(client, monkeypatch):
    monkeypatch.setattr(hotseat, "QUIET", 0)
    screen, curtains = HotSeat(), 0
    for snapshot in whole_game(client(played(FAMILY, moves=0, max_cards=4)), Random(2)):
        view = screen.shown(snapshot).view
        assert (view.seat, view.hand, view.foreheads) == (None, (), ())
        if (seat := screen.waits_for(snapshot)) is not None:
            assert view.board.bidding or view.board.held(seat) > 1  # the last card is no secret
            assert screen.lift(snapshot)
            assert screen.shown(snapshot).view.seat == seat == view.board.turn
            curtains += 1
    assert curtains == 2 * 7 + 2 * (1 + 2 + 3 + 2 + 1)


def test_only_a_press_after_a_quiet_second_lifts_the_curtain(client, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(hotseat, "monotonic", lambda: now[0])
    snapshot, screen = client(played(FAMILY, moves=0)).next(), HotSeat()

    def press(after):
        now[0] += after
        screen.press()
        return screen.lift(snapshot)

    assert [press(after=0.9) for _ in range(5)] == [False] * 5
    now[0] += 0.9
    screen.stir()
    assert (press(after=0.9), press(after=1.01)) == (False, True)


def test_a_forehead_round_is_watched_together_and_judged_last(client):
    snapshots = list(whole_game(client(played(FAMILY, moves=0, hands=(1, 2))), Random(1)))
    start = [snapshot.step for snapshot in snapshots].index(Step.LOOK)
    shown = [
        (snapshot.step, len(snapshot.view.board.plays), snapshot.trick_lies, any(snapshot.sheet.totals))
        for snapshot in snapshots[start : start + 6]
    ]
    assert shown == [
        (Step.LOOK, 0, False, False),
        *((Step.FORCED, cards, False, False) for cards in range(3)),
        (Step.TURN_OVER, 3, False, False),
        (Step.TRICK, 3, True, True),
    ]


KNOWN = tuple(replace(player, id=player.name.lower()) for player in FAMILY)


def test_a_client_sees_and_plays_only_the_seat_that_it_holds(client):
    family = client(played(KNOWN, moves=0, hands=(3,)))
    host, hands = family.host, family.game.round.dealt
    for player, phone in zip(KNOWN, ("first", "second", "greedy"), strict=True):
        host.hand_over(player.id, phone).result()
    seen = {each: set(host.seen_by(each).view.hand) for each in ("first", "second", "greedy", "stranger", SCREEN)}
    assert seen == {"first": set(hands[0]), "second": set(hands[1]), "greedy": set(), "stranger": set(), SCREEN: set()}
    assert HotSeat().waits_for(host.state) is None
    moved = [host.submit(host.state.revision, 0, each).result() for each in ("second", "greedy", SCREEN, "first")]
    assert moved == [False, False, False, True]


def test_a_phone_follows_its_person_and_not_a_name_or_a_seat(client):
    host = client(played(KNOWN, moves=0, hands=(3, 2))).host
    host.hand_over("anna", "phone").result()
    hand = host.seen_by("phone").view.hand
    host.change(lambda game: changes.with_player(game, 0, replace(KNOWN[0], name="Anna M.")))
    host.change(lambda game: changes.joined(game, 0, Player("Anna", id="another"))).result()
    assert (host.seen_by("phone").seat, host.seen_by("phone").view.hand, host.state.phones) == (1, hand, {1: False})
    host.change(lambda game: changes.with_player(game, 1, Player("Oma", id="oma"))).result()
    assert (host.seen_by("phone").seat, host.state.phones) == (None, {})


def test_an_error_for_one_client_stops_no_other_and_is_told(client, caplog):
    family, later = client(played(FAMILY, moves=0)), []
    first = family.next()
    family.host.watch(lambda _: 1 / 0, "phone")
    family.host.watch(later.append)
    assert family.host.submit(first.revision, 0).result()
    assert later[-1].view.board.bids[0] == 0
    assert "ran into an error" in str(family.host.notices.get_nowait()) and "ZeroDivisionError" in caplog.text


def test_undo_goes_back_to_the_last_real_decision(client):
    solo, decided = client(played(SOLO, moves=0, max_cards=4)), []
    for snapshot in whole_game(solo, Random(3)):
        if snapshot.number == 6 and snapshot.step is Step.BID:
            break
        if snapshot.step in ASKED and len(snapshot.view.legal_moves()) > 1:
            decided.append(solo.game)
    for game in reversed(decided):
        assert solo.host.state.undo is Undo.FREE
        assert solo.host.undo(solo.host.state.revision).result()
        assert solo.host.kept.saved.game == game
    assert (solo.host.state.undo, solo.host.kept.saved.used_undo) == (Undo.NOTHING, True)


@pytest.mark.parametrize(("moves", "undo"), [((1,), Undo.FREE), ((1, 0, 0, "HA"), Undo.SHOWN)])
def test_among_people_an_undo_past_a_shown_card_is_told_apart(client, moves, undo):
    game = game_at(["HA H7", "C7 C8", "D7 D8"], "S7", *moves, players=FAMILY)
    assert client(game).next().undo is undo


def test_late_foreign_and_illegal_answers_change_nothing(client):
    family = client(game := played(FAMILY, moves=0))
    host, first = family.host, family.next().revision
    with pytest.raises(IllegalMoveError):
        host.submit(first, 5).result()
    assert not host.submit(first, 0, "a phone").result()
    assert host.submit(first, 0).result()
    assert not host.undo(first).result()
    assert host.undo(first + 1).result()
    assert not host.submit(first, 1).result()
    assert without_ids(host.kept.saved.game) == game


def test_the_answer_of_a_computer_that_was_overtaken_is_dropped(client, monkeypatch):
    thinking = Gate(monkeypatch, computers, "decide")
    solo = client(played(moves=1, schedule="down"))
    assert thinking.reached.wait(PATIENCE)
    solo.host.undo(solo.next().revision).result()
    solo.host.set_pace(Pace(turn=NEVER))
    solo.host.submit(solo.host.state.revision, 10).result()
    first, second = thinking.threads[0], solo.host.state
    monkeypatch.setattr(levels, "choose", lambda view, *_, **__: view.board.bids[0])
    thinking.opened.set()
    first.join(PATIENCE)
    solo.host.proceed(second.revision).result()
    while (snapshot := solo.next()).view.board.bids[1] is None:
        pass
    assert snapshot.view.board.bids[:2] == (10, 10)


@pytest.mark.parametrize("fault", [lambda *_, **__: 1 / 0, lambda *_, **__: 99])
def test_the_game_goes_on_after_a_fault_in_a_bot(client, monkeypatch, fault):
    monkeypatch.setattr(levels, "choose", fault)
    solo = client(played(moves=1))
    assert solo.until(Step.ROUND_OVER).view.board.bids[1:] == (0, 0)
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
    while (snapshot := family.next()).asked != 1:
        pass
    assert (family.game.round.stand_in_moves, snapshot.undo) == ({0}, Undo.NOTHING)
    screen = HotSeat()
    assert screen.waits_for(snapshot) == 1, "Anna may still be at the screen"
    assert screen.lift(snapshot)
    family.host.submit(snapshot.revision, 0).result()
    assert screen.shown(family.host.state).view.seat == 1, "Ben plays on alone, without a curtain"
    family.host.change(stand_in(None)).result()
    assert screen.shown(family.host.state).view.seat is None
    family.host.change(stand_in("casual")).result()
    assert screen.shown(family.host.state).view.seat is None


def test_a_game_ended_early_is_over_and_can_go_on(client):
    solo = client(played(moves=7), Pace(turn=NEVER))
    before = solo.next()
    solo.host.change(changes.ended)
    assert solo.next().step is Step.GAME_OVER
    solo.host.change(changes.carried_on)
    assert ((snapshot := solo.next()).step, snapshot.cause, snapshot.view) == (before.step, Cause.CHANGED, before.view)


def test_a_forced_move_takes_as_long_as_a_free_one(client):
    def pause(hand):
        game = game_at(["HA H7", hand, "D7 D8"], "S7", 1, 0, 0, "HA")
        return [(snapshot.step, snapshot.pause) for snapshot in [client(game, Pace(turn=NEVER)).next()]]

    assert pause("H8 C7") == pause("H8 H9") == [(Step.THINK, NEVER)]


def test_a_settled_round_is_played_out_without_crediting_the_person(client):
    solo = client(game_at(["HA HK HQ", "C7 C8 C9", "D7 D8 D9"], "H7", 3, 0, 0))
    asked = solo.until(Step.PLAY)
    assert is_settled(asked.view)
    solo.host.play_out(asked.revision)
    solo.until(*ASKED, Step.ROUND_OVER)
    assert solo.game.round.stand_in_moves == {3, 6, 9}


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
