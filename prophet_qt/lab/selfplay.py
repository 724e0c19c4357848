"""Rounds of self-play under mixed house rules and against mixed company, as training samples."""

from dataclasses import dataclass, replace

import numpy as np

from prophet_qt.bots.habits import Habit
from prophet_qt.bots.network.layers import Layers, Question
from prophet_qt.bots.network.outputs import outputs_in_use
from prophet_qt.bots.network.policy import Head
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import RANKS, SUIT_WIDTH, Bools, Floats, Ints, in_suit, spread_out, squeeze
from prophet_qt.bots.simulation.choices import Choices, chances, draw
from prophet_qt.bots.simulation.payoffs import margins, stake
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import NAMED_SCORINGS, SCORING_KEYS, Scoring

SECRETS = 3 * 4 * RANKS
_MOST_CHOICES = RANKS + 1
_TRACE = 0.75  # lambda of generalised advantage estimation

Samples = dict[str, np.ndarray]  # the samples are the first axis of each


@dataclass
class Company:
    """The players of a batch, and the critic that judges the learner's prospects with all hands open."""

    learner: Layers
    critic: Layers
    habit: Habit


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


def _secrets(batch: Batch, order: Ints) -> Floats:
    """The next seat's cards, the previous seat's and everybody else's. Only the critic gets these."""
    after, before = (batch.hands.take(batch.at((batch.turn + step) % batch.seats)) for step in (1, -1))
    rest = np.bitwise_or.reduce(batch.hands) & ~(after | before | batch.hand())
    held = squeeze(in_suit(np.stack([after, before, rest])[:, None], order), in_suit(batch.ranked(), order))
    return spread_out(held).reshape(SECRETS, -1).astype(np.float32)


def _by_sample(array: np.ndarray) -> np.ndarray:
    """Turns (…, choice, round) into (round, …, choice), with room for the most choices that there can be."""
    wide = np.zeros((array.shape[-1], *array.shape[:-2], _MOST_CHOICES), array.dtype)
    wide[..., : array.shape[-2]] = np.moveaxis(array, -1, 0)
    return wide


def _asked(question: Question) -> Samples:
    return {
        "inputs": question.features.inputs(),
        "outputs": _by_sample(question.outputs + outputs_in_use(question.bidding).start),
        "valid": _by_sample(question.valid),
    }


def play_out(batch: Batch, company: Company, learning: Bools, rng: np.random.Generator) -> list[Samples]:
    """Play to the end. `learning` marks the learner's seats, by seat and round; each choice of theirs is a sample."""
    steps = []
    while batch.tricks_left:
        choices = Choices.of(batch)
        places, free, learns = choices.first(), choices.counts() > 1, learning.take(batch.at(batch.turn))
        luck = rng.random(len(batch), np.float32)
        if len(rounds := np.flatnonzero(free & ~learns)):
            scores = company.habit.scores(batch.take(rounds), choices.take(rounds))
            places[rounds] = draw(chances(scores), luck[rounds])
        if len(rounds := np.flatnonzero(free & learns)):
            sample = _decide(batch.take(rounds), choices.take(rounds), company, luck[rounds])
            places[rounds] = sample["chosen"]
            steps.append((batch.turn[rounds], rounds, sample))
        batch.play(choices.at(places))

    target = 2 * margins(batch.points()) / stake(batch.rules.formula, batch.cards)
    for seats, rounds, sample in reversed(steps):
        sample["target"] = np.clip(target[seats, rounds], -6, 6)  # a freak formula must not drown out the others
        target[seats, rounds] = _TRACE * sample["target"] + (1 - _TRACE) * sample["value"]
    return [sample for _, _, sample in steps]


def _decide(batch: Batch, choices: Choices, company: Company, luck: Floats) -> Samples:
    question = Question.of(batch, choices)
    secrets, hidden = _secrets(batch, question.features.order).T, company.learner.hidden(question.features)
    odds = chances(company.learner.read(hidden, question))
    chosen = draw(odds, luck)
    units = np.vstack([hidden, secrets.T]).T
    for weights, bias in company.critic.layers[:-1]:
        units = np.maximum(units @ weights + bias, 0)
    weights, bias = company.critic.layers[-1]
    value = (units @ weights + bias)[:, 0]
    chance = odds[chosen, np.arange(len(batch))]
    return _asked(question) | {
        "secrets": secrets.astype(bool, order="C"),
        "chosen": chosen,
        "chance": chance,
        "value": value,
    }


def _joined(parts: list[Samples]) -> Samples:
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}


def gather(learner: Layers, critic: Layers, wanted: int, rng: np.random.Generator) -> Samples:
    """At least `wanted` of the learner's decisions, from many tables."""
    parts: list[Samples] = []
    while sum(len(part["chosen"]) for part in parts) < wanted:
        rules, seats, cards = random_table(rng)
        rounds = 1500 // seats
        learning = np.ones((seats, rounds), bool)
        if rng.random() < 0.3:
            learning = rng.random((seats, rounds)) < 0.25
            learning[rng.integers(seats, size=rounds), np.arange(rounds)] = True
        company = Company(learner, critic, random_habit(rng, careful=rng.random() < 0.6))
        parts += play_out(deal(rules, seats, cards, rounds, rng), company, learning, rng)
    return _joined(parts)


def examples(policy: Layers, wanted: int, rng: np.random.Generator) -> Samples:
    """At least `wanted` positions, with the chance of each choice for each kind of player that the mimic learns."""
    parts: list[Samples] = []
    while sum(len(part["valid"]) for part in parts) < wanted:
        rules, seats, cards = random_table(rng)
        batch = deal(rules, seats, cards, 1500 // seats, rng)
        players = rng.choice(len(Head), size=batch.hands.shape, p=[0.6, 0.2, 0.2])
        while batch.tricks_left:
            choices = Choices.of(batch)
            places = choices.first()
            if len(rounds := np.flatnonzero(choices.counts() > 1)):
                free, options = batch.take(rounds), choices.take(rounds)
                question = Question.of(free, options)
                scores = {
                    Head.SKILLED: policy.scores(question),
                    Head.IMPULSIVE: random_habit(rng, careful=False).scores(free, options),
                    Head.CAREFUL: random_habit(rng, careful=True).scores(free, options),
                }
                odds = np.stack([chances(scores[head]) for head in Head])
                movers = odds[players[free.turn, rounds], :, np.arange(len(rounds))].T
                # A stray move now and then: the search also asks about hands that nobody would have played so.
                places[rounds] = draw(np.where(options.valid, movers + 0.03, 0), rng.random(len(rounds), np.float32))
                parts.append(_asked(question) | {"chances": _by_sample(odds)})
            batch.play(choices.at(places))
    return _joined(parts)
