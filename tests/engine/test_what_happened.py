"""What tables really do: change seats, deal again, mend the scoring, give penalties and break the rules."""

import json
from dataclasses import replace
from random import Random

import pytest

from prophet_qt.bots.levels import choose
from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.engine.scoring import Formula
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame, decode, encode
from tests.evenings import blank, eventful, filled
from tests.games import FAMILY, played, states

FOUR = (*FAMILY, Player("Oma"))


def typed(rounds, players=("Anna", "Ben", "Oma"), version=3, ended=False, **rules):
    listed = [{"name": each} if isinstance(each, str) else each for each in players]
    file = {"format": "prophet-game", "version": version, "kind": "pad", "ended": ended, "players": listed}
    return decode(json.dumps(file | {"rules": rules, "rounds": rounds}).encode()).game


def by_name(game):
    sheet, names = game.scoresheet(), game.lineup.names
    return [(names[line.dealer], dict(zip(names, line.scores, strict=True))) for line in sheet.finished_lines]


def check_everything_agrees(game):
    sheet = game.scoresheet()
    assert decode(encode(SavedGame(game))).game == game
    long, wide = (list(rows(sheet, "en"))[1:] for rows in (spreadsheet.long_rows, spreadsheet.sheet_rows))
    for seat, name in enumerate(game.lineup.names):
        own = [row for row in long if row[4] == name]
        assert sum(row[7] for row in own) == sheet.totals[seat] == (own[-1][8] if own else 0)
        assert sum(row[6 + 4 * seat] or 0 for row in wide) == sheet.totals[seat]


def finish_round(game):
    return replace(game, rounds=(*game.rounds[:-1], list(states(game.round, Random(0)))[-1]))


@pytest.mark.parametrize(
    ("made", "missed", "hands", "rounds", "totals"),
    [
        (
            "when(bid == 0, when(cards >= 6, 15, 5), 10 + tricks)",
            "0",
            [6, 5],
            [{"bids": [0, 3, 2], "tricks": [0, 3, 3]}, {"bids": [0, 2, 2], "tricks": [0, 2, 3]}],
            (20, 25, 0),
        ),
        (
            "10 + tricks * tricks",
            "-5 * off * (off + 1) / 2",
            [4, 5],
            [{"bids": [0, 2, 1], "tricks": [2, 1, 1]}, {"bids": [1, 1, 2], "tricks": [4, 1, 0]}],
            (-45, 6, -4),
        ),
        (
            "20 + 10 * tricks",
            "-10 * off",
            [3],
            [{"bids": [1, 1, 0], "tricks": [1, 1, 0], "as_played": True}],
            (30, 30, 20),
        ),
    ],
)
@pytest.mark.parametrize("deck", [None, 24])
def test_families_games_are_scored_as_on_their_paper(made, missed, hands, rounds, totals, deck):
    pad = typed(rounds, deck=deck, hands=hands, scoring={"made": made, "missed": missed})
    assert pad.scoresheet().totals == totals
    check_everything_agrees(pad)


def test_a_formula_is_not_taken_for_no_points_in_a_file_marked_as_older():
    pad = typed([{"bids": [1, 0, 1], "tricks": [1, 0, 0]}], version=2, scoring={"made": "7", "missed": "-1"})
    assert pad.scoresheet().totals == (7, 7, -1)


def test_only_a_round_marked_as_played_may_break_the_rules():
    for broken, told in (
        ({"bids": [1, 1, 1], "tricks": [1, 1, 1]}, "last bid may not be 1"),
        ({"bids": [1, 1, 0], "tricks": [1, 1, 0]}, "add up to 2"),
    ):
        with pytest.raises(ProphetError, match=told):
            typed([broken], hands=[3], hook=True)
        assert typed([broken | {"as_played": True}], hands=[3], hook=True).finished
    with pytest.raises(ProphetError, match="more than the cards"):
        typed([{"bids": [1, 1, 0], "tricks": [4, 0, 0], "as_played": True}], hands=[3])


def test_points_reach_the_long_table_for_somebody_who_sits_out():
    out = {"out": [2], "bids": [0, 0, None], "tricks": [1, 1, None], "adjust": [0, 0, 5]}
    pad = typed([{"bids": [1, 1, 0], "tricks": [1, 0, 0]}, out], hands=[1, 2], version=2)
    assert list(spreadsheet.long_rows(pad.scoresheet(), "en"))[-1] == [2, 2, "Ben", None, "Oma", None, None, 5, 15]
    check_everything_agrees(pad)


def test_ending_early_keeps_the_last_penalties_and_their_reasons():
    last = {"adjust": [-20, -5, 0], "reasons": ["Peeked", None, None], "bids": [None, 1, None]}
    pad = typed([{"bids": [1, 0, 1], "tricks": [1, 0, 0]}, last], hands=[1, 2, 3])
    ended = changes.ended(pad)
    sheet = ended.scoresheet()
    assert sheet.totals == pad.scoresheet().totals == (-9, 5, 0)
    assert (sheet.standings()[0].seat, len(sheet.lines), sheet.sittings[0].reason(0)) == (1, 1, "Peeked")
    assert changes.carried_on(ended) == pad
    check_everything_agrees(pad)
    check_everything_agrees(ended)


def test_points_count_in_a_skipped_round_but_older_games_keep_their_result():
    rounds = [{"void": True, "adjust": [-5, 0, 0]}, {"bids": [1, 0, 0], "tricks": [1, 0, 0]}]
    pad = typed(rounds, hands=[1, 1])
    assert (pad.scoresheet().totals, pad.scoresheet().lines[1].scores[0].total) == ((6, 10, 10), 6)
    check_everything_agrees(pad)
    assert typed(rounds, hands=[1, 1], version=2).scoresheet().totals == (11, 10, 10)


def test_a_latecomer_gets_one_start_although_their_first_round_is_skipped():
    pad = changes.joined(filled(blank(hands=(3, 3, 3)), 1), 3, Player("Oma", start="average"))
    start = pad.scoresheet().totals[3]
    pad = pad.with_round(1, pad.tally(1), replace(pad.sitting(1), void=True))
    assert start > 0
    assert (pad.scoresheet().totals[3], pad.sitting(2).adjust) == (start, ())


@pytest.mark.parametrize("game", [played(FAMILY, moves=25), filled(blank(), 3)], ids=["played", "pad"])
def test_a_latecomer_is_in_the_standings_at_once_and_leaves_them_if_they_never_play(game):
    joined = changes.joined(game, 3, Player("Dora", start="lowest"))
    assert {each.seat: each.total for each in joined.scoresheet().standings()}[3] == min(game.scoresheet().totals)
    check_everything_agrees(joined)
    begun = finish_round(joined).dealt() if hasattr(game, "round") else joined.with_round(3, joined.tally(3))
    ended = changes.ended(begun).scoresheet()
    assert ({each.seat for each in ended.standings()}, ended.totals[3]) == ({0, 1, 2}, 0)


def test_a_penalty_stays_when_its_player_sits_out():
    pad = blank()
    pad = pad.with_round(0, pad.tally(0), Sitting(adjust=(0, -5, 0)))
    assert changes.with_player(pad, 1, Player("B", away=True)).scoresheet().totals == (0, -5, 0)


def test_seats_change_between_the_rounds_of_a_played_game():
    before = finish_round(played(FOUR, moves=30))
    game = changes.reordered(before, [0, 2, 1, 3])
    names = game.lineup.names
    assert (names, by_name(game)) == (("Anna", "Merlin", "Ben", "Oma"), by_name(before))
    assert [names[seat] for seat in game.dealt().round.board.order] == ["Ben", "Oma", "Anna", "Merlin"]
    check_everything_agrees(game)
    for moves in range(len(before.round.board.moves)):  # a round that is taken back goes on in its own order
        then, now = (changes.rewound(each, 2, moves) for each in (before, game))
        assert choose(now.view(now.round.board.turn), "casual") == choose(then.view(then.round.board.turn), "casual")
        assert now.view(None).compact().board == then.round.board
    with pytest.raises(ProphetError, match="between rounds"):
        changes.reordered(game.dealt().after(0), [0, 2, 1, 3])


def test_a_round_that_is_only_dealt_follows_the_new_seats():
    before = finish_round(played(FOUR, moves=1)).dealt()
    game = changes.reordered(before, [0, 2, 1, 3])
    assert (game.round.board.order, game.round.hand(2)) == ((2, 3, 0, 1), before.round.hand(1))


def test_a_pad_keeps_who_dealt_and_bid_last_when_seats_change():
    before = eventful()
    pad = changes.reordered(before, [3, 1, 0, 2])
    assert by_name(pad) == by_name(before)
    for index in (0, 2, 3, 4, 5):
        assert [pad.lineup.names[seat] for seat in pad.order(index)] == [
            before.lineup.names[seat] for seat in before.order(index)
        ]
    assert pad.order(6)[0] == (pad.order(5)[0] + 1) % 4
    with pytest.raises(ProphetError, match="each of them once"):
        changes.reordered(pad, [0, 1, 1, 2])


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_changes_leaves_the_finished_rounds_as_they_were(seed):
    rng, is_pad = Random(seed), seed % 2
    game = blank("ABCD", hands=(2,) * 7) if is_pad else played(FOUR, moves=0, hands=(2,) * 7)
    for number in range(6):
        game = filled(game, 1, seed) if is_pad else finish_round(game)
        before = by_name(game)
        if rng.random() < 0.5:
            game = changes.joined(game, rng.randint(0, 4), Player(f"Guest {number}", start="lowest"))
        game = changes.reordered(game, rng.sample(range(game.lineup.seats), game.lineup.seats))
        if (guest := f"Guest {number}") in game.lineup.names and (rng.random() < 0.5 or game.lineup.seats > 7):
            game = changes.removed(game, game.lineup.names.index(guest))
        for (dealer, scores), (dealer_now, scores_now) in zip(before, by_name(game), strict=True):
            assert dealer == dealer_now
            assert scores.items() <= scores_now.items()
        check_everything_agrees(game)
        game = game if is_pad else game.dealt()


def test_a_round_is_dealt_again_by_the_same_dealer():
    before = played(FAMILY, moves=20)
    game = changes.redealt(before)
    board = game.round.board
    assert (board.moves, board.dealer, board.cards) == ((), before.round.board.dealer, 3)
    assert game.rounds[:-1] == before.rounds[:-1]
    assert len({each.round.dealt for each in (before, game, changes.redealt(game))}) == 3
    check_everything_agrees(game)
    with pytest.raises(ProphetError, match="No round is under way"):
        changes.redealt(finish_round(game))


def test_dealing_again_clears_the_pad_but_not_the_penalty_for_it():
    pad = filled(blank(), 2).with_round(2, Tally((1, 0, 3)), Sitting(adjust=(-5, 0, 0), counted=(1, None, None)))
    again = changes.redealt(pad)
    assert (again.begun(2), again.scoresheet().totals) == (False, pad.scoresheet().totals)


def test_the_scoring_is_corrected_as_if_it_had_held_from_the_start():
    def evening(scoring):
        pad = changes.joined(filled(blank(hands=(4,) * 5, scoring=scoring), 2), 1, Player("Oma", start="average"))
        return filled(pad, 2)

    formula = Formula("10 + tricks", "-10 - bid")
    assert changes.rescored(evening("tens"), formula) == evening(formula)
    assert changes.rescored(played(moves=40), formula) == played(moves=40, scoring=formula)
    with pytest.raises(ProphetError, match="no whole number"):
        changes.rescored(evening("tens"), Formula("tricks / 2", "0"))


def test_a_larger_pack_makes_room_for_a_newcomer():
    pad = filled(blank("ABCD", hands=(8, 8, 7)), 1)
    larger = changes.joined(changes.with_pack(pad, 52), 4, Player("E"))
    assert (larger.lineup.hand_sizes, [line.trump_known for line in larger.scoresheet().lines]) == (
        (8, 8, 7),
        [True, False, False],
    )
