import threading
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.cards import Suit
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.rules import Rules
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.padentry import BID, TRICKS, Cell
from prophet_qt.play.padhost import PadHost
from prophet_qt.play.padsession import PadSession
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, games
from prophet_qt.storage.gamefile import SavedGame
from tests.books import finished_games, without_ids
from tests.evenings import GUESTS, blank, eventful

A, B, C = range(3)


class Scorer:
    """Works a PadHost, and waits for it after each step."""

    def __init__(self, autosave):
        self.host = PadHost(autosave)
        self.host.start().result()

    @property
    def session(self):
        return self.host.state.session

    @property
    def problem(self):
        return str(self.session.problem or self.session.entry.miscount or "")

    def type(self, keys):
        """A full stop is Enter, and < is Backspace."""
        named = {".": self.host.confirm, "<": self.host.erase}
        for request in [named[key]() if key in named else self.host.type(int(key)) for key in keys.replace(" ", "")]:
            request.result()

    def act(self, step, *values):
        self.host.act(step, *values).result()

    def choose(self, seat, column, index=None):
        self.act(PadSession.selected, self.session.round if index is None else index, Cell(seat, column))

    def change(self, operation, *values):
        self.host.change(lambda pad: operation(pad, *values)).result()

    def set_away(self, seat, away):
        self.change(changes.with_player, seat, replace(self.session.pad.lineup.players[seat], away=away))

    def undo(self, times=1):
        for _ in range(times):
            self.host.undo().result()

    def on_disk(self):
        return games.load(Book(), self.host.kept.saved.id).game


@pytest.fixture
def scorer():
    opened = []

    def scorer(pad=None, path=None, saving=True):
        saved = SavedGame(pad or blank(hook=True, max_cards=2, opener="left_of_dealer"), gamefile.now())
        opened.append(Scorer(Autosave.open(path) if path else (Autosave.fresh if saving else Autosave.nowhere)(saved)))
        return opened[-1]

    yield scorer
    for each in opened:
        each.host.close()


def test_a_plain_round_is_one_digit_for_each_bid_and_count(scorer):
    (pad := scorer()).type("110 1  2")
    assert pad.on_disk().rounds == (((0, 1, 1), (0, 1, 0)), ((None, None, 2), None))
    assert (pad.session.round, pad.session.cursor) == (1, Cell(A, BID))


def test_the_zeros_fill_themselves_and_one_undo_takes_them_back(scorer):
    (pad := scorer(blank("ABCD", hands=(3, 3)))).type("1111")
    pad.act(PadSession.with_out, A, True)
    pad.choose(C, TRICKS)
    pad.type("3")
    assert (pad.on_disk().rounds[0].tricks, pad.session.round) == ((0, 0, 3, 0), 1)
    pad.undo()
    assert (pad.session.round, pad.session.entry.tricks) == (0, (None,) * 4)


def test_the_table_insists_on_a_broken_hook_and_then_on_a_lost_trick(scorer):
    (pad := scorer(blank(hands=(3, 3), hook=True))).type("111")
    assert (pad.session.can_insist, pad.on_disk().rounds[0].bids) == (True, (1, 1, None))
    pad.act(PadSession.insisted)
    assert (pad.problem, pad.session.cursor) == ("", Cell(A, TRICKS))
    pad = scorer(pad.on_disk())
    pad.type("110")
    assert (pad.session.round, pad.session.can_insist) == (0, True)  # the hook's leave does not cover the tricks
    pad.act(PadSession.insisted)
    sheet = pad.on_disk().scoresheet()
    assert (sheet.totals, sheet.sittings[0].as_played, pad.session.round) == ((11, 11, 0), True, 1)
    pad.choose(C, TRICKS, index=0)
    assert (pad.problem, pad.session.unsaved) == ("", False)
    pad.type("1")
    assert pad.on_disk().sittings[0].as_played
    pad.choose(C, BID)
    pad.type("2")
    assert not pad.on_disk().sittings[0].as_played


def test_a_trick_too_many_is_insisted_on_in_a_correction(scorer):
    (pad := scorer(blank(hands=(2, 2)))).type("101 11")
    pad.choose(C, TRICKS, index=0)
    pad.type("1")
    assert (pad.session.can_insist, pad.on_disk().scoresheet().totals) == (True, (11, 1, 0))
    pad.act(PadSession.insisted)
    assert pad.on_disk().scoresheet().totals == (11, 1, 11)


def test_there_is_nothing_to_insist_on_later_or_beyond_the_cards(scorer):
    (pad := scorer(blank(hands=(3,), hook=True))).type("114")
    assert not pad.session.can_insist
    pad.type("1")
    pad.host.move(-1).result()
    pad.act(PadSession.insisted)
    assert pad.on_disk().rounds[0].bids == (1, 1, None)


def test_numbers_come_from_elsewhere_without_disturbing_the_form(scorer):
    pad = scorer(blank(hands=(1, 2, 2), hook=True))
    pad.act(PadSession.with_number, C, BID, 0)
    assert (pad.session.cursor, pad.session.entry.bids) == (Cell(A, BID), (None, None, 0))
    pad.type("00 1")
    pad.choose(B, BID, index=0)
    for seat in (A, B, C):
        pad.act(PadSession.with_number, seat, BID, int(seat != C))
    assert "add up to 2" in pad.problem
    pad.act(PadSession.with_number, C, BID, 0, True)
    assert (pad.session.round, pad.session.cursor, pad.on_disk().rounds[1].bids) == (0, Cell(B, BID), (1, 1, 0))
    pad.act(PadSession.with_number, A, BID, None)
    assert (pad.on_disk().rounds[1].bids, pad.on_disk().sittings[1].as_played) == ((None, 1, 0), False)


def test_points_keep_their_reasons_and_count_in_a_skipped_round(scorer):
    pad = scorer(blank(hands=(1, 2)))
    pad.act(PadSession.with_points, B, -5, " Dealt\n wrong ")
    pad.act(PadSession.with_points, B, -1, "Argued")
    pad.act(PadSession.with_points, B, -1, "x" * 200)
    assert "at most 200" in pad.problem
    pad.act(PadSession.with_void, True)
    sheet = pad.on_disk().scoresheet()
    assert (sheet.totals, sheet.sittings[0].reasons) == ((0, -6, 0), ("", "Dealt wrong; Argued", ""))


def test_the_form_follows_new_seats(scorer):
    (pad := scorer(blank(hands=(1, 2)))).type("100 1")
    pad.change(changes.reordered, [A, C, B])
    names = pad.session.pad.lineup.names
    assert ([names[seat] for seat in pad.session.order], names[pad.session.cursor.seat]) == (["C", "B", "A"], "C")


def test_cells_are_filled_in_any_order(scorer):
    pad = scorer(blank(hands=(3, 3)))
    for seat, column, number in ((C, TRICKS, "2"), (B, BID, "3"), (A, TRICKS, "1"), (C, BID, "2")):
        pad.choose(seat, column)
        pad.type(number)
    assert pad.session.cursor == Cell(A, BID)
    pad.type("1")
    assert pad.on_disk().rounds == (((1, 3, 2), (1, 0, 2)),)


def test_a_cell_that_cannot_be_filled_says_why(scorer):
    pad = scorer(eventful())
    pad.choose(A, BID, index=7)
    assert (pad.problem, pad.session.round) == ("Round 8 has not begun yet.", 6)
    pad.choose(3, BID, index=0)
    assert pad.problem == f"{GUESTS[3]} sits this round out."


@pytest.mark.parametrize("last", [A, B])
def test_the_hook_holds_for_whoever_is_written_down_last(scorer, last):
    pad = scorer(blank(hands=(3,), hook=True))
    pad.choose(last + 1, BID)
    pad.type("11")
    assert (pad.session.cursor, pad.session.forbidden_bid) == (Cell(last, BID), 1)
    pad.type("1")
    assert "add up to 3" in pad.problem
    assert (pad.session.cursor.seat, pad.session.entry.bids[last]) == (last, None)


@pytest.mark.parametrize(
    ("cards", "keys", "bids", "tricks"),
    [
        (30, "30 3. 4", (30, 3, 4), (None,) * 3),
        (20, "2. 12 0  5 14", (2, 12, 0), (5, 14, None)),
        (10, "1 3 10", (1, 3, 10), (None,) * 3),  # 13 is no bid, so the 1 needs no Enter
        (12, "0 0 0  4 1 1", (0, 0, 0), (4, 1, 1)),  # nor does it once fewer than 10 tricks are left
        (12, "1< 2", (2, None, None), (None,) * 3),
    ],
)
def test_numbers_of_two_digits(scorer, cards, keys, bids, tricks):
    (pad := scorer(blank(deck=None, hands=(cards,)))).type(keys)
    assert (pad.session.entry.bids, pad.session.entry.tricks, pad.session.first_digit) == (bids, tricks, None)


def test_a_waiting_digit_is_never_lost(scorer):
    pad = scorer(blank(deck=None, hands=(12,)))
    pad.type("1")
    pad.host.move(0, 1).result()
    assert pad.session.cursor == Cell(A, TRICKS)
    pad.type("1")
    pad.choose(C, BID)
    pad.type("1")
    pad.host.close()
    assert (pad.on_disk().rounds[0].bids, pad.on_disk().sittings[0].counted) == ((1, None, 1), (1, None, None))


def test_a_half_entered_round_survives_a_restart(scorer):
    pad = scorer(blank(hands=(3, 3)))
    pad.act(PadSession.with_dealer, B)
    pad.act(PadSession.with_trump, Suit.HEARTS)
    pad.type("120 222")
    again = scorer(pad.on_disk())
    assert (again.session.entry, again.session.order) == (pad.session.entry, (B, C, A))
    assert again.problem == "The tricks add up to 6, but the round has 3."


def test_a_number_is_saved_before_it_is_shown_and_the_caller_does_not_wait(scorer, monkeypatch):
    pad, seen, disk_is_ready, save = scorer(), [], threading.Event(), Autosave.save
    monkeypatch.setattr(Autosave, "save", lambda self: disk_is_ready.wait(30) and save(self))
    pad.host.watch(lambda state: seen.append(state.session.pad == pad.on_disk()))
    requests = [pad.host.type(digit) for digit in (1, 1, 0, 0, 0, 1, 2)]
    assert (seen, pad.session.pad.rounds) == ([], ())
    disk_is_ready.set()
    requests[-1].result()
    assert (seen, pad.session.round) == ([True] * 7, 1)


def test_an_earlier_round_is_corrected_only_once_it_adds_up(scorer):
    (pad := scorer()).type("110 1  000 2  0")
    before = pad.on_disk()
    pad.choose(B, TRICKS, index=0)
    pad.type("0")
    assert (pad.problem, pad.on_disk()) == ("The tricks add up to 0, but the round has 1.", before)
    pad.type("1")
    assert pad.on_disk().scoresheet().totals == (20, 10, 13)
    pad.type("<")
    pad.act(PadSession.turned, 60)
    assert "Round 1 stays as it was" in pad.problem
    assert (pad.session.round, pad.session.entry.bids) == (2, (0, None, None))


def test_erase_clears_the_chosen_cell_or_steps_back(scorer):
    (pad := scorer()).type("110 1  2<")
    assert len(pad.on_disk().rounds) == 1
    pad.type("<")
    assert (pad.session.round, pad.session.cursor, pad.session.entry.tricks) == (0, Cell(A, TRICKS), (0, 1, 0))
    pad.type("<<")
    assert pad.session.entry.tricks == (None, 1, None)


def test_a_finished_pad_is_in_the_history_once_and_leaves_it_on_undo(scorer):
    (pad := scorer()).type("110 1  000 2  000 1  11")
    assert (pad.session.at_standings, pad.on_disk().rounds[2].bids) == (True, (0, 0, 0))
    pad.act(PadSession.turned, -1)
    pad.type("11")
    assert [each.rounds for each in finished_games()] == [pad.session.pad.rounds]
    assert sum(pad.on_disk().rounds[2].bids) == 2
    pad.undo(3)
    assert (pad.on_disk().finished, finished_games()) == (False, [])


def test_a_pad_reopened_from_its_own_file_is_corrected_in_the_history(scorer, tmp_path):
    (pad := scorer()).type("110 100  000 200  000 100")
    pad.host.save_as(tmp_path / "ours.prophet").result()
    pad.host.close()
    (again := scorer(path=tmp_path / "ours.prophet")).act(PadSession.turned, -1)
    again.type("11")
    assert again.session.pad != pad.session.pad
    assert [each.rounds for each in finished_games()] == [again.session.pad.rounds]


def test_hand_size_dealer_points_and_a_void_round(scorer):
    pad = scorer(blank(hands=(2, 2, 2, 2)))
    pad.act(PadSession.with_cards, 15)
    pad.act(PadSession.with_points, B, -5)
    pad.type("555 555  2")
    pad.act(PadSession.with_cards, 1)
    assert pad.problem == "A bid must be from 0 to 1, not 2."
    pad.act(PadSession.with_void, True)
    pad.act(PadSession.with_dealer, A)
    pad.type("200 200")
    sheet = pad.on_disk().scoresheet()
    assert [(line.cards, line.dealer) for line in sheet.lines] == [(15, A), (2, B), (2, A), (2, B)]
    assert (sheet.totals, sheet.lineup.rules.deck) == ((27, 20, 25), None)
    pad.act(PadSession.turned_to, 1)
    pad.act(PadSession.with_void, False)
    pad.type("00 200")
    assert pad.on_disk().scoresheet().totals == (37, 32, 35)


def test_a_latecomer_who_misses_the_first_round_gets_the_start_once(scorer):
    (pad := scorer(blank(hands=(1, 1, 1)))).type("100 100")
    pad.change(changes.joined, 3, Player("D", start="lowest"))
    assert pad.session.sheet.totals == (11, 10, 10, 10)
    pad.act(PadSession.with_out, 3, True)
    pad.type("100 100  0000 1000")
    assert pad.on_disk().scoresheet().totals[3] == 20 + 10


def test_undo_takes_back_every_kind_of_step(scorer):
    pad, earlier = scorer(blank(hands=(2, 2, 2))), []
    steps = [
        *(partial(pad.type, key) for key in "11<10 110".replace(" ", "")),
        partial(pad.act, PadSession.with_cards, 5),
        partial(pad.act, PadSession.with_dealer, A),
        partial(pad.act, PadSession.with_trump, None),
        partial(pad.act, PadSession.with_points, C, 7),
        partial(pad.change, changes.joined, 0, Player("D")),
        partial(pad.act, PadSession.with_void, True),
        partial(pad.change, changes.ended),
    ]
    for step in steps:
        earlier.append(pad.session)
        step()
    for session in reversed(earlier):
        pad.undo()
        assert (pad.session, pad.on_disk()) == (session, session.pad)
    assert not pad.host.state.can_undo


@pytest.mark.parametrize("out", [frozenset(), frozenset(range(14))])
def test_a_void_round_need_not_say_who_played(scorer, out):
    players = tuple(Player(f"P{seat}", away=seat > 3) for seat in range(14))
    pad = Pad(Lineup(Rules(hands=(1, 1)), players))
    (pad := scorer(pad.with_round(0, pad.tally(0), Sitting(out, void=True)))).act(PadSession.turned, -1)
    assert 1 <= len(pad.session.order) <= 12
    pad.act(PadSession.with_void, False)
    assert pad.problem.startswith("A score pad seats 2 to 12")


def test_an_error_in_a_step_is_told_and_the_pad_goes_on(scorer):
    pad = scorer()
    assert isinstance(pad.host.act(lambda session: 1 / 0).exception(), ZeroDivisionError)
    assert "ran into an error" in str(pad.host.notices.get_nowait())
    pad.type("1")
    assert pad.on_disk().rounds[0].bids == (None, 1, None)


def test_undo_works_after_a_restart(scorer):
    pad = scorer(changes.ended(eventful()), saving=False)
    pad.undo(2)
    assert (pad.session.round, pad.session.entry.tricks.count(None)) == (5, 1)
    pad.undo(50)
    assert (pad.session.pad.rounds, pad.host.state.can_undo) == ((), False)


@pytest.mark.parametrize("seed", range(6))
def test_evenings_of_any_shape(scorer, seed):
    """A pad set up with the usual rules follows a table that deals as it likes, and where people take breaks."""
    rng = Random(seed)
    seats, rounds, totals = rng.choice((4, 9, 12)), rng.randint(5, 8), [0] * 12
    pad = scorer(blank(GUESTS[:seats], hands=(1,) * rounds), saving=False)
    wanted = []
    for _ in range(rounds):
        out = set(rng.sample(range(seats), rng.choice((0, 0, 1, 2))))
        for seat in sorted(out ^ pad.session.pad.lineup.away, key=out.__contains__):
            pad.set_away(seat, seat in out)
        cards, dealer = rng.choice((6, 9, 12, 20, 30)), rng.choice(sorted({*range(seats)} - out))
        pad.act(PadSession.with_cards, cards)
        pad.act(PadSession.with_dealer, dealer)
        order = [seat % seats for seat in range(dealer, dealer + seats) if seat % seats not in out]
        takers, bids = rng.choices(order, k=cards), [rng.randint(0, 3) for _ in order]
        up_to_last_taker = order[: max(map(order.index, takers)) + 1]
        pad.type("".join(f"{number}." for number in (*bids, *map(takers.count, up_to_last_taker))))
        for seat, bid in zip(order, bids, strict=True):
            totals[seat] += takers.count(seat) + (10 if bid == takers.count(seat) else 0)
        wanted.append((cards, dealer, out))
    sheet = gamefile.decode(gamefile.encode(pad.host.kept.saved)).game.scoresheet()
    assert [(line.cards, line.dealer, sheet.sitting(line).out) for line in sheet.lines] == wanted
    assert (sheet.totals, pad.session.at_standings) == (tuple(totals[:seats]), True)


def _random_step(pad, rng):
    session = pad.session
    seat, index = rng.randrange(session.pad.lineup.seats), rng.randrange(len(session.pad.lineup.hand_sizes))
    newcomer = Player(f"P{rng.random()}", start=rng.choice(("zero", "lowest", "average")))
    left = max(0, session.entry.cards - session.entry.sum(TRICKS))
    rare = [
        partial(pad.choose, seat, rng.choice((BID, TRICKS)), index),
        partial(pad.act, PadSession.turned, rng.choice((-1, 1))),
        partial(pad.act, PadSession.with_cards, rng.choice((1, 2, 8, 12))),
        partial(pad.act, PadSession.with_dealer, rng.choice(session.order)),
        partial(pad.act, PadSession.with_trump, rng.choice((None, *Suit))),
        partial(pad.act, PadSession.with_void, rng.random() < 0.5),
        partial(pad.act, PadSession.with_points, seat, rng.choice((-5, 5))),
        partial(pad.act, PadSession.with_out, seat, rng.random() < 0.5),
        partial(pad.set_away, seat, rng.random() < 0.5),
        partial(pad.change, changes.joined, seat, newcomer),
        partial(pad.change, changes.with_coming, rng.choices((1, 2, 3), k=rng.randrange(4))),
        partial(pad.change, rng.choice((changes.ended, changes.carried_on))),
        partial(pad.type, rng.choice("<1")),
        lambda: pad.host.move(rng.choice((-1, 1)), rng.choice((-1, 0, 1))).result(),
        pad.undo,
        partial(pad.act, PadSession.with_number, seat, rng.choice((BID, TRICKS)), rng.choice((None, 0, 1)), True),
        partial(pad.change, changes.redealt),
        partial(pad.change, changes.rescored, rng.choice(("tens", "exact"))),
        partial(pad.change, changes.reordered, rng.sample(range(seats := session.pad.lineup.seats), seats)),
    ]
    if session.can_insist and rng.random() < 0.5:
        return partial(pad.act, PadSession.insisted)
    usual = partial(pad.act, PadSession.entered, left if session.cursor.column == TRICKS else rng.randrange(2))
    return rng.choices([usual, partial(pad.act, PadSession.turned, 60), rng.choice(rare)], (6, 1, 5))[0]


@pytest.mark.parametrize("seed", [*range(7), 37])
def test_any_run_of_steps_leaves_a_pad_that_loads_and_can_be_undone(scorer, seed):
    rng = Random(seed)
    pad = scorer(start := blank(hands=(1, 10, 2, 3), hook=seed % 2 == 0), saving=False)
    for _ in range(150):
        try:
            _random_step(pad, rng)()
        except ProphetError as refusal:
            assert "{" not in str(refusal)
        session = pad.session
        assert gamefile.decode(gamefile.encode(pad.host.kept.saved)).game == session.pad
        assert session.cursor in session.cells
        assert session.correcting or not session.unsaved
    pad.undo(300)
    assert without_ids(pad.session.pad) == start
