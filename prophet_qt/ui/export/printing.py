"""Pages for the printer or a PDF file."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.common import files
from prophet_qt.ui.common.dialog import Dialog, disposable
from prophet_qt.ui.common.tiles import OneOf, Tile
from prophet_qt.ui.common.widgets import Button, label, wish_size


@dataclass(frozen=True)
class Pages:
    title: str
    file_name: str  # without its ending
    draw: Callable[[QPagedPaintDevice], None]
    sideways: bool = False

    def as_pdf(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(f"Prophet – {self.title}")
        american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4))
        self.set_up(writer)
        self.draw(writer)
        return bytes(buffer.data().data())

    def set_up(self, device: QPagedPaintDevice) -> None:
        turn = QPageLayout.Orientation
        device.setPageOrientation(turn.Landscape if self.sideways else turn.Portrait)
        device.setPageMargins(QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter)


class PrintOrPdf(Dialog):
    """The first of `offers` is chosen to begin with."""

    def __init__(self, parent: QWidget, *offers: Pages) -> None:
        super().__init__(parent, tr("Print or PDF"))
        self._parent, self._offers = parent, offers
        self._choice = OneOf([Tile(pages.title) for pages in offers], 0, lambda _: None)
        self.column.addWidget(self._choice)
        self._has_printer = bool(QPrinterInfo.availablePrinterNames())  # without one, Windows shows no dialog at all
        if self._has_printer:
            self.add_buttons(tr("Print…"), Button(tr("Save as PDF…"), self._save))
        else:
            text = tr("This computer knows no printer. You can save a PDF file and print that elsewhere.")
            self.column.addWidget(label(text, "muted", wrap=True))
            self.setAccessibleDescription(text)
            self.add_buttons(tr("Save as PDF…"))
        wish_size(self, 460, 0)

    def accept(self) -> None:
        (self._print if self._has_printer else self._save)()

    def _save(self) -> None:
        pages = self._offers[self._choice.chosen]
        super().accept()
        files.ask_write(self._parent, pages.file_name + ".pdf", tr("PDF documents"), pages.as_pdf)

    def _print(self) -> None:
        pages, printer = self._offers[self._choice.chosen], QPrinter(QPrinter.PrinterMode.HighResolution)
        super().accept()
        pages.set_up(printer)
        dialog = disposable(QPrintDialog(printer, self._parent))
        dialog.finished.connect(lambda accepted: pages.draw(printer) if accepted else None)
        dialog.setModal(True)
        dialog.show()
