"""What is said about evenings and the family table."""

from collections.abc import Sequence
from datetime import date

from prophet_qt.storage.championship.evenings import Total
from prophet_qt.storage.championship.seasons import ALL_TIME, Season
from prophet_qt.storage.championship.table import Row
from prophet_qt.text import words
from prophet_qt.text.language import isolated, tr


def season_name(season: Season) -> str:
    return tr("All time") if season == ALL_TIME else season.name


def how_it_is_counted() -> str:
    return tr(
        "Each game gives the best person 100 points, the last 0 and the others even steps between. Your average"
        " counts. Computers are left out, also for the wins."
    )


def headline(rows: Sequence[Row], season: Season, today: date) -> str:
    leaders = [row.person.name for row in rows if row.place == 1]
    if not leaders:
        return tr("Nobody leads yet")
    if season.last < today:
        return tr("Champion(s): {names}", None, len(leaders), names=words.listed(leaders))
    return tr("{names} lead(s)", None, len(leaders), names=words.listed(leaders))


def games_text(count: int) -> str:
    return tr("%n game(s)", None, count)


def record(row: Row) -> str:
    parts = [games_text(row.games), tr("%n win(s)", None, row.wins)]
    if row.games_short:
        parts.append(tr("%n more game(s) for a place", None, row.games_short))
    return " · ".join(parts)


def winner_of_the_night(totals: Sequence[Total]) -> str:
    leaders = [each.person.name for each in totals if each.leads]
    return tr("Winner(s) of the night: {names}", None, len(leaders), names=words.listed(leaders)) if leaders else ""


def evening_title(games: int, totals: Sequence[Total]) -> str:
    return " · ".join(filter(None, (tr("After {games} games", games=games), winner_of_the_night(totals))))


def totals_text(totals: Sequence[Total]) -> str:
    return " · ".join(f"{isolated(each.person.name)} {words.minus(each.points)}" for each in totals)
