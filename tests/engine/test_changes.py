from dataclasses import replace
from random import Random

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player, name_key
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally
from tests.evenings import GUESTS, blank, filled
from tests.games import FAMILY, played


def finish_round(game, seed=0):
    rng = Random(seed)
    while not game.round.board.finished:
        game = game.after(rng.choice(game.round.legal_moves()))
    return game


def changed(game, seat, **values):
    return changes.with_player(game, seat, replace(game.lineup.players[seat], **values))


def test_an_evening_with_a_latecomer_a_void_round_and_a_penalty():
    rules = Rules.from_mapping(
        {"deck": None, "hands": [10, 9, 9, 10], "scoring": {"bonus": 5, "per_trick": 1, "per_off": -1}}
    )
    pad = Pad(Lineup(rules, tuple(map(Player, "ABCD"))))
    pad = pad.with_round(0, Tally((4, 3, 2, None), (4, 3, 3, 0)), Sitting(out=frozenset({3})))
    pad = pad.with_round(1, pad.tally(1), Sitting(void=True))
    pad = pad.with_round(2, Tally((2, 0, 5, 2), (2, 0, 3, 4)), Sitting(dealer=3, adjust=(0, -5, 0, 10)))
    assert [line.dealer for line in pad.scoresheet().lines] == [0, 1, 3, 0]
    sheet = changes.ended(pad).scoresheet()
    assert (sheet.totals, len(sheet.lines), sheet.lines[0].scores[3]) == ((16, 8, -3, 8), 3, None)


@pytest.mark.parametrize("start", ["zero", "lowest", "average"])
def test_a_latecomer_plays_from_the_next_round_and_the_hands_shrink(start):
    before = played(FAMILY, moves=40)
    game = changes.joined(before, 1, Player("Oma", start=start))
    assert game.lineup.names == ("Anna", "Oma", "Ben", "Merlin")
    assert [game.round.hand(seat) for seat in (0, 2, 3)] == [before.round.hand(seat) for seat in range(3)]
    assert game.view(1).hand == ()
    assert game.lineup.hand_sizes == tuple(min(cards, 7) for cards in before.lineup.hand_sizes)
    game = finish_round(game)
    totals = list(finish_round(before).scoresheet().totals)
    points = {"zero": 0, "lowest": min(totals), "average": round(sum(totals) / 3)}[start]
    assert game.scoresheet().totals == (totals[0], points, *totals[1:])
    game = game.dealt()
    assert (game.round.board.playing, game.view(0).totals[1]) == ((0, 1, 2, 3), points)
    assert game.scoresheet().totals[1] == points  # once, also while their first round is under way
    assert finish_round(game).dealt().round.adjust == ()


def test_the_deal_passes_over_whoever_sits_out():
    game = finish_round(changed(played(FAMILY, moves=1), 1, away=True)).dealt()
    assert (game.round.board.dealer, game.round.board.order) == (2, (2, 0))
    game = finish_round(changed(game, 1, away=False))
    assert (len(game.round.board.plays), game.scoresheet().lines[1].scores[1]) == (4, None)
    assert game.dealt().round.board.order == (0, 1, 2)


def test_a_compact_view_offers_the_same_moves():
    game, rng = finish_round(changed(played(FAMILY, moves=9, hook=True), 0, away=True)).dealt(), Random(1)
    while not (board := game.round.board).finished:
        view = game.view(board.turn)
        compact = view.compact()
        assert (compact.board.seats, compact.seat, compact.to_move) == (2, board.turn - 1, True)
        assert (compact.legal_moves(), compact.absent_totals) == (view.legal_moves(), view.totals[:1])
        game = game.after(rng.choice(view.legal_moves()))


def test_a_stand_in_s_moves_are_marked_and_rewound():
    game = finish_round(changed(played(FAMILY, moves=1), 0, stand_in="casual"))
    assert game.round.stand_in_moves == {3}
    assert game.rewound(0, 3).round.stand_in_moves == set()


def test_an_early_end_counts_finished_rounds_and_can_be_taken_back():
    game = played(moves=20)
    ended = changes.ended(game)
    assert (ended.finished, len(ended.scoresheet().lines)) == (True, 2)
    assert changes.carried_on(ended) == game
    with pytest.raises(ProphetError, match="No round is finished"):
        changes.ended(played(moves=2))


def test_a_game_is_shortened_and_extended():
    game = finish_round(changes.with_coming(played(moves=7), []))
    assert game.finished
    assert changes.with_coming(game, [5]).dealt().round.board.cards == 5
    with pytest.raises(ProphetError, match="1 to 10 cards each, not 11"):
        changes.with_coming(game, [11])


def test_a_round_dealt_again_shrinks_for_a_latecomer():
    game = changes.joined(finish_round(played(moves=0, hands=(2, 10, 3))).dealt(), 3, Player("Oma"))
    assert changes.rewound(game, 0, 0).lineup.hand_sizes == (2, 7, 3)


def test_a_table_that_could_not_go_on_is_refused():
    game = changed(played(FAMILY, moves=1), 0, away=True)
    with pytest.raises(ProphetError, match="At least two"):
        changed(game, 1, away=True)
    with pytest.raises(ProphetError, match="already a player"):
        changed(game, 1, name="anna")


def test_on_a_pad_a_round_without_a_bid_is_seated_anew():
    pad = Pad(Lineup(Rules(), FAMILY)).with_round(0, Tally((1, 0, 1), (1, 0, 0)))
    pad = pad.with_round(1, pad.tally(1), Sitting(dealer=2, adjust=(-5, 0, 0)))
    pad = changes.joined(pad, 0, Player("Oma", start="average"))
    assert pad.sittings == (Sitting(out=frozenset({0})), Sitting(dealer=3, adjust=(7, -5, 0, 0)))


def test_spellings_of_one_name():
    assert len({name_key(name) for name in ("José Ana", "JOSE\u0301  ana ", "josé Ana")}) == 1


def test_whoever_never_played_has_no_place():
    pad = Pad(Lineup(Rules(scoring="penalty"), FAMILY[:2])).with_round(0, Tally((0, 1), (1, 0)))
    assert changes.ended(changes.joined(pad, 0, Player("Oma"))).scoresheet().standings() == [(1, 1, -1), (1, 2, -1)]


def test_hands_that_use_the_whole_pack_survive_a_break():
    pad = filled(blank("ABCD", max_cards=8), 1)
    assert changed(changed(pad, 0, away=True), 0, away=False).lineup == pad.lineup


def test_hands_shrink_when_a_return_makes_the_table_larger_than_it_was():
    pad = changes.joined(changed(filled(blank(), 1), 0, away=True), 3, Player("D"))
    assert (max(pad.lineup.hand_sizes), max(changed(pad, 0, away=False).lineup.hand_sizes)) == (10, 7)


def test_the_limits_of_a_table_hold_in_the_last_round_too():
    with pytest.raises(ProphetError, match="no round left to join"):
        changes.joined(played(moves=1, hands=(1,)), 0, Player("Oma"))
    with pytest.raises(ProphetError, match="At least two"):
        changed(played(FAMILY[:2], moves=1, hands=(1,)), 0, away=True)
    with pytest.raises(ProphetError, match="full: 8"):
        changes.joined(played(map(Player, GUESTS[:8]), moves=1), 0, Player("Opa"))
    with pytest.raises(ProphetError, match="full: 12"):
        changes.joined(blank(GUESTS, deck=None), 0, Player("Opa"))
    with pytest.raises(ProphetError, match="seat must be from 0 to 3"):
        changes.joined(blank(), 4, Player("Opa"))
    for hands in ([], [1] * 61):
        with pytest.raises(ProphetError, match="1 to 60 rounds"):
            changes.with_coming(blank(), hands)


def test_a_count_of_tricks_begins_a_pad_s_round():
    pad = blank().with_round(0, Tally((None,) * 3), Sitting(counted=(1, None, None)))
    assert changes.joined(pad, 3, Player("D")).sittings == (Sitting(frozenset({3}), counted=(1, None, None, None)),)


def test_renaming_leaves_a_waiting_round_as_it_was_seated():
    pad = blank().with_round(0, Tally((None,) * 3), Sitting(out=frozenset({2})))
    assert changed(pad, 0, name="Z").sittings == pad.sittings


def test_correcting_a_dealer_leaves_the_later_rounds_theirs():
    pad = filled(blank(), 3)
    pad = pad.with_round(0, pad.tally(0), Sitting(dealer=1))
    assert [line.dealer for line in pad.scoresheet().lines[:4]] == [1, 1, 2, 0]


@pytest.mark.parametrize(
    ("index", "bids", "sitting", "cause"),
    [
        (-1, (0, 0, 0), Sitting(), "no round 0"),
        (0, (0, 0), Sitting(), "needs 3 entries, not 2"),
        (0, (0, 0, 0), Sitting(adjust=(5,)), "needs 3 entries, not 1"),
        (0, (0, 0, 0), Sitting(counted=(2, None, None)), "2 is more than the cards"),
        (0, (0, 0, 0), Sitting(counted=(-1, None, None)), "fewer than 0"),
        (0, (None, 0, 0), Sitting(frozenset({0}), counted=(1, None, None)), "sits out has no bid and no tricks"),
    ],
)
def test_a_pad_refuses_a_round_that_cannot_be(index, bids, sitting, cause):
    with pytest.raises(ProphetError, match=cause):
        blank().with_round(index, Tally(bids), sitting)


@pytest.mark.parametrize("seat", [0, 1, 3])
@pytest.mark.parametrize("game", [played(FAMILY, moves=8), filled(blank(), 2)], ids=["game", "pad"])
def test_a_mistaken_join_is_taken_back_whole(game, seat):
    crowded = changes.joined(game, seat, Player("Oma"))
    assert max(crowded.lineup.hand_sizes) == 7
    after = changes.removed(crowded, seat)
    assert [after.lineup.avatar(each) for each in range(3)] == [0, 1, 2]
    assert replace(after, lineup=replace(after.lineup, players=game.lineup.players)) == game


def test_a_family_s_own_hands_stay_when_a_join_is_taken_back():
    crowded = changes.joined(filled(blank(hands=(2, 10, 3)), 1), 3, Player("Oma"))
    assert changes.removed(crowded, 3).lineup.hand_sizes == (2, 7, 3)


def test_whoever_has_played_cannot_be_removed():
    with pytest.raises(ProphetError, match="Oma has already played"):
        changes.removed(filled(changes.joined(filled(blank(), 1), 3, Player("Oma")), 1), 3)


def test_the_first_dealer_of_an_empty_pad_can_be_removed():
    pad = blank("ABCD")
    pad = pad.with_round(0, pad.tally(0), Sitting(dealer=0))
    assert changes.removed(pad, 0).order(0) == (0, 1, 2)
