"""Keeps the sprites where the Scene wants them."""

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.ui.table import pixmaps
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.sprite import Spot, Sprite
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

_TILTS = (-1.5, -3, 3, -2, 2, -1, 2.5, -2.5)


def spots(scene: Scene, geometry: Geometry, hint: object) -> dict[Card | None, Spot]:
    """Every card in sight, from the lowest layer to the highest."""
    board, view, names = scene.board, scene.view, scene.lineup.names
    result: dict[Card | None, Spot] = {}
    if board.turned:
        name = tr("Turned card: {card}", card=words.card_name(board.turned))
        result[board.turned] = Spot(geometry.turned, name)
    for seat, card in enumerate(view.foreheads):
        if card:
            name = tr("On the forehead of {name}: {card}", name=names[seat], card=words.card_name(card))
            result[card] = Spot(geometry.heads[scene.place(seat)], name, trump=card.suit == board.trump)
    if board.forehead and board.held(scene.bottom) and view.seat == scene.bottom:
        result[None] = Spot(geometry.heads[0], tr("Your card, face down"))
    for seat, card in scene.trick.plays:
        place = scene.place(seat)
        result[card] = Spot(
            geometry.trick[place],
            tr("Played by {name}: {card}", name=names[seat], card=words.card_name(card)),
            _TILTS[place],
            marked=scene.resting and seat == scene.trick.winner,
            dimmed=scene.resting and seat != scene.trick.winner,
            led=card == scene.trick.plays[0][1],
            owner=(seat, not scene.lineup.players[seat].is_person),
        )
    choosing = scene.asking and not board.bidding
    legal = view.legal_moves() if choosing else ()
    for card, rect in zip(scene.hand, geometry.fan(len(scene.hand)), strict=True):
        trump, barred = card.suit == board.trump, choosing and card not in legal
        notes = [words.card_name(card), *[tr("trump")] * trump, *[tr("not playable")] * barred]
        lifted = rect.translated(0, -geometry.lift * (card in legal))
        result[card] = Spot(lifted, ", ".join(notes), held=True, dimmed=barred, trump=trump, marked=card == hint)
    return result


class Cards(QObject):
    chosen = Signal(object)

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self.sprites: dict[Card | None, Sprite] = {}

    @property
    def hand(self) -> list[Sprite]:
        return [sprite for sprite in self.sprites.values() if sprite.spot.held]

    @property
    def time_to_rest(self) -> int:
        return max((sprite.time_to_rest for sprite in self.sprites.values()), default=0)

    def show(self, scene: Scene, geometry: Geometry, hint: object, glide: int, dealing: bool) -> None:
        wanted = spots(scene, geometry, hint)
        if dealing:
            self.clear()
        if not glide:
            self.settle()
        swept = scene.last_trick
        for card in self.sprites.keys() - wanted.keys():
            sprite = self.sprites.pop(card)
            if swept and any(card == played for _, played in swept.plays):
                sprite.leave(_speck(geometry.seats[scene.place(swept.winner)], geometry.unit), glide)
            else:
                sprite.discard()

        players = {card: scene.place(seat) for seat, card in scene.trick.plays}
        stagger = dealing * 2 * glide // max(len(wanted), 4)
        for index, (card, spot) in enumerate(wanted.items()):
            if known := self.sprites.pop(card, None):
                known.go(spot, glide)
            elif card in players:
                revealed = scene.board.forehead
                place = players[card]
                start = geometry.heads[place] if revealed else _speck(geometry.seats[place], geometry.unit)
                known = self._create(card, start)
                known.go(spot, glide * (2 if revealed else 1), turning=revealed)
            else:
                known = self._create(card, geometry.turned.translated(1, 0))
                known.go(spot, glide * dealing, index * stagger, turning=True)
            self.sprites[card] = known
        self._stack()
        if dealing and glide and not scene.board.forehead:
            self._deal_backs(scene, geometry, glide)

    def prepare(self, card: Card, place: int, geometry: Geometry) -> None:
        width = round(geometry.trick[place].width())
        pixmaps.card_pixmap(card, width, self._table.devicePixelRatioF(), _TILTS[place])

    def _stack(self) -> None:
        """Raising repaints, so do it only when the order is wrong."""
        wanted = list(self.sprites.values())
        if [child for child in self._table.children() if child in wanted] != wanted:
            for sprite in wanted:
                sprite.raise_()

    def _deal_backs(self, scene: Scene, geometry: Geometry, glide: int) -> None:
        targets = geometry.seats[1:] * min(scene.board.cards, 1 + 6 // scene.board.seats)
        for index, seat in enumerate(targets):
            back = Sprite(self._table, None, geometry.turned)
            back.leave(_speck(seat, geometry.unit), glide, 2 * glide * index // len(targets))

    def _create(self, card: Card | None, start: QRectF) -> Sprite:
        sprite = Sprite(self._table, card, start)
        sprite.clicked.connect(lambda: self.chosen.emit(card))
        return sprite

    def settle(self) -> None:
        for sprite in self._table.findChildren(Sprite):
            sprite.settle() if sprite in self.sprites.values() else sprite.discard()

    def clear(self) -> None:
        self.sprites = {}
        self.settle()


def _speck(seat: QRectF, unit: float) -> QRectF:
    """A small card at a seat, for cards to come from and vanish to."""
    return QRectF(seat.center().x() - 15 * unit, seat.center().y() - 34 * unit, 30 * unit, 42 * unit)
