"""Which cards are in sight, where each belongs, and how it looks there."""

from collections.abc import Sequence

from prophet_qt.engine.cards import Card
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.style.look import look
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.scene import Prospect, Scene
from prophet_qt.ui.table.sprite import Spot

Key = Card | int  # a card that stands face down is known only by its seat
_TILTS = (-1, 2, -2, 1.5, -1.5, 2, -2, 1)


def spots(scene: Scene, geometry: Geometry, advice: Sequence[Prospect]) -> dict[Key, Spot]:
    """From the lowest layer to the highest."""
    result: dict[Key, Spot] = {}
    if turned := scene.board.turned:
        result[turned] = Spot(geometry.turned, tr("Turned card: {card}", card=words.card_name(turned)))
    return result | _foreheads(scene, geometry) | _trick(scene, geometry) | _hand(scene, geometry, advice)


def _foreheads(scene: Scene, geometry: Geometry) -> dict[Key, Spot]:
    board, view = scene.board, scene.view
    result: dict[Key, Spot] = {}
    for seat, rect in zip(scene.seated, geometry.heads, strict=True):
        if not board.forehead or not board.held(seat):
            continue
        card, name = view.foreheads[seat] if view.foreheads else None, scene.lineup.names[seat]
        if card:
            text = tr("On the forehead of {name}: {card}", name=name, card=words.card_name(card))
        else:
            text = tr("Your card, face down") if seat == view.seat else tr("The card of {name}, face down", name=name)
        trump = card is not None and card.suit == board.trump
        result[card or seat] = Spot(rect, text, trump=trump, owner=scene.face(seat), worn=True)
    return result


def _trick(scene: Scene, geometry: Geometry) -> dict[Key, Spot]:
    result: dict[Key, Spot] = {}
    for turn, (seat, card) in enumerate(scene.trick.plays):
        place = turn if geometry.lined_up else scene.place(seat)
        # Among forehead cards that still stand, one that is turned stays where it is.
        standing = scene.board.forehead and not scene.resting
        result[card] = Spot(
            (geometry.heads if standing else geometry.trick)[place],
            tr("Played by {name}: {card}", name=scene.lineup.names[seat], card=words.card_name(card)),
            angle=_TILTS[scene.place(seat)],
            marked=scene.resting and seat == scene.trick.winner,
            dimmed=scene.resting and seat != scene.trick.winner,
            trump=card.suit == scene.board.trump,
            large=scene.board.forehead and scene.is_open,
            led=turn == 0,
            owner=scene.face(seat),
        )
    return result


def _hand(scene: Scene, geometry: Geometry, advice: Sequence[Prospect]) -> dict[Key, Spot]:
    choosing = scene.asking and not scene.board.bidding
    legal = scene.view.legal_moves() if choosing else ()
    chances = {prospect.move: prospect.chance for prospect in advice}
    fan = geometry.fan(len(scene.hand), look.deck.strip)
    result: dict[Key, Spot] = {}
    for card, rect in zip(scene.hand, fan, strict=True):
        trump, barred = card.suit == scene.board.trump, choosing and card not in legal
        notes = [words.card_name(card)]
        if trump:
            notes.append(tr("trump"))
        if barred:
            notes.append(tr("not playable"))
        if card in chances:
            notes.append(tr("{chance} to make your bid", chance=words.percent(chances[card])))
        result[card] = Spot(
            rect.translated(0, -geometry.lift) if card in legal else rect,
            ", ".join(notes),
            held=True,
            dimmed=barred,
            trump=trump,
            marked=bool(advice) and card == advice[0].move,
            chance=chances.get(card),
            strip=1 if len(fan) == 1 else (fan[1].left() - fan[0].left()) / rect.width(),
        )
    return result
