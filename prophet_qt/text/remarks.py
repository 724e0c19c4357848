"""When the characters speak. It follows from the sheet and the open cards alone, so no remark gives a card away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from prophet_qt.bots.cast import character_of
from prophet_qt.engine.board import Board
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.play.snapshot import Snapshot, Step
from prophet_qt.text import words
from prophet_qt.text.language import LANGUAGES, tr
from prophet_qt.text.names import shortened
from prophet_qt.text.voices import VOICES, Occasion

# For a person and a computer: in how many games the person came out ahead, and in how many the computer did.
HeadToHead = Callable[[Player, Player], tuple[int, int]]

_PAUSE = 3  # rounds from one remark to the next, at least
_EARLIEST_LEAD = 3  # rounds. Before that it changes hands too often to be news
_SPOILED_BIDS = 0.3  # the share that is remarked on, so that there is room for other things
_LONGEST_NAME = 14


@dataclass(frozen=True)
class Remark:
    seat: int
    line: Message  # one of the speaker's voice
    text: str


@dataclass(frozen=True)
class _Event:
    round_index: int
    tricks: int  # that are finished
    occasion: Occasion
    seat: int  # whom it happens to


def remark(snapshot: Snapshot, head_to_head: HeadToHead) -> Remark | None:
    """What is said as the cards are dealt, or while a finished trick lies on the table."""
    if snapshot.step not in (Step.DEAL, Step.TRICK):
        return None
    now = snapshot.number - 1, len(snapshot.view.board.tricks)
    if now == (0, 0):
        return _greeting(snapshot, head_to_head)
    said: list[Message] = []
    last_round = 0
    for event in _events(snapshot.sheet, (*snapshot.view.past, snapshot.view.board)):
        luck = Random(f"{snapshot.terms.started} {event}")
        is_passed_over = event.tricks and luck.random() > _SPOILED_BIDS
        if is_passed_over or event.round_index < last_round + _PAUSE:
            continue
        if found := _spoken(snapshot.sheet, event, luck, said):
            if (event.round_index, event.tricks) == now:
                return found
            said.append(found.line)
            last_round = event.round_index
    return None


def farewell(sheet: Scoresheet, started: str) -> Remark | None:
    """From the winner, or else to them."""
    winners = [seat for place, seat, _ in sheet.standings() if place == 1]
    winner = next((seat for seat in winners if seat in sheet.lineup.people), winners[0])
    occasion = Occasion.LOSES if winner in sheet.lineup.people else Occasion.WINS
    return _spoken(sheet, _Event(len(sheet.lines) - 1, 0, occasion, winner), Random(started), [])


def quoted(lineup: Lineup, said: Remark) -> str:
    return tr("{name}: “{words}”", name=lineup.names[said.seat], words=said.text)


def _greeting(snapshot: Snapshot, head_to_head: HeadToHead) -> Remark | None:
    sheet, luck = snapshot.sheet, Random(snapshot.terms.started)
    if not (speakers := _speakers(sheet, 0)) or not sheet.lineup.people:
        return None
    seat, person = luck.choice(list(speakers)), luck.choice(sheet.lineup.people)
    yours, mine = head_to_head(sheet.lineup.players[person], sheet.lineup.players[seat])
    if mine == yours:
        occasion = Occasion.LEVEL if mine else Occasion.MEETS
    else:
        occasion = Occasion.AHEAD if mine > yours else Occasion.BEHIND
    return _worded(sheet, seat, luck.choice(speakers[seat][occasion]), person, mine=mine, yours=yours)


def _events(sheet: Scoresheet, boards: tuple[Board, ...]) -> Iterator[_Event]:
    people, leader = sheet.lineup.people, None
    for index, board in enumerate(boards):
        totals = sheet.totals_after(index)
        best = [seat for seat, total in enumerate(totals) if total == max(totals)]
        if len(best) == 1 and best[0] != leader:
            if leader is not None and index >= _EARLIEST_LEAD:
                yield _Event(index, 0, Occasion.OVERTAKEN if best[0] in people else Occasion.LEADS, best[0])
            leader = best[0]
        needs = {seat: board.bids[seat] or 0 for seat in board.playing}
        for count, trick in enumerate(board.tricks[: board.cards - 1], start=1):  # after the last, the summary speaks
            for seat in list(needs):
                needs[seat] -= trick.winner == seat
                if not 0 <= needs[seat] <= board.cards - count:
                    del needs[seat]
                    yield _Event(index, count, Occasion.CONSOLES if seat in people else Occasion.SPOILED, seat)


def _spoken(sheet: Scoresheet, event: _Event, luck: Random, said: list[Message]) -> Remark | None:
    """A computer speaks of itself, and any of them of a person."""
    lines = [
        (seat, line)
        for seat, voice in _speakers(sheet, event.round_index).items()
        for line in voice[event.occasion]
        if (seat == event.seat or event.seat in sheet.lineup.people) and line not in said
    ]
    return _worded(sheet, *luck.choice(lines), event.seat) if lines else None


def _speakers(sheet: Scoresheet, round_index: int) -> dict[int, dict[Occasion, list[Message]]]:
    out = sheet.sitting(sheet.lines[round_index]).out
    characters = {seat: character_of(player) for seat, player in enumerate(sheet.lineup.players) if seat not in out}
    return {seat: VOICES[character.name] for seat, character in characters.items() if character}


def _worded(sheet: Scoresheet, seat: int, line: Message, about: int, **numbers: int) -> Remark:
    name = shortened(sheet.lineup.names, fits=lambda each: len(each) <= _LONGEST_NAME)[about]
    text = words.say(line.filled(name=name, **numbers))
    is_nameless = name in (words.say_in(language, Message("Me")) for language in LANGUAGES)
    return Remark(seat, line, text.replace(f", {name}", "", 1) if is_nameless and "{name}" in line.template else text)
