import numpy as np

from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.network.features import INPUTS
from prophet_qt.lab.selfplay import forks


def test_the_policy_expects_what_forked_rounds_bring():
    network = shipped_network()
    heap = forks(network.mimic.scores, 12_000, np.random.default_rng(1))
    rows = np.arange(len(heap["gain"]))[:, None]
    assert heap["inputs"].shape == (len(rows), INPUTS)
    assert heap["valid"][rows, heap["choices"]].all() and np.diff(heap["choices"]).all()

    units = heap["inputs"]
    for depth, (weights, bias) in enumerate(network.policy.layers):
        units = (np.maximum(units, 0) if depth else units) @ weights + bias
    scores = units[rows[..., None], heap["outputs"]].sum(axis=1)
    expected = np.subtract(*scores[rows, heap["choices"]].T)
    slope = (heap["weight"] * expected) @ heap["gain"] / ((heap["weight"] * expected) @ expected)
    assert 0.8 < slope < 1.2
