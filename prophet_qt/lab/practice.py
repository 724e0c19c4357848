"""The tables that the networks practise at: mixed house rules, mixed company and fresh deals."""

from dataclasses import replace

import numpy as np

from prophet_qt.bots.habits import Habit
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import SUIT_WIDTH, Floats, Ints, count, in_suit, nth_highest, rank_of, suit_of
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import NAMED_SCORINGS, SCORING_KEYS, Scoring


def random_formula(rng: np.random.Generator) -> Scoring:
    """Mostly one that a family might use, and now and then any numbers at all."""
    kind = rng.random()
    if kind < 0.3:
        return list(NAMED_SCORINGS.values())[rng.integers(len(NAMED_SCORINGS))]
    if kind > 0.85:
        sizes = (15, 6, 2, 15, 3, 12, 6, 6, 2)
        used = [(key, size) for key, size in zip(SCORING_KEYS, sizes, strict=True) if rng.random() < 0.45]
        return Scoring(**{key: int(rng.integers(-size, size + 1)) for key, size in used})

    def one_of(*numbers: int) -> int:
        return int(rng.choice(numbers))

    made = Scoring(
        bonus=one_of(0, 1, 3, 5, 5, 10, 10, 10, 20),
        per_trick=one_of(0, 1, 1, 1, 2, 2, 3, 5, 10),
        per_trick_squared=one_of(0, 0, 0, 0, 0, 1),
        zero_bonus=one_of(0, 5, 10, 20) if rng.random() < 0.2 else None,
        zero_per_card=one_of(0, 0, 0, 0, 0, 0, 1, 1, 5),
    )
    if rng.random() < 0.3:
        return replace(made, miss_per_trick=one_of(0, 1, 1))
    return replace(
        made,
        miss=one_of(0, 0, 0, -5, -10),
        per_off=one_of(0, -1, -1, -2, -3, -5, -10),
        per_off_squared=one_of(0, 0, 0, 0, -1),
    )


def random_table(rng: np.random.Generator) -> tuple[Rules, int, int]:
    """Rules, seats and hand size. The usual three-seat games get most of the practice."""
    if rng.random() < 0.5:
        strict = bool(rng.random() < 0.7)
        scoring = random_formula(rng) if rng.random() < 0.25 else "classic"
        return Rules(must_trump=strict, hook=not strict, scoring=scoring), 3, min(10, int(rng.integers(2, 12)))
    seats = int(rng.choice(np.arange(2, 9), p=[0.14, 0.2, 0.28, 0.14, 0.1, 0.07, 0.07]))
    rules = Rules(
        deck=52 if rng.random() < 0.4 else 32,
        must_trump=bool(rng.random() < 0.55),
        hook=bool(rng.random() < 0.45),
        trump="rotating" if rng.random() < 0.3 else "turned",
        scoring=random_formula(rng) if rng.random() < 0.6 else "classic",
    )
    most = rules.hand_limit(seats) if rng.random() < 0.35 else rules.largest_hand(seats)
    return rules, seats, int(rng.integers(1, most + 1))


def random_habit(rng: np.random.Generator, careful: bool) -> Habit:
    return Habit(
        optimism=rng.uniform(0.8, 1.15),
        trump_faith=rng.uniform(0.4, 1.2),
        listens=rng.uniform(0, 0.4) if careful else 0,
        plans=rng.uniform(0.2, 1) if careful else 0,
        thrift=rng.uniform(0.1, 0.6),
        doubt=rng.uniform(0.15, 0.6),
        focus=float(np.exp(rng.uniform(np.log(6), np.log(80)))),
    )


def deal(rules: Rules, seats: int, cards: int, rounds: int, rng: np.random.Generator) -> Batch:
    ranks = rules.pack_size // 4
    pack = 1 << (SUIT_WIDTH * np.arange(4)[:, None] + np.arange(ranks)).ravel()
    turns = rules.turns_a_card(seats, cards)
    keys, live = rng.random((rounds, len(pack))), np.full(rounds, pack.sum())
    if turns:
        turned = rng.integers(ranks, size=rounds)
        keys[np.arange(rounds), turned] = 2
        live ^= 1 << turned
    hands = pack[keys.argsort(axis=1)[:, : seats * cards]].reshape(rounds, seats, cards).sum(axis=2).T
    has_trump = turns or (rules.trump == "rotating" and rng.random() < 0.5)
    return Batch.start(rules, cards, has_trump, hands, live)


def any_equal(batch: Batch, moves: Ints, luck: Floats) -> Ints:
    """One of the cards that each stands for. If it were always the highest, a network would learn to read that."""
    if batch.bidding:
        return moves
    equals = in_suit(batch.equals(moves), suit_of(moves))
    return moves - rank_of(moves) + nth_highest(equals, (luck * count(equals)).astype(np.int64))
