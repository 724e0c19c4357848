"""Self-play that forks: where a player wavers, the round goes on both ways, and the results tell the moves apart."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.network.features import Features
from prophet_qt.bots.network.layers import Question
from prophet_qt.bots.network.outputs import outputs_in_use
from prophet_qt.bots.network.policy import STAKE_PER_SCORE, Head
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import RANKS, Bools, Floats, Ints
from prophet_qt.bots.simulation.choices import Choices, chances, draw
from prophet_qt.bots.simulation.payoffs import margins, stake
from prophet_qt.lab.practice import any_equal, deal, random_habit, random_table

Samples = dict[str, np.ndarray]  # the samples are the first axis of each
Scorer = Callable[[Question], Floats]

_MOST_CHOICES = RANKS + 1
_SHARPNESS = 4  # of the first choice at a fork; the second is drawn by the plain scores
_WIDTH = 13_500  # the lines of play at a table, beyond which it forks less
_MOST_GAIN = 100  # in scores: a freak formula must not drown out the others
_SURPRISE = 10  # a result that is closer to the expected one is kept only by lot, and weighs more for it


@dataclass
class _Forks:
    """Those of one step. Lines are places in the batch, and each second choice starts a new one."""

    question: Question
    asked: Ints  # places in the question
    seats: Ints
    choices: Ints  # first and second, by fork
    lines: Ints  # likewise
    expected: Floats  # what the first choice gains over the second


def forks(player: Scorer, wanted: int, rng: np.random.Generator) -> Samples:
    """At least `wanted` pairs of choices, with what the first gained over the second on the same deal."""
    parts: list[Samples] = []
    while sum(len(part["gain"]) for part in parts) < wanted:
        rules, seats, cards = random_table(rng)
        batch, steps = _play_forking(deal(rules, seats, cards, 9000 // max(cards, 2), rng), player, rng)
        leads = margins(batch.points()) / np.float32(STAKE_PER_SCORE * stake(rules, cards))
        parts += [_compared(step, leads, rng) for step in steps]
    return joined(parts)


def _play_forking(batch: Batch, player: Scorer, rng: np.random.Generator) -> tuple[Batch, list[_Forks]]:
    deals, steps = len(batch), []
    learning, habit = _learning_seats(batch, rng), random_habit(rng, careful=rng.random() < 0.6)
    deal_of = np.arange(deals)
    while batch.tricks_left:
        choices, lines = Choices.of(batch), np.arange(len(batch))
        places, free, learns = choices.first(), choices.counts() > 1, learning[batch.turn, deal_of]
        luck = rng.random(deals, np.float32)[deal_of]  # the same in all lines of a deal
        if len(rounds := np.flatnonzero(free & ~learns)):
            places[rounds] = draw(chances(habit.scores(batch.take(rounds), choices.take(rounds))), luck[rounds])
        if len(rounds := np.flatnonzero(free & learns)):
            question = Question.of(batch.take(rounds), choices.take(rounds))
            scores = player(question)
            places[rounds] = first = draw(chances(_SHARPNESS * scores), luck[rounds])
            asked, second = _second_choices(batch, scores, first, rng)
            pair, parents = np.stack([first[asked], second]), rounds[asked]
            both = np.stack([parents, len(batch) + np.arange(len(asked))])
            steps.append(_Forks(question, asked, batch.turn[parents], pair, both, np.subtract(*scores[pair, asked])))
            lines, places = np.append(lines, parents), np.append(places, second)
        batch, deal_of = batch.take(lines), deal_of[lines]
        batch.play(any_equal(batch, choices.moves[places, lines], rng.random(deals, np.float32)[deal_of]))
    return batch, steps


def _learning_seats(batch: Batch, rng: np.random.Generator) -> Bools:
    """By seat and deal. At every fourth table most seats play by rule of thumb."""
    learning = rng.random(batch.hands.shape) < (0.25 if rng.random() < 0.25 else 1)
    learning[rng.integers(batch.seats, size=len(batch)), np.arange(len(batch))] = True
    return learning


def _second_choices(batch: Batch, scores: Floats, first: Ints, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Where to fork, and to which choice. An early fork is dear to play out, and the last free trick soon learned."""
    others = np.where(np.arange(len(scores))[:, None] == first, 0, chances(scores))
    rate = (1.3 if batch.tricks_left > 2 else 0.8) / batch.steps_left**0.5 * min(1, _WIDTH / len(batch))
    asked = np.flatnonzero(rng.random(len(first)) < rate * np.minimum(2.5 * others.sum(axis=0) + 0.05, 1))
    return asked, draw(others[:, asked], rng.random(len(asked), np.float32))


def _compared(step: _Forks, leads: Floats, rng: np.random.Generator) -> Samples:
    gain = np.subtract(*leads[step.seats, step.lines]).clip(-_MOST_GAIN, _MOST_GAIN)
    chance = (np.abs(gain - step.expected) / _SURPRISE).clip(0.15, 1)
    kept = np.flatnonzero(rng.random(len(gain)) < chance)
    found = {"choices": step.choices.T[kept], "gain": gain[kept], "weight": 1 / chance[kept]}
    return _asked(step.question, step.asked[kept]) | found


def examples(policy: Scorer, wanted: int, rng: np.random.Generator) -> Samples:
    """At least `wanted` positions, with the chance of each choice for each kind of player that the mimic learns."""
    parts: list[Samples] = []
    while sum(len(part["valid"]) for part in parts) < wanted:
        rules, seats, cards = random_table(rng)
        batch = deal(rules, seats, cards, 3000 // seats, rng)
        players = rng.choice(len(Head), size=batch.hands.shape, p=[0.6, 0.2, 0.2])
        while batch.tricks_left:
            choices = Choices.of(batch)
            places = choices.first()
            if len(rounds := np.flatnonzero(choices.counts() > 1)):
                free, options, each = batch.take(rounds), choices.take(rounds), np.arange(len(rounds))
                question = Question.of(free, options)
                scores = {
                    Head.SKILLED: policy(question),
                    Head.IMPULSIVE: random_habit(rng, careful=False).scores(free, options),
                    Head.CAREFUL: random_habit(rng, careful=True).scores(free, options),
                }
                odds = np.stack([chances(scores[head]) for head in Head])
                movers = odds[players[free.turn, rounds], :, each].T
                # A stray move now and then: the search also asks about hands that nobody would have played so.
                places[rounds] = draw(np.where(options.valid, movers + 0.02, 0), rng.random(len(rounds), np.float32))
                parts.append(_asked(question, each) | {"chances": _by_sample(odds)})
            batch.play(any_equal(batch, choices.at(places), rng.random(len(batch), np.float32)))
    return joined(parts)


def _asked(question: Question, places: Ints) -> Samples:
    features = question.features
    chosen = Features(features.varying[:, places], features.table, features.order, features.ranks, features.seats)
    return {
        "inputs": chosen.inputs(),
        "outputs": _by_sample(question.outputs[..., places] + outputs_in_use(question.bidding).start),
        "valid": _by_sample(question.valid[:, places]),
    }


def _by_sample(array: np.ndarray) -> np.ndarray:
    """Turns (…, choice, round) into (round, …, choice), with room for the most choices that there can be."""
    wide = np.zeros((array.shape[-1], *array.shape[:-2], _MOST_CHOICES), array.dtype)
    wide[..., : array.shape[-2]] = np.moveaxis(array, -1, 0)
    return wide


def joined(parts: list[Samples]) -> Samples:
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}
