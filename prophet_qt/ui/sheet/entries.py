"""What the scoresheet says about a round and a player, in words that need no legend."""

from prophet_qt.engine.scoresheet import Line, Score, Scoresheet
from prophet_qt.text import words
from prophet_qt.text.language import tr


def leaders(sheet: Scoresheet) -> frozenset[int]:
    """Nobody leads while all are level."""
    standings = sheet.standings()
    first = frozenset(each.seat for each in standings if each.place == 1)
    return first if len(first) < len(standings) else frozenset()


def score_of(line: Line, seat: int) -> Score | None:
    return line.scores[seat] if line.scores else None


def brief(sheet: Scoresheet, line: Line, seat: int) -> str:
    """Short enough for a cell. The bid always carries its word, so that no other number is taken for it."""
    sitting, score = sheet.sitting(line), score_of(line, seat)
    if sitting.void:
        return tr("skipped")
    if seat in sitting.out:
        return tr("sits out")
    if score and not score.hit:
        return tr("bid {bid}, got {tricks}", bid=score.bid, tricks=score.tricks)
    return "" if line.bids[seat] is None else tr("bid {bid}", bid=line.bids[seat])


def adjustment(sheet: Scoresheet, line: Line, seat: int) -> int:
    return sheet.sitting(line).adjustment(seat)


def adjustment_text(points: int) -> str:
    if points > 0:
        return tr("%n point(s) added", None, points)
    return tr("%n point(s) taken off", None, -points)


def round_in_full(sheet: Scoresheet, line: Line) -> str:
    parts = [tr("Round {number}", number=line.number), words.cards_text(line.cards)]
    parts.append(tr("Dealer: {name}", name=sheet.lineup.names[line.dealer]))
    if line.trump_known:
        parts.append(words.trump_text(line.trump))
    if sheet.sitting(line).void:
        parts.append(tr("skipped"))
    return words.listed(parts)


def cell_in_full(sheet: Scoresheet, line: Line, seat: int) -> str:
    parts, score = [tr("Round {number}", number=line.number), sheet.lineup.names[seat]], score_of(line, seat)
    parts.append(
        tr("bid {bid}, took {tricks}", bid=score.bid, tricks=score.tricks) if score else brief(sheet, line, seat)
    )
    if points := adjustment(sheet, line, seat):
        parts.append(adjustment_text(points))
    if score:
        parts += [words.points_text(score.points), f"{tr('Total')} {words.minus(score.total)}"]
    return words.listed([part for part in parts if part])


def standing_in_full(sheet: Scoresheet, seat: int) -> str:
    parts = [sheet.lineup.names[seat], words.points_text(sheet.totals[seat])]
    if seat in leaders(sheet):
        parts.append(tr("in the lead"))
    if seat in sheet.lineup.away:
        parts.append(tr("sits out"))
    return words.listed(parts)


def points_short(points: int, written: str) -> str:
    return tr("{points} pt", points=written) if abs(points) == 1 else tr("{points} pts", points=written)
