"""The policy network, and what it is told."""

from prophet_qt.bots.network.policy import Network, WeightsError, shipped_network

__all__ = ["Network", "WeightsError", "shipped_network"]
