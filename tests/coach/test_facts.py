"""Every kind of fact is found in some position, and holds there by a check that shares no code with the coach."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from prophet_qt.bots import analysis
from prophet_qt.coach._facts import failures, purposes, reading, stakes
from prophet_qt.coach._facts.argument import argue
from prophet_qt.coach._facts.contrast import Contrast, Want
from prophet_qt.coach._facts.fact import Fact, fraction, often
from prophet_qt.coach._facts.finding import Finder
from prophet_qt.coach._facts.trial import Estimate, Event
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring
from prophet_qt.lab.claims import checks
from prophet_qt.lab.claims.evidence import Evidence, Remembering
from prophet_qt.text.words import say_in
from tests.games import after, dealt

NAMES = ("Anna", "Kassandra", "Merlin", "Sibylle")
RULES = (Rules(), Rules(), Rules(hook=True, must_trump=False, scoring="penalty"), Rules(deck=52, scoring="tens"))
ONLY_TRICKS = Scoring(per_trick=5, miss_per_trick=5)
# Positions for the rarer kinds, with the totals before a last round where they matter.
STAGED = [
    (after(dealt(["HA HK SA", "H8 C7 C8", "H9 D7 D8"], "H7"), 3, 1, 0), None),
    (
        after(dealt(["SA SK CA D9", "H8 C8 H9 HT", "S7 S8 D7 D8"], "H7"), 1, 3, 0, "SA", "H8", "S7", "C8", "D7", "CA"),
        None,
    ),
    (after(dealt(["HA SK SQ C7", "D7 D8 H8 H9", "S7 S8 C8 C9"], "H7"), 1, 0, 0, "HA", "H8", "C8"), None),
    (after(dealt(["SA SK DA", "D7 D8 D9", "S7 S8 C8"], "H7", must_trump=False), 3, 1, 0, "SA", "D7", "S7"), None),
    (after(dealt(["SA SK DA", "D7 D8 D9", "S7 S8 C8"], "H7", must_trump=False), 1, 2, 0, "SA", "D7", "S7"), None),
    (after(dealt(["CJ CK CA S7 SA", "CQ H7 HQ S8 SK", "C9 D7 DT H9 HA"], "D9"), 1, 0, 3), None),
    (after(dealt(["HK HQ D7", "H8 C7 C8", "H9 S7 S8"], "H7"), 1, 1, 0), None),
    (after(dealt(["S9 D7", "S7 C7", "SA SJ"], "H7"), 0, 0, 2, "S9", "S7"), None),
    (after(dealt(["S9 D7", "S7 C7", "SA S8"], "H7"), 0, 0, 0, "S9", "S7"), None),
    (after(dealt(["S9 D7", "S7 C7", "SA SJ"], "H7"), 0, 0, 0, "S9", "S7"), None),
    (after(dealt(["SA D7", "S7 SK", "C7 C8"], "H7"), 1, 2, 0, "SA"), None),
    (after(dealt(["SA D7 D8", "S7 DK C9", "C7 C8 CT"], "H7"), 1, 3, 0, "SA", "S7", "C7", "D7"), None),
    (after(dealt(["SQ H8", "S9 H9", "SK S7"], "H7", scoring=ONLY_TRICKS), 2, 1, 0, "SQ", "S9"), None),
    (after(dealt(["CA S8 SK", "CT S7 SA", "CQ CK DK"], "H8", dealer=2), 0, 0, 0, "CK", "CA", "CT"), None),
    (after(dealt(["CA S7 HA", "C7 S9 SA", "C8 CK DK"], "H8"), 0, 0, 0, "CA", "C7", "C8"), None),
    (after(dealt(["HA HK", "D7 S7", "C7 C8"], "H7"), 2, 0, 0, "HA"), None),
    (after(dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), 1, 0, 1, "SQ", "S9"), None),
    (after(dealt(["HA HK", "S7 SK", "C7 C8"], "H7"), 1, 0, 0), None),
    (after(dealt(["ST", "D9", "CK"], "HT", dealer=2), 1, 0), (48, 48, 48)),
    (after(dealt(["HA", "C9", "H8"], "CT"), 0), None),
]


def random_positions(count):
    rng = Random(3)
    for number in range(count):
        seats, cards = 3 + number % 2, rng.choice((2, 3, 3, 4, 4, 5))
        state = Round.shuffled(RULES[number // 2 % 4], 0, 0, seats, cards, rng)
        for _ in range(rng.randrange(seats * cards - seats)):
            legal = state.legal_moves()
            state = state.after(rng.choice(legal[:3] if state.board.bidding else legal))
        yield state, tuple(rng.randrange(12) for _ in range(seats)) if number % 3 == 0 else None


def facts_of(state, totals):
    """The hint's, and all that could be said between the best move and its nearest rivals."""
    view = replace(state.view(state.board.turn), totals=totals, coming=totals and ())
    found = Remembering.of(analysis.examine(view))
    best = found.prospects[0]
    rivals = [each for each in found.prospects if not reading.are_equals(view, each.move, best.move)]
    for against in (None, *rivals[:2]):
        case = argue(view, found, best, NAMES, against)
        evidence = Evidence(view, state, found, best, case.rejected)
        yield from ((fact, evidence) for fact in case.facts)
        if against and view.board.forehead and totals:
            yield stakes.beyond_own_points(Contrast(view, found, best, against)), evidence
        if against and not view.board.bidding:
            contrast = Contrast(view, found, best, against)
            further = [failures.failure(contrast), stakes.beyond_own_points(contrast), stakes.Figures(best, against)]
            yield from ((fact, evidence) for fact in further if fact)
            yield from purposes_of(evidence)
            yield from purposes_of(replace(evidence, chosen=against, rejected=best))


def purposes_of(evidence):
    contrast = Contrast(evidence.view, evidence.analysis, evidence.chosen, evidence.rejected)
    facts = list(map(Finder(contrast).forces_trump, reading.rivals(evidence.view)))
    for want in Want:
        contrast.want = want
        facts += Finder(contrast).purposes()
    return [(fact, evidence) for fact in facts if fact]


@pytest.fixture(scope="module")
def by_kind():
    kinds = defaultdict(list)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(analysis, "_EFFORT", replace(analysis._EFFORT, reading=1500, most_deals=96, ending=10_000))
        for state, totals in (*STAGED, *random_positions(64)):
            for fact, evidence in facts_of(state, totals):
                kinds[type(fact)].append((fact, evidence))
    return kinds


def kinds_of_fact(base=Fact):
    for kind in base.__subclasses__():
        yield from kinds_of_fact(kind) if kind is purposes.Purpose else [kind]


@pytest.mark.parametrize("kind", list(kinds_of_fact()), ids=lambda kind: kind.__name__)
def test_each_kind_of_fact_is_true_wherever_it_is_found(by_kind, kind):
    assert by_kind[kind], "no position shows it: add one to STAGED"
    for fact, evidence in by_kind[kind][:12]:
        assert checks.holds(fact, evidence), (fact, evidence.view)


def test_every_sentence_is_whole_in_both_languages(by_kind):
    for found in by_kind.values():
        for fact, _ in found:
            texts = [say_in(language, fact.sentence(NAMES)) for language in ("en", "de")]
            assert texts[0] != texts[1]
            assert all(text[0].isupper() and text.endswith(".") and ". the" not in text for text in texts), texts


def test_the_check_refuses_a_wrong_frequency(by_kind):
    fact, evidence = by_kind[purposes.Sheds][0]
    assert not checks.holds(replace(fact, wins_later=replace(fact.wins_later, share=2.0)), evidence)


def test_no_purpose_is_true_of_the_card_that_it_rejects(by_kind):
    for kind in purposes.Purpose.__subclasses__():
        for fact, evidence in by_kind[kind][:4]:
            exchanged = replace(evidence, chosen=evidence.rejected, rejected=evidence.chosen)
            assert not checks.holds(replace(fact, card=fact.other, other=fact.card), exchanged), fact


def test_the_simulated_deals_are_rounds_that_the_engine_accepts(by_kind):
    for _, evidence in by_kind[purposes.Sheds][:3]:
        board = evidence.board
        for playout in evidence.analysis.playouts(evidence.chosen.move, 20):
            hands = [(*hand, *(c for s, c in board.plays if s == seat)) for seat, hand in enumerate(playout.hands)]
            state = replace(evidence.state, dealt=tuple(hands))
            for _, card in [play for trick in playout.tricks for play in trick.plays][len(board.trick.plays) :]:
                state = state.after(card)
            assert state.board.tricks[len(board.tricks) :] == playout.tricks


def test_a_frequency_is_rounded_as_a_player_would_and_never_called_certain():
    estimates = [Estimate(0, Event(0), share / 100, 100) for share in range(101)]
    assert all(abs(each.share - fraction(each)[0] / fraction(each)[1]) < 0.0501 for each in estimates)
    said = [str(often(estimates[percent])) for percent in (0, 33, 50, 66, 100)]
    assert said == ["almost never", "1 time in 3", "half the time", "2 times in 3", "almost always"]
