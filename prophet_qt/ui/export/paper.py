"""The scoresheet on paper and on the clipboard."""

import html
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.text.language import tr
from prophet_qt.ui.common import files
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.export import printout
from prophet_qt.ui.export.printing import Pages
from prophet_qt.ui.style.look import look


def copy(parent: QWidget, sheet: Scoresheet) -> None:
    rows = list(spreadsheet.sheet_rows(sheet, look.deck.language))
    cells = ("".join(f"<td>{html.escape(spreadsheet.guarded(cell))}</td>" for cell in row) for row in rows)
    data = QMimeData()
    data.setText(spreadsheet.as_text(rows, "\t"))
    data.setHtml('<meta charset="utf-8"><table>' + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>")
    QGuiApplication.clipboard().setMimeData(data)
    confirm(parent, tr("The scoresheet is copied. Paste it into a spreadsheet or a letter."))


def filled_in(sheet: Scoresheet, started: str) -> Pages:
    """`started` is the time at which the game began, in ISO 8601."""
    draw = partial(printout.draw, sheet=sheet, blank=False, started=started)
    return Pages(
        tr("This game's scoresheet"), files.suggested_name(sheet.lineup, started), draw, _is_wide(sheet.lineup)
    )


def blank(lineup: Lineup) -> Pages:
    draw = partial(printout.draw, sheet=Scoresheet.of(lineup), blank=True, started="")
    return Pages(tr("A blank scoresheet"), tr("Scoresheet"), draw, _is_wide(lineup))


def _is_wide(lineup: Lineup) -> bool:
    return lineup.seats > printout.UPRIGHT_SEATS
