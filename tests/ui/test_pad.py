import shutil
import subprocess

import pytest

from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab import driver
from prophet_qt.storage import history
from tests.games import AWKWARD, played
from tests.ui.screen import command, key, name_file, press, spoken, until


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
@pytest.mark.parametrize("name", ["pdf", "pdf_blank"])
def test_paper(launch, tmp_path, name):
    game = played(map(Player, AWKWARD[:3]))
    command(window := launch(game), name)
    name_file(window, tmp_path / "sheet.pdf")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "sheet.pdf", "-"], text=True)
    last = next(line.split() for line in text.splitlines() if line.split()[:2] == ["19", "1"])
    figures = [str(value) for score in game.scoresheet().lines[-1].scores for value in score]
    assert (last[3:], "<b>Bob</b>" in text) == ((figures, True) if name == "pdf" else ([], False))


def test_the_score_pad_by_keyboard_and_by_buttons(launch):
    setup = command(window := launch(rules=Rules(max_cards=2, schedule="up", hook=True)), "pad")
    for row, name in zip(setup.rows, "ABCD", strict=False):
        row.name.setText(name)
    press(setup, "Start")
    window.activateWindow()
    until(window.isActiveWindow)
    form = window.page.panel.form
    key(window, *"1000")
    assert form.problem.text().startswith("The last bid may not be 0")
    key(window, *"11000")
    assert (form.deal.text(), form.question.text()) == ("2 cards each · B deals", "What does B bid?")
    for number in (2, 1, 0, 0, 2, 0, 0, 0):
        driver.click(form.keys[number])
    assert "B wins!" in spoken(window.page.panel.standings)
    assert history.listing().entries[0].totals == [21, 22, 10, 10]
