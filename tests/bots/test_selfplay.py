import numpy as np

from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.network.features import INPUTS
from prophet_qt.lab.selfplay import forks


def test_the_policy_expects_what_forked_rounds_bring():
    """A median, since one table with an extreme scoring can throw a sample, and rounding decides which are drawn."""
    assert 0.8 < np.median([gain_per_expected_gain(seed) for seed in range(1, 6)]) < 1.2


def gain_per_expected_gain(seed):
    network = shipped_network()
    heap = forks(network.mimic.scores, 12_000, np.random.default_rng(seed))
    rows = np.arange(len(heap["gain"]))[:, None]
    assert heap["inputs"].shape == (len(rows), INPUTS)
    assert heap["valid"][rows, heap["choices"]].all() and np.diff(heap["choices"]).all()

    units = heap["inputs"]
    for depth, (weights, bias) in enumerate(network.policy.layers):
        units = (np.maximum(units, 0) if depth else units) @ weights + bias
    scores = units[rows[..., None], heap["outputs"]].sum(axis=1)
    expected = np.subtract(*scores[rows, heap["choices"]].T)
    return (heap["weight"] * expected) @ heap["gain"] / ((heap["weight"] * expected) @ expected)
