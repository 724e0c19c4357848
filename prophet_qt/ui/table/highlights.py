"""A game's best moments, read from its scoresheet."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text import words
from prophet_qt.text.language import tr


class Highlight(NamedTuple):
    seat: int
    title: str
    detail: str


def highlights(sheet: Scoresheet, most: int = 3) -> list[Highlight]:
    """The most telling first, and shared out among as many players as have one."""
    if not sheet.finished_lines:
        return []
    kinds = (_comeback, _longest_run, _boldest_bid, _coolest_zero, _surest, _best_round)
    offers = [list(kind(sheet)) for kind in kinds]
    chosen: dict[int, Highlight] = {}
    for repeats in (False, True):
        for index, equals in enumerate(offers):
            honoured = {each.seat for each in chosen.values()}
            fresh = [each for each in equals if repeats or each.seat not in honoured]
            if fresh and index not in chosen and len(chosen) < most:
                chosen[index] = fresh[0]
    return [chosen[index] for index in sorted(chosen)]


def _comeback(sheet: Scoresheet) -> Iterator[Highlight]:
    first, second, *_ = sheet.standings()
    if first.place == second.place:
        return
    behind = {}
    for line in sheet.finished_lines[:-1]:
        totals = sheet.totals_after(line.number)
        if line.scores[first.seat]:
            behind[line.number] = max(totals) - totals[first.seat]
    if not behind:
        return
    worst = max(behind, key=lambda number: (behind[number], number))
    if behind[worst] > abs(sheet.lineup.rules.points(1, 1, 1)):  # more than one lucky round would make up
        detail = tr("{points} behind after round {round}", points=words.points_text(behind[worst]), round=worst)
        yield Highlight(first.seat, tr("Comeback"), detail)
    elif len(sheet.finished_lines) > 2 and behind.get(sheet.finished_lines[-2].number):
        yield Highlight(first.seat, tr("Photo finish"), tr("took the lead in the last round"))


def _hits(sheet: Scoresheet) -> list[list[bool]]:
    """By seat, for the rounds that it played."""
    lines = sheet.finished_lines
    return [[score.hit for line in lines if (score := line.scores[seat])] for seat in range(sheet.lineup.seats)]


def _longest_run(sheet: Scoresheet) -> Iterator[Highlight]:
    runs = [max((len(list(run)) for hit, run in groupby(hits) if hit), default=0) for hits in _hits(sheet)]
    for seat, run in enumerate(runs):
        if run == max(runs) >= 3:
            yield Highlight(seat, tr("Longest run"), tr("{count} exact bids in a row", count=run))


def _surest(sheet: Scoresheet) -> Iterator[Highlight]:
    everybody = _hits(sheet)
    for seat, hits in enumerate(everybody):
        if sum(hits) == max(map(sum, everybody)) >= 2:
            detail = tr("{hits} of {rounds} bids exact", hits=sum(hits), rounds=len(hits))
            yield Highlight(seat, tr("Truest prophet"), detail)


class _Hit(NamedTuple):
    seat: int
    number: int  # of the round
    cards: int
    bid: int


def _exact_bids(sheet: Scoresheet) -> list[_Hit]:
    return [
        _Hit(seat, line.number, line.cards, score.bid)
        for line in sheet.finished_lines
        for seat, score in enumerate(line.scores)
        if score and score.hit
    ]


def _boldest_bid(sheet: Scoresheet) -> Iterator[Highlight]:
    hits = _exact_bids(sheet)
    highest = max((hit.bid for hit in hits), default=0)
    for hit in hits:
        if hit.bid == highest >= 2:
            detail = tr("bid {bid} and made it, in round {round}", bid=hit.bid, round=hit.number)
            yield Highlight(hit.seat, tr("Highest exact bid"), detail)


def _coolest_zero(sheet: Scoresheet) -> Iterator[Highlight]:
    zeros = [hit for hit in _exact_bids(sheet) if hit.bid == 0]
    largest = max((hit.cards for hit in zeros), default=0)
    for hit in zeros:
        if hit.cards == largest >= 4:
            yield Highlight(hit.seat, tr("Coolest zero"), tr("no trick with {cards} cards, as bid", cards=hit.cards))


def _best_round(sheet: Scoresheet) -> Iterator[Highlight]:
    """Points that were added by hand are no feat."""
    earned = [
        (score.points - sheet.sitting(line).adjustment(seat), seat, line.number)
        for line in sheet.finished_lines
        for seat, score in enumerate(line.scores)
        if score
    ]
    best = max(points for points, _, _ in earned)
    if sum(points == best for points, _, _ in earned) > 2:  # then it is just what an exact bid earns
        return
    for points, seat, number in earned:
        if points == best > 0:
            detail = tr("{points} in round {round}", points=words.points_text(points), round=number)
            yield Highlight(seat, tr("Best round"), detail)
