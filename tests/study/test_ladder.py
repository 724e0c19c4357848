from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.storage import importing
from prophet_qt.storage.backups import file as backups
from prophet_qt.storage.book import Book, games, people, removals, rivalry
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.preferences import OPTIONS
from prophet_qt.study import ladder, prizes
from prophet_qt.study.rungs import RUNGS
from tests.books import id_of
from tests.studying import played_on

FIRST, SECOND, THIRD = RUNGS[:3]


@cache
def game_worth(stars, rung=FIRST):
    """Every round is played again until the person's bid holds, or fails, as the stars need."""
    rng, seeds = Random(stars), count()
    while True:
        game, hits = rung.deal(Player("Anna"), next(seeds)), (0, rung.exact_bids[0] - 1, *rung.exact_bids)[stars]
        while not game.finished:
            game = start = game.dealt() if game.round.board.finished else game
            while not game.round.board.finished or (game.round.board.need(0) == 0) != (len(game.rounds) <= hits):
                game = start if game.round.board.finished else game
                game = game.after(rng.choice(game.round.legal_moves()))
        totals = game.scoresheet().totals
        if (totals[0] == max(totals)) == bool(stars):
            return game


def finish(book, stars, rung=FIRST, name="Anna", **marks):
    game = changes.with_player(game_worth(stars, rung), 0, Player(name))
    saved = games.put(book, SavedGame(game, f"2026-01-01T12:00:{len(book.column('SELECT id FROM games')):02}", **marks))
    return ladder.settle(book, games.load(book, saved.id))


def stars_of(book, name="Anna"):
    return list(ladder.climb(book, id_of(book, name)).stars.values())[:3]


def test_every_rung_can_be_played_saved_and_known_again(book):
    assert (RUNGS[0].rivals, RUNGS[-1].company[-1].name) == ("Delphi", "Kassandra")
    assert len({rung.key for rung in RUNGS}) == len(RUNGS) == 12
    for rung in RUNGS:
        saved = ladder.begin(book, rung, rung.company[0].name)
        saved = games.put(book, replace(saved, game=played_on(saved.game, Random(0))))
        assert ladder.rung_of(games.load(book, saved.id)) == rung
        assert rung.exact_bids[0] < rung.exact_bids[1] <= len(saved.game.rounds)


def test_a_win_opens_the_next_rung_and_exact_bids_earn_stars(book):
    assert finish(book, 0).stars == 0
    assert finish(book, 1, SECOND) is None
    assert [(each.stars, each.new_stars) for each in (finish(book, stars) for stars in (1, 3, 2))] == [
        (1, 1),
        (3, 2),
        (2, 0),
    ]
    climb = ladder.climb(book, id_of(book, "Anna"))
    assert (climb.total, climb.next_rung, climb.is_open(SECOND), climb.is_open(THIRD)) == (3, SECOND, True, False)


def test_asking_again_after_a_restart_gives_the_same_outcome(book):
    outcome = finish(book, 2)
    assert ladder.settle(book, games.load(book, *book.column("SELECT id FROM games"))) == outcome


@pytest.mark.parametrize(
    ("mark", "stars"), [("used_undo", 1), ("used_hints", 1), ("used_memory", 1), ("practice", 0), ("typed_deal", 0)]
)
def test_help_earns_one_star_and_known_cards_earn_none(book, mark, stars):
    finish(book, 3, **{mark: True})
    assert stars_of(book)[0] == stars


def test_another_table_is_no_rung_and_an_early_end_no_win():
    game = THIRD.deal(Player("Anna"), 1)
    stronger = changes.with_player(game, 1, replace(game.lineup.players[1], style="cautious"))
    gifted = replace(game, rounds=(replace(game.round, adjust=(50, 0, 0)),))
    joined = changes.joined(game, 3, Player("Ben"))
    assert ladder.rung_of(SavedGame(game)) == THIRD
    for changed in (stronger, gifted, joined, changes.with_coming(game, [1]), changes.redealt(game)):
        assert ladder.rung_of(SavedGame(changed)) is None
    assert ladder.stars_won(FIRST, changes.ended(game_worth(3).rewound(5, 0))) == 0


def test_a_merge_keeps_the_better_result_and_the_whole_record(book):
    finish(book, 1), finish(book, 1, SECOND), finish(book, 0, name="Annie"), finish(book, 3, name="Annie")
    assert (stars_of(book), stars_of(book, "Annie")) == ([1, 1, 0], [3, 0, 0])
    assert rivalry.head_to_head(book, id_of(book, "Annie"), "computer:delphi") == (1, 1)
    removals.merge(book, id_of(book, "Annie"), id_of(book, "Anna"))
    assert people.named(book, "Annie") is None
    assert stars_of(book) == [3, 1, 0]
    assert rivalry.head_to_head(book, id_of(book, "Anna"), "computer:delphi") == (3, 1)


def test_stars_and_the_record_travel_in_a_backup(book, tmp_path, monkeypatch):
    finish(book, 3), finish(book, 1, SECOND)
    backups.write(book, backup := tmp_path / f"all{backups.SUFFIX}")
    monkeypatch.setenv("PROPHET_HOME", str(tmp_path / "laptop"))
    assert prizes.unlocked(Book()) == []
    importing.add(Book(), [backup], same_person={})
    assert (stars_of(laptop := Book()), prizes.unlocked(laptop)) == ([3, 1, 0], [prizes.PRIZES[0]])
    assert rivalry.head_to_head(laptop, id_of(laptop, "Anna"), "computer:delphi") == (2, 0)


def test_prizes_need_one_persons_stars_and_lock_nothing_that_was_free(book):
    finish(book, 1), finish(book, 1, name="Ben")
    assert prizes.unlocked(book) == []
    finish(book, 2, name="Ben")
    assert prizes.unlocked(book) == [prizes.PRIZES[0]]
    assert all(prize.value in OPTIONS[prize.setting] for prize in prizes.PRIZES)
    assert not {"green", "blue", "wine", "slate", "night"} & {prize.value for prize in prizes.PRIZES}
