"""What a phone may say. A `person` is a player's id."""

import hashlib
import json
from dataclasses import dataclass, field
from enum import StrEnum, auto

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import ProphetError
from prophet_qt.phones.keys import SECRET
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.play.padentry import BID, TRICKS


@dataclass(frozen=True)
class Hello:
    key: str = field(repr=False)  # the table's secret, or the code to type
    token: str = field(repr=False)  # the digest of the one that the phone has made up for itself


class Signal(StrEnum):
    PING = auto()
    FAULT = auto()  # the page has run into an error
    STAND = auto()  # give up the seat, stop asking for one, or be somebody else
    WATCH = auto()
    JOIN = auto()  # from the next round
    SIT_OUT = auto()
    RESUME = auto()  # come back, also from a computer that stands in
    DEPUTISE = auto()  # be the host while the host's phone is away
    # From the host's phone:
    END = auto()
    CARRY_ON = auto()
    REMATCH = auto()
    REGROUP = auto()  # back to the lobby
    UNDO = auto()  # on the score pad
    INSIST = auto()


class Verb(StrEnum):
    SIT = auto()  # "I am this person"
    TAKE_OVER = auto()  # a computer's seat
    STAND_IN = auto()  # a computer plays for them
    # From the host's phone:
    ADD = auto()  # without a phone
    REMOVE = auto()
    MOVE_UP = auto()
    MAKE_HOST = auto()


@dataclass(frozen=True)
class About:
    verb: Verb
    person: str


@dataclass(frozen=True)
class Name:
    """A typed one: the sender's own, or that of somebody without a phone."""

    name: str
    avatar: int
    is_own: bool


class Option(StrEnum):
    CARDS = auto()
    LENGTH = auto()
    RULES = auto()
    COMPUTER = auto()


@dataclass(frozen=True)
class Choose:
    option: Option
    index: int


@dataclass(frozen=True)
class Start:
    seating: int  # the lobby's count of changes, so that nobody slips in unseen


@dataclass(frozen=True)
class Decide:
    request: int
    allow: bool


@dataclass(frozen=True)
class Answer:
    question: str
    move: Move


@dataclass(frozen=True)
class Ready:
    question: str
    for_all: bool  # the host's phone does not wait for the others


@dataclass(frozen=True)
class Enter:
    round: int  # from 1
    person: str
    column: int
    number: int


Request = Hello | Signal | About | Name | Choose | Start | Decide | Answer | Ready | Enter


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def parse(text: str) -> Request:
    try:
        match json.loads(text):
            case {"type": "hello", "key": str(key), "token": str(token)} if key.isascii() and SECRET.fullmatch(token):
                return Hello(key, digest(token))
            case {"type": "move", "question": str(question), "move": str(card)}:
                return Answer(question, Card.parse(card))
            case {"type": "move", "question": str(question), "move": int(bid)} if not isinstance(bid, bool):
                return Answer(question, bid)
            case {"type": "ready" | "go_on" as kind, "question": str(question)}:
                return Ready(question, kind == "go_on")
            case {"type": "name" | "add_name" as kind, "name": str(name), "avatar": avatar}:
                return Name(" ".join(name.split()), _count(avatar), kind == "name")
            case {"type": "choose", "option": str(option), "index": index}:
                return Choose(Option(option), _count(index))
            case {"type": "start", "seating": seating}:
                return Start(_count(seating))
            case {"type": "decide", "request": request, "allow": bool(allow)}:
                return Decide(_count(request), allow)
            case {"type": "bid" | "tricks" as kind, "round": round_number, "person": str(person), "number": number}:
                return Enter(_count(round_number), person, BID if kind == "bid" else TRICKS, _count(number))
            case {"type": str(verb), "person": str(person)}:
                return About(Verb(verb), person)
            case {"type": str(signal)}:
                return Signal(signal)
    except (ValueError, RecursionError, ProphetError):
        pass
    raise Refusal(Reason.MALFORMED)


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 10**9:
        raise ValueError(value)
    return value
