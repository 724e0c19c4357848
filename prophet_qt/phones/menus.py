"""What a phone can do about its seat while a game is on, and the host's phone about everybody's."""

from typing import Any

from prophet_qt.phones.card_game import CardGame
from prophet_qt.phones.hosted import Hosted, Viewer
from prophet_qt.phones.messages import Signal, Verb
from prophet_qt.phones.offers import grave, offer
from prophet_qt.phones.screens import Json
from prophet_qt.text.language import tr


def way_back(game: Hosted[Any], viewer: Viewer) -> Json | None:
    """The main button of a phone that is not playing."""
    if game.is_fixed:
        return None
    if viewer.seat is None:
        return offer(tr("Join in"), Signal.JOIN)
    player = game.players[viewer.seat]
    if player.away:
        return offer(tr("Come back"), Signal.RESUME)
    return offer(tr("Take over again"), Signal.RESUME) if player.stand_in else None


def with_deputising(screen: Json, is_wanted: bool) -> Json:
    """For a player while the host's phone is away. Before and after a game, nothing goes on without a host."""
    button = offer(tr("Be the host for now"), Signal.DEPUTISE)
    return screen | ({"action": button} if is_wanted else {"menu": [button, *screen["menu"]]})


def entries(game: Hosted[Any], viewer: Viewer) -> list[Json]:
    if viewer.seat is None:
        return []
    own, can_stand_in, buttons = game.players[viewer.seat], isinstance(game, CardGame) and not game.is_fixed, []
    if can_stand_in and not own.stand_in and not own.away:
        buttons.append(offer(tr("Let a computer play for me"), Verb.STAND_IN, person=own.id))
    if not game.is_fixed and not own.away and game.has_rounds_to_come:
        buttons.append(offer(tr("Sit out"), Signal.SIT_OUT))
    if viewer.is_host:
        buttons += _for_the_host(game, own.id, can_stand_in)
    return [*buttons, grave(tr("Give up this seat"), tr("You will then play on the computer."), Signal.STAND)]


def _for_the_host(game: Hosted[Any], own_id: str, can_stand_in: bool) -> list[Json]:
    """Only whoever is missed is listed, or the menu would have two lines for everybody."""
    on_phones, buttons = game.holders.on_phones(game.sheet.lineup), []
    for seat, each in enumerate(game.players):
        is_missed = on_phones.get(seat) is False or (isinstance(game, CardGame) and game.public.asked == seat)
        if can_stand_in and is_missed and each.id != own_id and not each.plays_at and not each.away:
            buttons.append(offer(tr("Let a computer play for {name}", name=each.name), Verb.STAND_IN, person=each.id))
    if not game.is_fixed and game.sheet.finished_lines:
        buttons.append(grave(tr("End the game now"), tr("The round that is under way will not count."), Signal.END))
    return buttons
