"""Scoresheets as CSV, and as a table for the clipboard."""

import re
from collections.abc import Iterable, Iterator, Sequence

from prophet_qt.engine.scoresheet import Line, Scoresheet

Cell = str | int | None
_WORDS = {
    "en": "round cards dealer trump player bid tricks points total game date clubs spades hearts diamonds none",
    "de": "Runde Karten Geber Trumpf Spieler Ansage Stiche Punkte Summe Spiel Datum Kreuz Pik Herz Karo ohne",
}
_SWISS = re.compile(r"[_-](?:CH|LI|Switzerland|Liechtenstein)\b")
_MONTH = (
    r"jan(?:uary?)?|feb(?:ruary?)?|m[aä]r(?:ch|z)?|mrz|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(?:ust)?"
    r"|sep(?:tember|t)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?"
)
_WEEKDAY = (
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|mo|di|mi|do|fr|sa|so|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
)
# What a spreadsheet would take for a formula, a number, a date, a time or a truth value.
_MISREAD = re.compile(
    r"[=+\-@\t\r#].*|true|false|wahr|falsch"
    rf"|(?=.*\d)(?:{_WEEKDAY})?(?:[\d\s.,:/%€$£()e+\-]|[ap]m|(?<=\d)[tz]|{_MONTH})++",
    re.IGNORECASE | re.DOTALL,
)


def _words(language: str) -> dict[str, str]:
    return dict(zip(_WORDS["en"].split(), _WORDS[language].split(), strict=True))


def _round_cells(sheet: Scoresheet, line: Line, words: dict[str, str]) -> list[Cell]:
    trump = words[str(line.trump or "none")] if line.trump_known else None
    return [line.number, line.cards, _name(sheet, line, line.dealer), trump]


def _name(sheet: Scoresheet, line: Line, seat: int) -> str:
    return sheet.lineup.players[seat].in_round(line.number - 1).name


def sheet_rows(sheet: Scoresheet, language: str) -> Iterator[list[Cell]]:
    """The rounds that are over or void, and any other once it has a bid or points."""
    words, scores = _words(language), ("bid", "tricks", "points", "total")
    head: list[Cell] = [words[key] for key in ("round", "cards", "dealer", "trump")]
    holders = [(seat, each.name) for seat, player in enumerate(sheet.lineup.players) for each in player.holders]
    columns = list(dict.fromkeys(holders))
    yield head + [f"{name} {words[key]}" for _, name in columns for key in scores]
    for line in sheet.lines:
        if sheet.sitting(line).void or sheet.sitting(line).adjust or any(bid is not None for bid in line.bids):
            per_seat = (
                _seat_cells(sheet, line, seat) if name == _name(sheet, line, seat) else [None] * len(scores)
                for seat, name in columns
            )
            yield _round_cells(sheet, line, words) + [cell for cells in per_seat for cell in cells]


def _seat_cells(sheet: Scoresheet, line: Line, seat: int) -> Sequence[Cell]:
    sitting = sheet.sitting(line)
    bid = None if sitting.void else line.bids[seat]
    if line.scores and (score := line.scores[seat]):
        return score
    if points := sitting.adjustment(seat):
        return bid, None, points, sheet.totals_after(line.number)[seat]
    return bid, None, None, None


def long_rows(sheet: Scoresheet, language: str) -> Iterator[list[Cell]]:
    """Points that come without a result have a row too, so that each player's points add up to their total."""
    words = _words(language)
    yield [*list(words.values())[:9]]
    for line in sheet.lines:
        for seat in range(sheet.lineup.seats):
            name = _name(sheet, line, seat)
            bid, tricks, points, total = _seat_cells(sheet, line, seat)
            if points is not None:
                yield [*_round_cells(sheet, line, words), name, None if tricks is None else bid, tricks, points, total]


def history_rows(games: Iterable[tuple[str, Scoresheet]], language: str) -> Iterator[list[Cell]]:
    """The long layout for many games, each row led by the game's number and date."""
    words = _words(language)
    yield [words["game"], words["date"], *list(words.values())[:9]]
    for number, (date, sheet) in enumerate(games, start=1):
        for row in list(long_rows(sheet, language))[1:]:
            yield [number, Figure(date[:10]), *row]


class Figure(str):
    """Text that a spreadsheet is welcome to read as a number or a date."""


def guarded(cell: Cell) -> str:
    if type(cell) is str and _MISREAD.fullmatch(cell):
        return "'" + cell
    return "" if cell is None else str(cell)


def as_text(rows: Iterable[list[Cell]], separator: str) -> str:
    return "".join(separator.join(_quoted(guarded(cell)) for cell in row) + "\r\n" for row in rows)


def _quoted(cell: str) -> str:
    """The csv module quotes only for the file's own separator, but LibreOffice splits at all of these."""
    return '"' + cell.replace('"', '""') + '"' if re.search(r'[",;\t\r\n]', cell) else cell


def as_csv(rows: Iterable[list[Cell]], separator: str) -> bytes:
    """Excel needs the BOM to read umlauts, and would ignore it after a `sep=` line."""
    return as_text(rows, separator).encode("utf-8-sig")


def is_export(data: bytes) -> bool:
    """Whether this begins like one of our tables, also after a spreadsheet has saved it again."""
    head = re.findall(rb"[a-z]+", data[:200].replace(b"\0", b"").lower())
    return any(
        head[start : start + 4] == words.lower().encode().split()[:4]
        for words in _WORDS.values()
        for start in (0, 1, 2)
    )


def usual_separator(locale_name: str, decimal_mark: str) -> str:
    """Spreadsheets expect semicolons where the comma is the decimal mark, and in Switzerland and Liechtenstein."""
    return ";" if decimal_mark == "," or _SWISS.search(locale_name) else ","


def export(sheet: Scoresheet, layout: str, separator: str, language: str) -> bytes:
    return as_csv({"sheet": sheet_rows, "long": long_rows}[layout](sheet, language), separator)
