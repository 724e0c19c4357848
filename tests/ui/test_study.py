from dataclasses import replace

from prophet_qt.storage import gamefile
from tests.games import played
from tests.ui.screen import command, game_of, press, saved, until


def test_review_finds_slips_and_branches_into_practice(launch):
    game = played(max_cards=3)
    window = launch(game)
    original, review = window.keeper.kept.path, command(window, "review_game")
    until(review.progress.isHidden)
    assert len(review.reviews) == 5
    review.slips.selectRow(0)
    index, verdict = review.slips.chosen
    assert "Better by" in review.explanation.text()
    assert "Not dealt: " in review.hands.accessibleDescription()
    press(review, "Try again from here")
    assert saved(window).practice
    assert (len(game_of(window).rounds), replace(window.page.presenter.snapshot.view, totals=None, coming=None)) == (
        index + 1,
        verdict.view,
    )
    assert gamefile.load(original).game == game


def test_a_review_can_be_stopped(launch):
    review = command(launch(played()), "review_game")
    press(review, "Stop")
    assert review.progress.isHidden()
    assert len(review.reviews) < 19
