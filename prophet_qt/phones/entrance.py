"""The screens before a phone has its cards: who it is, how it comes in, its request, and the lobby."""

from collections.abc import Iterable, Mapping, Sequence

from prophet_qt.engine.players import LONGEST_NAME, Player
from prophet_qt.phones.consent import SeatRequest
from prophet_qt.phones.hosted import Viewer
from prophet_qt.phones.lobby import FACES, Lobby
from prophet_qt.phones.messages import Option, Signal, Verb
from prophet_qt.phones.offers import face, offer
from prophet_qt.phones.screens import Json, rules
from prophet_qt.text import words
from prophet_qt.text.language import tr


def who(players: Sequence[Player], on_phones: Mapping[str, str], family: Sequence[Player], is_playing: bool) -> Json:
    """Those at the table who have no phone come first, and those who have one last."""
    here = [each for each in players if each.is_person]

    def choices(people: Iterable[Player], detail: str = "") -> list[Json]:
        return [face(each, detail) | offer(each.name, Verb.SIT, person=each.id) for each in people]

    free = [
        *choices((each for each in here if each.id not in on_phones), tr("At the table")),
        *choices(_absent(family, players)),
    ]
    return {
        "type": "who",
        "title": tr("Who are you?"),
        "people": [*free, *choices((each for each in here if each.id in on_phones), tr("On another phone"))],
        "hasFreeNames": bool(free),
        "form": _name_form(tr("That's me"), "name", players),
        "buttons": [offer(tr("Just watch"), Signal.WATCH)] if is_playing else [],
    }


def way_in(player: Player, computers: Sequence[Player], has_room: bool) -> Json:
    """For somebody who comes while a game is on."""
    buttons = [offer(tr("Join from the next round"), Signal.JOIN)] if has_room else []
    buttons += [
        offer(tr("Take over from {name}", name=each.name), Verb.TAKE_OVER, person=each.id) for each in computers
    ]
    return {
        "type": "way_in",
        "face": face(player),
        "title": tr("Hello, {name}!", name=player.name),
        "text": tr("A game is under way.") if buttons else tr("There is no seat now. You can play in the next game."),
        "buttons": [*buttons, offer(tr("Just watch"), Signal.WATCH), offer(tr("I am somebody else"), Signal.STAND)],
    }


def asking(request: SeatRequest, decider: Player | None) -> Json:
    """`decider` is whoever is asked on their phone, if anybody is."""
    if not decider:
        where = tr("Confirm it at the computer.")
    elif decider.id == request.player.id:
        where = tr("Confirm it on the phone that has this seat now.")
    else:
        where = tr("{name} is being asked to let you in.", name=decider.name)
    return {
        "type": "asking",
        "face": face(request.player),
        "title": tr("Hello, {name}!", name=request.player.name),
        "text": where,
        "sign": request.sign,
        "buttons": [offer(tr("Cancel"), Signal.STAND)],
    }


def question(request: SeatRequest, is_own_seat: bool) -> Json:
    """It lies over the screen of whoever may let that phone in."""
    return {
        "face": face(request.player),
        "title": tr("Another phone asks for your seat.") if is_own_seat else request.question,
        "caution": request.caution,
        "yes": offer(tr("Allow"), "decide", request=request.number, allow=True),
        "no": offer(tr("Refuse"), "decide", request=request.number, allow=False),
    }


def lobby(gathered: Lobby, viewer: Viewer, host_id: str, family: Sequence[Player]) -> Json:
    screen: Json = {
        "type": "lobby",
        "title": tr("You are the host") if viewer.is_host else tr("You are in!"),
        "players": [_lobby_row(gathered, seat, viewer, host_id) for seat in range(len(gathered.players))],
        "summary": " · ".join(gathered.summary()),
        "rules": rules(gathered.lineup(gathered.is_short)),
        "menu": [offer(tr("Leave the table"), Signal.STAND)],
    }
    if not viewer.is_host:
        return screen | {"waiting": tr("{name} starts the game.", name=viewer.host_name)}
    obstacle = gathered.obstacle
    return screen | {
        "waiting": words.say(obstacle) if obstacle else "",
        "start": None if obstacle else offer(tr("Start"), "start", seating=gathered.seating),
        "options": _options(gathered),
        "computers": _computers(gathered) if gathered.has_room else [],
        "guests": _guests(gathered, family) if gathered.has_room else None,
    }


def whereabouts(player: Player, has_phone: bool, is_host: bool, real_cards: bool) -> str:
    if not player.is_person:
        return words.level_name(player.level)
    if not has_phone:
        return tr("No phone") if real_cards else tr("Plays on the computer")
    return tr("Host") if is_host else ""


def _lobby_row(gathered: Lobby, seat: int, viewer: Viewer, host_id: str) -> Json:
    player, buttons = gathered.players[seat], []
    has_phone = player.id in gathered.holders.phones
    if viewer.is_host:
        buttons = [offer(tr("Move up"), Verb.MOVE_UP, person=player.id)] if seat else []
        if seat != viewer.seat:
            buttons += [offer(tr("Make host"), Verb.MAKE_HOST, person=player.id)] if has_phone else []
            buttons.append(offer(tr("Remove"), Verb.REMOVE, person=player.id))
    detail = whereabouts(player, has_phone, player.id == host_id, gathered.real_cards)
    return face(player, detail) | {"id": player.id, "you": seat == viewer.seat, "buttons": buttons}


def _options(gathered: Lobby) -> list[Json]:
    def option(title: str, kind: Option, chosen: int, *choices: tuple[str, str]) -> Json:
        buttons = [
            offer(text, "choose", option=kind, index=index) | {"detail": detail, "chosen": index == chosen}
            for index, (text, detail) in enumerate(choices)
        ]
        return {"title": title, "buttons": buttons}

    cards = (tr("On phones"), tr("Prophet deals")), (tr("Real cards"), tr("Prophet keeps score"))
    lengths = (tr("Full game"), gathered.length(short=False)), (tr("Short game"), gathered.length(short=True))
    rules = ((name, "") for name, _ in gathered.known_rules)
    return [
        option(tr("Which cards?"), Option.CARDS, gathered.real_cards, *cards),
        option(tr("How long?"), Option.LENGTH, gathered.is_short, *lengths),
        option(tr("Which rules?"), Option.RULES, gathered.chosen_rules, *rules),
    ]


def _computers(gathered: Lobby) -> list[Json]:
    return [
        face(each, words.level_name(each.level)) | offer(each.name, "choose", option=Option.COMPUTER, index=index)
        for index, each in gathered.free_characters.items()
    ]


def _guests(gathered: Lobby, family: Sequence[Player]) -> Json:
    return {
        "people": [
            face(each) | offer(each.name, Verb.ADD, person=each.id) for each in _absent(family, gathered.players)
        ],
        "form": _name_form(tr("Add"), "add_name", gathered.players),
    }


def _absent(family: Sequence[Player], players: Sequence[Player]) -> list[Player]:
    here = {each.id for each in players}
    return [each for each in family if each.id not in here]


def _name_form(text: str, kind: str, players: Sequence[Player]) -> Json:
    """The page adds `name` and `avatar` to its message."""
    taken, animals = {each.avatar for each in players if each.is_person}, words.animal_names()
    free = [avatar for avatar in range(FACES) if avatar not in taken][: len(animals)]
    faces = [{"avatar": avatar, "computer": False, "name": animals[avatar % len(animals)]} for avatar in free]
    return offer(text, kind) | {"faces": faces, "longest": LONGEST_NAME}
