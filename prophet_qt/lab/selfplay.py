"""Rounds of self-play under mixed house rules and against mixed company, as training samples."""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.habits import Habit
from prophet_qt.bots.network.features import Features
from prophet_qt.bots.network.policy import Network, read_scores
from prophet_qt.bots.simulation.batch import Batch, margins
from prophet_qt.bots.simulation.bits import BITS, RANKS, Floats, Ints, squeeze
from prophet_qt.bots.simulation.choices import Choices, chances, draw, ranked
from prophet_qt.engine.rules import Rules

SECRETS = 3 * 4 * RANKS
_WIDTH = RANKS + 1
_REWARD_SCALE = {"classic": 6, "exact": 7, "penalty": 8, "squares": 12, "tens": 28}
_TRACE = 0.75  # lambda of generalised advantage estimation

Samples = dict[str, np.ndarray]


@dataclass
class Company:
    """The players of a batch, and the critic that judges the learner's prospects with all hands open."""

    learner: Network
    critic: Network
    habit: Habit


def random_table(rng: np.random.Generator) -> tuple[Rules, int, int]:
    """Rules, seats and hand size. The usual three-seat games get most of the practice."""
    if rng.random() < 0.55:
        strict = bool(rng.random() < 0.6)
        return Rules(must_trump=strict, hook=not strict), 3, min(10, int(rng.integers(2, 12)))
    seats = int(rng.choice(np.arange(2, 9), p=[0.14, 0.2, 0.28, 0.14, 0.1, 0.07, 0.07]))
    rules = Rules(
        deck=52 if rng.random() < 0.4 else 32,
        must_trump=bool(rng.random() < 0.55),
        hook=bool(rng.random() < 0.45),
        trump="rotating" if rng.random() < 0.3 else "turned",
        scoring=str(rng.choice(list(_REWARD_SCALE), p=[0.48, 0.13, 0.13, 0.13, 0.13])),
    )
    most = rules.hand_limit(seats) if rng.random() < 0.35 else rules.largest_hand(seats)
    return rules, seats, int(rng.integers(1, most + 1))


def random_habit(rng: np.random.Generator) -> Habit:
    return Habit(
        optimism=rng.uniform(0.8, 1.15),
        trump_faith=rng.uniform(0.4, 1.2),
        listens=rng.uniform(0, 0.4) * (rng.random() < 0.5),
        plans=rng.uniform(0, 1) * (rng.random() < 0.6),
        thrift=rng.uniform(0.1, 0.6),
        doubt=rng.uniform(0.15, 0.6),
        focus=float(np.exp(rng.uniform(np.log(6), np.log(80)))),
    )


def deal(rules: Rules, seats: int, cards: int, rows: int, rng: np.random.Generator) -> Batch:
    ranks = rules.deck // 4
    turns = rules.turns_a_card(seats, cards)
    keys = rng.random((rows, rules.deck))
    live = np.full((rows, 4), (1 << ranks) - 1)
    if turns:
        turned = rng.integers(ranks, size=rows)
        keys[np.arange(rows), turned] = 2
        live[:, 0] ^= 1 << turned
    suit, rank = np.divmod(keys.argsort(axis=1)[:, : seats * cards].reshape(rows, seats, cards), ranks)
    hands = np.stack([((suit == each) << rank).sum(axis=2) for each in range(4)], axis=2)
    has_trump = turns or (rules.trump == "rotating" and rng.random() < 0.5)
    return Batch.start(rules, cards, has_trump, hands, live)


def _secrets(batch: Batch, order: Ints) -> Floats:
    """The next seat's cards, the previous seat's and everybody else's. Only the critic gets these."""
    rows = np.arange(len(batch))
    after, before = (batch.hands[rows, (batch.turn + step) % batch.seats] for step in (1, -1))
    rest = np.bitwise_or.reduce(batch.hands, axis=1) & ~(after | before | batch.hand())
    held = squeeze(np.stack([after, before, rest], axis=1), ranked(batch)[:, None])
    held = np.take_along_axis(held, order[:, None], axis=2)
    return BITS.take(held, axis=0).reshape(len(batch), -1).astype(np.float32)


def _padded(array: np.ndarray) -> np.ndarray:
    wide = np.zeros((*array.shape[:-1], _WIDTH), array.dtype)
    wide[..., : array.shape[-1]] = array
    return wide


def play_out(batch: Batch, company: Company, learning: np.ndarray, rng: np.random.Generator) -> list[Samples]:
    """Play to the end. `learning` marks the learner's seats, by row; each free choice of theirs is a sample."""
    steps = []
    while batch.tricks_left:
        choices = Choices.of(batch)
        columns = choices.valid.argmax(axis=1)
        free, learns = choices.free(), learning[np.arange(len(batch)), batch.turn]
        luck = rng.random(len(batch), np.float32)
        if len(rows := np.flatnonzero(free & ~learns)):
            scores = company.habit.scores(batch.take(rows), choices.take(rows))
            columns[rows] = draw(chances(scores), luck[rows])
        if len(rows := np.flatnonzero(free & learns)):
            sample = _decide(batch.take(rows), choices.take(rows), company, luck[rows])
            columns[rows] = sample["chosen"]
            steps.append((rows, batch.turn[rows], sample))
        batch.play(choices.at(columns))

    target = margins(batch.points()) / _REWARD_SCALE[batch.rules.scoring]
    for rows, seats, sample in reversed(steps):
        sample["target"] = target[rows, seats]
        target[rows, seats] = _TRACE * sample["target"] + (1 - _TRACE) * sample["value"]
    return [sample for _, _, sample in steps]


def _decide(batch: Batch, choices: Choices, company: Company, luck: Floats) -> Samples:
    features = Features.of(batch, choices)
    secrets = _secrets(batch, features.order)
    hidden, outputs = company.learner.forward(features.inputs)
    odds = chances(read_scores(outputs, features, choices))
    chosen = draw(odds, luck)
    return {
        "inputs": features.inputs,
        "secrets": secrets,
        "outputs": _padded(features.outputs.swapaxes(0, 1)),
        "valid": _padded(choices.valid),
        "chosen": chosen,
        "chance": odds[np.arange(len(batch)), chosen],
        "value": company.critic.forward(np.hstack([hidden, secrets]))[1][:, 0],
    }


def gather(learner: Network, critic: Network, wanted: int, rng: np.random.Generator) -> Samples:
    """At least `wanted` samples, from many tables."""
    parts: list[Samples] = []
    while sum(len(part["chosen"]) for part in parts) < wanted:
        rules, seats, cards = random_table(rng)
        rows = 1800 // seats
        learning = np.ones((rows, seats), bool)
        if rng.random() < 0.4:
            learning = rng.random((rows, seats)) < 0.25
            learning[np.arange(rows), rng.integers(seats, size=rows)] = True
        company = Company(learner, critic, random_habit(rng))
        parts += play_out(deal(rules, seats, cards, rows, rng), company, learning, rng)
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}
