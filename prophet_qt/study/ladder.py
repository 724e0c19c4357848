"""Climbing the ladder: a win opens the next rung, and exact bids earn stars."""

from dataclasses import dataclass, replace

from prophet_qt.engine.game import Game
from prophet_qt.engine.players import Player
from prophet_qt.play import deal_numbers, lineups
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, people, progress
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.study.fair_play import had_help
from prophet_qt.study.rungs import RUNGS, SEAT, Rung

MOST_STARS = 3
STAR_KEYS = "ladder: "  # how they begin, in a person's progress


@dataclass(frozen=True)
class Climb:
    """How far one person has got."""

    stars: dict[Rung, int]

    @property
    def total(self) -> int:
        return sum(self.stars.values())

    @property
    def next_rung(self) -> Rung:
        """The lowest that is not won yet; at the top, the lowest with the fewest stars."""
        return min(RUNGS, key=self.stars.__getitem__)

    def is_open(self, rung: Rung) -> bool:
        place = RUNGS.index(rung)
        return place == 0 or any(self.stars[each] for each in RUNGS[place - 1 :])


@dataclass(frozen=True)
class Outcome:
    rung: Rung
    stars: int
    exact_bids: int
    helped: bool  # so a win earns one star only
    new_stars: int  # that no earlier game had earned
    total: int  # of the person


def begin(book: Book, rung: Rung, name: str, aids: bool = True) -> SavedGame:
    person = people.named(book, name)
    game = rung.deal(person.player if person else Player(name), lineups.deal_number())
    return SavedGame(game, gamefile.now(), aids=aids)


def climb(book: Book, person_id: str) -> Climb:
    noted = progress.of(book, person_id)
    return Climb({rung: sum(_key(rung, star) in noted for star in range(MOST_STARS)) for rung in RUNGS})


def rung_of(saved: SavedGame) -> Rung | None:
    """A game is known by its rules and its company, so one whose table has been changed is no rung any more."""
    game = saved.game
    if not isinstance(game, Game) or saved.practice or saved.typed_deal or saved.daily:
        return None
    person, *rivals = game.lineup.players
    if not person.is_person or any(each.before for each in game.lineup.players):
        return None
    company = [(each.level, each.style, each.avatar) for each in rivals]
    for rung in RUNGS:
        if rung.rules == game.lineup.rules and [(c.level, c.style, c.avatar) for c in rung.company] == company:
            return rung if _is_as_dealt(rung, game) else None
    return None


def _is_as_dealt(rung: Rung, game: Game) -> bool:
    """No round was dealt again or sat out, and nobody was given points."""
    game = replace(game, seed=game.seed % 10**deal_numbers.DIGITS)  # as it was before its number was shown
    later = (replace(game, rounds=game.rounds[:index], ended=False).dealt() for index in range(1, len(game.rounds)))
    due = (rung.deal(game.lineup.players[SEAT], game.seed), *later)
    return all(each.round == state.rewound(0) for each, state in zip(due, game.rounds, strict=True))


def exact_bids(game: Game) -> int:
    return sum(score.hit for line in game.scoresheet().finished_lines if (score := line.scores[SEAT]))


def stars_won(rung: Rung, game: Game) -> int:
    """A shared first place is a win."""
    totals = game.scoresheet().totals
    if not game.finished or game.ended or totals[SEAT] < max(totals):
        return 0
    return 1 + sum(exact_bids(game) >= needed for needed in rung.exact_bids)


def settle(book: Book, saved: SavedGame) -> Outcome | None:
    """Note the stars that a game earns, as often as it is asked to. None if it is no rung that its player may try."""
    game, rung = saved.game, rung_of(saved)
    if rung is None or not isinstance(game, Game):
        return None
    person_id, helped = game.lineup.players[SEAT].id, had_help(saved)
    stars = min(stars_won(rung, game), 1 if helped else MOST_STARS)
    with book.transaction():
        before = climb(book, person_id)
        if not before.is_open(rung):
            return None
        for star in range(before.stars[rung], stars):
            progress.note(book, person_id, _key(rung, star), saved.id)
        noted = progress.of(book, person_id)
        new_stars = sum(noted.get(_key(rung, star)) == saved.id for star in range(stars))
        return Outcome(rung, stars, exact_bids(game), helped, new_stars, climb(book, person_id).total)


def _key(rung: Rung, star: int) -> str:
    """One for each star, so that two people who merge keep the better result."""
    return f"{STAR_KEYS}{rung.key}: star {star + 1}"
