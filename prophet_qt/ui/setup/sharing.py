"""The ways of sharing one screen, each with what it gives away."""

from collections.abc import Callable

from prophet_qt.storage.preferences import SHARINGS
from prophet_qt.text.language import tr
from prophet_qt.ui.common.tiles import OneOf, Tile


class Sharing(OneOf):
    def __init__(self, chosen: str, changed: Callable[[int], object]) -> None:
        tiles = [
            Tile(tr("Hand over for every move"), tr("Gives nothing away.")),
            Tile(tr("An only card plays itself"), tr("Fewer hand-overs, but all see that you had no choice.")),
            Tile(tr("All cards open"), tr("For small children: no hand-overs, and all see every card.")),
        ]
        super().__init__(tiles, SHARINGS.index(chosen), changed)

    @property
    def value(self) -> str:
        return SHARINGS[self.chosen]
