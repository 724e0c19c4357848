"""Results, as phones show them between the rounds of a pad and at the end of any game."""

from typing import Any

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.phones.hosted import Hosted, Viewer
from prophet_qt.phones.messages import Signal
from prophet_qt.phones.offers import offer
from prophet_qt.phones.screens import Json, face, rounds
from prophet_qt.storage.championship.evenings import Total
from prophet_qt.text import championship, names, narration, words
from prophet_qt.text.awards import awards
from prophet_qt.text.language import tr

_LONGEST_LABEL = 9


def screen(game: Hosted[Any], viewer: Viewer, hopefuls: list[str]) -> Json:
    """`hopefuls` are the names of those who have come too late for this game."""
    sheet = game.sheet
    last = "" if game.game_host.deals else last_round(sheet, viewer.seat)  # a pad has no summary of its own
    lineup, buttons, waiting = sheet.credited().lineup, [], ""
    if viewer.is_host:
        buttons = [offer(tr("Rematch"), Signal.REMATCH)] if game.can_be_repeated else []
        buttons.insert(0 if hopefuls else 1, offer(tr("Other players or rules"), Signal.REGROUP))
        waiting = tr("Would like to play: {names}", names=words.listed(hopefuls)) if hopefuls else ""
    elif viewer.host_name:
        waiting = tr("{name} can start the next game.", name=viewer.host_name)
    return {
        "type": "podium",
        "title": narration.outcome(sheet),
        "places": [
            face(lineup, each.seat) | {"place": each.place, "total": each.total, "you": each.seat == viewer.seat}
            for each in sheet.standings()
        ],
        "awards": [
            {
                "title": each.title,
                "detail": each.detail,
                "winners": [face(lineup, seat) for seat in each.seats],
                "names": words.listed([lineup.names[seat] for seat in each.seats]),
            }
            for each in awards(sheet)
        ],
        "notes": [each for each in (narration.shared_seats(sheet), last) if each],
        "evening": _evening(*game.evening),
        "scores": scores(sheet, viewer.seat),
        "waiting": waiting,
        "buttons": buttons,
        "menu": [offer(tr("Carry on"), Signal.CARRY_ON)] if viewer.is_host and sheet.ended else [],
    }


def _evening(games: int, totals: list[Total]) -> Json | None:
    """From an evening's second game on."""
    if games < 2 or not totals:
        return None
    return {"title": championship.evening_title(games, totals), "totals": championship.totals_text(totals)}


def last_round(sheet: Scoresheet, seat: int | None) -> str:
    """How it went for this seat."""
    line = sheet.finished_lines[-1] if sheet.finished_lines else None
    if not line or seat is None or not (score := line.scores[seat]):
        return ""
    points = words.points_text(score.points)
    result = tr("Bid {bid}, took {tricks}: {points}.", bid=score.bid, tricks=score.tricks, points=points)
    return f"{words.round_text(line.number, len(sheet.lineup.hand_sizes))} · {result}"


def scores(sheet: Scoresheet, seat: int | None) -> Json:
    """In the shape in which the table's screen has them."""
    lineup, places = sheet.lineup, {each.seat: each.place for each in sheet.standings()}
    labels = names.shortened(lineup.names, fits=lambda label: len(label) <= _LONGEST_LABEL)
    return {
        "you": seat,
        "players": [
            face(lineup, each)
            | {
                "label": labels[each],
                "total": total,
                "points": words.points_text(total),
                "place": places.get(each),
            }
            for each, total in enumerate(sheet.totals)
        ],
        "sheet": rounds(sheet),
    }
