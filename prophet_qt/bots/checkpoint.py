"""A way to stop a bot while it thinks."""

from collections.abc import Callable

Checkpoint = Callable[[], None]  # called often while thinking; raises to cancel


def never_cancelled() -> None:
    """The checkpoint for callers that wait for the answer."""
