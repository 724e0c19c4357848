"""The scoresheet on paper, as PDF and on the clipboard."""

import html

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QMimeData, QRectF
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.scoresheet import Line, Scoresheet
from prophet_qt.storage import spreadsheet
from prophet_qt.ui.dialogs.base import disposable
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, inset, pen, pill, smooth, square, write, write_wrapped
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

_WIDTH = 1000  # the page is drawn this wide, and scaled


def copy(sheet: Scoresheet) -> None:
    rows = list(spreadsheet.sheet_rows(sheet, look.deck.language))
    cells = ("".join(f"<td>{html.escape(spreadsheet.guarded(cell))}</td>" for cell in row) for row in rows)
    data = QMimeData()
    data.setText(spreadsheet.as_text(rows, "\t"))
    data.setHtml('<meta charset="utf-8"><table>' + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>")
    QGuiApplication.clipboard().setMimeData(data)


def as_pdf(sheet: Scoresheet, blank: bool) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(f"Prophet – {tr('Scoresheet')}")
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4))
    _set_up(writer, sheet)
    _draw(writer, sheet, blank)
    return bytes(buffer.data().data())


def ask_print(parent: QWidget, sheet: Scoresheet, blank: bool) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    _set_up(printer, sheet)
    dialog = disposable(QPrintDialog(printer, parent))
    dialog.finished.connect(lambda accepted: _draw(printer, sheet, blank) if accepted else None)
    dialog.setModal(True)
    dialog.show()


def _set_up(page: QPagedPaintDevice, sheet: Scoresheet) -> None:
    wide = sheet.lineup.seats > 4
    page.setPageOrientation(QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait)
    page.setPageMargins(QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter)


def _draw(page: QPagedPaintDevice, sheet: Scoresheet, blank: bool) -> None:
    scale, seats = page.width() / _WIDTH, sheet.lineup.seats
    size = 17 if page.height() > page.width() else 11.5
    row_height = min(3.6 * size, (page.height() / scale - 4 * size) / (len(sheet.lines) + 2))
    round_width = 13 * size
    seat_width = (_WIDTH - round_width - 2) / seats

    def cells(row: int, left: float, width: float, shares: tuple[float, ...]) -> list[QRectF]:
        top = 3.6 * size + row * row_height
        lefts = [left + 1 + width * sum(shares[:index]) for index in range(len(shares))]
        return [QRectF(x, top, width * share, row_height) for x, share in zip(lefts, shares, strict=True)]

    def fill(painter: QPainter, boxes: list[QRectF], texts: list[str], text_size: float, bold: int = -1) -> None:
        for index, (box, text) in enumerate(zip(boxes, texts, strict=True)):
            painter.setPen(pen("#909090", 0.6))
            painter.drawRect(box)
            write(painter, inset(box, 1), text, text_size, "black", bold=index == bold)
        painter.setPen(pen("black", 1.2))
        painter.drawLine(boxes[0].topLeft(), boxes[0].bottomLeft())
        painter.drawLine(boxes[-1].topRight(), boxes[-1].bottomRight())

    round_shares, seat_shares = (0.27, 0.27, 0.46), (0.22, 0.22, 0.26, 0.3)
    with smooth(page) as painter:
        painter.scale(scale, scale)
        write(painter, QRectF(0, 0, _WIDTH, 3 * size), "Prophet", 2.2 * size, "black", True, LEFT)
        fill(
            painter,
            cells(1, 0, round_width, round_shares),
            [tr("Round"), tr("Cards"), tr("Trump")],
            0.8 * size,
        )
        for row, line in enumerate(sheet.lines, start=2):
            trump = words.suit_name(line.trump) if line.trump else "–" * line.trump_known
            fill(
                painter,
                cells(row, 0, round_width, round_shares),
                [str(line.number), str(line.cards), trump],
                size,
            )
        for seat, name in enumerate(sheet.lineup.names):
            left = round_width + seat * seat_width
            head = cells(0, left, seat_width, (1,))
            fill(painter, head, [""], size)
            write_wrapped(painter, inset(head[0], 2), "" if blank else name, 1.2 * size, "black")
            heads = [tr("Bid"), tr("Tricks"), tr("Points"), tr("Total")]
            fill(painter, cells(1, left, seat_width, seat_shares), heads, min(0.8 * size, seat_width / 18))
            for row, line in enumerate(sheet.lines, start=2):
                boxes = cells(row, left, seat_width, seat_shares)
                fill(painter, boxes, _figures(line, seat), size, bold=3)
                if line.scores and line.scores[seat].hit:
                    ring = min(1.7 * size, boxes[0].width() - 2, row_height - 2)
                    pill(painter, square(boxes[0].center(), ring), None, pen("black", 0.9))


def _figures(line: Line, seat: int) -> list[str]:
    values = line.scores[seat] if line.scores else (line.bids[seat], None, None, None)
    return ["" if value is None else words.minus(value) for value in values]
