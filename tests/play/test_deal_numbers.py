from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.play import deal_numbers
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage.book import games
from prophet_qt.storage.gamefile import SavedGame
from tests.games import played

PEOPLE = [replace(each, level=None) for each in played(moves=0).lineup.players]
WHOLE = played(PEOPLE, seed=77, hands=(1, 5))
AFTER_ROUND_1 = played(PEOPLE, seed=77, moves=6, hands=(1, 5))


def test_no_number_is_told_while_hands_are_dealt():
    live = AFTER_ROUND_1.dealt()
    assert [deal_numbers.of(SavedGame(game)) for game in (AFTER_ROUND_1, live, changes.ended(live))] == [None] * 3


@pytest.mark.parametrize(
    ("over", "go_on"),
    [
        (changes.ended(AFTER_ROUND_1), changes.carried_on),
        (changes.with_coming(AFTER_ROUND_1, []), lambda game: changes.with_coming(game, [5])),
    ],
    ids=["carried on", "made longer"],
)
def test_a_told_number_does_not_show_the_hands_that_follow(book, over, go_on):
    host = Host(Autosave.new(SavedGame(over)), Pace())
    deal_numbers.make_known(host).result()
    host.close()
    saved = Autosave.resume(host.kept.saved.id).saved
    assert deal_numbers.of(saved) == 77
    assert go_on(over).dealt().round.dealt == WHOLE.round.dealt
    assert go_on(saved.game).dealt().round.dealt != WHOLE.round.dealt


def test_a_copy_from_before_the_number_was_told_is_still_the_same_game(book):
    copy = (autosave := Autosave.new(SavedGame(WHOLE))).saved
    deal_numbers.make_known(host := Host(autosave, Pace())).result()
    host.close()
    assert games.take_in(book, copy) == (copy.id, False)
