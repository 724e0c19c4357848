"""Which cards are in sight, where each belongs, and how it looks there."""

from prophet_qt.engine.cards import Card
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import Deck
from prophet_qt.ui.style.look import look
from prophet_qt.ui.table.advice import Advice, mark_names
from prophet_qt.ui.table.geometry import Geometry, Layout, fanned
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.sprite import Spot

Key = Card | int  # a card that stands face down is known only by its seat
_TILTS = (-1, 2, -2, 1.5, -1.5, 2, -2, 1)


def spots(scene: Scene, geometry: Geometry, advice: Advice) -> dict[Key, Spot]:
    """From the lowest layer to the highest."""
    result: dict[Key, Spot] = {}
    if turned := scene.board.turned:
        name = tr("Turned card: {card}", card=words.card_name(turned))
        result[turned] = Spot(geometry.turned, name, large=scene.board.forehead)
    if geometry.layout is not Layout.LINED_UP:
        result |= _foreheads(scene, geometry) if scene.board.forehead else _open_hands(scene, geometry)
    return result | _trick(scene, geometry) | _hand(scene, geometry, advice)


def _foreheads(scene: Scene, geometry: Geometry) -> dict[Key, Spot]:
    board, view = scene.board, scene.view
    result: dict[Key, Spot] = {}
    for seat, rect in zip(scene.seated, geometry.foreheads, strict=True):
        if not board.held(seat):
            continue
        seen = view.foreheads[seat] if view.foreheads else None
        card, name = next(iter(scene.open_hands.get(seat, ())), seen), scene.lineup.names[seat]
        if card:
            text = tr("On the forehead of {name}: {card}", name=name, card=words.card_name(card))
        else:
            text = tr("Your card, face down") if seat == view.seat else tr("The card of {name}, face down", name=name)
        leads = seat == board.order[0]  # without a trump, this card's suit wins
        result[card or seat] = Spot(
            rect,
            f"{text}, {tr('Leads')}" if leads else text,
            led=leads and "status" not in scene.untaught,
            trump=card is not None and card.suit == board.trump,
            angle=_TILTS[seat % len(_TILTS)],
            large=True,
            worn_by=scene.face(seat),
            guessed=card is None and seat == view.seat,
        )
    return result


def _open_hands(scene: Scene, geometry: Geometry) -> dict[Key, Spot]:
    """The hand of the seat whose View this is lies at the bottom instead."""
    result: dict[Key, Spot] = {}
    for seat, room in zip(scene.seated, geometry.open_hands, strict=False):
        hand = () if seat == scene.view.seat else scene.open_hands.get(seat, ())
        for card, rect in zip(hand, fanned(room, len(hand), Deck(large=True).strip), strict=True):
            rect.moveTop(room.top())
            name = tr("Held by {name}: {card}", name=scene.lineup.names[seat], card=words.card_name(card))
            result[card] = Spot(rect, name, trump=card.suit == scene.board.trump, large=True)
    return result


def _trick(scene: Scene, geometry: Geometry) -> dict[Key, Spot]:
    result: dict[Key, Spot] = {}
    for turn, (seat, card) in enumerate(scene.trick.plays):
        best = seat == scene.trick.winner and not scene.in_suspense
        name = tr("Played by {name}: {card}", name=scene.lineup.names[seat], card=words.card_name(card))
        result[card] = Spot(
            geometry.trick[turn if geometry.layout is Layout.LINED_UP else scene.place(seat)],
            f"{name}, {tr('winning so far')}" if best and not scene.resting else name,
            angle=_TILTS[seat % len(_TILTS)],
            marked=best,
            winning=best and not (scene.board.forehead and scene.resting),  # then a tick means a right bid
            dimmed=scene.resting and not best,
            trump=card.suit == scene.board.trump,
            large=scene.board.forehead,
            led=turn == 0 and "status" not in scene.untaught,
            owner=scene.face(seat) if geometry.layout in (Layout.RING, Layout.LINED_UP) else None,
        )
    return result


def _hand(scene: Scene, geometry: Geometry, advice: Advice) -> dict[Key, Spot]:
    choosing = scene.asking and not scene.board.bidding
    legal = scene.view.legal_moves() if choosing else ()
    chances = {prospect.move: prospect.chance for prospect in advice.numbers}
    fan = geometry.fan(len(scene.hand), look.deck.strip)
    result: dict[Key, Spot] = {}
    for card, rect in zip(scene.hand, fan, strict=True):
        trump, barred = card.suit == scene.board.trump, choosing and card not in legal
        notes = [words.card_name(card)]
        if trump:
            notes.append(tr("trump"))
        if barred:
            notes.append(tr("not playable"))
        if card in advice.marks:
            notes.append(mark_names()[advice.marks[card]])
        if card in advice.advised:
            notes.append(tr("advised"))
        if card in chances:
            notes.append(tr("{chance} to make your bid", chance=words.percent(chances[card])))
        result[card] = Spot(
            rect.translated(0, -geometry.lift) if card in legal else rect,
            ", ".join(notes),
            held=True,
            dimmed=barred,
            trump=trump,
            marked=card in advice.advised,
            worth=advice.marks.get(card, ""),
            chance=chances.get(card),
            strip=1 if len(fan) == 1 else (fan[1].left() - fan[0].left()) / rect.width(),
        )
    return result
