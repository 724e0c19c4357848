"""Which screen each phone gets."""

from typing import Any

from prophet_qt.phones import entrance, menus, podium, screens
from prophet_qt.phones.card_game import CardGame
from prophet_qt.phones.hosted import Hosted, Viewer
from prophet_qt.phones.lobby import Lobby
from prophet_qt.phones.score_pad import ScorePad
from prophet_qt.phones.screens import Json, Style
from prophet_qt.phones.seating import Seating
from prophet_qt.text.language import tr


def screen(seating: Seating, viewer: Viewer, style: Style) -> Json:
    shown = {"style": screens.style(style), "menu": []} | _main(seating, viewer, style)
    own = seating.player_of(viewer.phone.token)
    if own and seating.is_host_away:
        shown = menus.with_deputising(shown, is_wanted=not seating.game or seating.game.is_over)
    for request in seating.requests.waiting.values() if own else ():
        if seating.decider(request) == own:
            question = entrance.question(request, is_own_seat=own is not None and request.player.id == own.id)
            return shown | {"request": question, "alert": shown.get("alert") or f"request {request.number}"}
    return shown


def _main(seating: Seating, viewer: Viewer, style: Style) -> Json:
    table, phone = seating.table, viewer.phone
    if viewer.seat is None:
        if request := seating.requests.waiting.get(phone) or seating.granted.get(phone):
            return entrance.asking(request, seating.decider(request))
        if isinstance(table, Lobby):
            return entrance.who(table.players, seating.phones, seating.family, is_playing=False)
        if phone.token not in seating.watching:
            if visitor := seating.visitors.get(phone.token):
                return entrance.way_in(visitor, seating.replaceable, table.has_room)
            return entrance.who(table.players, seating.phones, seating.family, is_playing=True)
    if isinstance(table, Lobby):
        return entrance.lobby(table, viewer, seating.host_id, seating.family)
    hopefuls = [each.name for token, each in seating.visitors.items() if token in seating.connected]
    return _in_game(table, viewer, hopefuls, style)


def _in_game(game: Hosted[Any], viewer: Viewer, hopefuls: list[str], style: Style) -> Json:
    if game.is_at_podium:
        shown = podium.screen(game, viewer, hopefuls)
        shown["menu"] += game.undoing(viewer) if isinstance(game, ScorePad) else []
        if isinstance(game, CardGame) and game.public.terms.daily:  # the rival to beat is not at this table
            shown["title"] = tr("The computer shows who has won the duel.")
    else:
        shown = game.screen(viewer, style)
    shown["action"] = shown.get("action") or menus.way_back(game, viewer)
    shown["menu"] = [*shown.get("menu", ()), *menus.entries(game, viewer)]
    return shown
