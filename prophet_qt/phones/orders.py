"""What a phone may ask for, what only the host's may, and what comes of it."""

from prophet_qt.engine import changes
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.phones import hosted
from prophet_qt.phones.card_game import CardGame
from prophet_qt.phones.computer import Computer, NextGame
from prophet_qt.phones.hosted import Surroundings
from prophet_qt.phones.messages import (
    About,
    Choose,
    Decide,
    Hello,
    Name,
    Ready,
    Request,
    Signal,
    Start,
    Verb,
)
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.seating import Seating
from prophet_qt.play import lineups
from prophet_qt.storage.gamefile import SavedGame


class Orders:
    def __init__(self, room: Surroundings, seating: Seating, computer: Computer) -> None:
        self._room, self._seating, self._computer = room, seating, computer

    def hear(self, phone: Phone, request: Request) -> None:
        seating, own = self._seating, self._seating.player_of(phone.token)
        match request:
            case Hello():
                raise Refusal(Reason.MALFORMED)
            case Signal.FAULT:
                self._computer.notify(Message("One of the screens ran into an error. The game goes on."))
            case About(Verb.SIT, person):
                seating.introduce(phone, seating.known(person))
            case Name(is_own=True):
                seating.introduce(phone, seating.named(request))
            case Signal.JOIN:
                seating.ask_to_join(phone)
            case About(Verb.TAKE_OVER, computer):
                seating.ask_to_join(phone, instead_of=computer)
            case Signal.WATCH:
                seating.watching = (seating.watching & seating.connected) | {phone.token}
            case Signal.STAND:
                seating.stand(phone)
            case _ if not own:
                raise Refusal(Reason.NOT_SEATED)
            case Decide(number, allow):
                asker = seating.requests.asker(number)
                if not asker or seating.decider(seating.requests.waiting[asker]) != own:
                    raise Refusal(Reason.STALE)
                seating.decide(number, allow)
            case Signal.DEPUTISE:
                seating.deputise(own.id)
            case About(Verb.MAKE_HOST) if own.id != seating.appointed_id:
                raise Refusal(Reason.NOT_HOST)
            case Signal.SIT_OUT:
                self.change(phone, hosted.sitting_out(own.id))
            case Signal.RESUME:
                self.change(phone, hosted.coming_back(own.id))
            case About(Verb.STAND_IN, person) if person == own.id:
                self.obey(phone, request)
            case Ready() | Signal.UNDO | Signal.INSIST:
                seating.open_game.hear(seating.viewer(phone), request)
            case _ if own.id == seating.host_id:
                self.obey(phone, request)
            case _:
                raise Refusal(Reason.NOT_HOST)

    def obey(self, phone: Phone | None, request: Request) -> None:
        """An order of the host's phone, or without a phone of the computer."""
        seating, game = self._seating, self._seating.game
        match request:
            case About(Verb.MAKE_HOST, person):
                seating.make_host(person)
            case About(Verb.ADD, person):
                seating.lobby.add(seating.known(person))
            case Name():
                seating.lobby.add(seating.named(request))
            case About(Verb.REMOVE, person):
                seating.lobby.remove(person)
            case About(Verb.MOVE_UP, person):
                seating.lobby.move_up(person)
            case Choose(option, index):
                seating.lobby.choose(option, index)
            case Start(count) if count == seating.lobby.seating:
                self._play(seating.lobby.game())
            case Start():
                raise ProphetError(Message("Somebody has just come or gone. Look who is here, and start again."))
            case About(Verb.STAND_IN, person) if isinstance(game, CardGame) and not game.is_fixed:
                self.change(phone, hosted.standing_in(seating.known(person).id, hosted.STAND_IN))
            case Signal.END if game and not game.is_fixed:
                self.change(phone, changes.ended)
            case Signal.CARRY_ON if game and game.sheet.ended:
                self.change(phone, changes.carried_on)
            case Signal.REMATCH if game and game.can_be_repeated:
                self._play(lineups.rematch(game.game_host.kept.saved, self._computer.store.values))
            case Signal.REGROUP if game and game.is_over:
                self._play(None)
            case _:
                raise Refusal(Reason.STALE)

    def _play(self, saved: SavedGame | None) -> None:
        game = self._seating.game
        self._computer.play(NextGame(saved, dict(self._seating.phones), instead_of=game.game_host if game else None))

    def change(self, phone: Phone | None, edit: hosted.Edit) -> None:
        self._room.answer(phone, self._seating.open_game.game_host.change(edit))
