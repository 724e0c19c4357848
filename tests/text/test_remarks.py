from dataclasses import replace
from functools import cache
from random import Random

import pytest

from prophet_qt.bots.cast import CAST
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play.expressions import expression
from prophet_qt.play.snapshot import Cause, Snapshot, Step, Terms, Undo
from prophet_qt.text import remarks, words
from prophet_qt.text.voices import VOICES, Occasion
from tests.games import played, with_other_secrets

TABLE = (Player("Anna"), *(character.facing("Anna") for character in CAST[:2]))
OCCASIONS = {line: occasion for voice in VOICES.values() for occasion, lines in voice.items() for line in lines}


def snapshot_of(game, started="today"):
    step = Step.TRICK if game.round.board.tricks else Step.DEAL
    return Snapshot(
        revision=0, step=step, cause=Cause.MOVED, seat=0, view=game.view(0), sheet=game.scoresheet(),
        number=len(game.rounds), phones={}, pause=None, undo=Undo.FREE, terms=Terms(started), podium=False,
    )  # fmt: skip


def said(game, started="today", record=(0, 0)):
    return remarks.remark(snapshot_of(game, started), lambda person, computer: record)


@cache
def moments(seed):
    """A whole game at each deal and after each trick, with what is said then."""
    game, rng, found = Game.start(Lineup(Rules(), TABLE, 0), seed), Random(seed), []
    while not game.finished:
        game = game.dealt() if game.round.board.finished else game
        if not game.round.board.moves:
            found.append((game, said(game, str(seed))))
        game = game.after(rng.choice(game.round.legal_moves()))
        if game.round.board.tricks and not game.round.board.trick.plays:
            found.append((game, said(game, str(seed))))
    return found


def test_every_character_has_its_own_words_for_every_occasion():
    assert list(VOICES) == [character.name for character in CAST]
    assert all(voice.keys() == set(Occasion) for voice in VOICES.values())
    for language in ("en", "de"):
        lines = {words.say_in(language, line.filled(name="Anna", mine=12, yours=10)) for line in OCCASIONS}
        assert len(lines) == len(OCCASIONS)
        assert max(map(len, lines)) <= 64  # a bubble holds three short lines


@pytest.mark.parametrize("seed", range(3))
def test_remarks_are_rare_true_and_never_repeated(seed):
    spoken = [(game, remark) for game, remark in moments(seed) if remark]
    assert 4 <= len(spoken) <= 7
    assert len({remark.line for _, remark in spoken}) == len(spoken)
    for game, remark in spoken[1:]:
        board, totals, occasion = game.round.board, game.view(0).totals, OCCASIONS[remark.line]
        seat = 0 if occasion in (Occasion.CONSOLES, Occasion.OVERTAKEN) else remark.seat
        if occasion in (Occasion.SPOILED, Occasion.CONSOLES):
            assert not 0 <= board.need(seat) <= board.held(seat)
        else:
            assert totals.index(max(totals)) == seat
        assert remark.line in VOICES[TABLE[remark.seat].name][occasion]


def test_neither_remarks_nor_faces_tell_of_a_hidden_card():
    rng = Random(0)
    for game, remark in moments(0):
        other = replace(game, seed=1, rounds=(*game.rounds[:-1], with_other_secrets(game.round, 0, rng)))
        assert said(other, "0") == remark
        lies = bool(game.round.board.tricks)
        faces = [[expression(each.view(0).board, seat, lies) for seat in range(3)] for each in (game, other)]
        assert faces[0] == faces[1]


@pytest.mark.parametrize(
    ("record", "text"),
    [
        ((0, 0), "Hello, Anna!"),
        ((3, 1), "3 to 1 for you, Anna."),
        ((1, 3), "3 to 1 for me, Anna?"),
        ((2, 2), "2 all, Anna!"),
    ],
)
def test_a_greeting_remembers_the_record(record, text):
    assert said(played(TABLE[:2], moves=0), record=record).text.startswith(text)


@pytest.mark.parametrize("name", ["Me", "Ich"])
def test_somebody_who_has_given_no_name_is_not_called_me(name):
    game = played((Player(name), TABLE[1]), moves=0)
    assert said(game).text == "Hello! I am new here. How exciting!"
    for language in ("en", "de"):
        lines = (words.say_in(language, line.filled(name="@", mine=1, yours=2)) for line in OCCASIONS)
        assert all(line.count("@") == line.count(", @") for line in lines)


def test_only_characters_speak():
    players = (Player("Delphi", stand_in="expert"), Player("Robo", "casual"))
    assert said(played(players, moves=0)) is None
    assert remarks.farewell(played(players, max_cards=2).scoresheet(), "") is None


def test_the_winner_has_the_last_word_or_is_congratulated():
    winners = set()
    for seed in range(8):
        sheet = played(TABLE, seed=seed, max_cards=2).scoresheet()
        remark, best = remarks.farewell(sheet, str(seed)), max(sheet.totals)
        winners.add(OCCASIONS[remark.line])
        assert OCCASIONS[remark.line] == (Occasion.LOSES if sheet.totals[0] == best else Occasion.WINS)
        assert best in (sheet.totals[0], sheet.totals[remark.seat])
    assert len(winners) == 2
