"""What the scoresheet says about a round and a player, in words that need no legend."""

from prophet_qt.engine.scoresheet import Line, Score, Scoresheet
from prophet_qt.text import words
from prophet_qt.text.language import isolated, tr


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
        has_come = any(seat not in sheet.sitting(each).out for each in sheet.lines[: line.number - 1])
        return tr("sits out") if has_come else ""
    if score and not score.hit:
        return tr("bid {bid}, got {tricks}", bid=score.bid, tricks=score.tricks)
    return "" if line.bids[seat] is None else tr("bid {bid}", bid=line.bids[seat])


def joins_with_points(sheet: Scoresheet, line: Line, seat: int) -> bool:
    """Whether the seat's points on or off in this round are a latecomer's start."""
    sitting = sheet.sitting(line)
    if seat in sitting.out or sitting.reason(seat):
        return False
    is_new = not any(score_of(each, seat) for each in sheet.lines[: line.number - 1])
    return is_new and line.number > 1 and sheet.lineup.players[seat].start != "zero"


def adjustment_text(sheet: Scoresheet, line: Line, seat: int) -> str:
    """Empty if the seat has no points on or off."""
    sitting = sheet.sitting(line)
    if not (points := sitting.adjustment(seat)):
        return ""
    if joins_with_points(sheet, line, seat):
        return tr("joined with {points}", points=words.points_text(points))
    change = tr("%n point(s) added", None, points) if points > 0 else tr("%n point(s) taken off", None, -points)
    return f"{change} ({isolated(sitting.reason(seat))})" if sitting.reason(seat) else change


def irregularity(sheet: Scoresheet, line: Line) -> str:
    """Why a round is marked. Empty unless the table has insisted on it."""
    if not sheet.sitting(line).as_played or sheet.sitting(line).void:
        return ""
    taken, causes = sum(score.tricks for score in line.scores if score), []
    if sheet.lineup.rules.hooks(line.cards) and sum(bid or 0 for bid in line.bids) == line.cards:
        causes.append(tr("the bids add up"))
    if line.scores and taken != line.cards:
        causes.append(tr("the tricks add up to {total}, not {cards}", total=taken, cards=line.cards))
    return tr("counted as played ({causes})", causes="; ".join(causes)) if causes else tr("counted as played")


def round_in_full(sheet: Scoresheet, line: Line) -> str:
    parts = [tr("Round {number}", number=line.number), words.cards_text(line.cards)]
    parts.append(tr("Dealer: {name}", name=sheet.lineup.names[line.dealer]))
    if line.trump_known:
        parts.append(words.trump_text(line.trump))
    if sheet.sitting(line).void:
        parts.append(tr("skipped"))
    if marked := irregularity(sheet, line):
        parts.append(marked)
    return words.listed(parts)


def cell_in_full(sheet: Scoresheet, line: Line, seat: int) -> str:
    parts, score = [tr("Round {number}", number=line.number), sheet.lineup.names[seat]], score_of(line, seat)
    parts.append(
        tr("bid {bid}, took {tricks}", bid=score.bid, tricks=score.tricks) if score else brief(sheet, line, seat)
    )
    parts.append(adjustment_text(sheet, line, seat))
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
