import re
from dataclasses import replace
from inspect import getsource
from itertools import combinations
from random import Random

import pytest

from prophet_qt.bots.analysis import examine
from prophet_qt.bots.levels import choose
from prophet_qt.coach import certain, phrases
from prophet_qt.coach.hints import hint
from prophet_qt.coach.marks import Mark
from prophet_qt.coach.reasons import bids, outlook, spoiling
from prophet_qt.coach.reasons.pair import Pair
from prophet_qt.coach.trial import Trials
from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.message import Message
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring
from prophet_qt.lab.translations import uses
from prophet_qt.text import words
from prophet_qt.text.language import LANGUAGES, Reader, speaking_to
from tests.games import after, dealt, decision

NAMES = ("Anna", "Sibylle", "Merlin")
TRICKS = (Mark.SURE, Mark.LIKELY)


def given(state, names=NAMES, **standings):
    return hint(replace(state.view(state.board.turn), **standings), names)


def mentioned(message):
    return [
        each
        for value in message.values.values()
        for each in (mentioned(value) if isinstance(value, Message) else [value])
    ]


@pytest.fixture(scope="module")
def hints():
    """At each choice of some sensibly played rounds, and at a few random ones under any rules."""
    rng = Random(5)
    states = [decision(rng) for _ in range(6)]
    for cards in (1, 3, 4, 5, 6):
        state = Round.shuffled(Rules(hook=cards == 4), 0, 0, 3, cards, rng)
        while not state.board.finished:
            view = state.view(state.board.turn)
            states += [state] * certain.is_real_choice(view)
            state = state.after(choose(view, "casual") if view.legal_moves() else state.legal_moves()[0])
    return [
        (state, state.view(state.board.turn), given(state, ()))
        for state in states
        if state.view(state.board.turn).legal_moves()
    ]


def test_a_reason_names_the_move_and_holds_one_figure_at_most(hints):
    for _, view, found in hints:
        move = found.prospects[0].move
        assert set(certain.equals_of(view, move)) <= set(found.advised)
        assert sorted(each.move for each in found.prospects) == sorted(view.legal_moves())
        if certain.is_real_choice(view):
            assert move in mentioned(found.reason) or f"Bid {move}" in str(found.reason)
        assert len(re.findall(r"\d|{often}|{bid}|{count}", found.reason.template)) <= 1
    assert sum(found.is_toss_up for _, _, found in hints) <= len(hints) / 10


def test_the_marks_add_up_or_the_reason_says_so_and_equal_cards_are_marked_alike(hints):
    counted = 0
    for _, view, found in hints:
        tricks = sum(mark in TRICKS for mark in found.marks.values())
        if view.board.bidding and not view.board.forehead:
            counted += 1
            assert found.marks.keys() == set(view.hand)
            assert (tricks != found.prospects[0].move) == bool(
                re.search("marks|no trick is safe|more than your likely", str(found.reason))
            )
        elif found.marks:
            assert tricks == view.board.need(view.seat)
        assert {card for card, mark in found.marks.items() if mark is Mark.SURE} <= {
            *certain.top_trumps(view),
            *(card for card in view.hand if not view.board.bidding and certain.is_sure_now(view, card)),
        }
        for one, other in combinations(found.marks, 2):
            assert not certain.are_equals(view, one, other) or found.marks[one] is found.marks[other]
    assert counted >= 10


def test_readings_are_true_of_the_real_hands_or_say_probably_and_mostly_are(hints):
    guesses = []
    for state, _, found in hints:
        for seat, told in found.readings.items():
            for each in (each for each in told if each.cards):
                assert each.is_certain != ("probably" in str(each.words))
                assert each.holds(state.hand(seat)) or not each.is_certain
                guesses += [each.holds(state.hand(seat))] * (not each.is_certain)
    assert len(guesses) > 15
    assert sum(guesses) > 0.7 * len(guesses)


@pytest.fixture(scope="module")
def coached():
    return [use for use in uses() if use.room == "coach"]


@pytest.mark.parametrize("reader", [Reader(language, suits) for language in LANGUAGES for suits in (False, True)])
def test_no_reason_can_pass_140_characters(reader, coached):
    card, suit = Card.parse("DQ" if reader.language == "en" else "DK"), Suit.DIAMONDS
    longest = {
        "name": "W" * phrases.LONGEST_NAME,
        "bid": 13,
        "suit": suit,
        "other_suit": suit,
        "count": 12,
        "suits": phrases.either([suit] * 2),
    }
    longest |= {
        "often": phrases.often(0.9),
        "move": card,
    }
    plans = (phrases.winners([card, Card.parse(other)], Suit.CLUBS) for other in ("CA", "HK"))

    def said(use):
        return words.say(Message(use.text, **{key: longest.get(key, card) for key in use.values}))

    def longest_part(function):
        return max((said(use) for use in coached if f'"{use.text}"' in getsource(function)), key=len)

    with speaking_to(reader):
        longest["cards"] = max(map(words.say, plans), key=len)
        longest["how"] = max(map(longest_part, (spoiling._overfeeds, spoiling._starves)), key=len)
        thens = (outlook._way_out, outlook._next_lead)
        longest["then"] = max(map(longest_part, thens), key=len)
        longest["way"] = longest_part(bids._Hand._one_more)
        assert [said(use) for use in coached if len(said(use)) > 140 and not use.text.startswith("An idea")] == []


def test_bids_tell_of_trumps_so_two_aces_are_not_counted():
    found = given(after(dealt(["HA SA", "C7 D9", "CJ H9"], "C8", dealer=1), 1, 1))
    assert found.advised == (0,)
    assert "the others' bids tell of trumps" in str(found.reason)
    assert set(found.marks.values()) == {Mark.DANGER}
    assert [str(found.notes[seat]) for seat in (1, 2)] == ["probably holds a trump"] * 2


def test_the_table_is_read_from_the_play():
    state = after(dealt(["SA S7 D7 D8", "C8 C9 H8 D9", "S8 C7 CT DT"], "H7"), 1, 1, 0, "SA", "H8", "S8", "C8", "CT")
    notes = {seat: str(note) for seat, note in given(state).notes.items()}
    assert notes[1].startswith("has no spades")
    assert notes[2].endswith("wants no trick")


def test_a_spare_winner_is_shed_and_the_plan_is_marked():
    state = dealt(["CT DT DK HA S7 S9", "C7 D8 D9 H7 SJ SK", "DA HJ S8 ST SQ SA"], "CA", dealer=1)
    found = given(after(state, 1, 2, 2, "SK", "SA", "S9", "DA"))
    assert str(found.reason).startswith("Get rid of DK, which could win one too many")
    assert found.marks[Card.parse("DK")] is Mark.DANGER


def test_the_safe_card_is_advised_and_a_far_worse_one_is_no_toss_up():
    found = given(
        after(dealt(["C9 CA ST SA", "DT H9 HQ HA", "C8 CQ D7 HJ"], "S7", dealer=2), 1, 3, 1, "HJ", "ST", "H9")
    )
    assert (list(map(str, found.advised)), found.is_toss_up) == (["C9"], False)


def test_a_lost_bid_is_advised_to_spoil_and_told_how():
    state = after(dealt(["HA HQ C7", "H8 CA S9", "HK C9 S8"], "H7", dealer=1), 2, 0, 3, "CA", "C9", "C7", "H8", "HK")
    assert (
        str(given(state).reason)
        == "Your bid is lost, so spoil one: play HQ to push this trick on Merlin, who wants no more."
    )


def test_no_discard_is_promised_to_a_hand_that_would_have_to_trump():
    hands = ["CA D7 H7 H8 H9 HA SQ", "C7 C8 D8 D9 HT S7 S8", "C9 CT DT HJ HQ S9 ST", "CJ CQ DQ DK HK SJ SK"]
    view = after(dealt(hands, "DJ"), 1, 2, 1, 2).view(0)
    pair = Pair(view, Trials(view, examine(view)), Card.parse("CA"), Card.parse("SQ"), NAMES)
    assert "throw" not in str(outlook.what_next(pair))


def test_one_higher_card_is_not_spoken_of_as_several():
    hands = ["C8 CA DQ H8 HK SA", "C7 C9 D7 D8 H7 S7", "CT D9 DT DA H9 S8"]
    said = str(given(after(dealt(hands, "DK", dealer=1), 2, 3)).reason)
    assert "do not count DQ" in said
    assert not re.search("higher (trumps|ones)", said)


def test_a_hand_of_one_suit_is_not_told_to_lead_another():
    assert "another suit" not in str(given(dealt(["CJ CK", "D7 H8", "D9 HT"], "S9")).reason)


def test_only_high_cards_are_called_top():
    for codes, is_top in (("HA HQ", True), ("HA H8", False), ("SA SK", True), ("SA S7", False), ("SA D8", False)):
        assert ("top" in str(phrases.winners(list(map(Card.parse, codes.split())), Suit.HEARTS))) == is_top


def test_a_plan_does_not_count_on_a_card_that_may_be_the_one_played():
    view = after(dealt(["DK DA S7", "D7 D8 C8", "D9 DT C9"], "DQ"), 2, 0, 1).view(0)
    pair = Pair(view, Trials(view, examine(view)), Card.parse("DK"), Card.parse("S7"), NAMES)
    assert (str(pair.high), str(pair.plan)) == ("DA", "another of your trumps")


def test_equal_cards_are_all_lit():
    found = given(after(dealt(["SQ D7", "S9 D8", "S8 S7"], "H7"), 1, 0, 0, "SQ", "S9"))
    assert (list(map(str, found.advised)), found.marks) == (["S7", "S8"], {})


def test_the_only_bid_that_can_win_the_game_is_advised_as_a_risk():
    state = after(dealt(["ST", "D9", "CK"], "HT", dealer=2), 1, 0)
    assert given(state).advised == (0,)
    assert str(given(state, totals=(48, 48, 48), coming=()).reason).startswith("Risk a bid of 1")


def test_a_forehead_bid_draws_the_inference_and_names_follow_the_seats():
    found = given(after(dealt(["", "HA", "", "C9", "H8"], "CT", dealer=1), 0), ("Out", "Anna", "Away", "Ben", "Cleo"))
    assert str(found.reason) == "Bid 1: Anna leads and still expects no trick, and so probably sees a trump on you."
    assert {seat: str(note) for seat, note in found.notes.items()} == {1: "probably sees a trump on you"}


def test_where_only_tricks_score_the_coach_gives_up_the_bid_and_says_so():
    state = dealt(["SQ H8", "S9 H9", "SK S7"], "H7", scoring=Scoring(per_trick=5, miss_per_trick=5))
    said = str(given(after(state, 2, 1, 0, "SQ", "S9")).reason)
    assert said == "Forget the bid: every trick still scores, so go for this one with SK."


def test_a_long_name_is_cut():
    assert "Onkel Jürge… leads" in str(
        given(after(dealt(["HA", "C9", "H8"], "CT"), 0), ("Onkel Jürgen aus Ulm", "B", "C")).reason
    )
