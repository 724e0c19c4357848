"""How one rival bids and plays: for each kind of player that they may be, their leanings away from that kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from prophet_qt.bots.acquaintance.evidence import Choice, Pick, evidence
from prophet_qt.bots.acquaintance.fitting import Belief, Cases, Reals, fit
from prophet_qt.bots.acquaintance.traits import (
    BID_SPREADS,
    BIDS_BY_ROTE,
    CARD_SPREADS,
    CARDS_BY_ROTE,
    SITUATIONS,
    Turn,
    Want,
)
from prophet_qt.bots.network.policy import Head
from prophet_qt.engine.board import Board


@dataclass(frozen=True)
class Kind:
    head: Head
    prior: float
    sharpness: float  # the lower, the more often it picks the head's second choice
    strays: float  # the share of moves that it makes for no known reason
    quirks: float  # the spread of its leanings: how far one such player may be from the next
    rote: float = 0.0  # how firmly it goes by fixed rules


KINDS = (
    Kind(Head.SKILLED, prior=0.4, sharpness=2, strays=0.02, quirks=0.3),
    Kind(Head.SKILLED, prior=0.25, sharpness=1, strays=0.06, quirks=0.5),
    Kind(Head.IMPULSIVE, prior=0.2, sharpness=1.2, strays=0.04, quirks=1.5),
    Kind(Head.CAREFUL, prior=0.15, sharpness=1, strays=0.08, quirks=0.6),
    Kind(Head.IMPULSIVE, prior=0, sharpness=0.5, strays=0.04, quirks=4, rote=2),  # no stranger is taken for it
)
_FAIR_HEARING = 0.1  # the least prior of a kind, once there is something to judge by
_MEMORY = 24  # rounds
_SECOND_THOUGHTS = 0.01  # the share of the prior that no evidence takes away
_CARD_WEIGHTS = 1 + len(CARD_SPREADS)


@dataclass(frozen=True)
class Portrait:
    """In each set of weights, the first is for the score that the kind's head gives a move, and the rest for traits."""

    kinds: Reals  # the chance of each
    bids: Reals  # by kind and weight
    cards: Reals  # by kind, situation and weight
    picks: Reals  # by occasion: the chances of the highest among equal cards, of the lowest, and of any


@lru_cache(maxsize=32)
def portrait(past: tuple[Board, ...], seat: int) -> Portrait:
    seen = [evidence(board, seat) for board in past[-_MEMORY:]]
    return drawn_from([each for one in seen for each in one.choices], [each for one in seen for each in one.picks])


def drawn_from(choices: Sequence[Choice], picks: Sequence[Pick]) -> Portrait:
    bids = [each for each in choices if each.is_bid]
    cards = [each for each in choices if not each.is_bid]
    bid_weights, bid_fits = zip(*(_fitted(bids, kind, _bid_prior(kind), 1) for kind in KINDS), strict=True)
    card_weights, card_fits = zip(*(_fitted(cards, kind, _card_prior(kind), SITUATIONS) for kind in KINDS), strict=True)
    prior, fits = np.array([kind.prior for kind in KINDS]), np.add(bid_fits, card_fits)
    odds = (np.maximum(prior, _FAIR_HEARING) if choices else prior) * np.exp(fits - fits.max())
    return Portrait(
        kinds=(1 - _SECOND_THOUGHTS) * odds / odds.sum() + _SECOND_THOUGHTS * prior,
        bids=np.array(bid_weights),
        cards=np.reshape(card_weights, (len(KINDS), SITUATIONS, _CARD_WEIGHTS)),
        picks=_pick_chances(picks),
    )


def _fitted(choices: Sequence[Choice], kind: Kind, prior: Belief, situations: int) -> tuple[Reals, float]:
    if not choices:
        return prior.mean, 0.0
    sizes = np.array([len(each.traits) for each in choices])
    instincts = np.concatenate([each.instincts[kind.head] for each in choices])
    traits = np.zeros((len(instincts), situations, len(prior.mean) // situations))
    situation = np.repeat([each.situation % situations for each in choices], sizes)
    traits[np.arange(len(traits)), situation] = np.column_stack([instincts, np.vstack([c.traits for c in choices])])
    cases = Cases(traits.reshape(len(traits), -1), sizes, np.array([each.made for each in choices]))
    return fit(cases, prior, kind.strays)


@cache
def _bid_prior(kind: Kind) -> Belief:
    mean = np.array([kind.sharpness, *np.multiply(kind.rote, BIDS_BY_ROTE)])
    spreads = np.array([0.6 * kind.sharpness, *np.multiply(kind.quirks, BID_SPREADS)])
    return Belief.of(mean, np.diag(spreads**2))


@cache
def _card_prior(kind: Kind) -> Belief:
    """What somebody does in one situation tells of those that resemble it, and how sharp they are tells of all."""
    wants, turns = np.eye(len(Want)), np.eye(len(Turn))
    wants[Want.NO_MORE, Want.TOO_MANY] = wants[Want.TOO_MANY, Want.NO_MORE] = 0.4
    turns[Turn.FOLLOWS, Turn.LAST] = turns[Turn.LAST, Turn.FOLLOWS] = 0.8
    alike = np.kron(wants, turns)
    sharpness = np.kron(kind.sharpness**2 * (0.3 + 0.06 * alike), np.diag(np.arange(_CARD_WEIGHTS) == 0))
    leanings = np.kron(kind.quirks**2 * alike, np.diag([0, *np.square(CARD_SPREADS)]))
    mean = [[kind.sharpness, *np.multiply(kind.rote, CARDS_BY_ROTE[want])] for want in Want for _ in Turn]
    return Belief.of(np.ravel(mean), sharpness + leanings)


def _pick_chances(picks: Sequence[Pick]) -> Reals:
    """On each occasion a player is taken to have one of three rules, and mostly to keep it."""
    # The rules are the highest, the lowest and any; the same three are the ways in which a card is then picked.
    rules = np.array([[0.95, 0, 0.05], [0, 0.95, 0.05], [0, 0, 1]])
    fits = np.zeros((len(Want), len(Turn), 2, len(rules)))
    for pick in picks:
        fits.reshape(-1, len(rules))[pick.occasion] += np.log(rules @ [pick.highest, pick.lowest, 1 / pick.among])
    fits[:, Turn.FOLLOWS :] = fits[:, Turn.FOLLOWS :].sum(axis=1, keepdims=True)
    odds = np.exp(fits - fits.max(axis=-1, keepdims=True))
    chances: Reals = (odds / odds.sum(axis=-1, keepdims=True)).reshape(-1, len(rules)) @ rules
    return chances if picks else np.tile([0.0, 0, 1], (len(chances), 1))
