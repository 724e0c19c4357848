"""The scoresheet on paper, as PDF and on the clipboard."""

import html
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QMimeData
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog, disposable
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.sheet import printout
from prophet_qt.ui.style.look import look


def copy(sheet: Scoresheet) -> None:
    rows = list(spreadsheet.sheet_rows(sheet, look.deck.language))
    cells = ("".join(f"<td>{html.escape(spreadsheet.guarded(cell))}</td>" for cell in row) for row in rows)
    data = QMimeData()
    data.setText(spreadsheet.as_text(rows, "\t"))
    data.setHtml('<meta charset="utf-8"><table>' + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>")
    QGuiApplication.clipboard().setMimeData(data)


def as_pdf(sheet: Scoresheet, blank: bool, started: str) -> bytes:
    """`started` is the time at which the game began, in ISO 8601."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(f"Prophet – {tr('Scoresheet')}")
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4))
    _set_up(writer, sheet)
    printout.draw(writer, sheet, blank, started)
    return bytes(buffer.data().data())


def ask_print(parent: QWidget, sheet: Scoresheet, blank: bool, started: str, save_pdf: Callable[[], object]) -> None:
    if not QPrinterInfo.availablePrinterNames():  # Windows would then show no dialog at all
        offer = Dialog(parent, tr("No printer"))
        text = tr("This computer knows no printer. You can save the sheet as a PDF file and print that elsewhere.")
        offer.column.addWidget(label(text, wrap=True))
        offer.setAccessibleDescription(text)
        offer.add_buttons(tr("Save as PDF…"))
        offer.accepted.connect(lambda: save_pdf())
        offer.open()
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    _set_up(printer, sheet)
    dialog = disposable(QPrintDialog(printer, parent))
    dialog.finished.connect(lambda accepted: printout.draw(printer, sheet, blank, started) if accepted else None)
    dialog.setModal(True)
    dialog.show()


def _set_up(page: QPagedPaintDevice, sheet: Scoresheet) -> None:
    wide = sheet.lineup.seats > printout.UPRIGHT_SEATS
    page.setPageOrientation(QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait)
    page.setPageMargins(QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter)
