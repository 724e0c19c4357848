"""A scoresheet for the clipboard, the printer or a PDF file."""

from functools import partial

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text.language import tr
from prophet_qt.ui.common import files
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.sheet import paper


def copy(parent: QWidget, sheet: Scoresheet) -> None:
    paper.copy(sheet)
    confirm(parent, tr("The scoresheet is copied. Paste it into a spreadsheet or a letter."))


def ask_print(parent: QWidget, sheet: Scoresheet, blank: bool, started: str) -> None:
    paper.ask_print(parent, sheet, blank, started, partial(ask_pdf, parent, sheet, blank, started))


def ask_pdf(parent: QWidget, sheet: Scoresheet, blank: bool, started: str) -> None:
    name = tr("Scoresheet") if blank else files.suggested_name(sheet.lineup)
    files.ask_write(parent, name + ".pdf", tr("PDF documents"), partial(paper.as_pdf, sheet, blank, started))
