"""What a phone may say."""

import hashlib
import json
from dataclasses import dataclass, field
from enum import StrEnum, auto

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import ProphetError
from prophet_qt.phones.keys import SECRET
from prophet_qt.phones.refusals import Reason, Refusal


@dataclass(frozen=True)
class Hello:
    key: str = field(repr=False)  # the table's secret, or the code to type
    token: str = field(repr=False)  # the digest of the one that the phone has made up for itself


@dataclass(frozen=True)
class Sit:
    person: str


@dataclass(frozen=True)
class Answer:
    question: str
    move: Move


@dataclass(frozen=True)
class Ready:
    question: str


class Signal(StrEnum):
    PING = auto()
    STAND = auto()  # give up the seat, or stop asking for one
    RESUME = auto()  # take over again from the computer that stands in


Request = Hello | Sit | Answer | Ready | Signal


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def parse(text: str) -> Request:
    try:
        match json.loads(text):
            case {"type": "hello", "key": str(key), "token": str(token)} if key.isascii() and SECRET.fullmatch(token):
                return Hello(key, digest(token))
            case {"type": "sit", "person": str(person)}:
                return Sit(person)
            case {"type": "move", "question": str(question), "move": str(card)}:
                return Answer(question, Card.parse(card))
            case {"type": "move", "question": str(question), "move": int(bid)} if not isinstance(bid, bool):
                return Answer(question, bid)
            case {"type": "ready", "question": str(question)}:
                return Ready(question)
            case {"type": str(signal)}:
                return Signal(signal)
    except (ValueError, RecursionError, ProphetError):
        pass
    raise Refusal(Reason.MALFORMED)
