"""A game's best moments, read from its scoresheet. An award names everybody who is level."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text import words
from prophet_qt.text.language import tr

_MOST_SHARING = 3  # what more have done, or everybody, sets nobody apart


class Award(NamedTuple):
    seats: tuple[int, ...]
    title: str
    detail: str


class _Feat(NamedTuple):
    value: int
    seat: int
    round: int = 0


class _Record(NamedTuple):
    value: int
    seats: tuple[int, ...]
    round: int | None  # None if it was reached in several


def awards(sheet: Scoresheet, most: int = 3) -> list[Award]:
    """The most telling first, and shared out among as many players as have one. A shared seat gets none."""
    if not sheet.finished_lines:
        return []
    kinds = (_comeback, _longest_run, _boldest_bid, _coolest_zero, _surest, _best_round)
    most_sharing = min(_MOST_SHARING, len(sheet.standings()) - 1)
    earned = [award for kind in kinds if (award := kind(sheet)) and len(award.seats) <= most_sharing]
    earned = [award for award in earned if not any(sheet.lineup.players[seat].before for seat in award.seats)]
    to_somebody_new, honoured = [], set[int]()
    for award in earned:
        if not honoured.issuperset(award.seats):
            to_somebody_new.append(award)
            honoured.update(award.seats)
    chosen = sorted(earned, key=lambda award: award not in to_somebody_new)[:most]
    return [award for award in earned if award in chosen]


def _record(feats: Iterable[_Feat], at_least: int) -> _Record | None:
    worthy = [feat for feat in feats if feat.value >= at_least]
    if not worthy:
        return None
    value = max(worthy).value
    best = [feat for feat in worthy if feat.value == value]
    rounds = {feat.round for feat in best}
    return _Record(value, tuple(sorted({feat.seat for feat in best})), rounds.pop() if len(rounds) == 1 else None)


def _comeback(sheet: Scoresheet) -> Award | None:
    first, second, *_ = sheet.standings()
    behind = {}
    for line in sheet.finished_lines[:-1]:
        totals = sheet.totals_after(line.number)
        if line.scores[first.seat]:
            behind[line.number] = max(totals) - totals[first.seat]
    if first.place == second.place or not behind:
        return None
    worst = max(behind, key=lambda number: (behind[number], number))
    if behind[worst] > abs(
        sheet.lineup.rules.points(1, 1, sheet.lines[0].cards)
    ):  # more than one lucky round would make up
        detail = tr("{points} behind after round {round}", points=words.points_text(behind[worst]), round=worst)
        return Award((first.seat,), tr("Comeback"), detail)
    if len(sheet.finished_lines) > 2 and behind.get(sheet.finished_lines[-2].number):
        return Award((first.seat,), tr("Photo finish"), tr("took the lead in the last round"))
    return None


def _hits(sheet: Scoresheet) -> list[list[bool]]:
    """By seat, for the rounds that it played."""
    lines = sheet.finished_lines
    return [[score.hit for line in lines if (score := line.scores[seat])] for seat in range(sheet.lineup.seats)]


def _longest_run(sheet: Scoresheet) -> Award | None:
    runs = (_Feat(len(list(run)), seat) for seat, hits in enumerate(_hits(sheet)) for hit, run in groupby(hits) if hit)
    if best := _record(runs, at_least=3):
        return Award(best.seats, tr("Longest run"), tr("{count} exact bids in a row", count=best.value))
    return None


def _surest(sheet: Scoresheet) -> Award | None:
    if best := _record((_Feat(sum(hits), seat) for seat, hits in enumerate(_hits(sheet))), at_least=2):
        detail = tr("{hits} of {rounds} bids exact", hits=best.value, rounds=len(sheet.finished_lines))
        return Award(best.seats, tr("Truest prophet"), detail)
    return None


def _boldest_bid(sheet: Scoresheet) -> Award | None:
    made = (
        _Feat(score.bid, seat, line.number)
        for line in sheet.finished_lines
        for seat, score in enumerate(line.scores)
        if score and score.hit
    )
    if best := _record(made, at_least=2):
        return Award(best.seats, tr("Highest exact bid"), _dated(words.tricks_text(best.value), best))
    return None


def _coolest_zero(sheet: Scoresheet) -> Award | None:
    zeros = (
        _Feat(line.cards, seat)
        for line in sheet.finished_lines
        for seat, score in enumerate(line.scores)
        if score and score.bid == score.tricks == 0
    )
    if best := _record(zeros, at_least=4):
        return Award(best.seats, tr("Coolest zero"), tr("no trick with {cards} cards, as bid", cards=best.value))
    return None


def _best_round(sheet: Scoresheet) -> Award | None:
    """Points that were added by hand are no feat."""
    earned = [
        _Feat(score.points - sheet.sitting(line).adjustment(seat), seat, line.number)
        for line in sheet.finished_lines
        for seat, score in enumerate(line.scores)
        if score
    ]
    best = _record(earned, at_least=1)
    if not best or sum(feat.value == best.value for feat in earned) > 2:  # then it is just what an exact bid earns
        return None
    return Award(best.seats, tr("Best round"), _dated(words.points_text(best.value), best))


def _dated(feat: str, record: _Record) -> str:
    return tr("{feat} in round {round}", feat=feat, round=record.round) if record.round else feat
