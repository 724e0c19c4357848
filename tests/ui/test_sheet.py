import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.text import sheet_words
from prophet_qt.ui.art.layout import ground
from prophet_qt.ui.export import margins, paper
from prophet_qt.ui.sheet import chart
from prophet_qt.ui.sheet.chart import running_totals
from prophet_qt.ui.sheet.side import Side
from tests.books import empty_pad, with_win
from tests.evenings import GUESTS, blank, eventful, filled
from tests.games import AWKWARD, played
from tests.ui.fitting import SMALL_WINDOW
from tests.ui.screen import command, dialog, key, name_file, press, ready, spoken, until

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")


def small_evening():
    """C sits out round 1, round 2 is void, and B loses 5 points in round 3. It is ended before round 4."""
    pad = blank(hands=(2, 2, 3, 4))
    pad = pad.with_round(0, Tally((0, 1, None), (1, 1, 0)), Sitting(out=frozenset({2})))
    pad = pad.with_round(1, pad.tally(1), Sitting(void=True))
    return changes.ended(pad.with_round(2, Tally((1, 2, 1), (1, 2, 0)), Sitting(adjust=(0, -5, 0), trump_noted=True)))


@pytest.fixture
def side(qtbot):
    def side(sheet, width=400, height=700):
        qtbot.addWidget(widget := Side(sheet))
        widget.resize(width, height)
        widget.show()
        widget.present(sheet, len(sheet.finished_lines))
        widget.grab()
        return widget

    return side


def test_only_somebody_who_has_come_sits_out():
    pad = changes.joined(with_win(empty_pad("Anna", "Ben", rounds=3), 0), 2, Player("Oma"))
    sheet = changes.with_player(pad, 1, Player("Ben", away=True)).scoresheet()
    assert sheet_words.brief(sheet, sheet.lines[0], 2) == ""
    assert sheet_words.brief(sheet, sheet.lines[1], 1) == "sits out"


def test_a_cell_needs_no_legend(side):
    sheet = small_evening().scoresheet()
    assert [[sheet_words.brief(sheet, line, seat) for seat in range(3)] for line in sheet.lines] == [
        ["bid 0, got 1", "bid 1", ""],
        ["skipped"] * 3,
        ["bid 1", "bid 2", "bid 1, got 0"],
    ]
    model, role = (shown := side(sheet)).sheet_view.model(), Qt.ItemDataRole.AccessibleTextRole
    assert model.index(2, 2).data(role) == "Round 3, B, bid 2, took 2, 5 points taken off, 7 points, Total 18"
    assert model.index(2, 0).data(role) == "Round 3, 3 cards each, Dealer: C, No trump"
    assert model.headerData(2, Qt.Orientation.Horizontal, role) == "B, 18 points, in the lead"
    assert shown.ranking.item(0).text() == "1. B, 18 points, in the lead"


def test_nobody_leads_and_no_chart_shows_before_there_is_something_to_see(side):
    empty, later = side(blank().scoresheet()), side(filled(blank(), 5).scoresheet())
    assert (sheet_words.leaders(empty.sheet_view.sheet), empty.chart.isVisible()) == (set(), False)
    assert later.chart.isVisible()


def test_the_sheet_follows_a_table_that_changes_while_it_is_shown(side):
    largest, pad = filled(eventful(12, hands=(30,) * 60), 54), small_evening()
    shown = side(pad.scoresheet())
    for game in (largest, changes.carried_on(pad), changes.joined(changes.carried_on(pad), 0, Player("D")), pad):
        shown.present(sheet := game.scoresheet(), game.current)
        for compact in (True, False):
            shown.set_compact(compact)
            shown.grab()
        model = shown.sheet_view.model()
        assert (model.rowCount(), shown.sheet_view.horizontalHeader().count()) == (
            len(sheet.lines),
            game.lineup.seats + 1,
        )
        assert shown.ranking.count() == len(sheet.standings())


def test_long_names_stay_apart(side, any_font):
    shown = side(eventful(4).scoresheet(), width=180)
    shown.set_compact(True)
    for view in (shown.sheet_view, shown.ranking):
        assert view.names[2] != view.names[3] != GUESTS[3]


@pytest.mark.parametrize(("seats", "compact"), [(3, False), (8, True)])
def test_the_table_gets_the_room(launch, seats, compact):
    players = [Player("Anna"), *(Player(name, "beginner") for name in GUESTS[1:seats])]
    window = launch(played(players, moves=0, forehead=False))
    side = window.page.side
    for size in ((1024, 640), SMALL_WINDOW.toTuple()):
        window.resize(*size)
        QApplication.processEvents()
        assert side.width() <= 300
        assert (side.ranking.isVisible(), side.sheet_view.isVisible()) == (compact, not compact)
        assert compact or side.sheet_view.horizontalScrollBar().maximum() == 0
    press(side, "All rounds" if compact else "Show standings only")
    assert side.sheet_view.isVisible() == compact


@pytest.mark.parametrize("card_memory", [False, True])
def test_tab_passes_through_the_sheet(launch, card_memory):
    window = launch(played(moves=60), card_memory=card_memory)
    ready(window)
    side = window.page.side
    for tab in ("Tab", "Backtab"):
        side.sheet_view.setFocus()
        for _ in range(4):
            if side.isAncestorOf(window.focusWidget()):
                key(window, tab)
        assert not side.isAncestorOf(window.focusWidget())


def pdf_text(path):
    text = subprocess.check_output(["pdftotext", "-layout", "-enc", "UTF-8", path, "-"], encoding="utf-8")
    return text.replace("ﬀ", "ff").replace("ﬁ", "fi")


def rows_of(text):
    return [line.split() for line in text.splitlines() if re.match(r"\s*\d+\s+\d+\b", line)]


@needs_poppler
@pytest.mark.parametrize("name", ["This game's scoresheet", "A blank scoresheet"])
def test_the_pdf_of_a_game(launch, tmp_path, name):
    game, window = played(map(Player, AWKWARD[:3])), launch()
    window.start(SavedGame(game, "2026-12-24T12:00:00+00:00"))
    press(offer := command(window, "print"), name)
    press(offer, "Save as PDF…")
    name_file(window, tmp_path / "sheet.pdf")
    until(lambda: any("sheet.pdf" in text for text in spoken(window)))
    text = pdf_text(tmp_path / "sheet.pdf")
    figures = [str(value) for score in game.scoresheet().lines[-1].scores for value in score]
    assert "Rules: pack of 32" in text
    assert [row[:2] for row in rows_of(text)][-1] == ["19", "1"]
    if name.startswith("This"):
        assert rows_of(text)[-1][-12:] == figures
        assert all(part in text for part in ("December", "2026", "Winner:", "<b>Bob</b>"))
    else:
        assert (rows_of(text)[-1], "Bob" in text, "2026" in text) == (["19", "1"], False, False)


@needs_poppler
def test_the_pdf_shows_outs_voids_and_adjustments(qapp, tmp_path):
    (tmp_path / "sheet.pdf").write_bytes(paper.filled_in(small_evening().scoresheet(), "").as_pdf())
    text = pdf_text(tmp_path / "sheet.pdf")
    assert [" ".join(row) for row in rows_of(text)] == [
        "1 2 A 0 1 1 1 1 1 11 11",
        "2 2 B skipped skipped skipped",
        "3 3 C none 1 1 11 12 2 2 7* 18 1 0 0 0",
    ]
    flat = " ".join(text.split())
    assert "Winner: B 1. B 18 points 2. A 12 points 3. C 0 points" in flat
    assert "* Round 3, B: 5 points taken off. The game was ended after round 3 of 4." in flat


@needs_poppler
def test_a_large_sheet_takes_more_pages_and_cuts_no_figure_short(qapp, any_font, tmp_path):
    pad = blank("ABCDEFGH", deck=None, hands=(30,) * 60)
    pad = filled(replace(pad, lineup=replace(pad.lineup, rules=replace(pad.lineup.rules, scoring="tens"))), 60)
    (tmp_path / "sheet.pdf").write_bytes(paper.filled_in(pad.scoresheet(), "").as_pdf())
    pages = pdf_text(tmp_path / "sheet.pdf").split("\f")[:-1]
    assert len(pages) >= 3
    assert [line for page in pages for line in page.splitlines() if "…" in line] == []
    assert all("Dealer" in page.replace(" ", "") for page in pages)
    last = "".join(figure for page in pages for row in rows_of(page) if row[0] == "60" for figure in row[3:])
    assert last == "".join(str(value) for score in pad.scoresheet().lines[-1].scores for value in score).replace(
        "-", "−"
    )


def test_printing_without_a_printer_offers_the_pdf(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    offer = command(window := launch(small_evening()), "print")
    assert "knows no printer" in offer.accessibleDescription()
    press(offer, "Save as PDF…")
    assert dialog(window) is not offer
    name_file(window, tmp_path / "sheet.pdf")
    until((tmp_path / "sheet.pdf").exists)
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_copying_says_that_it_worked(launch):
    (window := launch(small_evening())).run("copy")
    assert QApplication.clipboard().text().splitlines()[-1].split("\t")[8:12] == ["2", "2", "7", "18"]
    assert any("copied" in text for text in spoken(window))


def test_a_latecomer_s_line_in_the_chart_begins_with_their_start():
    pad = changes.joined(eventful(), 4, Player("Not yet"))
    series, sheet = running_totals(pad.scoresheet()), pad.scoresheet()
    assert (list(series), series[0][0]) == ([0, 1, 2, 3], (0, 0))
    assert (series[3][0], series[3][-1]) == ((2, pad.sitting(3).adjustment(3)), (5, sheet.totals[3]))


def test_nine_players_get_three_lines_in_their_own_colours(qapp):
    sheet = filled(blank(GUESTS[:9], deck=None, hands=(9,) * 12), 12).scoresheet()
    assert chart.with_a_line(running_totals(sheet)) == [each.seat for each in sheet.standings()[:3]]
    hues = [(chart.line_colour(sheet.lineup, seat), QColor(ground(seat, False))) for seat in range(9)]
    assert all(abs(line.hslHue() - face.hslHue()) <= 1 for line, face in hues)
    bear, cat, penguin = (chart.line_style(sheet.lineup, seat, [2, 3, 7]) for seat in (2, 3, 7))
    assert bear == cat != penguin  # the bear and the penguin both sit on yellow


@needs_poppler
@pytest.mark.parametrize(("seats", "lengths"), [(4, range(38, 50, 3)), (6, range(19, 28, 2))])
def test_two_footnotes_never_get_a_page_of_their_own(qapp, tmp_path, seats, lengths):
    for rounds in lengths:
        pad = filled(blank(GUESTS[:seats], deck=None, hands=(3,) * rounds), rounds)
        for index in (0, 1):
            pad = pad.with_round(index, pad.tally(index), Sitting().adjusted(index, -5, seats, "Dealt wrong"))
        (tmp_path / "sheet.pdf").write_bytes(paper.filled_in(pad.scoresheet(), "").as_pdf())
        last = pdf_text(tmp_path / "sheet.pdf").split("\f")[-2]
        assert ("Dealt wrong" in last, rows_of(last)[-1][0]) == (True, str(rounds))


def test_the_last_round_is_whole_in_view_when_the_game_ends(side):
    pad = filled(blank(), 18)
    view = (shown := side(pad.scoresheet(), height=400)).sheet_view
    shown.present(pad.scoresheet(), 18)
    shown.present(filled(pad, 1).scoresheet(), 19)
    assert view.viewport().rect().contains(view.visualRect(view.model().index(18, 0)))


@needs_poppler
def test_a_short_game_of_nine_fits_one_page_with_its_footnotes(qapp, tmp_path):
    pad = filled(blank("ABCDEFGHI", deck=52, hands=(5,) * 7, scoring="tens"), 7)
    for index in (4, 5):
        pad = pad.with_round(index, pad.tally(index), Sitting().adjusted(index, -100, 9))
    (tmp_path / "sheet.pdf").write_bytes(paper.filled_in(pad.scoresheet(), "").as_pdf())
    (page,) = pdf_text(tmp_path / "sheet.pdf").split("\f")[:-1]
    assert (len(rows_of(page)), page.count("taken off")) == (14, 2)


def test_a_latecomers_start_is_not_printed_as_a_penalty():
    pad = blank(hands=(1, 1)).with_round(0, Tally((0, 0, 0), (1, 0, 0)), Sitting(adjust=(-5, 0, 0)))
    pad = changes.joined(pad, 3, Player("D", start="lowest"))
    pad = pad.with_round(1, Tally((0, 0, 0, 0), (1, 0, 0, 0)), pad.scoresheet().next_sitting(1))
    notes = " ".join(margins.footnotes(pad.scoresheet()).split())
    assert notes == "* Round 1, A: 5 points taken off. * Round 2, D: joined with −4 points."


def test_a_sheets_file_is_named_after_the_day_of_its_game(qapp):
    assert paper.filled_in(blank().scoresheet(), "2025-12-24T19:00:00").file_name.startswith("Prophet 2025-12-24 ")
