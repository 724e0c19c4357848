"""The phone's own controls, in Chromium: sheets, language, text size, the chime, and staying awake."""

from contextlib import closing

import pytest

from prophet_qt.play.snapshot import Step
from tests.games import played
from tests.phones.showcase import Showcase, snapshot
from tests.phones.test_screens import PEOPLE

GAME = played(PEOPLE[:3], 9, hands=(2, 3), hook=True).dealt()
TURN = GAME.round.board.turn


@pytest.fixture
def showcase():
    with closing(Showcase()) as showcase:
        showcase.show(snapshot(GAME, TURN, step=Step.DEAL), "dealing")
        yield showcase


def test_the_sheet_has_names_and_totals_and_back_closes_it(showcase, handset):
    phone = handset(showcase.keys.link)
    phone.tap(".tool.scores")
    assert phone.page.locator(".rounds thead bdi").all_text_contents() == ["Anna", "Ben", "Cleo"]
    assert phone.page.locator(".rounds tfoot td").all_text_contents() == [*map(str, GAME.scoresheet().totals)]
    phone.page.go_back()
    phone.shows("#sheet:empty")
    phone.tap(".tool.rules")
    phone.shows(".sheet", "The last bidder may not make the bids add up")
    phone.tap(".sheet .primary")
    phone.page.wait_for_function("() => !history.state")

    phone.page.evaluate("probe.palm(['.tool.rules', '.sheet > .main', '.tool.scores', '.sheet > .main', '.settings'])")
    phone.tap(".sheet button", "Deutsch")
    phone.shows(".sheet h2", "Menü")
    phone.shows(".prompt", "Es wird gegeben")
    phone.tap('[aria-label="Bildschirm anlassen"] button', "An")
    phone.page.wait_for_function("() => document.querySelector('video')?.readyState > 1")
    playing = "document.querySelector('video').paused || document.querySelector('video').srcObject.getTracks().length"
    assert phone.page.evaluate(playing) == 2
    phone.tap('[aria-label="Bildschirm anlassen"] button', "Aus")
    assert phone.page.evaluate(playing) is True


def test_a_page_whose_scripts_do_not_come_says_what_to_do(showcase, handset):
    phone = handset(showcase.keys.link)
    phone.shows(".table")
    assert not phone.page.locator(".stalled").count()
    phone.page.route("**/x25519.js", lambda route: route.abort())
    phone.page.reload()
    advice = phone.page.get_by_text("Load the page again")
    phone.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    assert advice.is_visible()


def test_the_text_size_is_set_before_joining_and_the_chime_survives_a_lock_or_asks_for_a_tap(showcase, handset):
    phone = handset(showcase.keys.link.partition("#")[0])
    phone.tap('.bar [aria-label*="200"]')
    phone.page.fill("#code", showcase.door.code)
    phone.shows(".hand.large")
    phone.page.reload()
    phone.shows(".hand.large")
    phone.page.evaluate("probe.countTones()")
    phone.tap(".table > .main", "Tap once for sound")
    phone.shows(".main.blank")
    showcase.show(snapshot(GAME, TURN), "first turn")
    phone.page.wait_for_function("() => probe.tones === 2")

    phone.page.evaluate("probe.audio.suspend()")  # as a locked screen does
    showcase.show(snapshot(GAME, TURN), "second turn")
    phone.shows('[data-question="second turn"]')
    assert phone.page.evaluate("probe.tones") == 2
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_function("() => probe.tones === 4")
