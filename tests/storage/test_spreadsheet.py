import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.storage import gamefile
from prophet_qt.storage.formats import spreadsheet
from tests.games import AWKWARD, FIXTURES, played


def test_the_sheet_looks_like_the_paper():
    sheet = gamefile.load(FIXTURES / "minimal-v1.prophet").game.scoresheet()
    head, first, current, end = spreadsheet.export(sheet, "sheet", ";", "de").decode().split("\r\n")
    assert head.startswith("\ufeffRunde;Karten;Geber;Trumpf;A Ansage;A Stiche;A Punkte;A Summe;B Ansage")
    assert (first, current, end) == ("1;1;A;Kreuz;0;0;10;10;0;0;10;10;1;1;11;11", "2;2;B;Herz;;;;;1;;;;;;;", "")


DATES = ["3/5", "12:30", "May 4", "2020-01-01T10:00", "Mon Jan 5 2020", "Mo 1.1.2020"]
NEARLY_DATES = ["May", "Jan", "Mario 2", "Julia 1", "Dom 1"]


@pytest.mark.parametrize("name", ["=1+1", "+49", "-x", "@home", "007", "1e5", "TRUE", "wahr", *DATES])
def test_names_that_a_spreadsheet_would_convert_are_guarded(name):
    assert spreadsheet.guarded(name) == "'" + name


@pytest.mark.parametrize("cell", ["Jürgen", "2Pac", "Anna 2", "Anne-Marie", -5, *NEARLY_DATES])
def test_other_cells_stay_as_they_are(cell):
    assert spreadsheet.guarded(cell) == str(cell)


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize(("language", "separator", "locale"), [("de", ";", 1031), ("en", ",", 1033)])
def test_libreoffice_reads_names_as_text_and_scores_as_numbers(tmp_path, language, separator, locale):
    sheet = played(map(Player, AWKWARD), scoring="penalty").scoresheet()
    (path := tmp_path / "sheet.csv").write_bytes(spreadsheet.export(sheet, "long", separator, language))
    options = f"CSV:{ord(separator)},34,76,1,,{locale},false,true"  # UTF-8, and detect dates and formulas
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", f"--infilter={options}", "--convert-to", "fods", path.name]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    def attribute(cell, name, default=None):
        return next((value for key, value in cell.attrib.items() if key.endswith("}" + name)), default)

    rows = [
        [
            (attribute(cell, "value-type"), attribute(cell, "value") or "".join(cell.itertext()).strip())
            for cell in row
            for _ in range(int(attribute(cell, "number-columns-repeated", 1)))
        ]
        for row in ElementTree.parse(tmp_path / "sheet.fods").iterfind(".//{*}table-row")
    ][1:]
    scores = [score for line in sheet.lines for score in line.scores]
    assert [(row[4][0], row[4][1].removeprefix("'")) for row in rows[:8]] == [("string", name) for name in AWKWARD]
    assert [row[5:9] for row in rows] == [[("float", str(value)) for value in score] for score in scores]
    assert min(score.points for score in scores) < 0


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_cell_is_quoted_if_any_spreadsheet_would_split_it(separator):
    cells = spreadsheet.as_text([["a,b", "c;d", 'e"f', "g h", None, -5]], separator)
    assert cells == separator.join(['"a,b"', '"c;d"', '"e""f"', "g h", "", "-5"]) + "\r\n"


@pytest.mark.parametrize(
    ("locale", "mark", "separator"),
    [("de_CH", ".", ";"), ("German_Switzerland.1252", ".", ";"), ("fr_FR", ",", ";"), ("en_GB.UTF-8", ".", ",")],
)
def test_the_separator_is_the_one_that_spreadsheets_expect_there(locale, mark, separator):
    assert spreadsheet.usual_separator(locale, mark) == separator


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_opening_an_export_says_what_it_is(language, encoding):
    sheet = played(moves=8).scoresheet()
    for rows in (spreadsheet.sheet_rows(sheet, language), spreadsheet.history_rows([("", sheet)], language)):
        with pytest.raises(ProphetError, match="exported as CSV"):
            gamefile.decode(spreadsheet.as_text(rows, ";").encode(encoding))
