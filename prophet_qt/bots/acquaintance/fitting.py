"""The weights that best explain some choices, where each move is picked by the softmax of its weighted traits."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]
_MOST_STEPS = 8
_CLOSE_ENOUGH = 0.03  # in log chance


@dataclass(frozen=True)
class Belief:
    """A normal distribution of the weights."""

    mean: Reals
    precision: Reals
    log_determinant: float  # of the precision

    @classmethod
    def of(cls, mean: Reals, covariance: Reals) -> "Belief":
        return cls(mean, np.linalg.inv(covariance).astype(np.float64), -float(np.linalg.slogdet(covariance)[1]))


@dataclass(frozen=True)
class Cases:
    """The moves of all choices, one choice after the other."""

    traits: Reals  # by move and trait
    sizes: NDArray[np.int64]  # how many moves each choice has
    made: NDArray[np.int64]  # which of them was made


def fit(cases: Cases, prior: Belief, strays: float) -> tuple[Reals, float]:
    """The likeliest weights, by Newton's method, and the log chance of these choices under the prior, by Laplace's.

    A share of the choices `strays`: they are made at random, so one odd move does not bend the weights.
    """
    traits, sizes = cases.traits, cases.sizes
    firsts = sizes.cumsum() - sizes
    made = firsts + cases.made

    def judged(weights: Reals) -> tuple[float, Reals, Reals]:
        """The log posterior, the chance of each move, and for each choice the chance that it was no stray."""
        scores = traits @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts).repeat(sizes))
        chances = odds / np.add.reduceat(odds, firsts).repeat(sizes)
        meant = (1 - strays) * chances[made]
        likelihood, away = meant + strays / sizes, weights - prior.mean
        return float(np.log(likelihood).sum() - away @ prior.precision @ away / 2), chances, meant / likelihood

    weights = prior.mean
    merit, chances, meant = judged(weights)
    for _ in range(_MOST_STEPS):
        centred = traits - np.add.reduceat(traits * chances[:, None], firsts).repeat(sizes, axis=0)
        spread = centred * np.sqrt(chances * meant.repeat(sizes))[:, None]
        curvature = prior.precision + spread.T @ spread
        slope = meant @ centred[made] - prior.precision @ (weights - prior.mean)
        step = np.linalg.solve(curvature, slope)
        if slope @ step < _CLOSE_ENOUGH:
            break
        while (tried := judged(weights + step))[0] < merit - _CLOSE_ENOUGH:
            step /= 2
        weights, (merit, chances, meant) = weights + step, tried
    return weights, merit + (prior.log_determinant - float(np.linalg.slogdet(curvature)[1])) / 2
