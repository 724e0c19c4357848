"""No screen and no phone is given a card that it may not see."""

import json
import re
from dataclasses import fields, is_dataclass
from functools import cache

from prophet_qt.engine.cards import Card, pack
from prophet_qt.text import words
from prophet_qt.text.language import Reader, speaking_to
from tests.evening.model import visible_cards


class Moment:
    """The truth between two steps. `game` is None while no cards are dealt."""

    def __init__(self, game, players, phones):
        self.game = game
        self.seats = {handset: players.index(person) for person, handset in phones.items() if person in players}


def check_phone(handset, moments):
    """Whatever it has been sent between those moments, as a code or in words."""
    pattern, cards = _spellings(handset.language)
    for frame in handset.line.frames:
        message = json.loads(frame)
        message.pop("rules", None)  # their examples name cards
        allowed = set()
        for moment in moments:
            if moment.game and message.get("round") == len(moment.game.rounds):
                allowed |= visible_cards(moment.game, moment.seats.get(handset))
        sent = {cards[each.lower()] for each in pattern.findall(json.dumps(message, ensure_ascii=False))}
        assert sent <= allowed, f"a phone has been given {sent - allowed}"


def check_screen(snapshots, now):
    for snapshot in snapshots:
        seat = snapshot.seat
        is_theirs = seat is None or (snapshot.lineup.players[seat].is_person and seat not in now.seats.values())
        assert is_theirs, "the screen has been given a seat that is not played there"
        if _is_of_this_deal(snapshot, now.game):
            sent = set(_cards_in(snapshot)) - visible_cards(now.game, seat)
            assert not sent, f"the screen has been given {sent}"


def _is_of_this_deal(snapshot, game):
    return snapshot.number == len(game.rounds) and snapshot.view.board.turned == game.round.board.turned


def _cards_in(part):
    if isinstance(part, Card):
        yield part
    elif is_dataclass(part):
        for each in fields(part):
            if each.name not in ("past", "sheet", "rules"):  # finished rounds are public
                yield from _cards_in(getattr(part, each.name))
    elif isinstance(part, dict | tuple | list | frozenset):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _cards_in(each)


@cache
def _spellings(language):
    with speaking_to(Reader(language)):
        cards = {text.lower(): card for card in pack(32) for text in (f'"{card}"', words.card_name(card))}
    return re.compile("|".join(map(re.escape, cards)), re.IGNORECASE), cards
