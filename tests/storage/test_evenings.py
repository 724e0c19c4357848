"""Random evenings: moves, changes of the table, corrections and undo, each followed through the disk and the export."""

import csv
import io
import json
import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.cards import Suit
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import LEVELS, STARTS, STYLES, Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.engine.scoring import Scoring
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import games, history, removals
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from tests.games import AWKWARD

EVENINGS = int(os.environ.get("PROPHET_EVENINGS", "8"))


def first_game(rng, is_pad):
    rules = Rules(
        deck=rng.choice([32, 52, None] if is_pad else [32, 52]),
        hands=rng.choice([None, tuple(rng.randint(1, 4) for _ in range(4))]),
        max_cards=2,
        hook=rng.random() < 0.5,
        hook_from=rng.choice([1, 1, 3]),
        opener=rng.choice(["dealer", "left_of_dealer"]),
        trump=rng.choice(["turned", "rotating", (Suit.HEARTS, None)]),
        scoring=rng.choice(["classic", "tens", Scoring(bonus=5, zero_per_card=2, per_off=-3)]),
    )
    players = tuple(map(Player, AWKWARD[: rng.randint(2, 5)]))
    lineup = Lineup(rules, players, rng.randrange(len(players)))
    return Pad(lineup) if is_pad else Game.start(lineup, rng.randrange(1000))


def change_table(game, rng):
    seat = rng.randrange(game.lineup.seats)
    player, name = game.lineup.players[seat], f"Guest {rng.randrange(10**6)}"
    details = [{"name": name}, {"away": not player.away}, {"away": not player.away}, {"avatar": rng.randrange(24)}]
    if isinstance(game, Game):
        details += [{"stand_in": rng.choice([None, *LEVELS])}, {"style": rng.choice(STYLES)}]
    return rng.choice(
        [
            lambda: changes.with_player(game, seat, replace(player, **rng.choice(details))),
            lambda: changes.with_player(game, seat, replace(player, **rng.choice(details))),
            lambda: changes.joined(game, seat + rng.randrange(2), Player(name, start=rng.choice(STARTS))),
            lambda: changes.removed(game, seat) if player.name.startswith("Guest") else game,
            lambda: changes.with_coming(game, [rng.randint(1, 4) for _ in range(rng.randrange(4))]),
            lambda: changes.carried_on(game) if game.ended else changes.ended(game),
        ]
    )()


def play(game, rng):
    for _ in range(rng.randint(1, 15)):
        if game.finished:
            break
        game = game.dealt() if game.round.board.finished else game
        game = game.after(rng.choice(game.round.legal_moves()), stand_in=rng.random() < 0.05)
    return game


def write_on(pad, rng):
    index = pad.current if rng.random() < 0.7 else rng.randint(0, pad.current)
    index, seats = min(index, len(pad.lineup.hand_sizes) - 1), range(pad.lineup.seats)
    sitting, cards = pad.sitting(index), rng.choice([pad.lineup.hand_sizes[index]] * 4 + [rng.randint(1, 20)])
    notes = [
        {"void": not sitting.void},
        {"dealer": rng.choice(seats)},
        {"out": frozenset({rng.choice(seats)})},
        {"adjust": tuple(rng.choice([-5, 10]) for _ in seats)},
        {"trump_noted": True, "trump": rng.choice([None, *Suit])},
        *[{}] * 4,
    ]
    sitting = replace(sitting, counted=(), **rng.choice(notes))
    playing = [seat for seat in seats if seat not in sitting.out]
    bids = tuple(rng.randint(0, cards) if seat in playing else None for seat in seats)
    winners = rng.choices(playing, k=cards)
    tricks = tuple(map(winners.count, seats))
    if rng.random() < 0.7:
        return pad.with_round(index, Tally(bids, tricks), sitting, cards)
    some_bids, counted = (tuple(rng.choice([each, None]) for each in numbers) for numbers in (bids, tricks))
    return pad.with_round(index, Tally(some_bids), replace(sitting, counted=counted), cards)


def next_game(game, earlier, rng):
    chance = rng.random()
    if chance < 0.35:
        return change_table(game, rng)
    if chance < 0.9:
        return write_on(game, rng) if isinstance(game, Pad) else play(game, rng)
    if isinstance(game, Pad):
        return earlier[-2] if len(earlier) > 1 else game
    index = rng.randrange(len(game.rounds))
    return changes.rewound(game, index, rng.randint(0, len(game.rounds[index].board.moves)))


def with_foreign_keys(game):
    file = json.loads(gamefile.encode(SavedGame(game, "2026-12-24T20:00:00")))
    file["players"][1]["phone"] = "123"
    file["rules"]["mood"] = "merry"
    return gamefile.decode(json.dumps(file | {"app": "other", "undone_rounds": {"2": {"note": "close"}}}).encode())


def check_export(sheet):
    """Read as a spreadsheet would: each player's points add up to their total."""
    text = spreadsheet.export(sheet, "sheet", ";", "en").decode("utf-8-sig")
    _, *rows = csv.reader(io.StringIO(text, newline=""), delimiter=";")
    for seat in range(sheet.lineup.seats):
        total = 0
        for row in rows:
            points, written = row[6 + 4 * seat : 8 + 4 * seat]
            total += int(points or 0)
            assert written in ("", str(total))
        assert total == sheet.totals_after(int(rows[-1][0]) if rows else 0)[seat]
    scores = [score for line in sheet.lines for score in line.scores if score]
    long = list(spreadsheet.long_rows(sheet, "en"))[1:]
    assert [tuple(row[5:]) for row in long if row[6] is not None] == scores
    assert tuple(sum(row[7] for row in long if row[4] == name) for name in sheet.lineup.names) == sheet.totals


@pytest.mark.parametrize("is_pad", [False, True], ids=["played", "pad"])
def test_whatever_happens_at_the_table_comes_back_from_the_disk(is_pad, monkeypatch, book, tmp_path):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    seen = set()
    for seed in range(EVENINGS):
        rng = Random(seed)
        autosave = Autosave.new(with_foreign_keys(first_game(rng, is_pad)))
        autosave.save_as(path := tmp_path / f"{seed}.prophet")
        earlier = [autosave.saved.game]
        owner = earlier[0].lineup.players[1].id
        for _ in range(30):
            game = earlier[-1]
            with suppress(ProphetError):
                game = next_game(game, earlier, rng)
            if owner in [each.id for each in game.lineup.players]:  # or the key would go with them
                autosave.change(game=game)
            earlier.append(game := autosave.saved.game)
            assert gamefile.load(path) == autosave.saved, seed
            assert games.stored(book, autosave.saved.id) == path.read_text("utf-8")
            if rng.random() < 0.3:
                autosave = Autosave.open(path)
            file = json.loads(path.read_bytes())
            assert [each["id"] for each in file["players"] if "phone" in each] == [owner], seed
            noted = file["rounds"][1] if len(game.rounds) > 1 else file["undone_rounds"]["2"]
            assert (noted["note"], file["app"], file["rules"]["mood"]) == ("close", "other", "merry")
            check_export(sheet := game.scoresheet())
            (entry,) = history.finished(book) if game.finished else history.unfinished(book)
            assert [(each.place, each.seat, each.total) for each in entry.finishers if each.place] == sheet.standings()
            seen |= {*file, *(key for each in file["rounds"] + file["players"] for key in each)}
        removals.delete_game(book, autosave.saved.id)
    own = {"void", "dealer", "trump", "counted"} if is_pad else {"stand_in", "stand_in_moves", "style"}
    assert seen >= own | {"ended", "out", "adjust", "away", "start", "avatar"}
