"""Keeps the sprites where the Scene wants them."""

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.ui.table.advice import Advice
from prophet_qt.ui.table.geometry import Geometry, card_at
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.spots import Key, spots
from prophet_qt.ui.table.sprite import Sprite


class Cards(QObject):
    chosen = Signal(object)

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self.sprites: dict[Key, Sprite] = {}

    @property
    def hand(self) -> list[Sprite]:
        return [sprite for sprite in self.sprites.values() if sprite.spot.held]

    @property
    def time_to_rest(self) -> int:
        return max((sprite.time_to_rest for sprite in self.sprites.values()), default=0)

    def show(self, scene: Scene, geometry: Geometry, advice: Advice, glide: int, dealing: bool) -> None:
        wanted = spots(scene, geometry, advice)
        if dealing:
            self.clear()
        if not glide:
            self.settle()
        swept = scene.last_trick
        for key in self.sprites.keys() - wanted.keys():
            sprite = self.sprites.pop(key)
            if swept and any(key == played for _, played in swept.plays):
                sprite.leave(_speck(geometry, scene.place(swept.winner)), glide)
            else:
                sprite.discard()

        places: dict[Key, int] = {card: scene.place(seat) for seat, card in scene.trick.plays}
        stagger = 2 * glide // max(len(wanted), 4)
        for index, (key, spot) in enumerate(wanted.items()):
            if sprite_there := self.sprites.pop(key, None):
                sprite = sprite_there
                sprite.go(spot, 2 * glide if sprite.spot.worn_by else glide)
            elif key in places and geometry.foreheads:
                sprite = self._create(key, geometry.foreheads[places[key]])
                sprite.go(spot, 2 * glide, turning=True)
            elif key in places:
                sprite = self._create(key, _speck(geometry, places[key]))
                sprite.go(spot, glide)
            else:
                sprite = self._create(key, geometry.turned)
                sprite.go(spot, glide if dealing else 0, index * stagger, turning=True)
            self.sprites[key] = sprite
        self._stack()
        if dealing and glide and not scene.board.forehead:
            self._deal_backs(scene, geometry, glide)

    def _stack(self) -> None:
        """Raising repaints, so do it only when the order is wrong."""
        wanted = list(self.sprites.values())
        if [child for child in self._table.children() if child in wanted] != wanted:
            for sprite in wanted:
                sprite.raise_()

    def _deal_backs(self, scene: Scene, geometry: Geometry, glide: int) -> None:
        laps = min(scene.board.cards, 1 + 6 // len(scene.seated))
        shown = {scene.view.seat, *scene.open_hands}
        places = [scene.place(seat) for _ in range(laps) for seat in scene.seated if seat not in shown]
        for index, place in enumerate(places):
            back = Sprite(self._table, None, geometry.turned)
            back.leave(_speck(geometry, place), glide, 2 * glide * index // len(places))

    def _create(self, key: Key, start: QRectF) -> Sprite:
        sprite = Sprite(self._table, key if isinstance(key, Card) else None, start)
        sprite.clicked.connect(lambda: self.chosen.emit(key))
        return sprite

    def settle(self) -> None:
        for sprite in self._table.findChildren(Sprite):
            if sprite in self.sprites.values():
                sprite.settle()
            else:
                sprite.discard()

    def clear(self) -> None:
        self.sprites = {}
        self.settle()


def _speck(geometry: Geometry, place: int) -> QRectF:
    """A small card at a seat's face, for cards to come from and vanish to."""
    return card_at(geometry.faces[place].center(), 42 * geometry.unit)
